-- What the designer's console can do to a run. Its lines are commands like any other, so they are recorded and rewound.

local Evaluator = require "core.evaluator"
local actors = require "rules.actors"
local bosses = require "rules.bosses"
local cards = require "rules.cards"
local graph = require "rules.quests.graph"
local items = require "rules.items"
local lookup = require "core.lookup"
local player = require "rules.player"
local query = require "native.query"
local quests = require "rules.quests"
local spawner = require "rules.spawner"
local state = require "rules.state"
local suggest = require "core.suggest"
local tables = require "core.tables"
local tasks = require "core.tasks"
local time = require "core.time"
local timeline = require "rules.timeline"
local weapons = require "rules.weapons"

local console = {}
local verbs = {}

local SPAWN_DISTANCE, MOST_SPAWNED = 70, 5000

---@type Evaluator?
local evaluator
---@type Owner
local owner

---@param name string
---@param level? integer one more than is held unless given
---@return string
function verbs.give(name, level)
  local definition = lookup.definition(state.registry, { "weapon", "passive", "upgrade" }, name)
  local had = definition.kind == "weapon" and weapons.find(definition.id) or items.find(definition.kind, definition.id)
  level = lookup.level(definition, level or math.min(had and had.level + 1 or 1, items.max_level(definition)), 1)
  cards.grant { kind = definition.kind, id = definition.id, to = level }
  return ("%s is at level %d"):format(definition.id, level)
end

---@param name string
---@param count? integer
---@return string
function verbs.spawn(name, count)
  local definition = lookup.definition(state.registry, { "enemy" }, name)
  count = math.tointeger(count or 1)
  if not count or count < 1 or count > MOST_SPAWNED then error(("spawn from 1 to %d"):format(MOST_SPAWNED), 0) end
  local x, y = query.player()
  local circle = { count = count, x = x, y = y, radius = SPAWN_DISTANCE }
  local spawned = spawner.circle(tasks.stream_of(owner), spawner.mix { [definition.id] = 1 }, circle)
  return ("spawned %d of %s"):format(#spawned, definition.id)
end

---@param name string
---@param phase? string|integer
---@return string
function verbs.boss(name, phase)
  local definition = lookup.definition(state.registry, { "boss" }, name)
  phase = lookup.phase(definition, phase)
  bosses.summon(definition, phase)
  return ("%s is in the phase %s"):format(definition.id, phase)
end

---Clears the field. As with `--at`, the build becomes typical of the time unless the run began with `--give`.
---@param tick number
local function set_clock(tick)
  bosses.dismiss()
  for _, actor in ipairs(tables.map(actors.all_handles(), actors.of)) do
    if actors.rank(actor) ~= "scenery" then actors.remove(actor) end
  end
  local skipped = math.floor(tick) - state.stage_clock()
  for _, weapon in ipairs(weapons.used) do
    weapon.gained, weapon.lost = weapon.gained + skipped, weapon.lost and weapon.lost + skipped
  end
  state.clock = state.clock + skipped
  spawner.follow_clock()
  timeline.take_place()

  local lacking = player.typical_level() - player.level
  if lacking <= 0 or state.is_frozen then return end
  player.set_level(player.level + lacking)
  if not state.setup.give then cards.take_typical(lacking) end
end

---@param place string|number a time, a bookmark or a boss
---@param phase? string|integer
---@return string
function verbs.jump(place, phase)
  local seconds, complaint = lookup.time(state.stage, place)
  local is_boss = type(place) == "string" and state.registry:find_id("boss", place, owner.scope)
  if phase or is_boss and not seconds then
    local boss = lookup.definition(state.registry, { "boss" }, place)
    local arrival, id = lookup.arrival(state.stage, boss), lookup.phase(boss, phase)
    set_clock(arrival and time.ticks(arrival.at) + 1 or state.stage_clock())
    bosses.summon(boss, id, arrival and arrival.final)
  else
    set_clock(time.ticks(seconds or error("jump's place " .. complaint, 0)))
    timeline.catch_up()
  end
  return "jumped to " .. time.format(state.time())
end

---The clock goes forward if the step waits for a time. If it is on another stage, it waits there.
---@param name string
---@param step_name? string|integer
---@return string
function verbs.quest(name, step_name)
  local quest = lookup.definition(state.registry, { "quest" }, name)
  local step = lookup.step(quest, step_name)
  local stage = step.stage or quest.stage or state.stage.id
  if stage == state.stage.id and state.time() < (step.from or 0) then set_clock(time.ticks(step.from)) end
  quests.jump(quest, step)
  return ("%s is at the step %s%s"):format(quest.id, step.id, stage ~= state.stage.id and ", in " .. stage or "")
end

---@param is_on? boolean the opposite of what it is unless given
---@return string
function verbs.invincible(is_on)
  if is_on == nil then is_on = not state.is_invincible end
  state.is_invincible = is_on and is_on ~= "off"
  return state.is_invincible and "invincible" or "no longer invincible"
end

---@param amount? number
---@return string
function verbs.shards(amount)
  local whole = math.tointeger(amount or 0)
  if not whole or math.abs(whole + 0.0) > 1e9 then error("shards takes a whole number", 0) end
  state.currency = math.max(state.currency + whole, 0)
  return ("this run has earned %.0f"):format(state.currency // 1)
end

---@param name string
---@return any weapon
local function held(name)
  local weapon = weapons.find(lookup.definition(state.registry, { "weapon" }, name).id)
  return weapon and weapon.maker.weapon or error(name .. " is not held", 0)
end

---A bare name is looked for among the flags of every pack. Only setting one changes the run.
---@param name string
---@param value? boolean|number|string
---@return string
local function flag(name, value)
  local uses, known = graph.flags(state.registry), tables.keys(state.story.flags)
  tables.append(known, tables.map(tables.joined(uses.writes, uses.reads), function(use) return use.flag end))
  local full = tables.find(known, function(other) return other == name or other:match ":(.*)" == name end)
  if not full then error(("no quest or script has the flag %s%s"):format(name, suggest(name, known)), 0) end
  if value ~= nil then
    state.run:set_flag(full, value)
    assert(evaluator).answer.has_acted = true
  end
  return ("%s is %s"):format(full, state.run:flag(full) or "not set")
end

---@param line string
---@return Answer
function console.run(line)
  if not evaluator then
    evaluator = Evaluator.new({ flag = flag, held = held, player = state.objects.Player(player) }, verbs)
    owner = tasks.owner("console", {}, state.root)
  end
  owner.scope = state.registry:whole_scope()
  return evaluator:run(line, owner, true)
end

return console
