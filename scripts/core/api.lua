-- Builds the objects that packs are handed. Each is an opaque facade over one of the rules' own tables; its fields are
-- read through getters, and its methods check their arguments against the schema before the rules see them.

local classes = require "core.schemas.api"
local facade = require "native.facade"
local suggest = require "core.suggest"
local tables = require "core.tables"
local tasks = require "core.tasks"
local types = require "core.types"

local api = {
  ---@type Registry what ids are looked up in
  registry = nil,
}

local getuservalue = debug.getuservalue

---@type Check?
local spare_check

---@param argument ArgumentSchema
---@param value any
---@param check Check
---@return any
local function normal_form(argument, value, check)
  if value == nil and argument.optional then return nil end
  return types.check_part(argument[2], argument[1], value, check)
end

---@param class string
---@param name string
---@param schema MethodSchema
---@param implementation function
---@return function
local function checked(class, name, schema, implementation)
  assert(not schema[3], "a method with more than two arguments takes a table")
  return function(object, first, second)
    local inner = type(object) == "userdata" and getuservalue(object, 1)
    if not inner or inner.class ~= class then error(("call %s with a colon, as in x:%s(...)"):format(name, name), 0) end
    local task = tasks.current
    if not (task and (task.clock or task.owner.is_interface)) then error(name .. " cannot be used here", 0) end
    if not schema[1] then return implementation(inner) end

    -- Checking may run a pack's metamethods, and so come here again: the spare is taken while it is in use.
    local check = spare_check or { path = {}, faults = {} }
    spare_check, check.registry, check.scope = nil, api.registry, task.owner.scope
    first = normal_form(schema[1], first, check)
    second = schema[2] and normal_form(schema[2], second, check)
    if check.faults[1] then
      table.sort(check.faults, function(a, b) return a.message < b.message end)
      error(name .. ": " .. check.faults[1].message, 0)
    end
    spare_check, check.registry = check, nil
    return implementation(inner, first, second)
  end
end

---@param inner table
---@return table
local function notes_of(inner)
  inner.data = inner.data or {}
  return inner.data
end

---@class ClassParts
---@field getters table<string, fun(inner: table): any>
---@field methods table<string, function>
---@field stat? fun(inner: table, name: string): number? reads a field that is a stat

---@param class string
---@param parts ClassParts
---@return fun(inner: table): any object_of gives the same object for the same table
function api.class(class, parts)
  local schema = classes[class]
  local getters = {}
  for name in pairs(schema.fields) do
    getters[name] = name == "data" and notes_of or assert(parts.getters[name], name)
  end

  local methods = {}
  for name, method in pairs(schema.methods) do
    methods[name] = checked(class, name, method, (assert(parts.methods[name], name)))
  end

  local metatable = { __metatable = false }

  function metatable.__index(object, name)
    local getter = getters[name]
    if getter then return getter(getuservalue(object, 1)) end
    local method = methods[name]
    if method then return method end

    local inner = getuservalue(object, 1)
    local value = parts.stat and type(name) == "string" and parts.stat(inner, name)
    if value then return value end
    local known = tables.append(tables.keys(getters), tables.keys(methods))
    if parts.stat then tables.append(known, api.registry:known_names("stat", tasks.current_owner().scope)) end
    local is_known = tables.find(known, function(other) return other == name end)
    local hint = is_known and " (the player's stats and a weapon's are apart)" or suggest(name, known)
    error(("%s has no field %s%s"):format(class, name, hint), 0)
  end

  function metatable.__newindex(_, name)
    error(("%s.%s cannot be set; keep your own values in .data"):format(class, name), 0)
  end

  function metatable.__tostring() return class end

  return function(inner)
    if not inner.object then
      inner.class = class
      inner.object = facade.new(inner, metatable)
    end
    return inner.object
  end
end

return api
