-- A file in the user folder, whose `format` says which: a profile, the settings, the choice of mods or a suspended run.
-- The game is opened on it, and whatever it accepts is then put to use.

local ModChoices = require "core.mod_choices"
local app = require "ui.app"
local bots = require "tools.bots"
local disk = require "native.disk"
local errors = require "core.errors"
local input = require "ui.input"
local night = require "ui.screens.night"
local preferences = require "ui.preferences"
local routes = require "ui.routes"
local screens = require "ui.screens"
local tables = require "core.tables"
local ui = require "ui.main"

local kit = ...
local saves = {}

local FOLDER = kit.scratch .. "/user"
local PLACES = { profile = "profiles/%s.json", run = "runs/%s.json", settings = "settings.json", mods = "mods.json" }
local PROFILE_SCREENS = { "title", "altar", "library", "achievements", "journal", "characters" }

local function path_of(kind, game_id) return FOLDER .. "/" .. PLACES[kind]:format(game_id) end

local function open(game_id) assert(ui.open { library = kit.library(game_id), user_folder = FOLDER }) end

local function empty_folder()
  night.forget()
  for _, path in ipairs(kit.paths(FOLDER, ".")) do
    disk.remove(path)
  end
  for _, finder in ipairs { "loading saves", "resuming", "run", "interface" } do
    errors.set(finder, {})
  end
end

local function wait(frames)
  for _ = 1, frames do
    ui.update()
  end
end

local function show(name)
  routes.open(name)
  wait(2)
  ui.draw()
end

---Plays a little of a night, leaves it, and gives the saves from before and after it is paid for.
local function seeds_of_night(game_id, seconds)
  empty_folder()
  open(game_id)
  local setup = night.new_setup(app.game().character, app.game().stage)
  night.start(tables.merged(setup, { seed = 1, at = seconds, invincible = true }), { id = "seed" })
  local pilot = bots.pilot("seeker", 1)
  while app.session.recording.ticks < 240 and not app.session.result do
    pilot(app.session)
  end
  night.leave()
  local run = kit.read(path_of("run", game_id))
  app.progress:credit(app.progress.suspended.result, "seed")
  return { run, kit.read(path_of("profile", game_id)) }
end

function saves.seeds()
  local seeds = {}
  for _, game_id in ipairs(kit.library().game_ids) do
    tables.append(seeds, tables.joined(seeds_of_night(game_id, 0), seeds_of_night(game_id, 598)))
  end

  input.bind("key", "up", "I")
  input.bind("button", "pause", "y")
  preferences.set("language", "ko")
  preferences.save()
  local choices = ModChoices.open(FOLDER)
  choices.off, choices.order, choices.game = { ember = true }, { "ember", "other" }, "joseon"
  choices:save()
  return tables.append(seeds, { kit.read(path_of "settings"), kit.read(path_of "mods") })
end

local uses = {}

function uses.settings(data)
  show(kit.pick(data, { "settings", "controls" }))
  input.take { type = "key", name = "W", value = 0 }
  preferences.set("music", 0.5)
  preferences.save()
end

function uses.mods()
  local choices, mod = ModChoices.open(FOLDER), { name = "ember", file = "ember.zip" }
  choices:switch(mod, not choices:is_on(mod))
  choices:set_order { choices:arranged({ mod, { name = "other" } })[1].name }
  choices:save()
end

local function play_to_result()
  screens.pop_to "night"
  wait(12)
  ui.draw()
  night.leave()
  local suspended = app.progress.suspended
  if suspended then app.progress:credit(suspended.result, suspended.id) end
  screens.reset(routes.new("result", { arguments = { app.session.result, {}, routes.show_title } }))
  wait(2)
  ui.draw()
end

function uses.profile(data)
  local name = kit.pick(data, tables.joined(PROFILE_SCREENS, { "night" }))
  if name ~= "night" then return show(name) end
  night.start(tables.merged(night.new_setup(app.game().character, app.game().stage), { seed = 1 }), { id = "fuzz" })
  play_to_result()
end

function uses.run(data)
  local suspended = app.progress.suspended
  if not suspended then return end
  screens.widgets_of(screens.top())
  local is_abandoned = kit.pick(data, { true, false, false })
  if is_abandoned or night.resume() == false then return app.progress:credit(suspended.result, suspended.id) end
  ui.draw()
  play_to_result()
end

---What the game has written, it must be able to read.
local function expect_saves_to_load(game_id)
  errors.set("loading saves", {})
  local count = #errors.all
  open(game_id)
  assert(#errors.all == count, "the game has written a save that it cannot read")
end

function saves.try(data)
  local kind = data:match '"format": ?"vesper%.(%a+)"'
  kind = PLACES[kind] and kind or "profile"
  local game_ids = kit.library().game_ids
  local game_id = tables.find(game_ids, function(id) return data:find(id .. ":", 1, true) end) or game_ids[1]

  empty_folder()
  kit.write(path_of(kind, game_id), data)
  open(game_id)
  if errors.all[1] then return end
  uses[kind](data)
  expect_saves_to_load(game_id)
end

return saves
