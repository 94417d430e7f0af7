local moves = require "enemy_moves"
local rockfall = require "rockfall"

local RADIUS = 10
local SPACING = 44 -- between rocks, which leaves room to stand
local FALL_SECONDS = 1.45 -- about as long as a rock takes to arrive

---@param ape Enemy
---@param place Point
local function bring_down(ape, place)
  local ground = moves.ground(place)
  if not ground then return end
  ape:warn { shape = "arc", arc = 180, angle = -90, radius = 9, x = ground.x, y = ground.y, seconds = FALL_SECONDS }
  run:start(function() rockfall(ground) end)
end

return enemy {
  name = { en = "Crag Ape", ko = "벼랑 잔나비" },
  sprite = "enemies/crag_ape",
  health = 250,
  speed = 34,
  radius = RADIUS,
  touch_damage = 6,
  experience = 0,
  movement = "keep_distance",
  range = 76,
  knockback_factor = 0.3,
  jump_height = 52,

  -- It drums the ground three times. Rocks fall on the player, behind them, and between them and the ape.
  loop = function(ape)
    moves.close_in(ape, 140, 80)
    local side = moves.side_of_player(ape)
    moves.wind_up(ape, { tag = "attack", side = side, seconds = 0.6 })

    local x, y = run.player.x, run.player.y
    run:shake(2)
    for _, place in ipairs { 0, side, -side } do
      run:sound "slam"
      moves.raise_dust { x = ape.x + side * RADIUS, y = ape.y + RADIUS }
      bring_down(ape, { x = x + place * SPACING, y = y })
      moves.hold(ape, side, 0.25)
    end
    moves.hold(ape, side, 0.6)
    wait(2 + math.random())
  end,
}
