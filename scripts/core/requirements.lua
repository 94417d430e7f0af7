-- Decides which packs can load, and puts them in an order in which each follows what it requires.

local Registry = require "core.registry"
local problems = require "core.problems"
local tables = require "core.tables"
local versions = require "core.versions"

local requirements = {}

---Why a pack cannot load.
---@class Reason
---@field key "missing"|"version"|"cycle"|"broken"|"conflict"
---@field other string the id of the pack that it concerns
---@field range? string
---@field version? string the other's

local COMPLAINTS = {
  missing = "needs the pack {other}, which is missing or switched off",
  version = "needs {other} {range}, but this is version {version}",
  cycle = "needs the pack {other}, which needs it in turn",
  broken = "needs the pack {other}, which is switched off",
  conflict = "conflicts with {other} {version}; switch one of them off",
}

---@class Resolution
---@field manifests table<string, Manifest> by id
---@field visits table<string, "open"|"closed">
---@field scopes table<string, string[]> of each pack that can load
---@field problems Problem[]
local Resolution = {}
Resolution.__index = Resolution

---@param id string
---@param range string
---@return Reason?
function Resolution:unmet(id, range)
  local needed = self.manifests[id]
  if not needed then return { key = "missing", other = id } end
  if not versions.satisfies(needed.version, range) then
    return { key = "version", other = id, range = range, version = needed.version }
  end
  if self.visits[id] == "open" then return { key = "cycle", other = id } end
  self:visit(needed)
  if not self.scopes[id] then return { key = "broken", other = id } end
end

---@param manifest Manifest
---@param other Manifest
---@return boolean
local function refuses(manifest, other)
  local range = manifest.conflicts[other.id]
  return range ~= nil and versions.satisfies(other.version, range) == true
end

---The pack that declares a conflict gives way. When both do, the later one does.
---@param manifest Manifest
---@return Reason?
function Resolution:conflict(manifest)
  for id in pairs(manifest.conflicts) do
    local other = self.manifests[id]
    if other and refuses(manifest, other) then
      if not refuses(other, manifest) then self:visit(other) end
      if self.scopes[id] then return { key = "conflict", other = id, version = other.version } end
    end
  end
end

---Gives a pack its scope, or reports why it cannot load.
---@param manifest Manifest
function Resolution:visit(manifest)
  local own = manifest.id
  if self.visits[own] then return end
  self.visits[own] = "open"
  local scope, reason = { own }, nil
  for id, range in pairs(manifest.requires) do
    reason = reason or self:unmet(id, range)
    for _, pack in ipairs(self.scopes[id] or {}) do
      if pack ~= Registry.BASE_PACK and not tables.index_of(scope, pack) then table.insert(scope, pack) end
    end
  end
  for id, range in pairs(manifest.borrows) do
    reason = reason or self:unmet(id, range)
  end
  for id, range in pairs(manifest.optional) do
    local other = self.manifests[id]
    if other and not versions.satisfies(other.version, range) then reason = reason or self:unmet(id, range) end
  end
  reason = reason or self:conflict(manifest)
  self.visits[own] = "closed"

  if reason then
    local problem = problems.new(own .. "/pack.lua", 0, own .. " " .. COMPLAINTS[reason.key]:gsub("{(%a+)}", reason))
    problem.reason = reason
    table.insert(self.problems, problem)
  else
    self.scopes[own] = own == Registry.BASE_PACK and scope or tables.append(scope, { Registry.BASE_PACK })
  end
end

---@param given Manifest[]
---@return string[] ids
function Resolution:order(given)
  local order, is_waiting, is_placed = {}, {}, {}
  local function place(id)
    -- An optional pack that cannot come before the one that names it comes after it.
    if is_placed[id] or not self.scopes[id] then return end
    if tables.any(self.scopes[id], function(needed) return is_waiting[needed] end) then return end

    is_waiting[id] = true
    local manifest = self.manifests[id]
    for _, earlier in ipairs(tables.append(tables.keys(manifest.requires), tables.keys(manifest.optional))) do
      place(earlier)
    end
    is_waiting[id], is_placed[id] = nil, true
    table.insert(order, id)
  end

  for _, manifest in ipairs(given) do
    place(manifest.id)
  end
  return order
end

---Packs come as early as their requirements let them, and otherwise in the order given. One whose requirements cannot
---be met is left out.
---@param given Manifest[]
---@return string[] order
---@return table<string, string[]> scopes by id
---@return Problem[]
function requirements.order(given)
  local resolution = setmetatable({ manifests = {}, visits = {}, scopes = {}, problems = {} }, Resolution)
  for _, manifest in ipairs(given) do
    resolution.manifests[manifest.id] = manifest
  end
  for _, manifest in ipairs(given) do
    resolution:visit(manifest)
  end
  return resolution:order(given), resolution.scopes, resolution.problems
end

return requirements
