-- Runs one file of a pack in its sandbox. The result is a *unit*, which the next reload reuses if neither the file nor
-- any module that it required has changed.

local definitions = require "core.schemas.definitions"
local problems = require "core.problems"
local sandbox = require "core.sandbox"
local tables = require "core.tables"
local tasks = require "core.tasks"

---What a file has returned: a definition's fields, or a patch.
---@class Declaration
---@field kind string
---@field fields table of a definition
---@field target string of a patch
---@field target_kind string of a patch
---@field change? function of a patch; nil removes its target

---@class Unit
---@field file string as messages show it
---@field pack BundledPack
---@field source string
---@field uses table<string, Unit> by the name that it passed to `require`
---@field value? any what the file returned
---@field declared? Declaration
---@field problem? Problem

local units = {}

local BYTE_ORDER_MARK = "\xEF\xBB\xBF"
local KEPT_LIMIT_KB = 32 << 10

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

sandbox.provide("remove", function(kind, id)
  if not (definitions.by_name[kind] and type(id) == "string") then
    error('write remove("weapon", "pack:id"), or the same for another kind', 0)
  end
  return declare { kind = "patch", target_kind = kind, target = id }
end)

---Lua names only the first byte of a curly quote, a wide space or a Hangul letter that stands among the code.
---@param source string
---@param message string
---@return string?
local function explain_stray_character(source, message)
  if not message:find "near '<\\%d%d%d>'$" then return nil end
  -- Fed one character at a time, the compiler stops at the one that it cannot take.
  local next_character, last = source:gmatch(utf8.charpattern), ""
  local function feed()
    last = next_character()
    return last
  end
  if load(feed) or not last or #last == 1 then return nil end
  local template = "the character %s (U+%04X) can only stand inside a string or a comment; type the code in plain ASCII"
  return template:format(last, utf8.codepoint(last))
end

---@param unit Unit
---@param environment table
---@return function? chunk
---@return Problem?
local function compile(unit, environment)
  local source = unit.source
  if source:sub(1, #BYTE_ORDER_MARK) == BYTE_ORDER_MARK then source = source:sub(#BYTE_ORDER_MARK + 1) end

  -- UTF-16 with no byte-order mark is valid UTF-8, with a zero after each letter.
  local position = select(2, utf8.len(source)) or source:sub(1, 2):find("\0", 1, true)
  if position then
    local line = 1 + select(2, source:sub(1, position):gsub("\n", ""))
    return nil, problems.new(unit.file, line, "this file is in another encoding; save it as UTF-8")
  end

  -- Without `pcall`, a caller's message handler would add its traceback to the compiler's overflow.
  local _, chunk, failure = pcall(load, source, "@" .. unit.file, "t", environment)
  if chunk then return chunk end
  ---@cast failure string
  if failure:find "C stack overflow$" then return nil, problems.new(unit.file, 1, "this file is nested too deeply") end
  local message, line = problems.split(failure)
  return nil, problems.new(unit.file, line or 1, explain_stray_character(source, message) or message)
end

---A file that filled the memory would make the next pack fail in its place. Garbage from before it would hide what it
---keeps, so the rare one that comes near the limit is run again between two collections.
---@param unit Unit
---@param chunk function
local function run_within_limit(unit, chunk)
  local function run()
    local before = collectgarbage "count"
    unit.problem, unit.value = tasks.try(tasks.owner(unit.file, unit.pack.scope), chunk)
    return before
  end
  local before = run()
  if unit.problem or collectgarbage "count" - before <= KEPT_LIMIT_KB / 4 then return end

  unit.value = nil
  collectgarbage()
  before = run()
  collectgarbage()
  if unit.problem or collectgarbage "count" - before <= KEPT_LIMIT_KB then return end
  unit.problem, unit.value =
    problems.new(unit.file, 1, ("keeps more than %d MB of memory"):format(KEPT_LIMIT_KB >> 10)), nil
end

---@param unit Unit
---@param globals table
---@param find_module? fun(name: string): Unit
function units.run(unit, globals, find_module)
  local function require_module(name)
    if not find_module then error("require belongs at the top of a file", 0) end
    if type(name) ~= "string" then error("require takes the name of a file in lib/", 0) end
    local module = find_module(name)
    unit.uses[name] = module
    if module.problem then error(module.file .. " has an error", 0) end
    return module.value
  end

  local chunk
  chunk, unit.problem = compile(unit, sandbox.environment(globals, require_module))
  if chunk then
    run_within_limit(unit, chunk)
    unit.declared = unit.value ~= nil and declarations[unit.value] or nil
  end
  find_module = nil -- the file's functions would keep the loader alive, and with it every earlier registry
end

return units
