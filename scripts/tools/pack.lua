-- `vesper pack`: loads a pack as the game would, and builds its archive only if nothing is wrong.

local Session = require "core.session"
local disk = require "native.disk"
local draw = require "native.draw"
local errors = require "core.errors"
local files = require "native.files"
local launch = require "tools.launch"
local log = require "native.log"
local options = require "tools.options"
local problems = require "core.problems"

---Only one game's packs are loaded at a time, so this tries each game until the pack is among them.
---@param library Library
---@param folder string
---@return FoundPack?
local function load_with_its_game(library, folder)
  for _, game_id in ipairs(library.game_ids) do
    if errors.all[1] or library:pack_at(folder) then break end
    library.game_id = game_id
    library:refresh()
    errors.set("files", library.problems)
  end
  return library:pack_at(folder)
end

---Maps and sprites are otherwise read only when they are first used.
---@param library Library
---@param pack FoundPack
local function check_assets(library, pack)
  local assets = library.registry.assets
  for path in pairs(pack.assets) do
    local map, sprite = path:match "^maps/(.*)%.tmj$", path:match "^sprites/(.*)%.png$"
    if map then files.check_map(assets:map(pack.name .. ":" .. map)) end
    if sprite then draw.measure_sprite(assets:clip(pack.name .. ":" .. sprite)) end
  end
  Session.report_asset_problems(library)
end

---@param parsed table
---@param install Install
return function(parsed, install)
  local folder = parsed[1]
  if disk.info(folder) ~= "folder" then options.refuse(("%s is not a folder"):format(folder)) end
  if not parsed.output then options.refuse "name the archive to write, as in: vesper pack DIR -o FILE.pak" end

  -- The player's own mods have no bearing on it.
  local library = launch.library(parsed, install, { extra_packs = { folder }, mod_folders = parsed.mods or {} })
  local pack = load_with_its_game(library, folder)
  if pack then check_assets(library, pack) end
  if errors.all[1] then return log.line "nothing was written" end

  local is_written, reason = disk.make_folders(parsed.output:match "^(.+)/" or ".")
  if is_written then
    is_written, reason = disk.zip(folder, parsed.output)
  end
  if not is_written then return errors.add("output", problems.new(parsed.output, 0, reason)) end
  log.line("wrote " .. parsed.output)
end
