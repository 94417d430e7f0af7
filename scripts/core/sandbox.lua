-- What a pack's code can see. Each pack has its own copy of the libraries, and nothing that reaches files, other
-- packs' globals, the collector or an address.

local conveniences = require "core.conveniences"
local metatables = require "core.metatables"
local pack_data = require "core.pack_data"
local random = require "native.random"
local suggest = require "core.suggest"
local tables = require "core.tables"
local tasks = require "core.tasks"

local sandbox = {}

local LIST_LIMIT = 1 << 22

---The watchdog cannot interrupt these functions, so the size of their work is checked first.
---@param name string
---@param size_of fun(...): number
---@return function
local function bounded(name, size_of)
  local stock = table[name]
  return function(list, ...)
    if type(list) ~= "table" then error(("table.%s takes a table, not %s"):format(name, type(list)), 0) end
    local metatable = debug.getmetatable(list)
    if metatable and rawget(metatable, "__len") then error(("table.%s cannot be used with __len"):format(name), 0) end
    if size_of(list, ...) > LIST_LIMIT then error(("table.%s: the list is too long"):format(name), 0) end
    return stock(list, ...)
  end
end

---@param first any
---@param last any
---@return number
local function span(first, last) return (tonumber(last) or 0) + 0.0 - (tonumber(first) or 1) end

local TABLE = {
  insert = bounded("insert", rawlen),
  remove = bounded("remove", rawlen),
  concat = bounded("concat", function(list, _, first, last) return span(first, last or #list) end),
  move = bounded("move", function(_, first, last) return span(first, last) end),
  pack = table.pack,
  unpack = table.unpack,
  sort = table.sort,
}

local MATH = tables.merged(math, {
  random = function(...) return random.draw(tasks.stream_of(tasks.current_owner()), ...) end,
})
for _, name in ipairs { "randomseed", "pow", "cosh", "sinh", "tanh", "log10", "frexp", "ldexp" } do
  MATH[name] = nil
end

---The handler runs after the stack has unwound, where the watchdog can reach it.
---@param body function
---@param handler function
---@param ... any
---@return any ...
local function safe_xpcall(body, handler, ...)
  local results = table.pack(pcall(body, ...))
  if results[1] then return table.unpack(results, 1, results.n) end
  return false, handler(results[2])
end

---@type table<string, function|userdata>
local GLOBALS = tables.merged(conveniences, {
  assert = assert,
  error = error,
  getmetatable = metatables.get,
  ipairs = ipairs,
  next = next,
  pairs = pairs,
  pcall = pcall,
  print = print,
  rawequal = rawequal,
  rawget = rawget,
  rawlen = rawlen,
  rawset = metatables.rawset,
  select = select,
  setmetatable = metatables.set,
  tonumber = tonumber,
  tostring = tostring,
  type = type,
  wait = tasks.wait,
  xpcall = safe_xpcall,
})

---Gives every pack one more global. It must be something that they cannot change.
---@param name string
---@param value function|userdata
function sandbox.provide(name, value) GLOBALS[name] = value end

---The globals of one pack, which its files share.
---@param pack? string its id, once that is known
---@return table
function sandbox.new_globals(pack)
  local libraries = { math = MATH, string = string, table = TABLE, utf8 = utf8 }
  return tables.merged(GLOBALS, tables.deep_copy(libraries), pack and pack_data.globals_for(pack))
end

---@param globals table
---@param require_module function
---@return table environment for one file
function sandbox.environment(globals, require_module)
  return setmetatable({ require = require_module }, {
    __metatable = false,
    __index = function(_, name)
      local value = globals[name]
      if value ~= nil then return value end
      if name == "run" then error("run can only be used inside functions, once a run has begun", 0) end
      error(("%s is not defined%s"):format(name, suggest(name, tables.keys(globals))), 0)
    end,
    __newindex = function(_, name) error(("%s is not defined; declare it with `local`"):format(name), 0) end,
  })
end

return sandbox
