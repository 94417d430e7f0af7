-- The window's dealings with packs as wholes: changing the game, switching and ordering mods, installing one that is
-- dropped on the window, and telling the player of those that come and go.

local Progress = require "core.progress"
local app = require "ui.app"
local errors = require "core.errors"
local installing = require "core.installing"
local messages = require "ui.messages"
local night = require "ui.screens.night"
local preferences = require "ui.preferences"
local problems = require "core.problems"
local read_ahead = require "ui.read_ahead"
local routes = require "ui.routes"
local sound = require "ui.sound"
local tables = require "core.tables"
local text = require "ui.text"

local packs = {}

---What the player has been told of.
---@type { library?: Library, mods?: Mod[], in_use: table<string, FoundPack>, news: table<string, boolean> }
local known = { in_use = {}, news = {} }

---@param manifest Manifest
---@param field "name"|"text"
---@return string
function packs.words_of(manifest, field)
  return text.pick(manifest[field], nil, ("pack.%s.%s"):format(manifest.id, field))
end

---@param mod Mod
---@return string
function packs.name_of(mod)
  local label = mod.pack and mod.pack.label
  return label and packs.words_of(label, "name") or problems.clean(mod.file)
end

---@param game_id? string
---@return boolean is_loaded if not, all is as it was
local function load_afresh(game_id)
  local library, old_game = app.library, app.library.game_id
  local is_loaded = library:start_over(game_id)
  errors.set("files", library.problems)
  if not is_loaded then return false end

  known.in_use = library.in_use
  library:watch()
  if library.game_id ~= old_game then
    app.progress:retry()
    app.transport = nil
    sound.music(nil)
    app.progress, app.session = Progress.open(library, not app.is_scratch and app.user_folder or nil), nil
  end
  preferences.apply()
  sound.set_rules()
  read_ahead.begin() -- what was waiting to be read may be in a pack that has gone
  packs.follow()
  return true
end

---@param game_id string
---@return false? refused
function packs.switch_game(game_id)
  if not load_afresh(game_id) then
    messages.toast(text.of "games.failed")
    return false
  end
  app.library.held_game_id = nil
  local choices = app.library.choices
  if choices then
    choices.game = game_id
    choices:save()
  end
  routes.show_title()
end

---Puts the player's choices into effect. If the game itself has gone with them, the first game takes its place.
local function apply_choices()
  app.library.choices:save()
  if load_afresh(app.library.game_id) then return end
  if load_afresh(nil) then routes.show_title() end
end

---@param mod Mod
function packs.toggle(mod)
  local choices = assert(app.library.choices)
  choices:switch(mod, not choices:is_on(mod))
  apply_choices()
end

---@param mod Mod
---@param step integer -1 loads it earlier, 1 later
---@return false? refused
function packs.move(mod, step)
  local names = tables.map(app.library.mods, function(each) return each.name end)
  local place = tables.index_of(app.library.mods, mod) --[[@as integer]]
  if not names[place + step] or app.library.is_safe then return false end
  names[place], names[place + step] = names[place + step], names[place]
  app.library.choices:set_order(names)
  apply_choices()
end

function packs.leave_safe_mode()
  local library = app.library
  local held_game_id = library.held_game_id
  library.is_safe, library.held_game_id = false, nil
  if not (held_game_id and load_afresh(held_game_id)) then load_afresh(library.game_id) end
  routes.show_title()
end

---The watcher notices the new file, and loads it.
---@param path string
function packs.take_dropped(path)
  local id, problem = installing.install(path, app.user_folder .. "/mods", app.library)
  errors.set("dropping", { problem })
  if not id then return messages.toast(text.of "mods.not_installed") end
  local choices = app.library.choices
  if choices and choices.off[id] then
    choices.off[id] = nil
    choices:save()
  end
  messages.toast(text.of "mods.installed")
end

---@param key string
---@param pack FoundPack
local function tell_of(key, pack)
  messages.toast(text.of(key, { name = packs.words_of(pack.manifest, "name"), version = pack.manifest.version }))
end

local function tell_of_comings_and_goings()
  local before, after = known.in_use, app.library.in_use
  for id, pack in pairs(after) do
    if not before[id] then
      tell_of("mods.added", pack)
    elseif before[id].manifest.version ~= pack.manifest.version then
      tell_of("mods.updated", pack)
    end
  end
  for id, pack in pairs(before) do
    if not after[id] then tell_of("mods.removed", pack) end
  end
end

---What is worth knowing though nothing is wrong. Each is told once.
local function tell_news()
  local news = { app.library.clashes[1] and text.of "mods.clash_news" }
  for _, mod in ipairs(app.library.mods) do
    local values = mod.unused[1] and { name = packs.name_of(mod), file = problems.clean(mod.file) }
    news[#news + 1] = values and text.of("mods.twice_news", values)
  end
  for _, words in ipairs(news) do
    if not known.news[words] then messages.toast(words) end
    known.news[words] = true
  end
end

---Call each frame once there is a game. It acts when the library has been refreshed.
function packs.follow()
  local library = app.library
  if library ~= known.library then known = { library = library, in_use = library.in_use, news = {} } end
  if library.mods == known.mods then return end
  known.mods = library.mods
  tell_of_comings_and_goings()
  known.in_use = library.in_use
  tell_news()
  app.progress:follow_packs()

  local has_gone = not tables.index_of(library.game_ids, library.game_id)
  if has_gone and library.game_ids[1] and not app.is_scratch then
    night.leave()
    if load_afresh(nil) then routes.show_title() end
  end
end

return packs
