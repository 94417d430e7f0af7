-- The weapons that the player holds: their stats, their cooldowns, and the Weapon object that their scripts get.

local api = require "core.api"
local enemies = require "native.enemies"
local feedback = require "rules.feedback"
local formula = require "rules.formula"
local kinds = require "rules.kinds"
local places = require "rules.places"
local query = require "native.query"
local shots = require "rules.shots"
local state = require "rules.state"
local stats = require "rules.stats"
local tables = require "core.tables"
local tasks = require "core.tasks"
local time = require "core.time"
local world = require "native.world"

---@class HeldWeapon
---@field definition Definition
---@field level integer
---@field source integer what its damage is credited to
---@field values table<string, number>
---@field maker Maker
---@field cooldown number ticks until it may fire
---@field gained integer the clock when it was
---@field lost? integer the clock when it was replaced
---@field earlier_damage number from before the run was resumed
---@field owner Owner
---@field firing_owner Owner ends when its file is reloaded
---@field equip_owner? Owner ends when its stats change too
---@field firing? Task
---@field sounded? integer the last tick in which it did

local weapons = {
  ---@type HeldWeapon[]
  held = {},
  ---Those held and those replaced.
  ---@type HeldWeapon[]
  used = {},
}

local SOUND_GAP_TICKS = 8
local NO_ECHOES = {}

---@type table<integer, HeldWeapon>
local by_source = {}
---@type { from: PlacedFigure[], damage_factor: number }[]
local echoes = {}

---@param weapon HeldWeapon
---@return Maker
local function maker_of(weapon)
  local values = weapon.values
  return {
    definition = weapon.definition,
    owner = weapon.owner,
    area = values.area,
    weapon = state.objects.Weapon(weapon),
    loads = {},
    defaults = {
      source = weapon.source,
      spark_clip = state.registry.assets:clip(weapon.definition.hit_sprite),
      damage = values.damage,
      speed = values.speed,
      lifetime = values.duration,
      pierce = values.pierce,
      bounces = values.bounces,
      knockback = values.knockback,
      critical_chance = values.critical_chance,
      critical_factor = values.critical_factor,
    },
  }
end

---@param weapon HeldWeapon
---@param must_equip? boolean even if its stats are as they were
local function refresh(weapon, must_equip)
  local definition = weapon.definition
  local values = stats.sheet("weapon", function(stat) return formula.weapon_base(definition, stat, weapon.level) end)
  local has_changed = must_equip or not tables.equal(values, weapon.values)
  weapon.values = values
  weapon.maker = maker_of(weapon)
  weapon.cooldown = math.min(weapon.cooldown, values.cooldown * time.TICKS_PER_SECOND)
  if not has_changed then return end

  tasks.finish(weapon.equip_owner)
  weapon.equip_owner = tasks.part_of(weapon.owner)
  if definition.equip then tasks.start(weapon.equip_owner, definition.equip, weapon.maker.weapon) end
end

stats.on_change(function()
  for _, weapon in ipairs(weapons.held) do
    refresh(weapon)
  end
end)

---@param id string
---@param among? HeldWeapon[]
---@return HeldWeapon?
function weapons.find(id, among)
  return tables.find(among or weapons.held, function(weapon) return weapon.definition.id == id end)
end

---@return HeldWeapon[] weapons those held that are not innate
function weapons.in_slots()
  return tables.filter(weapons.held, function(weapon) return not weapon.definition.innate end)
end

---@param echo { from: PlacedFigure[], damage_factor: number }
---@param owner Owner
function weapons.add_echo(echo, owner)
  table.insert(echoes, echo)
  tasks.on_finish(owner, function() tables.remove(echoes, echo) end)
end

---@param source integer
---@return HeldWeapon?
function weapons.of_source(source) return by_source[source] end

---@param weapon HeldWeapon
function weapons.put_away(weapon)
  weapon.lost = state.clock
  tables.remove(weapons.held, weapon)
  tasks.finish(weapon.owner)
end

