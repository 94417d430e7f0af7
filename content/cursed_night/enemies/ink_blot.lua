local ink = require "ink"

local SPILL_GAP = 0.5 -- seconds; without it a slaughter would paint the whole floor
local SPILL_RANGE = 90

return enemy {
  name = { en = "Ink Blot", ko = "잉크 얼룩" },
  sprite = "enemies/ink_blot",
  health = 13,
  speed = 24,
  radius = 5.5,
  touch_damage = 8,
  experience = 1,
  shots = { pool = ink.pool },

  on_death = function(blot)
    if run.time < (run.data.next_spill or 0) or blot:distance_to_player() > SPILL_RANGE then return end
    run.data.next_spill = run.time + SPILL_GAP
    run:sound "ink"
    blot:zone { shot = "pool" }
  end,
}
