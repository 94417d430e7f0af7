local moves = require "enemy_moves"

local SPEED, DIVE_SPEED = 58, 130
local ASIDE, ABOVE = 44, 36 -- where it waits, from the player

---Flutters round a place of its own above the player.
---@param moth Enemy
---@param seconds number
local function flutter(moth, seconds)
  local ends, aside = run.time + seconds, -moves.side_of_player(moth) * (ASIDE + math.random(-12, 12))
  repeat
    local place = { x = run.player.x + aside + math.random(-8, 8), y = run.player.y - ABOVE + math.random(-14, 14) }
    moves.fly(moth, place, SPEED, 0.25)
  until run.time >= ends and moth.visible and moves.is_near(moth, 2 * ASIDE, 2 * ABOVE)
end

return enemy {
  name = { en = "Skull Moth", ko = "해골나방" },
  sprite = "enemies/skull_moth",
  health = 16,
  speed = SPEED,
  radius = 6,
  touch_damage = 5,
  experience = 0,
  ghost = true,

  -- It shows the eyes on its wings, swoops through the place where the player stood, and climbs on the far side.
  loop = function(moth)
    flutter(moth, 1 + math.random() * 1.8)
    local side, target = moves.side_of_player(moth), { x = run.player.x, y = run.player.y }
    local warning = { shape = "line", angle = moth:angle_to(target), length = moth:distance_to(target), radius = 1 }
    moves.wind_up(moth, { tag = "attack", side = side, seconds = 0.55 }, warning)

    moves.fly(moth, target, DIVE_SPEED)
    moves.fly(moth, { x = target.x + side * ASIDE, y = target.y - ABOVE / 2 }, SPEED)
  end,
}
