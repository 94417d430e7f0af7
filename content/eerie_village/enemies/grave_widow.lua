local moves = require "enemy_moves"
local widow_moves = require "widow_moves"

local RADIUS, SPEED, DISTANCE = 15, 70, 52
local LOW, HIGH = 8, 32 -- of a lash, above the ground
local HAND, HANDS, SPACING = { height = 32, sound = "lurk" }, 4, 40

---The player's feet, or where they will land.
---@return number
local function floor()
  local ground = moves.ground(run.player)
  return ground and math.min(ground.y, run.player.y + 64) or run.player.y + RADIUS
end

---@param widow Enemy
local function settle_beside_player(widow)
  repeat
    local place = { x = run.player.x - moves.side_of_player(widow) * DISTANCE, y = floor() - RADIUS }
    moves.fly(widow, place, SPEED, 0.2)
  until widow.visible and moves.is_near(widow, DISTANCE + 24, 64) and math.abs(widow.y - place.y) < 2
end

---A row of hands rises away from her, and then another in its gaps.
---@param widow Enemy
local function call_the_buried(widow)
  local side, x, y = moves.side_of_player(widow), widow.x, widow.y
  for row = 1, 2 do
    moves.wind_up(widow, { tag = "call", side = side, seconds = 0.4 })
    for hand = 1, HANDS do
      widow_moves.raise(widow, { x = x + side * SPACING * (hand - row / 2 + 0.25), y = y }, HAND)
      moves.hold(widow, side, 0.1)
    end
    moves.hold(widow, side, 0.7)
  end
end

---She passes high over the player's head.
---@param widow Enemy
local function cross_over(widow)
  local side, x, y = moves.side_of_player(widow), run.player.x, floor() - 60
  moves.fly(widow, { x = widow.x, y = y }, SPEED)
  moves.fly(widow, { x = x + side * DISTANCE, y = y }, 2 * SPEED)
end

return enemy {
  name = { en = "Grave Widow", ko = "무덤 과부" },
  sprite = "enemies/grave_widow",
  rank = "elite",
  health = 1900,
  radius = RADIUS,
  touch_damage = 7,
  experience = 0,
  movement = "still",
  ghost = true,
  knockback_factor = 0,
  death_sound = "capture",
  shots = {
    lash = widow_moves.lash_shot("enemy_shots/white_lash", 10),
    rising = { sprite = "enemy_shots/grave_hand", damage = 9, lifetime = 0.5 },
  },

  -- Low, high, low: jump, stay down, jump. Then come the hands, and she begins again from the other side.
  loop = function(widow)
    settle_beside_player(widow)
    for _, height in ipairs { LOW, HIGH, LOW } do
      widow_moves.lash(widow, widow.y + RADIUS - height, 0.7)
    end
    wait(0.8)

    settle_beside_player(widow)
    call_the_buried(widow)
    wait(1.2)
    cross_over(widow)
  end,
}
