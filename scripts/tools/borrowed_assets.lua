-- Works out which of the shared assets some packs use. Scripts may name an asset at any moment of play, so this goes by
-- the quoted words in their source, and would sooner take one too many than one too few.

local files = require "native.files"
local json = require "native.json"
local tables = require "core.tables"

local KINDS = { "sprite", "map", "sound", "music" }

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

---@param pack FoundPack
---@return table<string, boolean> words
local function words_of(pack)
  local words = {}
  for _, source in pairs(pack.scripts) do
    for word in source:gmatch "[\"']([%w_:/%%-]+)[\"']" do
      words[word:lower()] = true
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
  return tables.any(ids, function(id) return not starts_with(id, ":") end) and {} or ids
end

---Takes a file, and those that it names: a map's tile sets, and their pictures.
---@param shared FoundPack
---@param path string below assets/, in lower case
---@param taken table<string, string>
local function take(shared, path, taken)
  if taken[path] or not shared.assets[path] then return end
  taken[path] = shared.assets[path]
  if not (path:find "%.t[ms]j$" or path:find "^maps/.*%.json$") then return end
  for name in pairs(strings_in(json.decode(files.read(shared.root .. "/" .. taken[path]) or ""), {})) do
    take(shared, path:match "^.*/" .. name, taken)
  end
end

---@param library Library
---@param packs FoundPack[]
---@return string[] paths under the shared root
return function(library, packs)
  local assets, shared = library.registry.assets, library.shared
  local is_used = {}
  for _, pack in ipairs(packs) do
    local scope = library:scope_of(pack.name)
    for word in pairs(words_of(pack)) do
      for _, kind in ipairs(KINDS) do
        for _, id in ipairs(ids_meant_by(assets, kind, word, scope)) do
          is_used[kind .. id] = true
        end
      end
    end
  end

  local taken = {}
  for path in pairs(shared.assets) do
    local kind, name = path:match "^(%a-)s?/(.*)%."
    if kind and is_used[kind .. ":" .. name] then take(shared, path, taken) end
  end
  return tables.map(tables.keys(taken), function(path) return taken[path] end)
end
