-- Every definition of the loaded packs, by kind and id. A registry never changes once it is loaded: a reload makes a
-- new one, in which an unchanged definition is the same table.

local Assets = require "core.assets"
local definitions = require "core.schemas.definitions"
local tables = require "core.tables"

---A definition in normal form, with the fields that its schema gives and these.
---@class Definition
---@field id string
---@field kind string
---@field scope string[]
---@field [string] any

---What a definition was made from.
---@class Origin
---@field units Unit[] its file, then its patches
---@field lookups Lookup[]
---@field changes FieldChange[] what its patches did

---@class Registry
---@field bundle Bundle
---@field assets Assets
---@field ids table<string, table<string, boolean>> by kind; known before any file has run
---@field definitions table<string, table<string, Definition>> by kind
---@field lists table<string, Definition[]>
---@field strings table<string, table<string, Phrase>> by language and key
---@field removals { kind: string, id: string, unit: Unit }[]
---@field units table<string, Unit> each file's result, for the next reload
---@field origins table<Definition, Origin>
---@field globals table<string, table> by pack
local Registry = { BASE_PACK = "base" }
Registry.__index = Registry

---@param bundle Bundle
---@return Registry
function Registry.new(bundle)
  local registry = {
    bundle = bundle,
    assets = Assets.new(bundle),
    ids = {},
    definitions = {},
    lists = {},
    strings = {},
    removals = {},
    units = {},
    origins = {},
    globals = {},
  }
  for _, kind in ipairs(definitions.kinds) do
    registry.ids[kind.name], registry.definitions[kind.name] = {}, {}
  end
  return setmetatable(registry, Registry)
end

---What the base pack defines goes by its bare name, so that a weapon has `w.damage`.
---@param pack string
---@param name string
---@return string
function Registry.id_of(pack, name) return pack == Registry.BASE_PACK and name or pack .. ":" .. name end

---@param kind string
---@param name string bare or full
---@param scope string[]
---@return string? id
function Registry:find_id(kind, name, scope)
  local ids = self.ids[kind]
  if name:find(":", 1, true) then return ids[name] and name or nil end
  for _, pack in ipairs(scope) do
    local id = Registry.id_of(pack, name)
    if ids[id] then return id end
  end
end

---@param other Registry
---@return boolean is_alike every name, in any one scope, resolves to the same id in both
function Registry:has_names_of(other)
  return tables.equal(self.ids, other.ids) and self.assets:has_names_of(other.assets)
end

---@param kind string of definition or of asset
---@param name string
---@param scope string[]
---@return string? id
function Registry:resolve(kind, name, scope)
  if self.ids[kind] then return self:find_id(kind, name, scope) end
  return self.assets:find(kind, name, scope)
end

---@param kind string
---@param scope string[]
---@return string[] names full ones, and the bare ones that the scope can use
function Registry:known_names(kind, scope)
  local names = tables.keys(self.ids[kind])
  for index = 1, #names do
    local pack, name = names[index]:match "^(.-):(.*)$"
    if tables.index_of(scope, pack) then names[#names + 1] = name end
  end
  return names
end

---@return string[] scope every pack, in load order
function Registry:whole_scope()
  return tables.map(self.bundle.packs, function(pack) return pack.id end)
end

---@param kind string
---@param id? string
---@return Definition?
function Registry:get(kind, id) return self.definitions[kind][id] end

---By `order`, then by id.
---@param kind string
---@return Definition[]
function Registry:list(kind)
  if not self.lists[kind] then
    local list = tables.map(tables.keys(self.definitions[kind]), function(id) return self:get(kind, id) end)
    table.sort(list, function(a, b) return (a.order or 0) < (b.order or 0) end)
    self.lists[kind] = list
  end
  return self.lists[kind]
end

return Registry
