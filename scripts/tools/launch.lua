-- Turns the command line into a loaded library and a run's setup.

local Library = require "core.library"
local disk = require "native.disk"
local errors = require "core.errors"
local log = require "native.log"
local options = require "tools.options"
local suggest = require "core.suggest"
local tables = require "core.tables"
local time = require "core.time"

local launch = {}

---@param parsed table
---@return string
function launch.user_folder(parsed) return parsed["user-dir"] or disk.user_folder() end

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

  local wanted = { install = install, mod_folders = folders, game_id = parsed.game }
  local library = Library.new(tables.merged(wanted, overrides))
  library:refresh()
  errors.set("files", library.problems)
  for _, note in ipairs(library.notes) do
    log.line(note)
  end
  if parsed.game and not tables.index_of(library.game_ids, parsed.game) then
    options.refuse(("there is no game %s%s"):format(parsed.game, suggest(parsed.game, library.game_ids)))
  end

  local languages = library.registry and tables.keys(library.registry.strings)
  if parsed.lang and languages and not tables.index_of(languages, parsed.lang) then
    options.refuse("--lang must be one of " .. table.concat(languages, ", "))
  end
  return library
end

---A bare id is looked up in every pack, in load order.
---@param registry Registry
---@param kinds string[]
---@param name string
---@return Definition
local function find(registry, kinds, name)
  local scope, known = registry:whole_scope(), {}
  for _, kind in ipairs(kinds) do
    local definition = registry:get(kind, registry:find_id(kind, name, scope))
    if definition then return definition end
    tables.append(known, registry:known_names(kind, scope))
  end
  return options.refuse(("there is no %s %s%s"):format(table.concat(kinds, " or "), name, suggest(name, known)))
end

---@param registry Registry
---@param kinds string[]
---@param text string "ID" or "ID:LEVEL"
---@param lowest integer
---@return Definition
---@return integer level
local function find_with_level(registry, kinds, text, lowest)
  local name, digits = text:match "^(.+):(%d+)$"
  local definition = find(registry, kinds, name or text)
  local level, highest = tonumber(digits or "1"), definition.max_level or #definition.costs
  if level < lowest or level > highest then
    options.refuse(("%s has levels %d to %d, not %s"):format(definition.id, lowest, highest, digits))
  end
  return definition, level --[[@as integer]]
end

---@param stage Definition
---@param text string
---@return number seconds
local function start_time(stage, text)
  local bookmarks = {}
  for _, entry in ipairs(stage.timeline) do
    if entry.bookmark == text then return entry.at or entry.from end
    bookmarks[#bookmarks + 1] = entry.bookmark
  end
  local seconds, complaint = time.parse(text)
  if seconds and seconds <= 100 * 3600 then return seconds end
  local names = bookmarks[1] and ", or a bookmark: " .. table.concat(bookmarks, ", ") or ""
  return options.refuse("--at " .. (complaint or "must be within 100 hours") .. names)
end

---@param parsed table
---@param library Library
---@param base { seed: integer, upgrades: table<string, integer>, clues: table<string, boolean> }
---@return Setup
function launch.setup(parsed, library, base)
  local registry = library.registry
  local game = registry:get("game", library.game_id) --[[@as Definition]]
  local stage = find(registry, { "stage" }, parsed.stage or game.stage)
  local setup = tables.merged(base, {
    game = game.id,
    seed = parsed.seed,
    stage = stage.id,
    character = find(registry, { "character" }, parsed.character or game.character).id,
    at = parsed.at and start_time(stage, parsed.at),
    invincible = parsed.invincible,
  })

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

return launch
