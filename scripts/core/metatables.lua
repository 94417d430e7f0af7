-- `setmetatable` and `getmetatable` for packs. Lua is only ever given our copy of a pack's metamethods, so a refused
-- one cannot take effect however it is added. A guard on the pack's table refuses it aloud, and passes the others on.

local tables = require "core.tables"

local metatables = {}

local IS_REFUSED = { __gc = true, __close = true, __mode = true }

---@type table<table, table> by the pack's metatable
local copies = setmetatable({}, { __mode = "k" })

---@param name any
---@return boolean
local function is_metamethod(name)
  if IS_REFUSED[name] then error(name .. " is not available to packs", 0) end
  return type(name) == "string" and name:sub(1, 2) == "__"
end

---@param target table
---@param key any
---@param value any
---@return table target
function metatables.rawset(target, key, value)
  local copy = copies[target]
  if copy and is_metamethod(key) and key ~= "__metatable" then copy[key] = value end
  return rawset(target, key, value)
end

local GUARD = { __newindex = metatables.rawset, is_replaceable = true }

---@param metatable table
---@return table
local function copy_of(metatable)
  local copy = copies[metatable] or {}
  for name in tables.each(copy) do
    copy[name] = nil
  end
  copy.__newindex, copy.__metatable = metatables.rawset, metatable
  copy.is_replaceable = rawget(metatable, "__metatable") == nil
  for name, value in tables.each(metatable) do
    if is_metamethod(name) then copy[name] = value end
  end

  copies[metatable] = copy
  if not debug.getmetatable(metatable) then debug.setmetatable(metatable, GUARD) end
  return copy
end

---@param target table
---@param metatable? table
---@return table target
function metatables.set(target, metatable)
  if type(target) ~= "table" or metatable ~= nil and type(metatable) ~= "table" then
    error("setmetatable takes a table, and a table or nil", 0)
  end
  local current = debug.getmetatable(target)
  if current and not rawget(current, "is_replaceable") then error("this table's metatable is protected", 0) end
  debug.setmetatable(target, metatable and copy_of(metatable) or copies[target] and GUARD or nil)
  return target
end

---@param value any
---@return any
function metatables.get(value)
  local metatable = getmetatable(value)
  if rawequal(metatable, GUARD) then return nil end
  return metatable
end

return metatables
