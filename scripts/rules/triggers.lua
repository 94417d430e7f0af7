-- The map's `trigger` rectangles. Scripts hear when the player enters or leaves one.

local events = require "rules.events"
local query = require "native.query"
local tables = require "core.tables"

local triggers = {}

---@type Spot[]
local areas = {}
---@type Spot[]
local occupied = {}

---@param area Spot
---@param x number
---@param y number
---@return boolean
local function contains(area, x, y)
  return x >= area.x and x < area.x + area.width and y >= area.y and y < area.y + area.height
end

---After a reload, the player does not enter again one that has kept its name.
---@param spots Spot[]
---@param is_reload boolean
function triggers.take_map(spots, is_reload)
  local x, y = query.player()
  areas = spots
  if not is_reload then return end
  occupied = tables.map(occupied, function(old)
    return tables.find(areas, function(area) return area.name == old.name and contains(area, x, y) end) or old
  end)
end

---@return Spot? area the one that the player has entered last, and is still in
function triggers.current() return occupied[#occupied] end

---A handler may change the map, and then the rest waits for the next tick.
function triggers.step()
  if not (areas[1] or occupied[1]) then return end
  local x, y = query.player()
  local areas_before = areas
  for index = #occupied, 1, -1 do
    local area = occupied[index]
    if not (contains(area, x, y) and tables.index_of(areas, area)) then
      table.remove(occupied, index)
      events.emit("leave", { trigger = tables.deep_copy(area) })
    end
  end
  for _, area in ipairs(areas) do
    if areas ~= areas_before then return end
    if contains(area, x, y) and not tables.index_of(occupied, area) then
      table.insert(occupied, area)
      events.emit("enter", { trigger = tables.deep_copy(area) })
    end
  end
end

return triggers
