-- Runs first in both Lua states. It makes the standard library repeatable and bounded for everyone, since strings share
-- one metatable, and makes an undeclared global an error.

local log = require "native.log"

local STRING_LIMIT = 16 << 20

local stock_format, stock_rep, stock_tostring = string.format, string.rep, tostring
local HAS_ADDRESS = { table = true, ["function"] = true, thread = true, userdata = true }

---An address would differ from one process to the next.
---@param value any
---@return string
local function tostring_without_address(value)
  if value ~= value and type(value) == "number" then return "nan" end
  if not HAS_ADDRESS[type(value)] then return stock_tostring(value) end
  local metatable = debug.getmetatable(value)
  return metatable and rawget(metatable, "__tostring") and stock_tostring(value) or type(value)
end

---@param template string
---@param ... any
---@return string
local function format(template, ...)
  if string.find(string.gsub(template, "%%%%", ""), "%%[-%d]*p") then error("%p is not available", 2) end
  local values = table.pack(...)
  for index = 1, values.n do
    local value = values[index]
    if HAS_ADDRESS[type(value)] then values[index] = tostring_without_address(value) end
    if value ~= value then values[index] = math.abs(value) end -- the sign of NaN depends on the processor
  end
  return stock_format(template, table.unpack(values, 1, values.n))
end

---@param text string
---@param count integer
---@param separator? string
---@return string
local function rep(text, count, separator)
  local piece = math.max(#tostring(text) + #tostring(separator or ""), 1)
  if (tonumber(count) or 0) > STRING_LIMIT / piece then error("string.rep: the result would be too long", 2) end
  return stock_rep(text, count, separator)
end

---@param a any
---@param b any
---@return boolean
local function is_less(a, b) return a < b end

---A merge sort: stable, and in Lua so that the watchdog can stop it.
---@param list any[]
---@param goes_before? fun(a: any, b: any): boolean
local function sort(list, goes_before)
  goes_before = goes_before or is_less
  local count = #list
  local width = 1
  while width < count do
    for first = 1, count - width, 2 * width do
      local left, last = {}, math.min(first + 2 * width - 1, count)
      for offset = 1, width do
        left[offset] = list[first + offset - 1]
      end

      local taken, right = 0, first + width
      for place = first, last do
        if taken == width then break end
        if right <= last and goes_before(list[right], left[taken + 1]) then
          list[place], right = list[right], right + 1
        else
          list[place], taken = left[taken + 1], taken + 1
        end
      end
    end
    width = 2 * width
  end
end

---@param ... any
local function print_to_log(...)
  local words = table.pack(...)
  for index = 1, words.n do
    words[index] = tostring_without_address(words[index])
  end
  log.line((table.concat(words, "\t"):gsub("[\0-\8\11-\31\127]", "?"):gsub("\xC2[\x80-\x9F]", "?")))
end

rawset(string, "format", format)
rawset(string, "rep", rep)
rawset(string, "dump", nil)
rawset(table, "sort", sort)
rawset(_G, "tostring", tostring_without_address)
rawset(_G, "print", print_to_log)
getmetatable("").__metatable = false

setmetatable(_G, {
  __index = function(_, name) error("undeclared global " .. tostring(name), 2) end,
  __newindex = function(_, name) error("undeclared global " .. tostring(name), 2) end,
})
