-- What a player of 1.0 has in their user folder opens whole. A failure here is mended in Vesper, with a migration if
-- need be, and never in tests/fixtures/1.0-user.

local ModChoices = require "core.mod_choices"
local app = require "ui.app"
local disk = require "native.disk"
local input = require "ui.input"
local json = require "native.json"
local night = require "ui.screens.night"
local tables = require "core.tables"
local t = ...
local Player = assert(loadfile "tests/lua/support/player.lua")(t)

local STORED = "tests/fixtures/1.0-user"

local function stored(path)
  local data = json.decode(disk.read(STORED .. "/" .. path))
  data.format, data.version = nil, nil
  return data
end

local function user_folder()
  local folder = t.folder()
  t.shell(("cp -r %s/. %s"):format(STORED, folder))
  return folder
end

---Everything that was stored is still there; more may have been added.
local function assert_holds(loaded, kept, path)
  if type(kept) ~= "table" then return t.equal(loaded, kept, path) end
  for key, value in pairs(kept) do
    assert_holds((loaded or {})[key], value, path .. "." .. key)
  end
end

t.test("the settings and the choice of mods are as they were", function()
  local player = Player.open { folder = user_folder(), game = "eerie_village" }
  assert_holds(app.settings, stored "settings.json", "settings")
  assert_holds(ModChoices.open(player.folder), stored "mods.json", "mods")
  t.equal({ input.binding("key", "eerie_village:jump"), player.errors() }, { "Z", {} })
end)

for _, game in ipairs { "cursed_night", "joseon", "eerie_village" } do
  t.test(game .. "'s profile opens whole, and its suspended run goes on from where it was", function()
    local player = Player.open { folder = user_folder(), game = game }
    local profile, run = stored("profiles/" .. game .. ".json"), stored("runs/" .. game .. ".json").setup.suspended
    assert_holds(app.progress.profile, profile, "profile")
    for id in pairs(profile.upgrades) do
      assert(app.registry():get("upgrade", id), id .. " was paid for, and is gone")
    end

    night.resume()
    local now = app.session:ask "suspended"
    for _, part in ipairs { "stage", "level", "counters", "passives", "x", "y" } do
      assert_holds(now[part], run[part], part)
    end
    local function build_of(saved)
      return tables.map(saved.weapons, function(weapon) return weapon.id .. weapon.level end)
    end
    t.equal(build_of(now), build_of(run))
    t.equal({ #now.bosses, #now.pickups, #now.enemies >= #run.enemies }, { #run.bosses, #run.pickups, true })
    t.near(now.player.health, run.player.health, 0.01)

    player:tap "back"
    player:wait(60)
    assert(player.status().seconds * 60 > run.counters.clock, "the run should have gone on")
    t.equal(player.errors(), {})
  end)
end

for _, name in ipairs { "field.json", "ledge.json", "crash.journal" } do
  t.test("the recording " .. name .. " plays as it was recorded", function()
    local replayed =
      t.vesper(("replay --verify --json --mods tests/fixtures/1.0 %s/recordings/%s"):format(STORED, name))
    t.equal({ replayed.status, replayed.report.errors }, { 0, {} })
    assert(replayed.report.ticks > 60)
  end)
end
