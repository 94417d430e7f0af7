-- Runs one file of a pack in its sandbox. The result is a *unit*, which the next reload reuses if neither the file nor
-- any module that it required has changed.

local definitions = require "core.schemas.definitions"
local problems = require "core.problems"
local sandbox = require "core.sandbox"
local tables = require "core.tables"
local tasks = require "core.tasks"

---@class Unit
---@field file string as messages show it
---@field pack BundledPack
---@field source string
---@field uses table<string, Unit> by the name that it passed to `require`
---@field value? any what the file returned
---@field declared? { kind: string, fields: table, target?: string, target_kind?: string, change?: function }
---@field problem? Problem

local units = {}

local BYTE_ORDER_MARK = "\xEF\xBB\xBF"

---What constructors have made, so that a file cannot pass off a plain table as a definition.
local declarations = setmetatable({}, { __mode = "k" })

---@param declaration table
---@return table token
local function declare(declaration)
  local token = {}
  declarations[token] = declaration
  return token
end

for _, kind in ipairs(tables.append({ { name = "pack" } }, definitions.kinds)) do
  sandbox.provide(kind.name, function(fields)
    if type(fields) ~= "table" then error(("write %s { ... }, with braces"):format(kind.name), 0) end
    return declare { kind = kind.name, fields = fields }
  end)
end

sandbox.provide("patch", function(kind, id, change)
  if not (definitions.by_name[kind] and type(id) == "string" and type(change) == "function") then
    error('write patch("weapon", "pack:id", function(definition) ... end), or the same for another kind', 0)
  end
  return declare { kind = "patch", target_kind = kind, target = id, change = change }
end)

---@param unit Unit
---@param environment table
---@return function? chunk
---@return Problem?
local function compile(unit, environment)
  local source = unit.source
  if source:sub(1, #BYTE_ORDER_MARK) == BYTE_ORDER_MARK then source = source:sub(#BYTE_ORDER_MARK + 1) end

  local is_utf8, position = utf8.len(source)
  if not is_utf8 then
    local line = 1 + select(2, source:sub(1, position):gsub("\n", ""))
    return nil, problems.new(unit.file, line, "this file is in another encoding; save it as UTF-8")
  end

  local chunk, failure = load(source, "@" .. unit.file, "t", environment)
  if chunk then return chunk end
  local message, line = problems.split(failure)
  return nil, problems.new(unit.file, line or 1, message)
end

---@param unit Unit
---@param globals table
---@param find_module fun(name: string): Unit
function units.run(unit, globals, find_module)
  local is_loading = true
  local function require_module(name)
    if not is_loading then error("require belongs at the top of a file", 0) end
    if type(name) ~= "string" then error("require takes the name of a file in lib/", 0) end
    local module = find_module(name)
    unit.uses[name] = module
    if module.problem then error(module.file .. " has an error", 0) end
    return module.value
  end

  local chunk
  chunk, unit.problem = compile(unit, sandbox.environment(globals, require_module))
  if chunk then
    unit.problem, unit.value = tasks.try(tasks.owner(unit.file, unit.pack.scope), chunk)
    unit.declared = unit.value ~= nil and declarations[unit.value] or nil
  end
  is_loading = false
end

return units
