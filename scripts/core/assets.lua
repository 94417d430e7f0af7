-- Finds sprites, maps, sounds and music by name: in a pack, then in the packs that it borrows from or requires, then
-- among the shared assets. Letter case never matters. A full name is `pack:name`, or `:name` for a shared one.
-- A file under assets/overrides/ takes the place of every other of its path, and the last pack's wins.

local native = require "native.assets"
local tables = require "core.tables"

---Where a pack's assets are.
---@class AssetShelf
---@field root string a folder in the file tree
---@field assets table<string, string> real paths under it, by the lower-case path below assets/

---@class Assets
---@field shelves table<string, AssetShelf> by pack id; the shared one is ""
---@field lenders table<string, string[]> by the pack that borrows from them
---@field overrides table<string, string> paths in the file tree, by the path that they replace
---@field clips table<string, integer>
---@field sounds table<string, integer>
local Assets = {}
Assets.__index = Assets

local PLACES = {
  sprite = { folder = "sprites/", ".png" },
  map = { folder = "maps/", ".tmj", ".json" },
  sound = { folder = "sounds/", ".ogg", ".wav" },
  music = { folder = "music/", ".ogg", ".wav" },
  sheet = { folder = "sprites/", ".json" },
}

---@param bundle Bundle
---@return Assets
function Assets.new(bundle)
  local shelves, lenders, overrides = { [""] = bundle.shared }, {}, {}
  for _, pack in ipairs(bundle.packs) do
    shelves[pack.id], lenders[pack.id] = pack, tables.keys(pack.borrowed or {})
    for id, shelf in pairs(pack.borrowed or {}) do
      shelves[id] = shelves[id] or shelf
    end
    for lower, path in tables.each(pack.assets) do
      local replaced = lower:match "^overrides/(.*)"
      if replaced then overrides[replaced] = pack.root .. "/" .. path end
    end
  end
  return setmetatable({ shelves = shelves, lenders = lenders, overrides = overrides, clips = {}, sounds = {} }, Assets)
end

---@param kind string
---@param id? string a full name
---@return string? path
function Assets:path(kind, id) return self:path_in(kind, (id or ""):match "^([^:]*):(.*)$") end

---@param kind string
---@param pack? string
---@param name? string
---@return string? path
function Assets:path_in(kind, pack, name)
  local shelf = self.shelves[pack]
  for _, extension in ipairs(shelf and PLACES[kind] or {}) do
    local lower = PLACES[kind].folder .. name .. extension
    if shelf.assets[lower] then return self.overrides[lower] or shelf.root .. "/" .. shelf.assets[lower] end
  end
end

---@param other Assets
---@return boolean
function Assets:has_names_of(other)
  for pack in tables.each(tables.merged(self.shelves, other.shelves)) do
    local own, others = self.shelves[pack], other.shelves[pack]
    if not (own and others and tables.equal(own.assets, others.assets)) then return false end
  end
  return tables.equal(self.lenders, other.lenders)
end

---@param scope string[]
---@return string[] packs each followed by those that it borrows from
function Assets:with_lenders(scope)
  local packs = {}
  for _, pack in ipairs(scope) do
    table.insert(packs, pack)
    tables.append(packs, self.lenders[pack] or {})
  end
  return packs
end

---@param kind string
---@param name string
---@param scope string[]
---@return string? id
function Assets:find(kind, name, scope)
  local pack, bare = name:lower():match "^([^:]*):(.*)$"
  if pack and not self.shelves[pack] then return nil end
  bare = bare or name:lower()
  for _, candidate in ipairs(pack and { pack } or self:with_lenders(scope)) do
    if self:path_in(kind, candidate, bare) then return candidate .. ":" .. bare end
  end
  return self:path_in(kind, "", bare) and ":" .. bare or nil
end

---@param kind string
---@param scope string[]
---@return string[]
function Assets:known_names(kind, scope)
  local names = {}
  for _, pack in ipairs(tables.append({ "" }, self:with_lenders(scope))) do
    for path in pairs(self.shelves[pack] and self.shelves[pack].assets or {}) do
      names[#names + 1] = path:match("^" .. PLACES[kind].folder .. "(.*)%.")
    end
  end
  return names
end

---@param id? string
---@param tags? string a list such as "walk|idle|*", of which the first that the sprite has is used
---@return integer clip 0 for none
function Assets:clip(id, tags)
  if not id then return 0 end
  tags = tags or "idle|*"
  local key = id .. "#" .. tags
  if not self.clips[key] then
    local path = self:path("sprite", id)
    self.clips[key] = path and native.clip(path, self:path("sheet", id), tags) or 0
  end
  return self.clips[key]
end

---@param id? string
---@return integer sound 0 for none
function Assets:sound(id)
  if id and not self.sounds[id] then
    local path = self:path("sound", id)
    self.sounds[id] = path and native.sound(path) or 0
  end
  return self.sounds[id] or 0
end

---@param id string
---@return integer map 0 for none
function Assets:map(id)
  local path = self:path("map", id)
  return path and native.map(path) or 0
end

return Assets
