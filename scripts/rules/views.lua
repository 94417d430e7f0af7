-- What the shell may know about a run, as plain data. Asking changes nothing.

local actions = require "rules.actions"
local actors = require "rules.actors"
local bosses = require "rules.bosses"
local cards = require "rules.cards"
local items = require "rules.items"
local kinds = require "rules.kinds"
local lighting = require "rules.lighting"
local loot = require "rules.loot"
local pacing = require "rules.pacing"
local pack_data = require "core.pack_data"
local pickups = require "native.pickups"
local player = require "rules.player"
local query = require "native.query"
local quests = require "rules.quests"
local scenery = require "rules.scenery"
local spawner = require "rules.spawner"
local state = require "rules.state"
local stats = require "rules.stats"
local tables = require "core.tables"
local talks = require "rules.quests.talks"
local tracker = require "rules.quests.tracker"
local weapons = require "rules.weapons"
local world = require "native.world"

local views = { talk = talks.describe, errand = tracker.errand }

local FOES_SEEN = 16

---@param held { definition: Definition, level: integer }[]
---@return { id: string, level: integer }[]
local function levels_of(held)
  return tables.map(held, function(item) return { id = item.definition.id, level = item.level } end)
end

---What the HUD shows.
---@return table
function views.status()
  return {
    seconds = state.time(),
    stage = state.stage.id,
    health = player.health,
    max_health = player.values.max_health,
    level = player.level,
    experience = player.experience / player.needed,
    kills = state.kills,
    currency = math.floor(state.currency),
    weapons = levels_of(weapons.in_slots()),
    prompted = actions.prompted,
    passives = levels_of(items.passives),
    bosses = bosses.describe(),
    pickups = loot.marked(),
    is_peaceful = state.stage.peaceful,
    quests = tracker.quests(),
    marks = tracker.marks(),
    published = pack_data.published,
    elites = tables.map(spawner.living_elites(), function(actor)
      local x, y = actors.position(actor)
      return { x = x, y = y }
    end),
  }
end

---What a bot needs besides the core's queries.
---@return number health as a share
---@return table? boss
---@return table[] refuges
function views.bearings() return player.health / player.values.max_health, bosses.describe()[1], lighting.refuges() end

---@return string id of the stage that the run has come to
---@return integer version of its map, which changes whenever one is loaded
function views.stage() return state.stage.id, state.map_version end

---@return Spot[]
function views.routes() return scenery.of_type "route" end

---What a bot sees of a stage from the side.
---@return Outlook
function views.outlook()
  local x, y = query.player()
  local left, top, right, bottom = query.view()
  local function is_seen(place) return place.x >= left and place.x <= right and place.y >= top and place.y <= bottom end

  local foes = tables.map(query.nearest(x, y, right - left, FOES_SEEN), function(handle)
    local foe_x, foe_y, health, _, kind = query.enemy(handle)
    local definition = kinds.creatures:numbered(kind).definition
    local is_boss = definition.kind == "boss"
    local foe =
      { handle = handle, x = foe_x, y = foe_y, health = health, radius = definition.radius, is_boss = is_boss }
    return (is_boss or is_seen(foe)) and foe or nil
  end)
  local lying = tables.filter(pickups.list(), is_seen)
  table.sort(lying, function(one, other) return math.abs(one.x - x) < math.abs(other.x - x) end)
  return { foes = foes, loot = lying }
end

---What the balance lab notes now and then.
---@return { level: integer, health: number, damage: number, enemy_health?: number }
function views.vitals()
  local damage, health, count = 0, 0, 0
  for _, weapon in ipairs(weapons.describe()) do
    damage = damage + weapon.damage
  end
  for _, handle in ipairs(actors.all_handles()) do
    local _, _, _, max_health, kind = query.enemy(handle)
    if kinds.creatures:numbered(kind).definition.rank == "normal" then
      health, count = health + max_health, count + 1
    end
  end
  local share = player.health / player.values.max_health
  return { level = player.level, health = share, damage = damage, enemy_health = count > 0 and health / count or nil }
end

---@param card Card
---@return table
local function with_banishing(card) return tables.merged(card, { banishable = cards.may_banish(card) }) end

---@return table? offer
function views.offer()
  local offer = cards.offer
  if not offer then return nil end
  return {
    reason = offer.reason,
    cards = tables.map(offer.cards, with_banishing),
    rerolls = cards.left "rerolls",
    skips = cards.left "skips",
    banishes = cards.left "banishes",
  }
end

---@return table<string, boolean> held by id
---@return table<string, boolean> prompted
function views.held_actions() return actions.held, actions.prompted end

---@return Story
function views.story() return state.story end

---@return table<string, number> values the player's stats
---@return BonusTotals bonuses
function views.stats() return player.values, stats.totals() end

---A hash that is cheap enough for every tick. The build and the random streams are left out: they soon show anyway.
---@return string
function views.check() return world.hash(string.pack("ddd", player.health, player.experience, state.currency)) end

---@return string
function views.hash()
  local parts = { state.clock, state.kills, player.level, #player.waiting }
  for _, number in ipairs { player.health, player.experience, state.currency } do
    table.insert(parts, ("%a"):format(number))
  end
  for _, item in ipairs(tables.append(levels_of(weapons.held), levels_of(items.passives))) do
    table.insert(parts, item.id .. item.level)
  end
  for name, position in pairs(state.save_streams()) do
    table.insert(parts, name .. position)
  end
  return world.hash(table.concat(parts, " "))
end

---@return Result
function views.result()
  return {
    outcome = state.outcome or "stopped",
    stage = state.stage.id,
    character = player.character.id,
    ticks = state.tick,
    seconds = state.time(),
    level = player.level,
    kills = state.kills,
    peak_enemies = state.peak_enemies,
    currency = math.floor(state.currency),
    revivals = player.revivals_used,
    life = player.first_fall or state.time(),
    killed_by = state.outcome == "died" and player.last_hurt_by or nil,
    weapons = weapons.describe(),
    passives = levels_of(items.passives),
    bosses_killed = state.bosses_killed,
    clues = state.clues,
    story = quests.changes(),
    ending = state.ending,
    pacing = pacing.describe(),
    saved = next(pack_data.changes or {}) and pack_data.changes,
    hash = views.hash(),
  }
end

return views
