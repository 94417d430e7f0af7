-- The grudge is borne, and a soul of level 20 bursts about every five seconds.
-- Jeon U-chi has Heo Jun, whose needles his clones copy.

local curses = require "joseon:curses"

return handler {
  order = 0,
  on_start = function(run)
    curses.toggle "grudge"
    run.player:give { weapon = run.character == "joseon:jeon_uchi" and "heo_jun" or "yi_sunsin", level = 20 }
    run.player:boost { bonus = { resonance = "x10" } }
  end,
}
