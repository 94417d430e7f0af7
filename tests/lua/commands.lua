local disk = require "native.disk"
local json = require "native.json"
local tables = require "core.tables"
local t = ...

local REPORT =
  "bosses_killed damage errors hash kills level outcome packs peak_enemies quests ticks wall_ms worst_tick_ms"

-- A small game with numbers of its own. Its weapon prints the run that it finds itself in.
local GAME = {
  ["tiny/pack.lua"] = t.manifest("tiny", ""),
  ["tiny/game.lua"] = [[return game { name = "Tiny", character = "first", stage = "calm", gem = "gem",
    experience = function() return 5 end, typical_level = { [0] = 1, [120] = 3 }, reward = function() return 7 end }]],
  ["tiny/assets/maps/open.tmj"] = [[{ "orientation": "orthogonal", "width": 128, "height": 128,
    "tilewidth": 16, "tileheight": 16 }]],
  ["tiny/pickups/gem.lua"] = 'return pickup { name = "G", sprite = "icons/bread", on_collect = function() end }',
  ["tiny/characters/first.lua"] = 'return character { name = "1", sprite = "characters/rosie", weapon = "teller" }',
  ["tiny/characters/second.lua"] = [[return character { name = "2", sprite = "characters/rosie", weapon = "teller",
    stats = { max_health = 50 }, unlock = { text = "Never", when = function() return false end } }]],
  ["tiny/weapons/teller.lua"] = [[return weapon { name = "T", icon = "icons/bread", levels = { [2] = {}, [3] = {} },
    stats = { cooldown = 1e6 }, fire = function(w)
      local player = run.player
      print(("time %g, weapon %d, health %g, armor %g"):format(run.time, w.level, player.health, player.armor))
    end }]],
  ["tiny/passives/plate.lua"] = 'return passive { name = "P", icon = "icons/bread", bonus = { armor = 1 } }',
  ["tiny/upgrades/hide.lua"] = [[return upgrade { name = "U", icon = "icons/bread", costs = { 1, 1 },
    bonus = { armor = 10 } }]],
  ["tiny/enemies/biter.lua"] = [[return enemy { name = "B", sprite = "enemies/tooth_flower",
    health = 1, speed = 25, touch_damage = 20 }]],
  ["tiny/stages/calm.lua"] = [[return stage { name = "C", map = "open",
    timeline = { { at = "2:00", bookmark = "dusk" } } }]],
  ["tiny/stages/rough.lua"] = [[return stage { name = "R", map = "open",
    timeline = { { from = 0, spawn = "biter", per_second = 1 } } }]],
}

local function tiny(arguments, more_files)
  local mods = t.folder(tables.merged(GAME, more_files))
  return t.vesper(("sim --json --game tiny --mods %s %s"):format(mods, arguments))
end

local function keys_of(report) return table.concat(tables.keys(report), " ") end

t.test("an invincible bot kills both bosses and wins the night, and the report has every field", function()
  local run = t.vesper "sim --invincible --json"
  local report = run.report
  t.equal({ run.status, run.log, keys_of(report) }, { 0, "", REPORT })
  t.equal({ report.outcome, report.errors, report.packs }, { "won", {}, { "cursed_night" } })
  t.equal(report.bosses_killed, { "cursed_night:grimholt", "cursed_night:herald" })
  assert(report.ticks > 20 * 60 * 60 and report.kills >= 5000 and report.peak_enemies >= 400 and report.level > 1)
  assert(report.damage["cursed_night:scissors"] > 0 and report.wall_ms >= report.worst_tick_ms)
end)

t.test("the hash is the same in two processes, without SIMD and with a screenshot, and not for another seed", function()
  local command, picture = "sim --json --invincible --at 9:30 --for 2:00 ", t.folder() .. "/last.png"
  local hash = t.vesper(command).report.hash
  t.equal(t.vesper(command .. "--seed 1 --bot expert --lang ko").report.hash, hash, "with the defaults spelt out")
  t.equal(t.vesper(command, "VESPER_SIMD=off").report.hash, hash, "without SIMD")
  assert(t.vesper(command .. "--seed 2").report.hash ~= hash)

  local pictured = t.vesper(command .. "--screenshot " .. picture)
  t.equal({ pictured.log, pictured.report.hash }, { "", hash }, "with a screenshot")
  t.equal({ string.unpack(">I4I4", disk.read(picture), 17) }, { 640, 360, 25 }, "the picture's size")
end)

