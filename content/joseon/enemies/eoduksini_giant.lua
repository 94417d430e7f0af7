local gaze = require "gaze"

return enemy {
  name = { en = "Towering Eoduksini", ko = "커진 어둑시니" },
  sprite = "enemies/eoduksini_giant",
  health = 55,
  speed = 31,
  radius = 10,
  touch_damage = 15,
  experience = 5,
  knockback_factor = 0.2,

  loop = function(giant)
    gaze.wait_for(giant, false, 4)
    gaze.become(giant, "eoduksini")
  end,
}
