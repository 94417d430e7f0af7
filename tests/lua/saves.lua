-- Profiles and suspended runs on disk: what is kept, and what happens when the disk or the file is not as it should be.
local Progress = require "core.progress"
local SaveFile = require "core.saves"
local Session = require "core.session"
local app = require "ui.app"
local bots = require "tools.bots"
local device = require "native.test"
local disk = require "native.disk"
local errors = require "core.errors"
local json = require "native.json"
local profile = require "rules.profile"
local query = require "native.query"
local random = require "native.random"
local tables = require "core.tables"
local t = ...
local Player = assert(loadfile "tests/lua/support/player.lua")(t)

local PROFILE, RUN = "/profiles/cursed_night.json", "/runs/cursed_night.json"
local RESULT =
  { outcome = "died", seconds = 30, life = 30, kills = 7, currency = 20, bosses_killed = {}, clues = {}, weapons = {} }

local function open(folder, mods)
  t.after(function() errors.set("loading saves", {}) end)
  return Progress.open(t.library(mods or t.folder()), folder)
end

local function folder_with_profile()
  local folder = t.folder()
  open(folder):credit(RESULT)
  return folder
end

local function read(path) return json.decode(disk.read(path) or "") end

for name, damage in pairs {
  empty = function() return "" end,
  ["cut-off"] = function(text) return text:sub(1, #text // 2) end,
  zeroed = function(text) return ("\0"):rep(#text) end,
  ["wrongly typed"] = function(text) return (text:gsub('"currency": 20', '"currency": "many"')) end,
} do
  t.test("a profile that is " .. name .. " is restored from its backup and kept, and the player is told", function()
    local folder = folder_with_profile()
    local damaged = damage(disk.read(folder .. PROFILE))
    assert(disk.write(folder .. PROFILE, damaged))

    local player = Player.open { folder = folder }
    t.equal(app.progress.profile.currency, 20)
    t.equal(read(folder .. PROFILE).currency, 20)
    t.contains(player.errors()[1], "backup has been restored")
    t.equal(t.shell("cat " .. folder .. PROFILE .. ".damaged-*"), damaged)
  end)
end

t.test(
  "a profile whose whole numbers were saved with a point opens whole, and a damaged one's fault is named",
  function()
    local folder = folder_with_profile()
    local text, before = disk.read(folder .. PROFILE), open(folder).profile
    assert(disk.write(folder .. PROFILE, (text:gsub(": (%d+)([,\n])", ": %1.0%2"))))
    t.contains(disk.read(folder .. PROFILE), '"version": 1.0')
    t.equal({ open(folder).profile, Player.errors() }, { before, {} })

    assert(disk.write(folder .. PROFILE, (text:gsub('"currency": 20', '"currency": "many"'))))
    open(folder)
    t.contains(Player.errors()[1], "currency must be a number")
  end
)

t.test("a profile from a newer version is never overwritten, and the player is told", function()
  local newer = '{ "format": "vesper.profile", "version": 99, "currency": 5 }'
  local folder = t.folder { [PROFILE] = newer }
  local run = t.vesper("sim --save --for 0:20 --user-dir " .. folder)
  t.equal(run.status, 1)
  t.contains(run.log, "newer Vesper")
  t.equal(disk.read(folder .. PROFILE), newer)
  t.equal(disk.list(folder .. "/profiles"), { "cursed_night.json" })
end)

t.test("when the disk is full the old save stays whole, the player is told, and it is tried again", function()
  local folder = folder_with_profile()
  local player = Player.open { folder = folder }
  t.shell("ln -s /dev/full " .. folder .. PROFILE .. ".tmp") -- the next write gets "no space left", once
  player:choose "title.altar"
  player:choose "cursed_night:health"
  t.equal(read(folder .. PROFILE).currency, 20)
  t.contains(player.errors()[1], "No space left")

  player:wait(5 * 60)
  t.equal(read(folder .. PROFILE).currency, 10)
  t.equal(player.errors(), {})
end)

t.test("a user folder that cannot be made is reported, and the run still is", function()
  local run = t.vesper("sim --save --json --for 0:20 --user-dir " .. t.folder { file = "" } .. "/file/user")
  t.equal({ run.status, run.report.ticks }, { 1, 1200 })
  t.contains(run.report.errors[1].message, "was not saved")
end)

t.test("killing the process at 200 random moments of saving loses at most the save in progress", function()
  local folder, stream = t.folder(), random.stream(1, "kills")
  local command = "echo $$; exec %s/vesper-test tests/lua/support/saver.lua %s/profile.json"
  local interrupted = 0
  for _ = 1, 200 do
    local saver = assert(io.popen(command:format(t.build, folder)))
    local id, confirmed = saver:read "n", saver:read "n"
    device.sleep(random.draw(stream) * 0.004)
    t.shell("kill -9 " .. id)
    for number in saver:lines "n" do
      confirmed = number
    end
    saver:close()

    interrupted = interrupted
      + ((disk.info(folder .. "/profile.json.tmp") or disk.info(folder .. "/profile.json.bak.tmp")) and 1 or 0)
    local data, news = SaveFile.new(profile.FORMAT, folder .. "/profile.json"):load()
    t.equal(news, nil, "the news on loading")
    assert(data.currency == confirmed or data.currency == confirmed + 1)
  end
  assert(interrupted > 20, "too few of the kills fell in the middle of a write")
end)

t.test("progress in a pack that has been removed is kept, and returns with the pack", function()
  local mods = t.folder {
    ["extra/pack.lua"] = t.manifest "extra",
    ["extra/upgrades/gift.lua"] = 'return upgrade { name = "Gift", icon = "icons/coin", costs = { 5, 5 } }',
  }
  local folder = folder_with_profile()
  local progress = open(folder, mods)
  assert(profile.buy(progress.profile, progress.library.registry:get("upgrade", "extra:gift")))
  progress:save()

  local without = t.vesper("sim --save --for 0:10 --user-dir " .. folder)
  t.equal(without.status, 0)
  t.equal(read(folder .. PROFILE).totals.runs, 2)
  t.equal(Progress.open(progress.library, folder):for_run().upgrades, { ["extra:gift"] = 1 })
end)

t.test("a refund gives back what was paid, even after the price has changed", function()
  local data = tables.merged(profile.new(), { currency = 100 })
  assert(profile.buy(data, { id = "a:b", costs = { 10, 20 } }))
  assert(profile.buy(data, { id = "a:b", costs = { 1, 70 } }))
  assert(not profile.buy(data, { id = "a:b", costs = { 1, 1 } }), "it is at its top level")
  t.equal(data.currency, 20)
  profile.refund(data)
  t.equal({ data.currency, data.upgrades }, { 100, {} })
end)

local function rounded(list)
  local lines = tables.map(
    list,
    function(item) return ("%s %.0f %.0f %.2f"):format(item.id, item.x // 8, item.y // 8, item.share or item.value) end
  )
  table.sort(lines)
  return lines
end

local function play_into_boss_fight(progress)
  local setup =
    { seed = 5, game = "cursed_night", stage = "cursed_night:town_square", character = "cursed_night:rosie" }
  local session = Session.start(progress.library, tables.merged(setup, { at = 590, invincible = true }), {})
  local pilot = bots.pilot("expert", 5)
  session:command("console", "jump grimholt wrath")
  for _ = 1, 600 do
    pilot(session)
  end
  session:command("console", "player:open_chest()")
  t.equal({ session.activity, session:ask("status").bosses[1].phase }, { "choosing", "wrath" })
  return session
end

t.test("a suspended run keeps its build, clock, enemies, pickups, boss phase, cards and random streams", function()
  local folder = t.folder()
  local progress = open(folder)
  local session = play_into_boss_fight(progress)
  local before, offer = session:ask "suspended", session:ask "offer"
  assert(#before.enemies > 30 and #before.pickups > 3)
  progress:suspend("run", session)

  session = Session.start(progress.library, open(folder).suspended.setup, {})
  local after = session:ask "suspended"
  t.equal({ session.activity, session:ask "offer" }, { "choosing", offer })
  t.equal({ #after.enemies, rounded(after.pickups) }, { #before.enemies, rounded(before.pickups) })
  local function total(list, field)
    local sum = 0
    for _, item in ipairs(list) do
      sum = sum + item[field]
    end
    return sum
  end
  for _, field in ipairs { "x", "y", "share" } do
    t.near(total(after.enemies, field), total(before.enemies, field), 1, "the enemies' " .. field)
  end
  t.near(after.bosses[1].share, before.bosses[1].share, 1e-5)
  t.equal(after.bosses[1].phase, "wrath")
  for _, part in ipairs { "x", "y", "level", "counters", "player", "cards", "weapons", "passives", "streams" } do
    t.equal(after[part], before[part], part)
  end
end)

t.test("a suspended run opens when a pack's weapon and enemies have gone, and keeps scripts' notes", function()
  local scenario = t.scenario {
    give = { ["cursed_night:gears"] = 3 },
    timeline = "{ at = 1, run = function() note(run.data.count, run.data.list[2]) end }",
    script = [[run.data.count, run.data.list, run.data.unsaved = 4, { "a", "b" }, print
      run:spawn { enemy = "dummy", count = 5 }
      run:spawn { enemy = "cursed_night:tooth_flower", count = 3 }]],
  }
  local folder = t.folder()
  Progress.open(scenario.library, folder):suspend("run", scenario:play(0.5).session)
  scenario:save("enemies/dummy.lua", nil)
  scenario:save(
    "characters/tester.lua",
    'return character { name = "T", sprite = "characters/rosie", weapon = "candle" }'
  )
  scenario:save("weapons/nothing.lua", nil)

  local setup = Progress.open(scenario.library, folder).suspended.setup
  scenario.session = Session.start(scenario.library, setup, { on_notice = scenario.session.on_notice })
  t.equal(scenario:ask("status").weapons, { { id = "cursed_night:gears", level = 3 } })
  t.equal(query.alive(), 3)
  t.equal(scenario:play(1).notes, { "4 b" })
end)

local function start_and_leave(folder)
  local player = Player.open { folder = folder }
  player:choose "title.start"
  player:choose "cursed_night:rosie"
  player:choose "cursed_night:town_square"
  player:wait(200)
  player:close()
  return player.folder
end

t.test("a run is saved every minute", function()
  local setup =
    { seed = 1, game = "cursed_night", stage = "cursed_night:town_square", character = "cursed_night:rosie" }
  local player = Player.open { first_run = function() return tables.merged(setup, { invincible = true }) end }
  while player.status().seconds < 61 do
    app.progress.run_file:settle()
    t.equal(disk.info(player.folder .. RUN) ~= nil, player.status().seconds >= 60, "whether it has been saved")
    player:walk("left", 20)
  end
  t.equal(read(player.folder .. RUN).result.seconds, 60)
  t.equal(disk.read(player.folder .. RUN .. ".bak"), disk.read(player.folder .. RUN))
end)

t.test("a save in the background that fails is told of, and is written once it can be", function()
  local setup =
    { seed = 1, game = "cursed_night", stage = "cursed_night:town_square", character = "cursed_night:rosie" }
  local folder = t.folder { runs = "a file where the folder should be" }
  local player = Player.open { folder = folder, first_run = function() return setup end }
  app.progress:suspend("run", app.session, true)
  app.progress.run_file:settle()
  app.progress:retry()
  t.contains(player.errors()[1], "was not saved")

  assert(disk.remove(folder .. "/runs"))
  app.progress:retry()
  t.equal({ player.errors(), read(folder .. RUN).id }, { {}, "run" })
end)

t.test("a run is credited once, even if the process dies before its file is removed", function()
  local folder = start_and_leave()
  local left_behind = disk.read(folder .. RUN)
  local player = Player.open { folder = folder }
  player:choose "title.start"
  player:choose "menu.yes"
  player:close()
  t.equal({ read(folder .. PROFILE).totals.runs, disk.info(folder .. RUN) }, { 1 })

  assert(disk.write(folder .. RUN, left_behind))
  t.equal(open(folder).suspended, nil)
end)

t.test("a suspended run whose stage has gone is left as it is, and the player is told", function()
  local folder = start_and_leave()
  local edited = disk.read(folder .. RUN):gsub("cursed_night:town_square", "gone:stage")
  assert(disk.write(folder .. RUN, edited))
  local player = Player.open { folder = folder }
  player:choose "title.resume"
  t.equal(player.screen(), "title")
  t.contains(player.errors()[1], "gone:stage")
  player:close()
  t.equal(disk.read(folder .. RUN), edited)
end)

t.test("with no sound device the game plays silently, and with no display it says so", function()
  local silent = t.vesper("play --for 0:01 --json", "SDL_AUDIODRIVER=none")
  t.equal({ silent.status, silent.report.ticks }, { 0, 60 })
  t.contains(silent.log, "no sound device")

  local blind = t.vesper("play", "env -u SDL_VIDEODRIVER -u DISPLAY -u WAYLAND_DISPLAY XDG_RUNTIME_DIR=/nonexistent")
  t.equal(blind.status, 1)
  t.contains(blind.log, "no display")
end)

t.test("the language follows the system, and no setting changes the run", function()
  local function play(environment, settings)
    local folder =
      t.folder { ["settings.json"] = json.encode(tables.merged(settings, { format = "vesper.settings", version = 1 })) }
    local arguments = "play --at 9:59.5 --seed 2 --bot expert --for 0:01 --json --user-dir %s --screenshot %s/frame.png"
    local run = t.vesper(arguments:format(folder, folder), environment)
    return run.report.hash, disk.read(folder .. "/frame.png")
  end
  local hash, english = play("LANG=en_GB.UTF-8 LANGUAGE=", {})
  local korean_hash, korean = play("LANG=ko_KR.UTF-8 LANGUAGE=", {})
  local chosen_hash, chosen = play("LANG=en_GB.UTF-8 LANGUAGE=", { language = "ko" })
  local plain_hash = play("", { shake = false, numbers = false, reduced_flashing = true, own_opacity = 0.2 })
  assert(english ~= korean and korean == chosen)
  t.equal({ korean_hash, chosen_hash, plain_hash }, { hash, hash, hash })
  t.equal(t.vesper("sim --at 9:59.5 --seed 2 --for 0:01 --json").report.hash, hash, "the hash with no window")
end)

t.test("a fresh profile keeps its unlocks, clues, recipes, endings and achievements apart", function()
  local fresh = require("rules.profile").new()
  fresh.unlocked["stage x"], fresh.story.achieved.first = true, true
  t.equal({ fresh.clues, fresh.recipes, fresh.story.endings }, { {}, {}, {} })
end)

t.test("with no settings file, binding a key leaves the controller's button alone", function()
  local input = require "ui.input"
  Player.open {}
  input.bind("key", "up", "I")
  t.equal({ input.binding("key", "up"), input.binding("button", "up") }, { "I", "dpup" })
end)
