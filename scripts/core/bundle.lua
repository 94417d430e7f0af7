-- A bundle is all that the loader needs, as plain data: each pack's scripts and the names of its assets. The run state
-- reads no scripts of its own accord, so what it runs is exactly what a recording holds.

local tables = require "core.tables"

---@class BundledPack: AssetShelf
---@field id string
---@field version string
---@field scope string[] itself, then what it requires, then the base pack
---@field optional table<string, string> packs that it may patch, and can do without
---@field borrowed? table<string, AssetShelf> by the id of the pack that they belong to
---@field scripts table<string, string> source by path

---@class Bundle
---@field packs BundledPack[] in load order
---@field shared AssetShelf

---@class BundleChange
---@field packs table[] in the new order, each with its id and only what differs; a deleted script is false
---@field shared? AssetShelf

local bundle = {}

---@param source Bundle
---@return table<string, BundledPack>
local function by_id(source)
  local packs = {}
  for _, pack in ipairs(source.packs) do
    packs[pack.id] = pack
  end
  return packs
end

---@param old table
---@param new table
---@return table changes false for a key that has gone
local function differences(old, new)
  local changes = {}
  for key in tables.each(tables.merged(old, new)) do
    if not tables.equal(old[key], new[key]) then changes[key] = new[key] or false end
  end
  return changes
end

---@param old Bundle
---@param new Bundle
---@return BundleChange
function bundle.change(old, new)
  local old_packs = by_id(old)
  local packs = tables.map(new.packs, function(pack)
    local before = old_packs[pack.id] or { scripts = {} }
    local changes = differences(before, pack)
    changes.id, changes.scripts = pack.id, differences(before.scripts, pack.scripts)
    return changes
  end)
  return { packs = packs, shared = not tables.equal(old.shared, new.shared) and new.shared or nil }
end

---@param old Bundle
---@param change BundleChange
---@return Bundle
function bundle.changed(old, change)
  local old_packs = by_id(old)
  local packs = tables.map(change.packs, function(changes)
    local before = old_packs[changes.id] or {}
    if not (before.scope or changes.scope) then return nil end -- a recording names a pack that is not installed
    local pack = tables.merged(before, changes, { scripts = tables.merged(before.scripts) })
    for path, source in tables.each(changes.scripts) do
      pack.scripts[path] = source or nil
    end
    return pack
  end)
  return { packs = packs, shared = change.shared or old.shared }
end

return bundle