t.test("--game, --character, --give and --upgrade choose the run, whatever is unlocked", function()
  local plain = tiny "--for 1"
  t.equal({ plain.report.packs, plain.log }, { { "tiny" }, "time 0, weapon 1, health 100, armor 0\n" })
  local chosen = tiny "--for 1 --character tiny:second --give teller:3 --give=tiny:plate --upgrade hide:2"
  t.equal(chosen.log, "time 0, weapon 3, health 50, armor 21\n")
end)

t.test("--at takes a time or a bookmark, and grants a typical build unless --give is used", function()
  for _, at in ipairs { "2:00", "02:00", "120", "dusk" } do
    t.contains(tiny("--for 1 --at " .. at).log, "time 120, weapon 3,")
  end
  t.contains(tiny("--for 1 --at 2:00 --give plate").log, "time 120, weapon 1,")
end)

t.test("sim ends at --for, at death, or after an hour", function()
  local function ending(arguments)
    local run = tiny(arguments)
    return { run.status, run.report.outcome, run.report.ticks }
  end
  t.equal(ending "--at 1:00 --for 0:30", { 0, "stopped", 1800 })
  t.equal(ending "--bot idle", { 0, "stopped", 216000 })
  t.equal(ending "--bot idle --stage rough --for 1:00 --invincible", { 0, "stopped", 3600 })
  t.equal(ending("--bot idle --stage rough --for 1:00")[2], "died")
end)

t.test("the idle bot stands still, and the novice and the expert each outlive it their own way", function()
  local folder, reports = t.folder(), {}
  for _, bot in ipairs { "idle", "novice", "expert" } do
    reports[bot] = tiny(("--stage rough --for 1:00 --bot %s --record %s/%s"):format(bot, folder, bot)).report
  end
  t.equal(json.decode(disk.read(folder .. "/idle")).inputs, { reports.idle.ticks, 0, 0 })
  assert(reports.novice.ticks > reports.idle.ticks and reports.expert.ticks >= reports.novice.ticks)
  assert(reports.novice.hash ~= reports.expert.hash)
end)

t.test("only --save uses and credits the profile, in --user-dir", function()
  local user = t.folder()
  t.equal({ keys_of(tiny("--for 1 --user-dir " .. user).report), disk.list(user) }, { REPORT, {} })
  t.equal(tiny("--for 1 --save --user-dir " .. user).report.currency, 7)
  t.equal(tiny("--for 1 --save --user-dir " .. user).report.currency, 14)
  t.equal(json.decode(disk.read(user .. "/profiles/tiny.json")).currency, 14)
end)

t.test("packs in the user folder's mods load beside those of --mods", function()
  local user = t.folder { ["mods/mine/pack.lua"] = t.manifest("mine", 'tiny = "*"') }
  t.equal(tiny("--for 1 --user-dir " .. user).report.packs, { "tiny", "mine" })
end)

t.test("it works from any folder, with paths that are relative or have spaces and Hangul", function()
  local folder = t.folder { ["내 mods/mine/pack.lua"] = t.manifest "mine" }
  local command =
    "cd %s && timeout 60 %s/vesper sim --json --for 1 --user-dir user --mods '내 mods/' --record run.json"
  local output, status = t.shell(command:format(folder, t.build))
  t.equal({ status, json.decode(output).packs }, { 0, { "cursed_night", "mine" } })
  t.equal(disk.info(folder .. "/run.json"), "file")
end)

t.test("without --json the result is a few lines for people", function()
  t.contains(t.vesper("sim --for 0:02").output, "stopped at 0:02: level 1")
  t.contains(t.vesper("sim --help").output, "--invincible")
end)

t.test("a script's error gives status 1, and the run still finishes and reports", function()
  local stage = 'return stage { name = "C", map = "open", timeline = {},\n loop = function() error "boom" end }'
  local run = tiny("--for 2", { ["tiny/stages/calm.lua"] = stage })
  t.equal({ run.status, run.report.ticks }, { 1, 120 })
  t.equal(run.report.errors, { { pack = "tiny", file = "tiny/stages/calm.lua", line = 2, message = "boom" } })
  t.contains(run.log, "tiny/stages/calm.lua:2: boom")
end)

