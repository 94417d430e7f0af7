-- Numbers that change with time.

local curves = {}

---Straight lines between points by time, level before the first and carried on past the last. Never below zero.
---@param points table<number, number>
---@param seconds number
---@return number? value nil when there are no points
function curves.at(points, seconds)
  local last_time, last_value, slope = nil, nil, 0
  for point_time, value in pairs(points) do
    if last_time then slope = (value - last_value) / (point_time - last_time) end
    if seconds < point_time then return last_time and last_value + slope * (seconds - last_time) or value end
    last_time, last_value = point_time, value
  end
  return last_time and math.max(last_value + slope * (seconds - last_time), 0)
end

---Straight lines through evenly spaced values.
---@param values number[]
---@param share number from 0 to 1
---@return number
function curves.ramp(values, share)
  local place = share * (#values - 1)
  local index = math.floor(place) + 1
  return values[index] + ((values[index + 1] or values[index]) - values[index]) * (place % 1)
end

return curves
