-- What tests are written with: checks, scratch folders, the real program, and runs played in this process.

local Library = require "core.library"
local Session = require "core.session"
local disk = require "native.disk"
local errors = require "core.errors"
local files = require "native.files"
local json = require "native.json"
local problems = require "core.problems"
local query = require "native.query"
local tables = require "core.tables"
local time = require "core.time"

local build, install = ...
local t = { build = build, install = install }

local cleanups = {}

function t.after(cleanup) table.insert(cleanups, cleanup) end

function t.clean_up()
  while cleanups[1] do
    table.remove(cleanups)()
  end
end

local function shown(value) return select(2, pcall(json.encode, value)) end

function t.equal(actual, expected, label)
  if tables.equal(actual, expected) then return end
  error(("%s is %s, not %s"):format(label or "the value", shown(actual), shown(expected)), 2)
end

function t.near(actual, expected, tolerance, label)
  if math.abs(actual - expected) <= tolerance then return end
  error(("%s is %s, not within %s of %s"):format(label or "the value", actual, tolerance, expected), 2)
end

function t.contains(text, part)
  if not text:find(part, 1, true) then error(("%q does not contain %q"):format(text, part), 2) end
end

---Runs a shell command. Returns its standard output and its exit status.
function t.shell(command)
  local process = assert(io.popen(command))
  local output = process:read "a"
  return output, select(3, process:close())
end

---A folder that goes when the test ends, holding these files (text by path).
function t.folder(contents)
  local folder = t.shell("mktemp -d"):match "[^\n]+"
  t.after(function() t.shell(("chmod -R u+w %s && rm -rf %s"):format(folder, folder)) end)
  for path, text in pairs(contents or {}) do
    assert(disk.write(folder .. "/" .. path, text))
  end
  return folder
end

---Runs the real program, with an empty user folder and no display. Returns { status, output, log, report }.
function t.vesper(arguments, environment)
  local folder = t.folder()
  local command = "XDG_DATA_HOME=%s SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy %s timeout 170 %s/vesper %s 2>%s/log"
  local output, status = t.shell(command:format(folder, environment or "", build, arguments, folder))
  return { status = status, output = output, log = disk.read(folder .. "/log"), report = json.decode(output) }
end

function t.manifest(id, requires)
  local template = 'return pack { id = "%s", version = "1.0.0", api = 1, name = "Test", requires = { %s } }'
  return template:format(id, requires or 'cursed_night = ">=1.0"')
end

-- The other games' archives are read once for a whole file of tests.
local put_away = {}

---The shipped game and the packs in a folder, not yet loaded.
local function new_library(mods, game_id, options)
  local mounts = {}
  for path, mount in pairs(put_away) do
    mounts[path] = tables.merged(mount)
  end
  local usual = { install = install, mod_folders = { mods }, game_id = game_id, mounts = mounts }
  local library = Library.new(tables.merged(options, usual))
  t.after(function()
    for path, mount in pairs(library.finder.mounts) do
      put_away[path] = mount.put_away and mount or put_away[path]
      if path ~= install.archive then files.unmount(path) end
    end
  end)
  return library
end

function t.library(mods, game_id, options)
  local library = new_library(mods, game_id, options)
  library:refresh()
  return library
end

local plain_games = {}

---The same, but as if the packs were dropped in during play, so that a file of tests checks the shipped game only once.
local function library_over_plain_game(mods, game_id)
  plain_games[game_id] = plain_games[game_id] or t.library(t.folder(), game_id)
  local library, plain = new_library(mods, game_id), plain_games[game_id]
  library.registry, library.in_use, library.shared = plain.registry, plain.in_use, plain.shared
  library.finder.readings = tables.merged(library.finder.readings, plain.finder.readings)
  library:refresh()
  return library
end

local Scenario = {}
Scenario.__index = Scenario

local STAGE = [[
local function note(...)
  local words = table.pack(...)
  for index = 1, words.n do words[index] = tostring(words[index]) end
  run:announce(table.concat(words, " "))
end
return stage {
  name = "Test", map = "open", timeline = { %s },
  setup = function(run) %s
  end,
}]]

local OPEN_MAP = [[{ "orientation": "orthogonal", "width": 128, "height": 128, "tilewidth": 16, "tileheight": 16 }]]