t.test("a game that does not load, or a file that cannot be written, gives status 1 and a report", function()
  local broken = tiny("", { ["tiny/game.lua"] = "return game {" })
  t.equal({ broken.status, keys_of(broken.report), broken.report.errors[1].file }, { 1, REPORT, "tiny/game.lua" })
  local unwritten = tiny(("--for 1 --record %s/file/run.json"):format(t.folder { file = "" }))
  t.equal({ unwritten.status, #unwritten.report.errors }, { 1, 1 })
end)

t.test("wrong usage gives status 2, says what is wrong, and prints nothing else", function()
  local cases = {
    ["smi"] = "did you mean sim?",
    ["sim --sed 3"] = "did you mean --seed?",
    ["sim --seed x"] = "whole number",
    ["sim --seed"] = "--seed needs N",
    ["sim extra"] = "the form is",
    ["sim --for 2.30"] = 'did you mean "2:30"?',
    ["sim --at noon"] = "--at must be a time",
    ["sim --bot clever"] = "idle, novice, expert or seeker",
    ["sim --stage town_squar"] = "did you mean town_square?",
    ["sim --character nobody"] = "there is no character nobody",
    ["sim --give scissors:99"] = "has levels 1 to",
    ["sim --upgrade nothing:1"] = "there is no upgrade nothing",
    ["sim --game nothing"] = "there is no game nothing",
    ["sim --lang xx"] = "--lang must be one of",
    ["sim --mods tests/run"] = "--mods takes a folder",
    ["pack tests/packs/ember"] = "name the archive",
    ["pack tests/run -o unwritten.pak"] = "is not a folder",
    ["bench tiles"] = "the benchmarks are clump, frames, horde, sprites, start",
    ["bench horde --count 0"] = "--count must be",
    ["replay"] = "the form is",
  }
  for arguments, message in pairs(cases) do
    local run = t.vesper(arguments)
    t.equal({ run.status, run.output }, { 2, "" }, arguments)
    t.contains(run.log, message)
  end
end)

t.test("a recording verifies, and one that has been tampered with does not", function()
  local path = t.folder() .. "/run.json"
  local played = t.vesper("sim --json --invincible --at 5:00 --for 0:20 --record " .. path).report
  local text = disk.read(path)
  local replay = t.vesper(("replay %s --verify --json"):format(path))
  t.equal({ replay.status, keys_of(replay.report) }, { 0, REPORT })
  t.equal({ replay.report.hash, replay.report.ticks }, { played.hash, 1200 })

  local edits = {
    function(recording) recording.setup.seed = 2 end,
    function(recording) recording.setup.seed = "two" end,
    function(recording) recording.setup.give = { { kind = "weapon", id = "cursed_night:scissors" } } end,
    function(recording) recording.setup.stage = "gone:stage" end,
    function(recording) recording.inputs = { 1200, 127, 0 } end,
    function(recording) recording.commands = { { tick = 1, name = "reload", arguments = { 1 } } } end,
    function(recording) recording.version = 99 end,
  }
  local tampered = tables.map(edits, function(edit)
    local recording = json.decode(text)
    edit(recording)
    return json.encode(recording)
  end)
  for index, contents in ipairs(tables.append(tampered, { text:sub(1, 200) })) do
    assert(disk.write(path, contents))
    local run = t.vesper(("replay %s --verify"):format(path))
    t.equal({ run.status, run.log:sub(1, #path + 1) }, { 1, path .. ":" }, "case " .. index)
  end
end)

t.test("pack writes an archive that plays, and nothing for a pack or a game with an error", function()
  local mods = t.folder()
  local function packed(contents)
    return t.vesper(("pack %s/tiny -o %s/new/tiny.pak"):format(t.folder(tables.merged(GAME, contents)), mods))
  end
  local refused = packed { ["tiny/enemies/biter.lua"] = "return enemy {}" }
  t.equal({ refused.status, disk.list(mods) }, { 1, {} })
  t.contains(refused.log, "tiny/enemies/biter.lua:1: needs the field health")

  t.equal(packed({}).status, 0)
  t.equal(t.vesper(("sim --json --for 1 --game tiny --mods %s/new"):format(mods)).report.packs, { "tiny" })
end)

t.test("bench horde does the baseline's work, and the horde stays a crowd", function()
  for count, kills in pairs { [1000] = 257, [10000] = 2704 } do
    local report = t.vesper("bench horde --json --count " .. count).report
    t.near(report.kills, kills, 0.15 * kills, "the kills")
    assert(report.mean_spacing >= 9 and report.ms_per_tick > 0)
  end
end)

t.test("bench sprites reports the time of a frame", function()
  local run = t.vesper "bench sprites --json --count 100"
  t.equal({ run.status, keys_of(run.report) }, { 0, "count ms_per_frame sprite" })
end)

t.test("bench frames plays the stress pack's fight through the window's own code", function()
  local run =
    t.vesper "bench frames --json --invincible --for 0:01 --mods tests/bench/stress --stage field --give areas"
  local report = run.report
  t.equal({ run.status, report.frames, report.most_enemies }, { 0, 60, 400 })
  assert(report.most_shots >= 30 and report.median_ms > 0 and report.median_ms <= report.worst_ms)
end)
