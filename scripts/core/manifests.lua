-- Reads pack.lua files, and puts packs in an order in which each follows what it requires.

local Registry = require "core.registry"
local definitions = require "core.schemas.definitions"
local locate = require "core.locate"
local problems = require "core.problems"
local sandbox = require "core.sandbox"
local tables = require "core.tables"
local types = require "core.types"
local units = require "core.units"

---@class Manifest
---@field id string
---@field version string
---@field api integer
---@field name table<string, string>
---@field requires table<string, string>

local manifests = { API_VERSION = 1 }

---@param text string
---@return integer[]? parts
local function version_parts(text)
  if not (text .. "."):gsub("%d+%.", ""):find "^$" then return nil end
  local parts = {}
  for digits in text:gmatch "%d+" do
    parts[#parts + 1] = tonumber(digits)
  end
  return parts
end

---@param a string
---@param b string
---@return integer order negative when the first is older
function manifests.compare_versions(a, b)
  local first, second = version_parts(a) or {}, version_parts(b) or {}
  for index = 1, math.max(#first, #second) do
    local one, other = first[index] or 0, second[index] or 0
    if one ~= other then return one < other and -1 or 1 end
  end
  return 0
end

local ORDERS_ALLOWED = {
  [">="] = { [0] = true, [1] = true },
  ["<="] = { [0] = true, [-1] = true },
  [">"] = { [1] = true },
  ["<"] = { [-1] = true },
  ["="] = { [0] = true },
  ["=="] = { [0] = true },
  [""] = { [0] = true },
}

---@param version string
---@param range string "*", or conditions such as ">=1.0, <2"
---@return boolean? nil when the range makes no sense
local function satisfies(version, range)
  local is_met = true
  local rest = range:gsub("([<>=]*)%s*([%d.]+)", function(operator, bound)
    if not (ORDERS_ALLOWED[operator] and version_parts(bound)) then return "?" end
    is_met = is_met and ORDERS_ALLOWED[operator][manifests.compare_versions(version, bound)] == true
    return ""
  end)
  if rest:find "^[%s,*]*$" then return is_met end
end

---@param manifest Manifest
---@return string? field
---@return string? complaint
local function find_fault(manifest)
  if not manifest.id:find "^[a-z][a-z0-9_]*$" or manifest.id == "scripts" then
    return "id", "id must be lower-case letters, digits and underscores, start with a letter, and not be `scripts`"
  end
  if not version_parts(manifest.version) then return "version", 'version must be numbers and dots, such as "1.0.0"' end
  if manifest.api > manifests.API_VERSION then
    return "api", ("this pack needs API %d, and this Vesper has %d"):format(manifest.api, manifests.API_VERSION)
  end
  for id, range in pairs(manifest.requires) do
    if satisfies("0", range) == nil then return "requires", ('requires.%s must be a range such as ">=1.0"'):format(id) end
  end
end

---@param file string as messages show it
---@param source string
---@return Manifest?
---@return Problem?
function manifests.read(file, source)
  local unit = { file = file, pack = { scope = {} }, source = source, uses = {} }
  units.run(unit, sandbox.new_globals(), function() error("pack.lua cannot require anything", 0) end)
  if unit.problem then return nil, unit.problem end
  if not (unit.declared and unit.declared.kind == "pack") then
    return nil, problems.new(file, 1, "pack.lua must end with `return pack { ... }`")
  end

  local manifest, faults = types.check(definitions.manifest, unit.declared.fields, { scope = {} })
  if faults[1] then return nil, problems.new(file, locate(source, faults[1].path), faults[1].message) end
  local field, complaint = find_fault(manifest)
  if complaint then return nil, problems.new(file, locate(source, { field }), complaint) end
  return manifest
end

---Packs come as early as their requirements let them, and otherwise in the order given. One whose requirements cannot
---be met is left out.
---@param given Manifest[]
---@return string[] order
---@return table<string, string[]> scopes by id
---@return Problem[]
function manifests.order(given)
  local by_id, order, scopes, found, visited = {}, {}, {}, {}, {}
  for _, manifest in ipairs(given) do
    by_id[manifest.id] = manifest
  end

  local visit

  ---@return string? complaint
  local function unmet(id, range)
    if not by_id[id] then return ("needs the pack %s, which is missing or switched off"):format(id) end
    if not satisfies(by_id[id].version, range) then
      return ("needs %s %s, but this is version %s"):format(id, range, by_id[id].version)
    end
    if visited[id] == "open" then return ("needs the pack %s, which needs it in turn"):format(id) end
    visit(by_id[id])
    if not scopes[id] then return ("needs the pack %s, which is switched off"):format(id) end
  end

  function visit(manifest)
    if visited[manifest.id] then return end
    visited[manifest.id] = "open"
    local scope, complaint = { manifest.id }, nil
    for id, range in pairs(manifest.requires) do
      complaint = complaint or unmet(id, range)
      for _, pack in ipairs(scopes[id] or {}) do
        if pack ~= Registry.BASE_PACK and not tables.index_of(scope, pack) then table.insert(scope, pack) end
      end
    end
    visited[manifest.id] = "closed"

    if complaint then return table.insert(found, problems.new(manifest.id .. "/pack.lua", 0, manifest.id .. " " .. complaint)) end
    if manifest.id ~= Registry.BASE_PACK then table.insert(scope, Registry.BASE_PACK) end
    scopes[manifest.id] = scope
    table.insert(order, manifest.id)
  end

  for _, manifest in ipairs(given) do
    visit(manifest)
  end
  return order, scopes, found
end

return manifests
