-- What the designer's tools may know about a run, as plain data. Asking changes nothing that the run can see.

local actors = require "rules.actors"
local enemies = require "native.enemies"
local formula = require "rules.formula"
local inspect = require "native.inspect"
local kinds = require "rules.kinds"
local meter = require "native.meter"
local player = require "rules.player"
local query = require "native.query"
local state = require "rules.state"
local stats = require "rules.stats"
local tables = require "core.tables"
local tasks = require "core.tasks"
local time = require "core.time"
local watchdog = require "native.watchdog"
local weapons = require "rules.weapons"
local world = require "native.world"

---@class Inspected
---@field title string
---@field x number
---@field y number
---@field radius number
---@field values InspectedValue[]
---@field waits { place: string, seconds: number }[] where its tasks are waiting

---@class InspectedValue
---@field name string
---@field value number|string
---@field base? number
---@field modifiers? { source: string, flat?: number, percent?: number, factor?: number }[]

local probes = {}

local PLAYER_RADIUS = 6
local STATUS_EFFECTS = { speed_factor = "speed", damage_factor = "touch damage", harm_factor = "damage taken" }

---@class Tally
---@field dealt number
---@field taken number
---@field kills integer
---@field by_weapon table<string, number>

---@return Tally
function probes.tally()
  local tally = { dealt = 0, taken = player.damage_taken, kills = state.kills, by_weapon = {} }
  for _, weapon in ipairs(weapons.used) do
    local damage = world.source(weapon.source)
    tally.dealt, tally.by_weapon[weapon.definition.id] = tally.dealt + damage, damage
  end
  return tally
end

---@param owner? Owner
---@return { place: string, seconds: number }[]
local function waits_under(owner)
  return tables.map(owner and tasks.waiting_under(owner) or {}, function(task)
    local level, frame = 0, debug.getinfo(task.thread, 0, "Sl")
    while frame and (frame.currentline < 0 or frame.source:find "^@scripts/") do
      level = level + 1
      frame = debug.getinfo(task.thread, level, "Sl")
    end
    local seconds = (task.clock - tasks.now) / time.TICKS_PER_SECOND
    return frame and { place = frame.source:sub(2) .. ":" .. frame.currentline, seconds = seconds } or nil
  end)
end

---Leaves out the stats that are zero and that nothing changes.
---@param values table<string, number>
---@param base_of fun(stat: Definition): number?
---@return InspectedValue[]
local function sheet_of(values, base_of)
  return tables.map(state.registry:list "stat", function(stat)
    local value, modifiers = values[stat.id], stats.modifiers_of(stat.id)
    if not value or value == 0 and not modifiers[1] then return nil end
    return { name = stat.id, value = value, base = base_of(stat) or stat.default, modifiers = modifiers }
  end)
end

local describers = {}

---@return Inspected
function describers.player()
  local x, y = query.player()
  local values = { { name = "health", value = player.health }, { name = "level", value = player.level } }
  tables.append(values, sheet_of(player.values, function(stat) return player.character.stats[stat.id] end))
  local waits = {}
  for _, weapon in ipairs(weapons.held) do
    tables.append(waits, waits_under(weapon.owner))
  end
  return { title = player.character.id, x = x, y = y, radius = PLAYER_RADIUS, values = values, waits = waits }
end

---@param body InspectedEnemy
---@param by_name table<string, InspectedValue>
local function add_statuses(body, by_name)
  for _, status in ipairs(body.statuses) do
    local definition = kinds.statuses:numbered(status.kind).definition
    local source = ("%s, %.1f s"):format(definition.id, status.seconds)
    table.insert(by_name.statuses.modifiers, { source = source })
    for field, name in pairs(STATUS_EFFECTS) do
      local factor = definition[field]
      if factor then table.insert(by_name[name].modifiers, { source = definition.id, factor = factor }) end
      if factor and field ~= "damage_factor" then by_name[name].value = by_name[name].value * factor end
    end
  end
end

---@param handle integer
---@return Inspected?
function describers.enemy(handle)
  local body = inspect.enemy(handle)
  if not body then return nil end
  local _, _, health, max_health, kind = query.enemy(handle)
  local definition = kinds.creatures:numbered(kind).definition
  local health_scale, damage_scale, from_statuses = enemies.scales(handle)
  local function scaled(factor)
    return { factor ~= 1 and { source = "the stage, when it spawned", factor = factor } or nil }
  end

  local touch = definition.touch_damage
  local values = {
    { name = "health", value = health },
    { name = "max health", value = max_health, base = definition.health, modifiers = scaled(health_scale) },
    {
      name = "touch damage",
      value = touch * damage_scale * from_statuses,
      base = touch,
      modifiers = scaled(damage_scale),
    },
    { name = "damage taken", value = body.is_shielded and 0 or 1, base = 1, modifiers = {} },
    { name = "speed", value = body.speed, base = body.speed, modifiers = {} },
    { name = "movement", value = body.movement },
    { name = "statuses", value = #body.statuses, modifiers = {} },
  }
  local by_name = {}
  for _, value in ipairs(values) do
    by_name[value.name] = value
  end
  add_statuses(body, by_name)

  local actor = actors.find(handle)
  return tables.merged(body, { title = definition.id, values = values, waits = waits_under(actor and actor.owner) })
end

---A weapon's shot stands for the weapon.
---@param handle integer
---@return Inspected?
function describers.shot(handle)
  local body = inspect.shot(handle)
  if not body then return nil end
  local weapon = weapons.of_source(body.source)
  local values = { { name = "seconds left", value = body.seconds } }
  if not weapon then
    tables.append(values, { { name = "damage", value = body.damage }, { name = "speed", value = body.speed } })
    return tables.merged(body, { title = "a shot", values = values, waits = {} })
  end

  local function base_of(stat) return formula.weapon_base(weapon.definition, stat, weapon.level) end
  tables.append(values, sheet_of(weapon.values, base_of))
  local title = ("%s, level %d"):format(weapon.definition.id, weapon.level)
  return tables.merged(body, { title = title, values = values, waits = waits_under(weapon.owner) })
end

---@param handle integer
---@return Inspected?
function describers.pickup(handle)
  local body = inspect.pickup(handle)
  if not body then return nil end
  local title = kinds.pickups:numbered(body.kind).definition.id
  return tables.merged(body, { title = title, values = { { name = "value", value = body.value } }, waits = {} })
end

---@param sort "player"|"enemy"|"shot"|"pickup"
---@param handle? integer
---@return Inspected? inspected nil once it is gone
function probes.inspect(sort, handle) return describers[sort](handle) end

---@type table<string, number>
local seconds_by_file = {}
local inner_seconds = 0

---A task's time leaves out that of the tasks that it starts.
---@param task Task
---@param ... any
---@return boolean, any ...
local function timed_resume(task, ...)
  local outer_seconds, started = inner_seconds, meter.now()
  inner_seconds = 0
  local results = table.pack(watchdog.resume(task.thread, ...))
  local seconds, file = meter.now() - started, debug.getinfo(task.origin, "S").source:sub(2)
  seconds_by_file[file] = (seconds_by_file[file] or 0) + seconds - inner_seconds
  inner_seconds = outer_seconds + seconds
  return table.unpack(results, 1, results.n)
end

---@param goes_on boolean whether scripts are timed from now on
---@return table<string, number> seconds by file, since the last call
function probes.script_times(goes_on)
  local taken = seconds_by_file
  seconds_by_file, tasks.timed_resume = {}, goes_on and timed_resume or nil
  return taken
end

return probes
