local PEN, WALL, WARNING, SHUT = 40, 270, 0.9, 2 -- the pen's radius; the degrees that are walled; seconds
local SWEEP = 34

return enemy {
  name = { en = "Horse-headed Warden", ko = "마두나찰" },
  sprite = "enemies/horse_guard",
  rank = "elite",
  aura = "#63C74DA0",
  health = 150,
  speed = 31,
  radius = 8,
  touch_damage = 16,
  knockback_factor = 0.1,
  experience = 20,
  currency = 5,
  shots = {
    pen = {
      shape = "arc",
      arc = WALL,
      radius = PEN,
      width = 3,
      fill = "#FF0044E6",
      damage = 10,
      delay = WARNING,
      lifetime = WARNING + SHUT,
    },
    sweep = { shape = "arc", arc = 150, radius = SWEEP, fill = "#FF0044", damage = 18, lifetime = 0.15 },
  },

  -- He locks the player in a pen whose one gate is on his side, and then swings at whoever comes to it.
  loop = function(warden)
    wait(1)
    if warden:distance_to_player() > PEN * 2 then return end
    warden:zone { shot = "pen", x = run.player.x, y = run.player.y, angle = warden:angle_to_player() }
    warden:chase { seconds = WARNING + 0.3 }

    local x, y, angle = warden.x, warden.y, warden:angle_to_player()
    warden:wind_up { shape = "arc", arc = 150, radius = SWEEP, angle = angle, seconds = WARNING }
    run:sound "slam"
    warden:zone { shot = "sweep", x = x, y = y, angle = angle }
    warden:chase { speed = 0, seconds = 0.8 }
    wait(2.5)
  end,
}
