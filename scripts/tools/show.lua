-- `vesper show`: what a pack can name, and how the game's own definitions are written.

local launch = require "tools.launch"
local log = require "native.log"
local lookup = require "core.lookup"
local options = require "tools.options"
local suggest = require "core.suggest"
local tables = require "core.tables"

local ASSETS = { "map", "music", "sound", "sprite" }

---@param registry Registry
---@param kind string
---@return string[]
local function names_of(registry, kind)
  if registry.ids[kind] then return tables.keys(registry.ids[kind]) end
  local found = {}
  for _, name in ipairs(registry.assets:known_names(kind, registry:whole_scope())) do
    found[name] = registry.assets:find(kind, name, registry:whole_scope())
  end
  return tables.keys(found)
end

---@param parsed table
---@param install Install
return function(parsed, install)
  local registry, kind = launch.library(parsed, install).registry, parsed[1]
  if not registry then return end
  local kinds = tables.joined(tables.keys(registry.ids), ASSETS)
  if not tables.index_of(kinds, kind) then
    options.refuse(("the kinds are %s%s"):format(table.concat(kinds, ", "), suggest(kind, kinds)))
  end
  if not (parsed[2] and registry.ids[kind]) then return log.output(table.concat(names_of(registry, kind), "\n")) end

  local is_found, definition = pcall(lookup.definition, registry, { kind }, parsed[2])
  definition = registry:get(kind, parsed[2]) or is_found and definition or options.refuse(tostring(definition))
  for _, unit in ipairs(registry.origins[definition].units) do
    log.output(("-- %s\n%s"):format(unit.file, (unit.source:gsub("[\0-\8\11-\31\127]", ""))))
  end
end
