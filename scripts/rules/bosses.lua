-- Bosses: the warning, the phases, and what their death brings.

local actors = require "rules.actors"
local effects = require "native.effects"
local enemies = require "native.enemies"
local feedback = require "rules.feedback"
local kinds = require "rules.kinds"
local lookup = require "core.lookup"
local player = require "rules.player"
local query = require "native.query"
local state = require "rules.state"
local tables = require "core.tables"
local tasks = require "core.tasks"

---What a timeline's entry says of its boss.
---@class BossTerms
---@field final? boolean
---@field health_factor? number multiplies its health
---@field place? Point where it arrives

---@class Boss: BossTerms
---@field id string
---@field arrives? integer the tick; nil once it has
---@field actor Actor
---@field definition Definition the version that it is running
---@field phase integer
---@field phase_owner Owner
---@field entrance? Task its phase's `enter`, until that has finished
---@field loop_owner? Owner

local bosses = {}

local WARNING_TICKS = 90
local SUMMONING_DISTANCE = 56
local LEAST_HEALTH = 0.001 -- that the core takes

---@type Boss[]
local present = {}

---@param boss Boss
local function start_loop(boss)
  tasks.finish(boss.loop_owner)
  actors.move_as_usual(boss.actor)
  boss.entrance, boss.loop_owner = nil, tasks.part_of(boss.phase_owner)
  boss.loop_owner.scope = boss.definition.scope
  local loop = boss.definition.phases[boss.phase].loop
  if loop then tasks.loop(boss.loop_owner, loop, state.objects.Enemy(boss.actor)) end
end

---@param boss Boss
---@param phase integer
local function enter_phase(boss, phase)
  tasks.finish(boss.phase_owner)
  actors.move_as_usual(boss.actor)
  boss.phase, boss.phase_owner = phase, tasks.part_of(actors.owner_of(boss.actor))
  local enter = boss.definition.phases[phase].enter
  boss.entrance = enter and tasks.start(boss.phase_owner, enter, state.objects.Enemy(boss.actor))
  if not boss.entrance or boss.entrance.done then start_loop(boss) end
end

---@param definition Definition
---@param id? string
---@return integer?
local function phase_named(definition, id)
  return tables.index_of(tables.map(definition.phases, function(phase) return phase.id end), id)
end

---@param boss Boss
---@param saved? { x: number, y: number, share: number, phase?: string }
local function arrive(boss, saved)
  local kind = kinds.creatures:get("boss", boss.id)
  if not kind then return tables.remove(present, boss) end
  local x, y = enemies.find_place(state.stream "bosses", "top", kind.definition.radius)
  local place = saved or boss.place
  if place then
    x, y = place.x, place.y
  elseif not x then
    x, y = query.view() -- a map no larger than the screen
  end

  local health = (boss.health_factor or 1) * player.values.enemy_health
  local handle = enemies.spawn(kind.number, x, y, health, player.values.enemy_damage)
  if not handle then return end -- the pool is full: it tries again next tick
  local max_health = select(4, query.enemy(handle))
  if saved then enemies.set(handle, { health = math.max(saved.share * max_health, LEAST_HEALTH) }) end
  boss.arrives, boss.actor, boss.definition = nil, actors.of(handle), kind.definition
  tasks.on_finish(actors.owner_of(boss.actor), function() tables.remove(present, boss) end)
  boss.actor.is_final = boss.final
  enter_phase(boss, saved and phase_named(kind.definition, saved.phase) or 1)
end

---@param id string
---@param terms BossTerms
---@param ticks integer until it arrives
---@return Boss
local function expect(id, terms, ticks)
  local boss = {
    id = id,
    final = terms.final,
    health_factor = terms.health_factor,
    place = terms.place,
    arrives = state.tick + ticks,
  }
  table.insert(present, boss)
  return boss
end

---@param id string
---@param terms BossTerms
function bosses.announce(id, terms)
  if not state.registry:get("boss", id) then return end
  expect(id, terms, WARNING_TICKS)
  state.notify { type = "warning", boss = id }
  feedback.moment "warning"
end

---Brings a boss in at once, above or ahead of the player, with the health at which a phase begins on this stage.
---@param definition Definition
---@param phase? string the first unless given
---@param is_final? boolean
---@return Boss
function bosses.summon(definition, phase, is_final)
  local before = definition.phases[(phase_named(definition, phase) or 1) - 1]
  local x, y = query.player()
  if state.stage.side_view then x = x + 3 * SUMMONING_DISTANCE end
  local entry = lookup.arrival(state.stage, definition)
  local boss = expect(definition.id, { final = is_final, health_factor = entry and entry.health_factor }, 0)
  arrive(boss, { x = x, y = y - SUMMONING_DISTANCE, share = before and before.until_health or 1, phase = phase })
  return boss
end

---Takes away every boss, those that are on their way too.
function bosses.dismiss()
  for _, boss in ipairs(tables.joined(present)) do
    if not boss.arrives then actors.remove(boss.actor) end
  end
  present = {}
end

---@param boss Boss
---@return number share of its health that is left
local function share_of(boss)
  local _, _, health, max_health = query.enemy(boss.actor.handle)
  return health and health / max_health or 0
end

---@param boss Boss
local function step(boss)
  if boss.arrives then return state.tick >= boss.arrives and arrive(boss) end
  local phases, share = boss.definition.phases, share_of(boss)
  if share > 0 and share <= phases[boss.phase].until_health and phases[boss.phase + 1] then
    effects.shake(3)
    enter_phase(boss, boss.phase + 1)
  elseif boss.entrance and boss.entrance.done then
    start_loop(boss)
  end
end

function bosses.step()
  for index = #present, 1, -1 do
    if present[index] then step(present[index]) end
  end
end

---@param actor Actor
function bosses.on_death(actor)
  local definition = actor.kind.definition
  table.insert(state.bosses_killed, definition.id)
  effects.shake(6)
  feedback.moment "boss_death"
  state.notify { type = "boss_death", boss = definition.id }
  if definition.clue then player.find_clue { clue = definition.clue } end
  if actor.is_final then state.finish "won" end
end

---@return number factor for the timeline's spawns
function bosses.spawn_rate()
  local rate = 1
  for _, boss in ipairs(present) do
    rate = rate * (boss.arrives and 1 or boss.definition.spawn_factor)
  end
  return rate
end

---A boss keeps its place, its share of health and its phase. Its loop restarts, and its `enter` does not.
function bosses.reload()
  for _, boss in ipairs(tables.filter(present, function(boss) return not boss.arrives end)) do
    local old, new = boss.definition, state.newest(boss.definition)
    boss.definition = new
    boss.phase = phase_named(new, old.phases[boss.phase].id) or math.min(boss.phase, #new.phases)
    if not boss.entrance and (new ~= old or boss.loop_owner.has_failed) then start_loop(boss) end
  end
end

---@return table[] bosses as plain data, for the screen and for suspending
function bosses.describe()
  return tables.map(present, function(boss)
    local terms = { id = boss.id, final = boss.final, health_factor = boss.health_factor, place = boss.place }
    if boss.arrives then return terms end
    local x, y = actors.position(boss.actor)
    local phase = boss.definition.phases[boss.phase].id
    return tables.merged(terms, { x = x, y = y, share = share_of(boss), phase = phase })
  end)
end

---@param described table[]
function bosses.restore(described)
  for _, saved in ipairs(described) do
    if saved.x then
      arrive(expect(saved.id, saved, 0), saved)
    else
      bosses.announce(saved.id, saved)
    end
  end
end

return bosses
