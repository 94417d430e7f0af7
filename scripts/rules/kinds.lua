-- Gives the core a number for each enemy, pickup and status, when it is first used in a run, and keeps the core's copy
-- of its values up to date through reloads.

local enemies = require "native.enemies"
local pickups = require "native.pickups"
local state = require "rules.state"
local tables = require "core.tables"
local tasks = require "core.tasks"

---@class KindEntry
---@field number integer
---@field definition Definition
---@field owner Owner of what outlasts any one of them, such as `on_death`
---@field spawned integer

---@class KindTable
---@field limit integer
---@field define fun(number: integer, definition: Definition)
---@field by_id table<string, KindEntry>
---@field by_number KindEntry[] from 1, where the core counts from 0
local KindTable = {}
KindTable.__index = KindTable

---@param limit integer
---@param define fun(number: integer, definition: Definition)
---@return KindTable
local function new_table(limit, define)
  return setmetatable({ limit = limit, define = define, by_id = {}, by_number = {} }, KindTable)
end

---@param kind string
---@param id string
---@return KindEntry? entry nil when the definition has been deleted
function KindTable:get(kind, id)
  local definition = state.registry:get(kind, id)
  if not definition then return nil end
  local key = kind .. " " .. id
  if not self.by_id[key] then
    if #self.by_number == self.limit then
      error(("a run can use at most %d kinds of %s"):format(self.limit, kind), 0)
    end
    local owner = tasks.owner(key, definition.scope, state.root)
    self.by_id[key] = { number = #self.by_number, definition = definition, owner = owner, spawned = 0 }
    table.insert(self.by_number, self.by_id[key])
    self.define(self.by_id[key].number, definition)
  end
  return self.by_id[key]
end

---@param number integer
---@return KindEntry
function KindTable:numbered(number) return self.by_number[number + 1] end

---@param assets_changed boolean
function KindTable:reload(assets_changed)
  for _, entry in ipairs(self.by_number) do
    local newest = state.newest(entry.definition)
    if newest ~= entry.definition or assets_changed then self.define(entry.number, newest) end
    entry.definition, entry.owner.scope = newest, newest.scope
  end
end

local BOSS_TRAITS = { movement = "still", knockback_factor = 0, heavy = true }
local SCENERY_TRAITS = { movement = "still", scenery = true, stays = true, knockback_factor = 0, faces_player = false }

local kinds = {}

---@type table<integer, string> what the tags of a kind of creature end in, by its number
local suffixes = {}

---@param number integer
---@param definition Definition
---@param tags string
---@return integer clip
function kinds.clip_of(number, definition, tags)
  local suffix = suffixes[number]
  if suffix then tags = tags:gsub("|%*$", ""):gsub("[^|]+", function(tag) return tag .. suffix end) .. "|" .. tags end
  return state.registry.assets:clip(definition.sprite, tags)
end

---@param kind KindEntry of a creature
---@param suffix? string
function kinds.wear(kind, suffix)
  suffixes[kind.number] = suffix
  kinds.creatures.define(kind.number, kind.definition)
end

kinds.creatures = new_table(1024, function(number, definition)
  local dash = definition.dash or {}
  local traits = definition.kind == "boss" and BOSS_TRAITS or definition.rank == "scenery" and SCENERY_TRAITS or nil
  local derived = {
    clip = kinds.clip_of(number, definition, "walk|idle|*"),
    attack_clip = kinds.clip_of(number, definition, "attack|walk|idle|*"),
    death_clip = kinds.clip_of(number, definition, "death"),
    faces_player = definition.kind == "enemy" or definition.faces_player,
    dash_speed = dash.speed,
    dash_wind_up = dash.wind_up,
    dash_seconds = dash.seconds,
    dash_rest = dash.rest,
  }
  enemies.define(number, tables.merged(definition, derived, traits))
end)

kinds.pickups = new_table(256, function(number, definition)
  local assets, tiers = state.registry.assets, {}
  for value, sprite in pairs(definition.tiers) do
    tables.append(tiers, { value, assets:clip(sprite) })
  end
  pickups.define(number, tables.merged(definition, { clip = assets:clip(definition.sprite) }), table.unpack(tiers))
end)

kinds.statuses = new_table(256, function(number, definition)
  local clip = state.registry.assets:clip(definition.sprite)
  enemies.define_status(number, tables.merged(definition, { clip = clip }))
end)

---The fields with which the core's hits apply a status.
---@param status? { id: string, seconds: number, power: number }
---@return table?
function kinds.status_fields(status)
  local entry = status and kinds.statuses:get("status", status.id)
  if not (status and entry) then return nil end
  return { status_kind = entry.number, status_seconds = status.seconds, status_power = status.power }
end

---@param assets_changed boolean
function kinds.reload(assets_changed)
  kinds.creatures:reload(assets_changed)
  kinds.pickups:reload(assets_changed)
  kinds.statuses:reload(assets_changed)
end

return kinds