---Starts a run with a pack called `test`. Unless the setup names another stage, it is on an empty field of 2048 by 2048
---pixels with the player in the middle, as `test:tester`, who has Rosie's looks, default stats and a weapon that does
---nothing. `test:dummy` is an enemy that stands still, does no harm and has a million health.
---  script    the stage's `setup`, as text; in it `note(...)` adds a line to the scenario's `notes`
---  timeline  the stage's entries, as text
---  files     more of the pack's files
---  give      levels by full id, of weapons and passives
---  setup     more of the run's setup
function t.scenario(options)
  local contents = {}
  for path, text in
    pairs(tables.merged({
      ["pack.lua"] = t.manifest "test",
      ["assets/maps/open.tmj"] = OPEN_MAP,
      ["stages/field.lua"] = STAGE:format(options.timeline or "", options.script or ""),
      ["weapons/nothing.lua"] = 'return weapon { name = "Nothing", icon = "icons/bread", equip = function() end }',
      ["characters/tester.lua"] = [[return character {
      name = "Tester", sprite = "characters/rosie", weapon = "nothing" }]],
      ["enemies/dummy.lua"] = [[return enemy {
      name = "Dummy", sprite = "enemies/tooth_flower", health = 1e6, movement = "still", knockback_factor = 0 }]],
    }, options.files))
  do
    contents["test/" .. path] = text
  end

  local scenario = setmetatable({ mods = t.folder(contents), notes = {}, notices = {} }, Scenario)
  local game_id = options.setup and options.setup.game or "cursed_night"
  local is_shipped = game_id ~= "test"
  scenario.library = (is_shipped and library_over_plain_game or t.library)(scenario.mods, game_id)
  t.equal(tables.map(scenario.library.problems, problems.format), {}, "what is wrong with the packs")

  local give = tables.map(
    tables.keys(options.give or {}),
    function(id)
      return {
        kind = scenario.library.registry:get("weapon", id) and "weapon" or "passive",
        id = id,
        level = options.give[id],
      }
    end
  )
  local setup = { seed = 1, game = "cursed_night", stage = "test:field", character = "test:tester", give = give }
  scenario.session = Session.start(scenario.library, tables.merged(setup, options.setup), {
    effects = options.effects,
    is_checked = options.is_checked,
    on_notice = function(notice)
      table.insert(scenario.notices, notice)
      if notice.type == "banner" then table.insert(scenario.notes, notice.text.en) end
    end,
  })
  t.after(function() errors.set("run", {}) end)
  return scenario
end

---The script errors that stand, as `file:line: message`.
function Scenario.errors() return tables.map(errors.standing(), problems.format) end

---Plays for a time with the stick held at x and y, from -1 to 1. It stops early at an offer of cards or an outcome.
---A script error fails the test, unless the scenario's `expects_errors` is set.
function Scenario:play(seconds, x, y)
  for _ = 1, time.ticks(seconds) do
    if self.session.activity then break end
    self.session:step(math.floor((x or 0) * 127), math.floor((y or 0) * 127))
  end
  if not self.expects_errors then t.equal(self.errors(), {}, "the script errors") end
  return self
end

---Saves one of the test pack's files, or deletes it, and reloads as the game does.
function Scenario:save(path, text)
  local full_path = self.mods .. "/test/" .. path
  assert(text and disk.write(full_path, text) or disk.remove(full_path))
  local changes = self.library:refresh()
  if changes[1] and self.transport then
    self.transport:take_edit(false)
  elseif changes[1] then
    self.session:reload(tables.filter(changes, function(change) return not change.is_script end)[1] ~= nil)
  end
  return self
end

---One of the views in scripts/rules/views.lua.
function Scenario:ask(view) return self.session:ask(view) end

function Scenario:damage_of(id)
  return tables.filter(self:ask("result").weapons, function(weapon) return weapon.id == id end)[1].damage
end

---Every enemy, as { x, y, health, max_health }.
function Scenario.enemies()
  return tables.map(query.enemies_in { radius = 1e5 }, function(handle)
    local x, y, health, max_health = query.enemy(handle)
    return { x = x, y = y, health = health, max_health = max_health }
  end)
end

return t
