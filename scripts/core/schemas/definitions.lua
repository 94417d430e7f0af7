-- Every kind of definition: the folder that it lives in and the fields that it has.

local common = require "core.schemas.common"
local tables = require "core.tables"
local types = require "core.types"

local optional, required = types.optional, types.required

---@class KindSchema
---@field folder? string nil for the one file named after the kind
---@field doc string
---@field fields table<string, Type>
---@field finish? fun(definition: table, check: Check) checks the fields against each other

---@class Kind: KindSchema
---@field name string
---@field schema Type

local definitions = {
  ---@type Kind[] by name
  kinds = {},
  ---@type table<string, Kind>
  by_name = {},
  ---@type table<string, Kind>
  by_folder = {},
}

local FORMERLY = optional(types.list(types.string), "Its earlier ids, whose progress it takes over")

for _, group in ipairs { "balance", "creatures", "extensions", "games", "items", "quests", "stages" } do
  for name, kind in pairs(require("core.schemas." .. group)) do
    if kind.folder then kind.fields.formerly = FORMERLY end
    local schema = types.record(name:gsub("^.", string.upper) .. "Def", kind.fields, kind.finish)
    definitions.by_name[name] = tables.merged(kind, { name = name, schema = schema })
  end
end

for _, kind in pairs(definitions.by_name) do
  table.insert(definitions.kinds, kind)
  if kind.folder then definitions.by_folder[kind.folder] = kind end
end

local ranges = types.map(types.string, types.string)

definitions.manifest = types.record("PackDef", {
  id = required(types.string, "Lower-case letters, digits and underscores"),
  version = required(types.string, 'Such as `"1.0.0"`'),
  api = required(types.integer(1), "The version of this API that it was written for"),
  name = common.name,
  text = common.text,
  requires = optional(ranges, 'Packs that load first, each with a range such as `">=1.0"`', {}),
  optional = optional(ranges, "Like `requires`, for packs that may be missing; patches of those lie idle", {}),
  borrows = optional(ranges, "Like `requires`, for packs of which it uses only pictures, maps and sound", {}),
  conflicts = optional(ranges, "Packs that it cannot run beside; while one is on, this one is off", {}),
})

return definitions
