-- The globals that packs have for angles and tables. They are plain functions, which run under the caller's watchdog.

local conveniences = {}

---@param name string
---@param value any
---@return table
local function check_table(name, value)
  if type(value) ~= "table" then error(("%s takes a table, not %s"):format(name, type(value)), 0) end
  return value
end

---@param middle number
---@param count number
---@param gap? number without it they go round the whole circle, starting at the middle
---@return fun(): number?, integer?
function conveniences.fan(middle, count, gap)
  if type(middle) ~= "number" or type(count) ~= "number" then error("fan takes an angle and a count", 0) end
  count = math.floor(count)
  local first = gap and middle - gap * (count - 1) / 2 or middle
  local step, given = gap or (360 / count), 0
  return function()
    if given >= count then return end
    given = given + 1
    return first + step * (given - 1), given
  end
end

---@param place Point
---@param angle number
---@param distance number
---@return Point
function conveniences.ahead(place, angle, distance)
  local has_fields = type(place) == "table" or type(place) == "userdata"
  local x, y = has_fields and place.x, has_fields and place.y
  if type(x) ~= "number" or type(y) ~= "number" or type(angle) ~= "number" or type(distance) ~= "number" then
    error("ahead takes a place, an angle and a distance", 0)
  end
  local radians = math.rad(angle)
  return { x = x + math.cos(radians) * distance, y = y + math.sin(radians) * distance }
end

---@param from number
---@param to number
---@return number degrees from -180 to 180
function conveniences.turn_between(from, to)
  if type(from) ~= "number" or type(to) ~= "number" then error("turn_between takes two angles", 0) end
  return (to - from + 180) % 360 - 180
end

---@param first table
---@param second table
---@return table
function conveniences.merged(first, second)
  local result = {}
  for _, source in ipairs { check_table("merged", first), check_table("merged", second) } do
    for key, value in pairs(source) do
      result[key] = value
    end
  end
  return result
end

---@param items table
---@return integer
function conveniences.count_of(items)
  local count = 0
  for _ in pairs(check_table("count_of", items)) do
    count = count + 1
  end
  return count
end

---@param numbers table<any, number>
---@return number
function conveniences.sum_of(numbers)
  local sum = 0
  for _, number in pairs(check_table("sum_of", numbers)) do
    if type(number) ~= "number" then error("sum_of takes a table of numbers", 0) end
    sum = sum + number
  end
  return sum
end

return conveniences
