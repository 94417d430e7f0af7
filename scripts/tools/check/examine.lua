-- Loads a pack as the game would, looks at its assets, its words and its quests, and tries its scripts in play.

local check_assets = require "tools.check.assets"
local check_quests = require "tools.check.quests"
local check_words = require "tools.check.words"
local errors = require "core.errors"
local launch = require "tools.launch"
local problems = require "core.problems"
local run_trials = require "tools.check.trials"

---Only one game's packs are loaded at a time, so this tries each game until the pack is among them.
---@param library Library
---@param path string
---@return FoundPack?
local function load_with_its_game(library, path)
  for _, game_id in ipairs(library.game_ids) do
    if errors.all[1] or library:pack_at(path) then break end
    library:start_over(game_id)
    errors.set("files", library.problems)
  end
  return library:pack_at(path)
end

---What is found goes to core.errors.
---@param parsed table
---@param install Install
---@return string? id nil if the pack does not load
---@return integer trials how many runs it was tried in
---@return Library
return function(parsed, install)
  local path = parsed[1]:match "^(.+[^/])/*$" or parsed[1]
  -- The player's own mods have no bearing on it.
  local library = launch.library(parsed, install, { extra_packs = { path }, mod_folders = parsed.mods or {} })
  local pack = load_with_its_game(library, path)
  if not pack then
    if not errors.all[1] then errors.add("output", problems.new(path, 0, "is not used, as a newer pack has its id")) end
    return nil, 0, library
  end

  check_assets(library, pack)
  check_words(library, pack)
  check_quests(library, pack)
  return pack.name, run_trials(library, pack.name), library
end