---An evolution takes the place of the weapon that it comes from.
---@param definition Definition
---@return HeldWeapon
local function add(definition)
  local owner = tasks.owner("weapon " .. definition.id, definition.scope, state.root)
  owner.stream = state.stream(owner.name)
  local weapon = { definition = definition, cooldown = 0, gained = state.clock, earlier_damage = 0, owner = owner }
  weapon.source, weapon.firing_owner = world.add_source(definition.id), tasks.part_of(owner)
  by_source[weapon.source] = weapon
  table.insert(weapons.used, weapon)

  local replaced = definition.evolves_from and weapons.find(definition.evolves_from.weapon)
  table.insert(weapons.held, replaced and tables.index_of(weapons.held, replaced) or #weapons.held + 1, weapon)
  if replaced then weapons.put_away(replaced) end
  return weapon
end

---@param definition Definition
---@param level integer
---@return HeldWeapon
function weapons.give(definition, level)
  local weapon = weapons.find(definition.id) or add(definition)
  weapon.level = level
  refresh(weapon, true)
  return weapon
end

function weapons.step()
  for _, weapon in ipairs(weapons.held) do
    weapon.cooldown = weapon.cooldown - 1
    if weapon.cooldown <= 0 and weapon.definition.fire and (not weapon.firing or weapon.firing.done) then
      -- The part of a tick is carried, so that the rate is exact; a longer delay is not made up for.
      weapon.cooldown = math.max(weapon.cooldown, -1) + weapon.values.cooldown * time.TICKS_PER_SECOND
      weapon.firing = tasks.start(weapon.firing_owner, weapon.definition.fire, weapon.maker.weapon)
    end
  end
end

---@param source integer
---@param x number
---@param y number
---@return any weapon the object, if a weapon made the kill
function weapons.on_kill(source, x, y)
  local weapon = by_source[source]
  if weapon and weapon.definition.on_kill then
    tasks.start(weapon.firing_owner, weapon.definition.on_kill, weapon.maker.weapon, { x = x, y = y })
  end
  return weapon and weapon.maker.weapon
end

---A weapon keeps its level and cooldown. What it had equipped is rebuilt at once; shots in flight finish as fired.
function weapons.reload()
  for _, weapon in ipairs(weapons.held) do
    local old = weapon.definition
    weapon.definition = state.newest(old)
    if weapon.definition ~= old or weapon.owner.has_failed then
      weapon.owner.scope, weapon.owner.has_failed = weapon.definition.scope, nil
      tasks.finish(weapon.firing_owner)
      weapon.firing_owner, weapon.firing = tasks.part_of(weapon.owner), nil
      refresh(weapon, true)
    end
  end
end

---@param weapon HeldWeapon
---@return table
local function describe(weapon)
  return {
    id = weapon.definition.id,
    level = weapon.level,
    damage = weapon.earlier_damage + world.source(weapon.source),
    gained = weapon.gained,
    lost = weapon.lost,
    cooldown = weapon.cooldown,
    seconds = ((weapon.lost or state.clock) - weapon.gained) / time.TICKS_PER_SECOND,
  }
end

---@return table[] weapons every one used, as plain data
function weapons.describe() return tables.map(weapons.used, describe) end

---@param weapon HeldWeapon
---@param options? table
---@param is_area? boolean
---@return any shot
local function fire(weapon, options, is_area)
  if state.tick >= (weapon.sounded or -SOUND_GAP_TICKS) + SOUND_GAP_TICKS then
    weapon.sounded = state.tick
    feedback.sound(weapon.definition.sound)
  end
  local x, y = query.player()
  local from = { x = x, y = y, angle = places.player_angle() }
  local shot = shots.fire(weapon.maker, from, options, is_area)
  for _, echo in ipairs(is_area and NO_ECHOES or echoes) do
    shots.echo(weapon.maker, from, options, echo)
  end
  return shot
end

local parts = places.with_place(query.player, {
  stat = function(weapon, name) return stats.read(weapon.values, name) end,
  getters = {
    angle = places.player_angle,
    level = function(weapon) return weapon.level end,
    definition = function(weapon) return weapon.definition.id end,
  },
  methods = {
    aim = function(_, range, slack) return places.aim(range, slack) end,
    shoot = fire,
    zone = function(weapon, options) return fire(weapon, options, true) end,
    hurt = function(weapon, actor, hit)
      local status = kinds.status_fields(hit and hit.status)
      return enemies.hurt(actor.handle, tables.merged(weapon.maker.defaults, hit, status))
    end,
  },
})

state.objects.Weapon = api.class("Weapon", parts)

return weapons
