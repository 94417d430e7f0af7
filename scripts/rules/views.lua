-- What the shell may know about a run, as plain data. Asking changes nothing.

local actors = require "rules.actors"
local bosses = require "rules.bosses"
local cards = require "rules.cards"
local items = require "rules.items"
local loot = require "rules.loot"
local pack_data = require "core.pack_data"
local player = require "rules.player"
local scenery = require "rules.scenery"
local spawner = require "rules.spawner"
local state = require "rules.state"
local stats = require "rules.stats"
local tables = require "core.tables"
local weapons = require "rules.weapons"
local world = require "native.world"

local views = {}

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
    health = player.health,
    max_health = player.values.max_health,
    level = player.level,
    experience = player.experience / player.needed,
    kills = state.kills,
    currency = math.floor(state.currency),
    weapons = levels_of(weapons.held),
    passives = levels_of(items.passives),
    bosses = bosses.describe(),
    pickups = loot.marked(),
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
function views.bearings() return player.health / player.values.max_health, bosses.describe()[1], scenery.refuges() end

---@param card Card
---@return table
local function with_banishing(card) return tables.merged(card, { may_banish = cards.may_banish(card) }) end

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

---@return table<string, number> values the player's stats
---@return BonusTotals bonuses
function views.stats() return player.values, stats.totals() end

---A hash that is cheap enough for every tick. It leaves out the build and the random streams, which soon show in the rest.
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
    weapons = weapons.describe(),
    passives = levels_of(items.passives),
    bosses_killed = state.bosses_killed,
    clues = state.clues,
    saved = next(pack_data.changes or {}) and pack_data.changes,
    hash = views.hash(),
  }
end

return views
