-- Measures a run through stages that are seen from the side, for `sim` to report: the time in each trigger, its longest
-- lull, its falls, and which routes were taken.

local forecast = require "native.forecast"
local query = require "native.query"
local scenery = require "rules.scenery"
local state = require "rules.state"
local tables = require "core.tables"
local time = require "core.time"
local triggers = require "rules.triggers"

local pacing = {}

local ROUTE_REACH = 24

---@type table[] one for each name of a trigger on each stage, in the order in which they were first entered
local parts = {}
---@type table? the one that is being measured
local part
local lull = 0

---@param name string
---@return table
local function part_named(name)
  local stage = state.stage.id
  if part and part.name == name and part.stage == stage then return part end
  local found = tables.find(parts, function(other) return other.name == name and other.stage == stage end)
  if not found then
    found = { stage = stage, name = name, ticks = 0, lull = 0, falls = 0, passed = {} }
    table.insert(parts, found)
  end
  lull = 0
  return found
end

---@param passed table<integer, string>
---@param x number
---@param y number
local function note_route(passed, x, y)
  for index, spot in ipairs(scenery.of_type "route") do
    local is_near = math.abs(spot.x - x) < ROUTE_REACH and math.abs(spot.y - y) < ROUTE_REACH
    if is_near and spot.name ~= "" then passed[index] = spot.name end
  end
end

function pacing.step()
  local area = triggers.current()
  if part and part.stage ~= state.stage.id then part = nil end
  if state.outcome then return end
  if area then part = part_named(area.name) end
  if not part then return end
  part.ticks = part.ticks + 1

  local x, y = query.player()
  local is_grounded = forecast.is_grounded()
  lull = is_grounded and not forecast.is_threatened() and lull + 1 or 0
  if lull > part.lull then
    part.lull, part.lull_x = lull, math.floor(x)
  end
  if is_grounded and state.tick % 4 == 0 then note_route(part.passed, x, y) end
end

function pacing.note_fall()
  if part then part.falls = part.falls + 1 end
end

---@return table[]? pacing nil for a run that has had no such stage
function pacing.describe()
  return parts[1]
    and tables.map(parts, function(each)
      local routes = {}
      for _, name in pairs(each.passed) do
        routes[name] = (routes[name] or 0) + 1
      end
      return {
        stage = each.stage,
        trigger = each.name,
        seconds = each.ticks / time.TICKS_PER_SECOND,
        longest_lull = each.lull / time.TICKS_PER_SECOND,
        lull_x = each.lull_x,
        falls = each.falls,
        routes = routes,
      }
    end)
end

return pacing
