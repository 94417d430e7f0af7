-- Writes the catalogue as annotations for lua-language-server, which give editors completion and checks.

local tables = require "core.tables"

local HEADER = [[
---@meta
-- What a pack's scripts can use. `make reference` writes this from scripts/core/schemas.]]

---@param lua string
---@return string lua safe to stand before other text
local function enclosed(lua) return lua:find "^fun%(" and "(" .. lua .. ")" or lua end

---@param name string
---@param has_place any
---@return string line that opens a class; whatever has a place can be passed as a Point
local function class_line(name, has_place)
  return "---@class " .. name .. (has_place and name ~= "Point" and ": Point" or "")
end

---@param record Type
---@param is_handed? boolean Vesper has filled in the defaults
---@return string
local function record_class(record, is_handed)
  local lines = { class_line(record.lua, is_handed and record.fields.x) }
  for name, field in pairs(record.fields) do
    local mark = (field.required or is_handed and field.default ~= nil) and "" or "?"
    table.insert(lines, ("---@field %s%s %s # %s"):format(name, mark, enclosed(field.lua), field.doc))
  end
  return table.concat(lines, "\n")
end

---@param name string
---@param method MethodSchema
---@return string
local function declaration(name, method)
  local lines, names = { "---" .. method.doc }, {}
  for index, argument in ipairs(method) do
    names[index] = argument[1]
    table.insert(lines, ("---@param %s%s %s"):format(argument[1], argument.optional and "?" or "", argument[2].lua))
  end
  if method.returns then table.insert(lines, "---@return " .. method.returns) end
  table.insert(lines, ("function %s(%s) end"):format(name, table.concat(names, ", ")))
  return table.concat(lines, "\n")
end

---@param name string
---@param class ClassSchema
---@param stats Definition[]
---@return string
local function object_class(name, class, stats)
  local lines = { "---" .. class.doc, class_line(name, class.fields.x) }
  for key, field in pairs(class.fields) do
    table.insert(lines, ("---@field %s %s # %s"):format(key, field[1], field[2]))
  end
  for _, stat in ipairs(tables.filter(stats, function(stat) return stat.of == class.stats end)) do
    local lua = stat.format == "whole" and "integer" or "number"
    table.insert(lines, ("---@field %s %s # %s"):format(stat.id, lua, stat.name.en))
  end
  if class.stats then table.insert(lines, "---@field [string] any # A stat that a pack defines") end
  table.insert(lines, ("local %s = {}"):format(name))
  return table.concat(lines, "\n")
end

---@param catalogue Catalogue
---@return string
return function(catalogue)
  local blocks = { HEADER }
  local function add(block) table.insert(blocks, block) end

  for name, alias in pairs(catalogue.aliases) do
    add(("---%s\n---@alias %s %s"):format(alias.doc, name, alias.lua))
  end
  for _, kind in ipairs(catalogue.kinds) do
    add(record_class(kind.schema))
    add(declaration(kind.name, { doc = kind.doc, returns = "table", { "fields", kind.schema } }))
  end
  for name, schema in pairs(catalogue.functions) do
    add(declaration(name, schema))
  end

  for name, class in pairs(catalogue.classes) do
    add(object_class(name, class, catalogue.stats))
    for method, schema in pairs(class.methods) do
      add(declaration(name .. ":" .. method, schema))
    end
  end
  add "---@type Run\nrun = Run"

  for name, record in pairs(tables.merged(catalogue.written, catalogue.handed)) do
    add(record_class(record, catalogue.handed[name] ~= nil))
  end
  return table.concat(blocks, "\n\n") .. "\n"
end
