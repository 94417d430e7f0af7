-- Turns the command line into a loaded library and a run's setup.

local Library = require "core.library"
local ModChoices = require "core.mod_choices"
local disk = require "native.disk"
local errors = require "core.errors"
local files = require "native.files"
local log = require "native.log"
local lookup = require "core.lookup"
local options = require "tools.options"
local suggest = require "core.suggest"
local tables = require "core.tables"

local launch = { OWN_GAME_FILE = "own-game.txt" }

---@return string? id of the game that this game.pak was built for, if it is a standalone one
local function own_game() return (files.read("/archive/" .. launch.OWN_GAME_FILE)) end

---A standalone game has a folder of its own, so that it never meets another game's mods.
---@param parsed table
---@return string
function launch.user_folder(parsed)
  local game_id = own_game()
  return parsed["user-dir"] or disk.user_folder() .. (game_id and "-" .. game_id or "")
end

---Opens the game that was asked for, or else the one played last. Safe mode may be hiding it, if it is a mod.
---@param library Library
---@param parsed table
local function open_chosen_game(library, parsed)
  local game_id = parsed.game or library.choices.game
  if not game_id then return end

  if tables.index_of(library.game_ids, game_id) then
    if game_id ~= library.game_id then library:start_over(game_id) end
  elseif library.is_safe and library.mods[1] and not (parsed.game and parsed["safe-mode"]) then
    if parsed.game then library:start_over(own_game()) end
    library.held_game_id = game_id
  end
end

---@param parsed table
---@param install Install
---@param overrides? table more of the library's options
---@return Library library whose registry is nil if the game did not load
function launch.library(parsed, install, overrides)
  local folders = { launch.user_folder(parsed) .. "/mods" }
  for _, folder in ipairs(parsed.mods or {}) do
    if disk.info(folder) ~= "folder" then
      options.refuse(("--mods takes a folder of packs, and %s is none"):format(folder))
    end
    folder = folder:match "^(.+[^/])/*$" or folder
    if not tables.index_of(folders, folder) then table.insert(folders, folder) end
  end

  local wanted = { install = install, mod_folders = folders, game_id = parsed.game or own_game() }
  wanted.is_safe = parsed["safe-mode"]
  wanted.choices = not (overrides and overrides.mod_folders) and ModChoices.open(launch.user_folder(parsed)) or nil
  local library = Library.new(tables.merged(wanted, overrides))
  library:refresh()

  if parsed.command == "play" then open_chosen_game(library, parsed) end
  errors.set("files", library.problems)
  for _, note in ipairs(errors.is_silent and {} or library.notes) do
    log.line(note)
  end
  if parsed.game and not (library.held_game_id or tables.index_of(library.game_ids, parsed.game)) then
    options.refuse(("there is no game %s%s"):format(parsed.game, suggest(parsed.game, library.game_ids)))
  end

  local languages = library.registry and tables.keys(library.registry.strings)
  if parsed.lang and languages and not tables.index_of(languages, parsed.lang) then
    options.refuse("--lang must be one of " .. table.concat(languages, ", "))
  end
  return library
end

---@param registry Registry
---@param kinds string[]
---@param text string "ID" or "ID:LEVEL"
---@param lowest integer
---@return Definition
---@return integer level
local function find_with_level(registry, kinds, text, lowest)
  local name, digits = text:match "^(.+):(%d+)$"
  local definition = lookup.definition(registry, kinds, name or text)
  return definition, lookup.level(definition, digits or 1, lowest)
end

---@param registry Registry
---@param parsed table
---@return Training
local function training_of(registry, parsed)
  local name, detail = parsed.train:match "^(.+):([^:]+)$"
  local is_full_id = registry.ids.weapon[parsed.train] or registry.ids.boss[parsed.train]
  if is_full_id or not name then
    name, detail = parsed.train, nil
  end
  return lookup.training(registry, name, detail, parsed.against)
end

---@param parsed table
---@param library Library
---@param base table
---@return Setup
local function setup_of(parsed, library, base)
  local registry = library.registry
  local game = registry:get("game", library.game_id) --[[@as Definition]]
  local stage = lookup.definition(registry, { "stage" }, parsed.stage or game.stage)
  local setup = tables.merged(base, {
    game = game.id,
    seed = parsed.seed,
    stage = stage.id,
    character = lookup.definition(registry, { "character" }, parsed.character or game.character).id,
    invincible = parsed.invincible,
  })

  if parsed.at then
    local seconds, complaint = lookup.time(stage, parsed.at)
    setup.at = seconds or error("--at " .. complaint, 0)
  end
  if parsed.against and not parsed.train then error("--against goes with --train", 0) end
  if parsed.train then lookup.train_in(setup, registry, training_of(registry, parsed)) end

  setup.give = parsed.give
    and tables.map(parsed.give, function(text)
      local definition, level = find_with_level(registry, { "weapon", "passive" }, text, 1)
      return { kind = definition.kind, id = definition.id, level = level }
    end)
  for _, text in ipairs(parsed.upgrade or {}) do
    local upgrade, level = find_with_level(registry, { "upgrade" }, text, 0)
    setup.upgrades[upgrade.id] = level
  end
  return setup
end

---@param parsed table
---@param library Library
---@param base { seed: integer, upgrades: table<string, integer>, clues: table<string, boolean> }
---@return Setup
function launch.setup(parsed, library, base)
  local is_good, setup = pcall(setup_of, parsed, library, base)
  return is_good and setup or options.refuse(tostring(setup))
end

return launch
