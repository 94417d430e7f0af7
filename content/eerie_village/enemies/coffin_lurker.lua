local moves = require "enemy_moves"

local RADIUS, REACH = 13, 84

---@param coffin Enemy
---@param height number
local function pounce(coffin, height)
  moves.close_in(coffin, 130, 80)
  local side, across = moves.side_of_player(coffin), moves.way_to_leap(coffin, REACH)
  coffin:warn { x = coffin.x + across, y = coffin.y, radius = RADIUS, seconds = 1.25 }
  moves.wind_up(coffin, { tag = "attack", side = side, seconds = 0.6 })
  moves.leap(coffin, side, { height = height, across = across })
end

---Three nails in a file, close enough for one jump to clear them.
---@param coffin Enemy
local function spit_nails(coffin)
  local side = moves.side_of_player(coffin)
  local y, level = coffin.y + 4, moves.angle_of(side)
  local warning = { shape = "line", y = y, angle = level, length = 120, radius = 2 }
  moves.wind_up(coffin, { tag = "spit", side = side, seconds = 0.7 }, warning)

  run:sound "enemy_shot"
  for nail = 0, 2 do
    coffin:shoot { shot = "nail", y = y, angle = level, speed = 170 - nail * 18 }
  end
  moves.hold(coffin, side, 0.5)
end

return enemy {
  name = { en = "Coffin Lurker", ko = "관 귀신" },
  sprite = "enemies/coffin_lurker",
  rank = "elite",
  health = 1550,
  speed = 32,
  radius = RADIUS,
  touch_damage = 9,
  experience = 0,
  knockback_factor = 0,
  jump_height = 36,
  death_sound = "slam_heavy",
  shots = {
    nail = { sprite = "enemy_shots/nail", radius = 3, lifetime = 1.1, damage = 8, rotates = true, walls = "stop" },
    quake = moves.quake_shot(9),
  },

  -- Two pounces, a higher one that splits the ground both ways, a mouthful of nails, and a rest.
  loop = function(coffin)
    moves.lie_in_wait(coffin, 72, 0.9)
    for _ = 1, 2 do
      pounce(coffin, 44)
      moves.raise_dust { x = coffin.x, y = coffin.y + RADIUS }
      moves.hold(coffin, moves.side_of_player(coffin), 0.4)
    end

    pounce(coffin, 72)
    moves.quake(coffin, { x = coffin.x, y = coffin.y + RADIUS })
    moves.hold(coffin, moves.side_of_player(coffin), 1.1)

    spit_nails(coffin)
    moves.hold(coffin, moves.side_of_player(coffin), 1.6)
  end,
}
