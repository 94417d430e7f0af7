-- What follows from an enemy's death.

local actors = require "rules.actors"
local bosses = require "rules.bosses"
local events = require "rules.events"
local feedback = require "rules.feedback"
local loot = require "rules.loot"
local state = require "rules.state"
local tasks = require "core.tasks"
local weapons = require "rules.weapons"

---@param actor Actor one that has just departed
---@param source integer
return function(actor, source)
  local definition, x, y = actor.kind.definition, actor.x, actor.y
  local rank = actors.rank(actor)
  state.currency = state.currency + definition.currency
  feedback.sound(definition.death_sound)
  if definition.experience > 0 then loot.drop(state.game.gem, x, y, definition.experience) end
  loot.roll(definition.drops, x, y)
  if rank == "normal" then loot.roll(state.game.drops, x, y) end
  if definition.on_death then tasks.start(actor.kind.owner, definition.on_death, state.objects.Enemy(actor)) end
  if rank == "scenery" then return end

  state.kills = state.kills + 1
  local weapon = weapons.on_kill(source, x, y)
  if events.is_heard "kill" then events.emit("kill", { enemy = state.objects.Enemy(actor), weapon = weapon }) end
  if rank == "boss" then bosses.on_death(actor) end
end
