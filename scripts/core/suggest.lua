-- "Did you mean": finds the known name nearest to a mistyped one.

local LONGEST_NAME = 64

---Edits needed, where swapping two neighbours counts as one.
---@param a string
---@param b string
---@return integer
local function distance(a, b)
  local before, above = {}, {}
  for column = 0, #b do
    above[column] = column
  end

  for row = 1, #a do
    local here = { [0] = row }
    for column = 1, #b do
      local change = a:byte(row) == b:byte(column) and 0 or 1
      here[column] = math.min(above[column] + 1, here[column - 1] + 1, above[column - 1] + change)
      local is_swap = row > 1 and column > 1 and a:byte(row) == b:byte(column - 1) and a:byte(row - 1) == b:byte(column)
      if is_swap then here[column] = math.min(here[column], before[column - 2] + 1) end
    end
    before, above = above, here
  end
  return above[#b]
end

---@param wrong any
---@param known string[]
---@return string hint to append to a message; empty when nothing is close
return function(wrong, known)
  if type(wrong) ~= "string" or #wrong > LONGEST_NAME then return "" end
  local best, fewest = nil, math.min(#wrong // 3 + 1, 3) + 1
  for _, name in ipairs(known) do
    local edits = math.abs(#name - #wrong) < fewest and distance(wrong:lower(), name:lower()) or fewest
    if edits < fewest then
      best, fewest = name, edits
    end
  end
  return best and (" (did you mean %s?)"):format(best) or ""
end
