-- Gathers what the schemas say into the lists that the manual and the annotations are both written from.

local classes = require "core.schemas.api"
local data = require "core.schemas.data"
local definitions = require "core.schemas.definitions"
local globals = require "core.schemas.globals"
local menu = require "core.schemas.menu"
local profile = require "rules.profile"
local tables = require "core.tables"

---@class Catalogue
---@field kinds Kind[] the manifest first
---@field functions table<string, MethodSchema>
---@field classes table<string, ClassSchema>
---@field written table<string, Type> records that scripts write, by name, without the kinds' own
---@field handed table<string, Type> records that scripts are handed
---@field aliases table<string, { lua: string, doc: string }>
---@field stats Definition[]

local ALIASES = {
  Color = { lua = "string", doc = '`"#RRGGBB"` or `"#RRGGBBAA"`' },
  Text = {
    lua = "string|table<string, string>",
    doc = 'A string, or one for each language: `{ en = "Bell", ko = "종" }`',
  },
  Time = { lua = "string|number", doc = '`"2:30"`, `"02:30"`, `"1:02:30"` or a number of seconds' },
}

local MANIFEST = {
  name = "pack",
  doc = "Names a pack and says what it needs.",
  fields = definitions.manifest.fields,
  schema = definitions.manifest,
}

---@param part Type
---@param records table<string, Type> receives it, if it is a record, and every record inside it
local function gather(part, records)
  if part.fields then records[part.lua] = part end
  for _, inner in pairs(part.fields or part.parts or {}) do
    gather(inner, records)
  end
end

---@param registry Registry
---@return Catalogue
return function(registry)
  local kinds = tables.joined({ MANIFEST }, definitions.kinds)
  local written, handed = {}, {}
  for _, kind in ipairs(kinds) do
    gather(kind.schema, written)
    written[kind.schema.lua] = nil
  end
  gather(menu.buttons, written)
  for _, class in pairs(classes) do
    for _, method in pairs(class.methods) do
      for _, argument in ipairs(method) do
        gather(argument[2], written)
      end
    end
  end
  for _, record in pairs(tables.merged(data, { Totals = profile.TOTALS })) do
    gather(record, handed)
  end

  return {
    kinds = kinds,
    functions = globals,
    classes = classes,
    written = written,
    handed = handed,
    aliases = ALIASES,
    stats = tables.filter(registry:list "stat", function(stat) return not stat.id:find ":" end),
  }
end
