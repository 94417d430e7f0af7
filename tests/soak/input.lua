-- Random input through every screen of every game: vesper-test input.lua BUILD_FOLDER SCRATCH_FOLDER [GAME [SEED]]
-- The game is opened again and again on one user folder, in each of some situations in turn. Only input leads on from
-- there. It fails on any error, on a save that does not load again, and if a screen is never reached.

local Library = require "core.library"
local ModChoices = require "core.mod_choices"
local app = require "ui.app"
local device = require "native.test"
local disk = require "native.disk"
local errors = require "core.errors"
local files = require "native.files"
local input = require "ui.input"
local night = require "ui.screens.night"
local problems = require "core.problems"
local screens = require "ui.screens"
local sound = require "ui.sound"
local tables = require "core.tables"
local ui = require "ui.main"

local Monkey = assert(loadfile "tests/soak/monkey.lua")()
local screens_of = assert(loadfile "tests/soak/screens.lua")()
local SITUATIONS = assert(loadfile "tests/soak/situations.lua")()

local arguments, install = ...
local scratch, only_game, seed = arguments[3], arguments[4], tonumber(arguments[5] or 1)

local GESTURES_PER_VISIT = 120
local FEWEST_ROUNDS, MOST_ROUNDS = 4, 12

local MOD = {
  ["pack.lua"] = 'return pack { id = "soak", version = "1.0.0", api = 1, name = "Soak" }',
  ["ui/screens/extra.lua"] = 'return screen { name = "Extra", listed = "extras" }',
  ["ui/screens/paused.lua"] = 'return screen { name = "Paused", listed = "pause" }',
}

local function loaded(game_id)
  local library = Library.new { install = install, game_id = game_id }
  library:refresh()
  return library
end

local function name_of(screen) return screen.definition and screen.definition.id or screen.name end

local function open(game_id, folder, situation, monkey)
  disk.remove(folder .. "/mods.json") -- or the mod might stay off
  local options = { install = install, mod_folders = { folder .. "/mods" }, choices = ModChoices.open(folder) }
  local library = Library.new(tables.merged(options, { game_id = game_id, is_safe = situation.is_safe }))
  library:refresh()
  errors.set("files", library.problems)

  function night.base_setup() return tables.merged(app.progress:for_run(), { seed = monkey:between(1, 1 << 20) }) end
  assert(ui.open(tables.merged(situation.wishes, { library = library, user_folder = folder })))
  if situation.begin then situation.begin(monkey) end
end

local function close(monkey)
  monkey:set_plugged(false)
  ui.close()
  sound.music(nil)
  input.release_all()
  input.drain()
  repeat
    local event = device.poll()
  until not event
  for path in pairs(app.library.finder.mounts) do
    if path ~= install.archive then files.unmount(path) end
  end
end

local function visit(game_id, folder, situation, monkey)
  open(game_id, folder, situation, monkey)
  for _ = 1, GESTURES_PER_VISIT do
    if app.is_closing or app.library.game_id ~= game_id then break end
    monkey:act(name_of(screens.top()))
    if errors.all[1] then break end
  end
  close(monkey)
  if errors.all[1] then error(problems.format(errors.all[1]), 0) end
end

local function soak(game_id)
  local folder, expected = scratch .. "/" .. game_id, screens_of(loaded(game_id))
  for path, source in pairs(MOD) do
    assert(disk.write(folder .. "/mods/soak/" .. path, source))
  end
  local monkey = Monkey.new(seed, game_id)
  local gestures = monkey.gestures
  local function missing()
    return tables.filter(expected, function(name) return not gestures[name] end)
  end

  local rounds, failure = 0, nil
  while not failure and (rounds < FEWEST_ROUNDS or missing()[1] and rounds < MOST_ROUNDS) do
    rounds = rounds + 1
    for _, situation in ipairs(SITUATIONS) do
      local is_good, trace = xpcall(visit, debug.traceback, game_id, folder, situation, monkey)
      failure = not is_good and ("in round %d, %s, on %s: %s"):format(rounds, situation.name, monkey.screen_name, trace)
      if failure then break end
    end
  end
  failure = failure or missing()[1] and "never reached " .. table.concat(missing(), ", ")

  local line = "%s - %s, seed %d: %d rounds, %d events, %d frames\n"
  io.write(line:format(failure and "not ok" or "ok", game_id, seed, rounds, monkey.events, monkey.frames))
  local counts = tables.map(tables.keys(gestures), function(name) return ("%s %d"):format(name, gestures[name]) end)
  io.write("# gestures by screen: ", table.concat(counts, ", "), "\n")
  if failure then io.write((failure:gsub("[^\n]+", "# %0")), "\n") end
  io.flush()
  errors.all = {}
  return not failure
end

local status = 0
for _, game_id in ipairs(only_game and { only_game } or loaded().game_ids) do
  status = soak(game_id) and status or 1
end
return status
