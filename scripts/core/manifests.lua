-- Reads pack.lua files.

local definitions = require "core.schemas.definitions"
local locate = require "core.locate"
local problems = require "core.problems"
local sandbox = require "core.sandbox"
local types = require "core.types"
local units = require "core.units"
local versions = require "core.versions"

---@class Manifest
---@field id string
---@field version string
---@field api integer
---@field name table<string, string>
---@field requires table<string, string> ranges by id
---@field optional table<string, string>
---@field borrows table<string, string>
---@field conflicts table<string, string>
---@field text? table<string, string>

local manifests = { API_VERSION = 1 }

local FAULTS_SHOWN = 20

---@param manifest Manifest
---@return string? field
---@return string? complaint
local function find_fault(manifest)
  if not manifest.id:find "^[a-z][a-z0-9_]*$" or manifest.id == "scripts" then
    return "id", "id must be lower-case letters, digits and underscores, start with a letter, and not be `scripts`"
  end
  if not versions.parts(manifest.version) then return "version", 'version must be numbers and dots, such as "1.0.0"' end
  if manifest.api > manifests.API_VERSION then
    return "api", ("this pack needs API %d, and this Vesper has %d"):format(manifest.api, manifests.API_VERSION)
  end
  for _, field in ipairs { "requires", "optional", "borrows", "conflicts" } do
    for id, range in pairs(manifest[field]) do
      local is_range = versions.satisfies("0", range) ~= nil
      if not is_range then return field, ('%s.%s must be a range such as ">=1.0"'):format(field, id) end
    end
  end
end

---@param file string as messages show it
---@param source string
---@return Manifest?
---@return Problem[]?
function manifests.read(file, source)
  local unit = { file = file, pack = { scope = {} }, source = source, uses = {} }
  units.run(unit, sandbox.new_globals(), function() error("pack.lua cannot require anything", 0) end)
  if unit.problem then return nil, { unit.problem } end
  if not (unit.declared and unit.declared.kind == "pack") then
    return nil, { problems.new(file, 1, "pack.lua must end with `return pack { ... }`") }
  end

  local manifest, faults = types.check(definitions.manifest, unit.declared.fields, { scope = {} })
  local found = {}
  for index = 1, math.min(#faults, FAULTS_SHOWN) do
    found[index] = problems.new(file, locate(source, faults[index].path), faults[index].message)
  end
  if found[1] then return nil, found end
  local field, complaint = find_fault(manifest)
  if complaint then return nil, { problems.new(file, locate(source, { field }), complaint) } end
  return manifest
end

return manifests
