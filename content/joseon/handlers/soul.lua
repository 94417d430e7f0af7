-- Brings the chosen soul along, and lets it learn from the night.

local souls = require "souls"

local PER_BURST, PER_KILL, PER_CAPTURE = 10, 0.005, 3

return handler {
  on_start = function(run)
    if run.training then return end
    local soul = souls.chosen()
    local level = souls.level_of(soul.id)
    run.player:give { weapon = soul.id, level = level }
    run.player:boost { bonus = { [soul.stat] = ("+%s%%"):format(soul.each * level) } }
  end,

  on_end = function(run)
    local learned = PER_BURST * (run.data.bursts or 0) + PER_KILL * run.kills + PER_CAPTURE * (run.data.captures or 0)
    souls.teach(souls.chosen().id, learned)
  end,
}
