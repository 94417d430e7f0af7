local gaze = require "gaze"

return enemy {
  name = { en = "Eoduksini", ko = "어둑시니" },
  sprite = "enemies/eoduksini",
  health = 22,
  speed = 24,
  radius = 5.5,
  touch_damage = 7,
  experience = 3,

  loop = function(shade)
    gaze.wait_for(shade, true, 1.5)
    shade:animate "attack"
    shade:chase { speed = 0, seconds = 0.7 }
    gaze.become(shade, "eoduksini_giant")
  end,
}
