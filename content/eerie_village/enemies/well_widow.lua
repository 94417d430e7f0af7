local moves = require "enemy_moves"
local widow_moves = require "widow_moves"

local RADIUS = 13
local SPOUT = { height = 44, sound = "water" }

---She empties her bucket, and the well comes up under the player three times.
---@param widow Enemy
local function pour(widow)
  local side = moves.side_of_player(widow)
  moves.wind_up(widow, { tag = "pour", side = side, seconds = 0.4 })
  for _ = 1, 3 do
    widow_moves.raise(widow, run.player, SPOUT)
    moves.hold(widow, side, 0.7)
  end
end

return enemy {
  name = { en = "Well Widow", ko = "우물 과부" },
  sprite = "enemies/well_widow",
  rank = "elite",
  health = 1550,
  speed = 26,
  radius = RADIUS,
  touch_damage = 8,
  experience = 0,
  knockback_factor = 0,
  jump_height = 36,
  death_sound = "water",
  shots = {
    lash = widow_moves.lash_shot("enemy_shots/wet_lash", 10),
    rising = { sprite = "enemy_shots/spout", damage = 9, lifetime = 0.5 },
  },

  -- Two low lashes, to be jumped, and then the spouts, to be walked out of. Whoever keeps away gets only spouts.
  loop = function(widow)
    for _ = 1, 2 do
      moves.close_in(widow, 140, 90)
      if not moves.is_near(widow, widow_moves.REACH, 40) then break end
      widow_moves.lash(widow, widow.y + RADIUS - 8, 0.8)
      wait(0.9)
    end
    moves.close_in(widow, 140, 90)
    pour(widow)
    wait(1.6)
  end,
}
