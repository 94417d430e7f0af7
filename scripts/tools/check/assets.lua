-- Opens every asset of a pack, which the game does only when one is first used.

local Session = require "core.session"
local audio = require "native.audio"
local draw = require "native.draw"
local errors = require "core.errors"
local files = require "native.files"
local native = require "native.assets"
local problems = require "core.problems"
local suggest = require "core.suggest"
local tables = require "core.tables"

---@param path string in the file tree
---@return string size
local function size_of(path) return ("%dx%d"):format(draw.measure_sprite(native.clip(path, nil, "*"))) end

---@param assets Assets
---@param replaced string a path below assets/
---@param path string of what replaces it, in the file tree
---@return string? complaint
local function check_override(assets, replaced, path)
  local known = {}
  for _, shelf in pairs(assets.shelves) do
    local original = shelf.assets[replaced] and shelf.root .. "/" .. shelf.assets[replaced]
    if original then
      local is_picture = replaced:find "%.png$" and not assets.overrides[replaced:gsub("png$", "json")]
      local is_wrong_size = is_picture and size_of(path) ~= size_of(original)
      return is_wrong_size and ("is %s pixels, and what it replaces is %s"):format(size_of(path), size_of(original))
        or nil
    end
    tables.append(known, tables.keys(shelf.assets))
  end
  return "replaces nothing: there is no " .. replaced .. suggest(replaced, known)
end

---@param library Library
---@param pack FoundPack
return function(library, pack)
  local assets = library.registry.assets
  for lower, real in pairs(pack.assets) do
    local path, complaint = pack.root .. "/" .. real, nil
    local map, sprite = lower:match "^maps/(.*)%.tmj$", lower:match "^sprites/(.*)%.png$"
    if map then files.check_map(assets:map(pack.name .. ":" .. map)) end
    if sprite then draw.measure_sprite(assets:clip(pack.name .. ":" .. sprite)) end
    if lower:find "^overrides/" then complaint = check_override(assets, lower:match "/(.*)", path) end
    if lower:find "%.ogg$" or lower:find "%.wav$" then complaint = complaint or audio.check(path) end
    if complaint then errors.add(path, problems.new(pack.name .. "/" .. real, 0, complaint)) end
  end
  Session.report_asset_problems(library)
end
