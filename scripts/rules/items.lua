-- What gives the player bonuses for the whole run: the character, passives and the upgrades bought between runs.

local player = require "rules.player"
local state = require "rules.state"
local stats = require "rules.stats"
local tables = require "core.tables"
local tasks = require "core.tasks"

---@class Item
---@field definition Definition
---@field level integer
---@field owner? Owner

local items = {
  ---@type Item[]
  passives = {},
}

---@type Item[]
local all = {}

---@param definition Definition
---@return integer
function items.max_level(definition) return definition.max_level or definition.costs and #definition.costs or 1 end

---@param item Item
local function equip(item)
  local definition = item.definition
  tasks.finish(item.owner)
  item.owner = tasks.owner(definition.kind .. " " .. definition.id, definition.scope, state.root)
  local level = math.min(item.level, items.max_level(definition))
  stats.add_bonus(item.owner, definition.bonus, level)
  if definition.perk then stats.add_bonus(item.owner, definition.perk.bonus, 1) end
  stats.settle()
  if definition.equip then tasks.start(item.owner, definition.equip, state.objects.Player(player), level) end
end

---@param kind string
---@param id string
---@return Item?
function items.find(kind, id)
  return tables.find(all, function(item) return item.definition.kind == kind and item.definition.id == id end)
end

---@param definition Definition
---@param level integer
function items.give(definition, level)
  local item = items.find(definition.kind, definition.id)
  if not item then
    item = { definition = definition, level = level }
    table.insert(all, item)
    if definition.kind == "passive" then table.insert(items.passives, item) end
  end
  item.level = level
  equip(item)
end

function items.reload()
  player.character = state.newest(player.character)
  for _, item in ipairs(all) do
    local old = item.definition
    item.definition = state.newest(old)
    if item.definition ~= old or item.owner.has_failed then equip(item) end
  end
end

return items
