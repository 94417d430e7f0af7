-- A run as plain data, so that it can be taken up again after an update or with other packs. What no longer exists is
-- left out. Tasks and shots in flight are not kept: behaviour starts again, a boss's with its phase's `enter`.

local actors = require "rules.actors"
local bosses = require "rules.bosses"
local cards = require "rules.cards"
local enemies = require "native.enemies"
local items = require "rules.items"
local kinds = require "rules.kinds"
local loot = require "rules.loot"
local pack_data = require "core.pack_data"
local player = require "rules.player"
local query = require "native.query"
local quests = require "rules.quests"
local side_view = require "native.side_view"
local spawner = require "rules.spawner"
local state = require "rules.state"
local tables = require "core.tables"
local weapons = require "rules.weapons"
local world = require "native.world"

local suspend = {}

local SAFE_SECONDS = 1.5
local NOTES_DEPTH = 8
local NUMBER_MARK = "\1" -- begins a key that stands for a whole number, which a JSON object cannot have

---Where each kept value lives, by the name that it is saved under.
local FIELDS = {
  counters = { from = state, "clock", "kills", "currency", "peak_enemies", "bosses_killed", "clues" },
  player = { from = player, "health", "experience", "revivals_used", "first_fall", "waiting" },
  cards = { from = cards, "offer", "banished", "used" },
}

---The part of a script's `data` that JSON can hold.
---@param value any
---@param depth integer
---@return any
local function plain(value, depth)
  if type(value) == "number" then return value - value == 0 and value or nil end
  if type(value) == "string" then return utf8.len(value) and value or nil end
  if type(value) == "boolean" then return value end
  if type(value) ~= "table" or depth == NOTES_DEPTH then return nil end

  local copy = {}
  for key, item in tables.each(value) do
    local name = math.type(key) == "integer" and NUMBER_MARK .. key or key
    if type(name) == "string" and utf8.len(name) then copy[name] = plain(item, depth + 1) end
  end
  return copy
end

---Undoes `plain`.
---@param value any
---@return any
local function revived(value)
  if type(value) ~= "table" then return value end
  local copy = {}
  for key, item in tables.each(value) do
    local digits = type(key) == "string" and key:match("^" .. NUMBER_MARK .. "(%-?%d+)$")
    copy[digits and tonumber(digits) or key] = revived(item)
  end
  return copy
end

---@return table[]
local function describe_enemies()
  return tables.map(actors.all_handles(), function(handle)
    local x, y, health, max_health, kind = query.enemy(handle)
    local definition = kinds.creatures:numbered(kind).definition
    if definition.kind ~= "enemy" then return nil end
    local health_scale, damage_scale = enemies.scales(handle)
    return { id = definition.id, x = x, y = y, share = health / max_health, scales = { health_scale, damage_scale } }
  end)
end

---@return table saved
function suspend.save()
  local x, y = (state.stage.side_view and side_view.ledge or query.player)()
  local saved = {
    x = x,
    y = y,
    stage = state.stage.id,
    stage_began = state.stage_began,
    map = state.map,
    level = player.level,
    weapons = weapons.describe(),
    passives = tables.map(items.passives, function(item) return { id = item.definition.id, level = item.level } end),
    enemies = describe_enemies(),
    pickups = loot.describe(),
    bosses = bosses.describe(),
    saved = pack_data.changes,
    quests = quests.save(),
    streams = state.save_streams(),
    notes = { run = plain(state.run.data, 0), player = plain(state.objects.Player(player).data, 0) },
  }
  for index, weapon in ipairs(weapons.used) do
    saved.weapons[index].notes = plain(state.objects.Weapon(weapon).data, 0)
  end
  for name, group in pairs(FIELDS) do
    saved[name] = {}
    for _, field in ipairs(group) do
      saved[name][field] = group.from[field]
    end
  end
  return saved
end

---@param saved table
local function restore_build(saved)
  for _, passive in ipairs(saved.passives) do
    cards.grant { kind = "passive", id = passive.id, to = passive.level }
  end
  for _, kept in ipairs(saved.weapons) do
    local definition = state.registry:get("weapon", kept.id)
    if definition then
      local weapon = weapons.give(definition, math.min(kept.level, definition.max_level))
      weapon.earlier_damage, weapon.gained, weapon.cooldown = kept.damage, kept.gained, kept.cooldown
      rawset(weapon, "data", revived(kept.notes))
    end
  end

  for _, kept in ipairs(saved.weapons) do
    local weapon = weapons.find(kept.id, weapons.used)
    if weapon and weapon.lost then weapon.lost = kept.lost end
  end
  cards.arm()
end

---@param saved table
local function restore_field(saved)
  for _, enemy in ipairs(saved.enemies) do
    local kind = kinds.creatures:get("enemy", enemy.id)
    local handle = kind and spawner.exactly(kind, enemy.x, enemy.y, enemy.scales[1], enemy.scales[2])
    if kind and handle then enemies.set(handle, { health = enemy.share * kind.definition.health * enemy.scales[1] }) end
  end
  for _, pickup in ipairs(saved.pickups) do
    loot.drop(pickup.id, pickup.x, pickup.y, pickup.value)
  end
  bosses.restore(saved.bosses)
end

---The map, the character and the upgrades are in place already.
---@param saved table
function suspend.restore(saved)
  state.clock, state.stage_began = saved.counters.clock, saved.stage_began or 0
  if query.is_reachable(saved.x, saved.y) then world.place_player(saved.x, saved.y) end
  world.protect_player(SAFE_SECONDS)
  for owner, object in pairs { run = state.run, player = state.objects.Player(player) } do
    for key, value in pairs(revived(saved.notes[owner])) do
      object.data[key] = value
    end
  end

  player.set_level(saved.level)
  restore_build(saved)
  for name, group in pairs(FIELDS) do
    for _, field in ipairs(group) do
      group.from[field] = saved[name][field]
    end
  end
  player.health = math.min(player.health, player.values.max_health)
  restore_field(saved)
  state.restore_streams(saved.streams)
  cards.reload()
end

return suspend
