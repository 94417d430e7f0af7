-- Summaries of lists of numbers. Each gives nil for an empty list.

local tables = require "core.tables"

local statistics = {}

local Z_95 = 1.959964

---@param values number[]
---@return number
function statistics.sum(values)
  local total = 0
  for _, value in ipairs(values) do
    total = total + value
  end
  return total
end

---@param values number[]
---@return number?
function statistics.mean(values) return values[1] and statistics.sum(values) / #values end

---@param values number[]
---@param share number 0 for the least, 1 for the most
---@return number?
function statistics.quantile(values, share)
  if not values[1] then return nil end
  local sorted = tables.joined(values)
  table.sort(sorted)
  local place = 1 + share * (#sorted - 1)
  local below, above = sorted[math.floor(place)], sorted[math.ceil(place)]
  return below + (above - below) * (place % 1)
end

---@param values number[]
---@return number?
function statistics.median(values) return statistics.quantile(values, 0.5) end

---@param values number[]
---@return number?
function statistics.most(values) return statistics.quantile(values, 1) end

---@param list table[]
---@param field any
---@return any[] values of those that have it
function statistics.column(list, field)
  return tables.map(list, function(item) return item[field] end)
end

---A share with its 95% interval, by Wilson's method, which stays honest at none and at all.
---@class Rate
---@field count integer
---@field total integer
---@field share number
---@field low number
---@field high number

---@generic T
---@param list T[]
---@param counts fun(item: T): any
---@return Rate?
function statistics.rate(list, counts)
  local count, total = #tables.filter(list, counts), #list
  if total == 0 then return nil end
  local padded = total + Z_95 * Z_95
  local centre = (count + Z_95 * Z_95 / 2) / padded
  local margin = Z_95 / padded * math.sqrt(count * (total - count) / total + Z_95 * Z_95 / 4)
  local low, high = math.max(centre - margin, 0), math.min(centre + margin, 1)
  return { count = count, total = total, share = count / total, low = low, high = high }
end

return statistics
