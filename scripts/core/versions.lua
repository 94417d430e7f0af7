-- Versions such as "1.2.0", and ranges such as ">=1.0, <2".

local versions = {}

---@param text string
---@return integer[]? parts nil unless it is a version
function versions.parts(text)
  if not (text .. "."):gsub("%d+%.", ""):find "^$" then return nil end
  local parts = {}
  for digits in text:gmatch "%d+" do
    parts[#parts + 1] = tonumber(digits)
  end
  return parts
end

---@param a string
---@param b string
---@return integer order negative when the first is older
function versions.compare(a, b)
  local first, second = versions.parts(a) or {}, versions.parts(b) or {}
  for index = 1, math.max(#first, #second) do
    local one, other = first[index] or 0, second[index] or 0
    if one ~= other then return one < other and -1 or 1 end
  end
  return 0
end

local ORDERS_ALLOWED = {
  [">="] = { [0] = true, [1] = true },
  ["<="] = { [0] = true, [-1] = true },
  [">"] = { [1] = true },
  ["<"] = { [-1] = true },
  ["="] = { [0] = true },
  ["=="] = { [0] = true },
  [""] = { [0] = true },
}

---@param version string
---@param range string "*", or conditions such as ">=1.0, <2"
---@return boolean? nil when the range makes no sense
function versions.satisfies(version, range)
  local is_met = true
  local rest = range:gsub("([<>=]*)%s*([%d.]+)", function(operator, bound)
    if not (ORDERS_ALLOWED[operator] and versions.parts(bound)) then return "?" end
    is_met = is_met and ORDERS_ALLOWED[operator][versions.compare(version, bound)] == true
    return ""
  end)
  if rest:find "^[%s,*]*$" then return is_met end
end

return versions
