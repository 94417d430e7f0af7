-- Writes the catalogue as the reference manual, in Markdown.

local common = require "core.schemas.common"
local sandbox = require "core.sandbox"
local tables = require "core.tables"

local INTRODUCTION = [[
# API reference

Everything that a pack's scripts can use. `make reference` writes this page and the editor annotations,
`scripts/types/api.lua`, from the schemas in `scripts/core/schemas`, against which packs are checked.

Units are seconds, pixels and degrees; an angle of 0 is right and 90 is down. A definition's id is its pack and its
file name, such as `ember:ember_fan`. A bare id or asset name is looked up in the pack itself, then in the packs that
it requires. An unknown field, id or global is an error.

Names follow a few rules. A function that makes something takes one table, with the definition under its kind's name
(`enemy`, `pickup`, `boss`) and its place as `x` and `y`. One that asks about a place or acts on something takes that
first. `time` is a moment on the clock, `seconds` a length of time, `_factor` a multiplier and `share` a part of 1.
Fields that are true or false are adjectives, questions begin with `is_`, and hooks with `on_`.

What is on this page keeps working in later releases; anything else that a script can find is not promised.

Contents: [definitions](#definitions), [stats](#stats), [globals](#globals), [objects](#objects),
[tables that scripts write](#tables-that-scripts-write),
[tables that scripts are handed](#tables-that-scripts-are-handed).]]

local DIFFERENCES = [[
So that a run repeats exactly, these differ from Lua's own:

- `pairs` and `next` go in order: booleans, numbers, then strings. Any other key is an error; use its `.id`.
- `table.sort` is stable, and `math.random` draws from a stream that belongs to the running task's owner.
- `tostring` and `string.format` never show an address.
- `setmetatable` refuses `__gc`, `__close` and `__mode`, and an `xpcall` handler runs after the stack has unwound.
- String and table functions refuse work that is too large to interrupt.
- `require` takes the name of a file in `lib/`, or `"pack:name"`, and only at the top of a file.

`#` on a table with holes, and `^` on different machines, may not repeat.]]

---@class Manual
---@field blocks string[]
---@field anchors table<string, string> by the name of a type
local Manual = {}
Manual.__index = Manual

---@param text string
---@return string
local function code(text) return "`" .. text .. "`" end

---@param ... string
function Manual:add(...) tables.append(self.blocks, { ... }) end

---@param headings string[]
---@param rows string[][]
function Manual:add_table(headings, rows)
  local lines = tables.map(tables.joined({ headings }, rows), function(cells)
    local escaped = tables.map(cells, function(cell) return (cell:gsub("|", "\\|")) end)
    return "| " .. table.concat(escaped, " | ") .. " |"
  end)
  table.insert(lines, 2, ("|---"):rep(#headings) .. "|")
  self:add(table.concat(lines, "\n"))
end

---@param lua string an annotation
---@param shown? string
---@return string text linked to the first type in it that has a section
function Manual:linked(lua, shown)
  local anchor = self.anchors[lua:match "%u%a+"]
  return anchor and ("[%s](#%s)"):format(code(shown or lua), anchor) or code(shown or lua)
end

---@param field Type
---@return string
local function default_of(field)
  if field.required then return "required" end
  if field.default == nil or type(field.default) == "table" then return "" end
  if field.lua == "Color" then return code(('"#%06X"'):format(field.default & 0xFFFFFF)) end
  if type(field.default) == "boolean" then return code(tostring(field.default)) end
  return code((type(field.default) == "string" and "%q" or "%.10g"):format(field.default))
end

---@param fields table<string, Type>
function Manual:add_fields(fields)
  local names = tables.keys(fields)
  table.sort(names, function(a, b) return fields[a].required == true and not fields[b].required end)
  local rows = tables.map(names, function(name)
    local field = fields[name]
    return { code(name), self:linked(field.lua), default_of(field), field.doc }
  end)
  self:add_table({ "Field", "Type", "Default", "Meaning" }, rows)
end

---@param functions table<string, MethodSchema>
function Manual:add_functions(functions)
  local rows = tables.map(tables.keys(functions), function(name)
    local schema, arguments = functions[name], {}
    for index, argument in ipairs(schema) do
      local lua = argument[2].lua
      arguments[index] = self:linked(lua, argument[1] .. (argument.optional and "?: " or ": ") .. lua)
    end
    return {
      code(name),
      table.concat(arguments, ", "),
      schema.returns and self:linked(schema.returns) or "",
      schema.doc,
    }
  end)
  self:add_table({ "Function", "Arguments", "Returns", "Does" }, rows)
end

---@param catalogue Catalogue
function Manual:add_definitions(catalogue)
  self:add "## Definitions"
  for _, kind in ipairs(catalogue.kinds) do
    local file = kind.folder and "A file in " .. code(kind.folder .. "/") or code(kind.name .. ".lua")
    self:add("### " .. kind.name .. " definition", ("%s %s returns `%s { ... }`."):format(kind.doc, file, kind.name))
    self:add_fields(kind.fields)
  end

  self:add "### Values"
  local aliases = catalogue.aliases
  local rows = tables.map(tables.keys(aliases), function(name) return { code(name), aliases[name].doc } end)
  self:add_table({ "Type", "Written as" }, rows)
end

---@param catalogue Catalogue
function Manual:add_stats(catalogue)
  self:add "## Stats"
  self:add "Every pack has these, and may define more. A weapon's are fields of `Weapon`, the rest of `Player`."
  local rows = tables.map(catalogue.stats, function(stat)
    local limits = stat.max < 1e9 and ("%g to %g"):format(stat.min, stat.max) or ("%g or more"):format(stat.min)
    return { code(stat.id), stat.name.en, stat.of, stat.format, ("%g"):format(stat.default), limits }
  end)
  self:add_table({ "Id", "Name", "Of", "Format", "Default", "Limits" }, rows)
end

---@param catalogue Catalogue
function Manual:add_globals(catalogue)
  self:add "## Globals"
  self:add "Besides a function for each kind of definition, and `run`, which is the [Run](#run) during one:"
  self:add_functions(catalogue.functions)

  local is_ours = tables.merged(catalogue.functions)
  for _, kind in ipairs(catalogue.kinds) do
    is_ours[kind.name] = true
  end
  local standard = tables.filter(tables.keys(sandbox.new_globals()), function(name) return not is_ours[name] end)
  self:add("Of Lua 5.4 a pack has " .. table.concat(tables.map(standard, code), ", ") .. " and `require`.", DIFFERENCES)
end

---@param catalogue Catalogue
function Manual:add_objects(catalogue)
  self:add "## Objects"
  self:add "Their fields are read-only, and their functions are called with a colon: `w:shoot { angle = 90 }`."
  for name, class in pairs(catalogue.classes) do
    self:add("### " .. name, class.doc)
    local rows = tables.map(tables.keys(class.fields), function(key)
      local lua, doc = table.unpack(class.fields[key])
      return { code(key), self:linked(lua), doc }
    end)
    self:add_table({ "Field", "Type", "Meaning" }, rows)
    self:add_functions(class.methods)
  end
end

---A record that has all of a shot's many fields lists only those that it adds.
---@param records table<string, Type>
function Manual:add_records(records)
  for name, record in pairs(records) do
    self:add("### " .. name)
    local fields = tables.merged(record.fields)
    if fields.on_hit and name ~= common.shot.lua then
      self:add(("The fields of %s, and:"):format(self:linked(common.shot.lua)))
      for key in pairs(common.shot_fields) do
        fields[key] = nil
      end
    end
    self:add_fields(fields)
  end
end

---@param catalogue Catalogue
---@return string
return function(catalogue)
  local manual = setmetatable({ blocks = { INTRODUCTION }, anchors = {} }, Manual)
  for name in pairs(tables.merged(catalogue.classes, catalogue.written, catalogue.handed, catalogue.aliases)) do
    manual.anchors[name] = catalogue.aliases[name] and "values" or name:lower()
  end

  manual:add_definitions(catalogue)
  manual:add_stats(catalogue)
  manual:add_globals(catalogue)
  manual:add_objects(catalogue)
  manual:add "## Tables that scripts write"
  manual:add_records(catalogue.written)
  manual:add "## Tables that scripts are handed"
  manual:add_records(catalogue.handed)
  return table.concat(manual.blocks, "\n\n") .. "\n"
end
