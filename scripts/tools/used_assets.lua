-- Works out which assets some packs use that are not their own: shared ones, and borrowed ones. Scripts may name an
-- asset at any moment of play, so this goes by the quoted words in their source and their maps.

local files = require "native.files"
local json = require "native.json"
local tables = require "core.tables"

local KINDS = { "sprite", "map", "sound", "music" }
local ICON = "ui/window_icon" -- another game's, and the one sprite in ui/ that the screens do not ask for

---@param text string
---@param start string
---@return boolean
local function starts_with(text, start) return text:sub(1, #start) == start end

---@param value any decoded JSON
---@param found table<string, boolean>
---@return table<string, boolean> found with every string in it
local function strings_in(value, found)
  if type(value) == "string" then found[value:lower()] = true end
  for _, item in pairs(type(value) == "table" and value or {}) do
    if type(item) ~= "number" then strings_in(item, found) end
  end
  return found
end

---@param shelf AssetShelf
---@param path string below assets/, in lower case
---@return table<string, boolean> strings those of a map or a tile set; none for any other file
local function strings_of(shelf, path)
  local is_tiled = path:find "%.t[ms]j$" or path:find "^maps/.*%.json$"
  return is_tiled and strings_in(json.decode(files.read(shelf.root .. "/" .. shelf.assets[path]) or ""), {}) or {}
end

---Sprites' names have a folder in them. The others are ordinary words, such as "boss", so they count only in a script
---that speaks of their kind.
---@param pack FoundPack
---@param kind string
---@return table<string, boolean> words
local function words_of(pack, kind)
  local words = {}
  for _, script in pairs(pack.scripts) do
    local source = script:lower()
    local is_relevant = kind == "sprite" or source:find(kind, 1, true)
    for word in (is_relevant and source or ""):gmatch "[\"']([%w_:/%%-]+)[\"']" do
      words[word] = true
    end
  end
  for path in pairs(kind == "sprite" and pack.assets or {}) do
    for word in pairs(strings_of(pack, path)) do
      words[word] = true
    end
  end
  return words
end

---A word such as "icons/" or "chime_%d" means all the names that begin so, unless the packs have some of their own.
---@param assets Assets
---@param kind string
---@param word string
---@param scope string[]
---@return string[] ids
local function ids_meant_by(assets, kind, word, scope)
  local stem = word:match "^([^%%]+[/_])$" or word:match "^([^%%]+[/_])%%"
  if not stem then return { assets:find(kind, word, scope) } end

  local ids = tables.map(
    assets:known_names(kind, scope),
    function(name) return starts_with(name, stem) and assets:find(kind, name, scope) or nil end
  )
  for _, id in ipairs(ids) do
    if tables.index_of(scope, tostring(id):match "^[^:]*") then return {} end
  end
  return ids
end

---Takes a file, and those that it names: a map's tile sets, and their pictures.
---@param shelf AssetShelf
---@param path string below assets/, in lower case
---@param taken table<string, string>
local function take(shelf, path, taken)
  if taken[path] or not shelf.assets[path] then return end
  taken[path] = shelf.assets[path]
  for name in pairs(strings_of(shelf, path)) do
    take(shelf, path:match "^.*/" .. name, taken)
  end
end

---@param library Library
---@param packs FoundPack[]
---@return table<string, boolean> is_used by kind, a space and id
local function named_by(library, packs)
  local is_used = {}
  for _, pack in ipairs(packs) do
    local scope = library:scope_of(pack.name)
    for _, kind in ipairs(KINDS) do
      for word in pairs(words_of(pack, kind)) do
        for _, id in ipairs(ids_meant_by(library.registry.assets, kind, word, scope)) do
          is_used[kind .. " " .. id] = true
        end
      end
    end
  end
  return is_used
end

---@param library Library
---@param packs FoundPack[]
---@return table<string, table<string, string>> taken real paths by lower-case ones, by the lender's id; "" is shared
return function(library, packs)
  local is_used, lenders = named_by(library, packs), { [""] = {} }
  for _, pack in ipairs(packs) do
    for id in pairs(pack.manifest.borrows) do
      lenders[id] = not tables.index_of(packs, library.in_use[id]) and {} or nil
    end
  end

  for id, taken in pairs(lenders) do
    local shelf = library.registry.assets.shelves[id]
    for path in pairs(shelf.assets) do
      local kind, name = path:match "^(%a-)s?/(.*)%."
      local is_interface = starts_with(path, "sprites/ui/") and name ~= ICON
      if is_interface or kind and is_used[("%s %s:%s"):format(kind, id, name)] then take(shelf, path, taken) end
    end
  end
  return lenders
end
