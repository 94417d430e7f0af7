local disk = require "native.disk"
local draw = require "native.draw"
local errors = require "core.errors"
local native = require "native.run"
local problems = require "core.problems"
local query = require "native.query"
local tables = require "core.tables"
local test = require "native.test"
local t = ...

local WEAPON = "weapons/nothing.lua"

---Its fields begin on line 2.
local function weapon(fields) return 'return weapon { name = "W", icon = "icons/bread",\n' .. fields .. " }" end

local function saying(text) return weapon(("fire = function() run:announce(%s) end"):format(text)) end

local function creature(kind, fields)
  return ('return %s { name = "C", sprite = "enemies/tooth_flower",\n%s }'):format(kind, fields)
end

local function stage(timeline) return 'return stage { name = "S", map = "open", timeline = {' .. timeline .. "} }" end

local function file_problems(scenario) return tables.map(scenario.library.problems, problems.format) end

local function last_note(scenario) return scenario.notes[#scenario.notes] end

local function shot_count() return query.pools().shots.used end

t.test("a weapon keeps its level and cooldown, and takes its new stats", function()
  local source = [[stats = { damage = %d, cooldown = 2 }, levels = { [2] = { damage = 1 } },
    fire = function(w) run:announce(("%%g at %%.0f"):format(w.damage, run.time)) end]]
  local scenario = t.scenario { files = { [WEAPON] = weapon(source:format(10)) }, give = { ["test:nothing"] = 2 } }
  scenario:play(1):save(WEAPON, weapon(source:format(20))):play(1.5)
  t.equal(scenario.notes, { "11 at 0", "21 at 2" })
end)

t.test("passives and upgrades keep their levels, and take their new bonuses", function()
  local passive = 'return passive { name = "P", icon = "icons/bread", bonus = { armor = %d } }'
  local upgrade = 'return upgrade { name = "U", icon = "icons/bread", costs = { 1, 2 }, bonus = { armor = %d } }'
  local scenario = t.scenario {
    files = { ["passives/p.lua"] = passive:format(1), ["upgrades/u.lua"] = upgrade:format(10) },
    give = { ["test:p"] = 3 },
    setup = { upgrades = { ["test:u"] = 2 } },
  }
  t.equal(scenario:ask("stats").armor, 23)
  t.equal(scenario:save("passives/p.lua", passive:format(2)):ask("stats").armor, 26)
  t.equal(scenario:save("upgrades/u.lua", upgrade:format(20)):ask("stats").armor, 46)
end)

t.test("orbiting shots that never expire are rebuilt at once", function()
  local source = [[equip = function(w)
    for angle in fan(0, %d) do w:shoot { angle = angle, motion = "orbit", distance = 30, lifetime = math.huge } end
  end]]
  local scenario = t.scenario({ files = { [WEAPON] = weapon(source:format(2)) } }):play(1)
  t.equal(shot_count(), 2)
  scenario:save(WEAPON, weapon(source:format(5))):play(1 / 60)
  t.equal(shot_count(), 5)
end)

t.test("a shot in flight finishes as it was fired", function()
  local source = [[stats = { cooldown = 99, critical_chance = 0, damage = %d },
    fire = function(w) w:shoot { angle = 0, on_hit = function() run:announce "%s" end } end]]
  local scenario = t.scenario {
    files = { [WEAPON] = weapon(source:format(10, "old")) },
    script = "run:spawn { enemy = 'dummy', x = run.player.x + 90, y = run.player.y }",
  }
  scenario:play(0.2):save(WEAPON, weapon(source:format(99, "new"))):play(1)
  t.equal({ scenario:damage_of "test:nothing", scenario.notes }, { 10, { "old" } })
end)

t.test("a boss keeps its place, share of health and phase; its loop restarts and its enter does not", function()
  local source = [[health = %d, phases = { %s
    { id = "first", until_health = 0.5, loop = function(boss) run:hurt(boss, { damage = 60 }) wait(99) end },
    { id = "second", enter = function() run:announce "enter" end, loop = function() run:announce "%s" wait(99) end } }]]
  local first = creature("boss", source:format(100, "", "old"))
  local scenario = t.scenario({ files = { ["bosses/b.lua"] = first }, timeline = "{ at = 0, boss = 'b' }" }):play(2)
  local before = scenario:ask("status").bosses[1]

  scenario:save("bosses/b.lua", creature("boss", source:format(1000, "{ id = 'added', until_health = 0.9 },", "new")))
  local after = scenario:play(0.5):ask("status").bosses[1]
  t.equal({ after.x, after.y, after.phase }, { before.x, before.y, "second" })
  t.near(scenario.enemies()[1].health, 400, 0.01)
  t.equal(scenario.notes, { "enter", "old", "new" })
end)

t.test("a timeline keeps its clock, and past events do not fire again", function()
  local function entry(at, text) return ("{ at = %d, run = function(run) run:announce %q end },"):format(at, text) end
  local scenario = t.scenario({ timeline = entry(1, "one") .. entry(3, "dropped") }):play(2)
  scenario:save("stages/field.lua", stage(entry(0, "past") .. entry(1, "one") .. entry(4, "four"))):play(3)
  t.equal({ scenario.notes, scenario:ask("status").seconds }, { { "one", "four" }, 5 })
end)

t.test("an enemy takes its new values and loop at once, and keeps its share of health", function()
  local scenario = t.scenario {
    files = { ["enemies/e.lua"] = creature("enemy", "health = 100") },
    script = "run:hurt(run:spawn({ enemy = 'e', x = run.player.x + 100, y = run.player.y })[1], { damage = 75 })",
  }
  local x = scenario:play(0.5).enemies()[1].x
  local changed = creature("enemy", "health = 200, speed = 30, loop = function() run:announce 'loop' wait(9) end")
  local after = scenario:save("enemies/e.lua", changed):play(1).enemies()[1]
  t.equal({ after.health, after.max_health, scenario.notes }, { 50, 200, { "loop" } })
  t.near(x - after.x, 30, 1)
end)

t.test("definitions that have not changed keep their tasks and their orders", function()
  local scenario = t.scenario {
    files = { [WEAPON] = weapon "equip = function() for step = 1, 3 do run:announce(tostring(step)) wait(1) end end" },
    script = "run:spawn({ enemy = 'dummy', x = 1000, y = 1000 })[1]:dash { angle = 0, distance = 60, seconds = 2 }",
  }
  scenario:play(1.5):save("lib/unrelated.lua", "return 1"):play(1)
  t.equal(scenario.notes, { "1", "2", "3" })
  t.near(scenario.enemies()[1].x, 1060, 1)
end)

t.test("what is alive outlives its deleted file, and nothing new spawns until the file is back", function()
  local source = creature("enemy", "health = 1")
  local scenario =
    t.scenario { files = { ["enemies/e.lua"] = source }, timeline = "{ from = 0, spawn = 'e', per_second = 5 }" }
  t.equal(#scenario:play(1).enemies(), 5)
  t.equal(#scenario:save("enemies/e.lua"):play(1).enemies(), 5)
  t.equal(#scenario:save("enemies/e.lua", source):play(1).enemies(), 10)
end)

t.test("a held weapon goes on firing when its file is deleted", function()
  local scenario = t.scenario { files = { ["weapons/w.lua"] = saying "'fired'" }, give = { ["test:w"] = 1 } }
  t.equal(#scenario:save("weapons/w.lua"):play(2.5).notes, 3)
  t.equal(scenario.library.registry:get("weapon", "test:w"), nil)
end)

t.test("a new file can be used at once", function()
  local scenario = t.scenario({}):save("enemies/new.lua", creature("enemy", "health = 7"))
  scenario:save("stages/field.lua", stage "{ at = 1, spawn = 'new' }"):play(2)
  t.equal(scenario.enemies()[1].health, 7)
end)

t.test("a new file takes over a bare name from a required pack", function()
  local scenario = t.scenario { timeline = "{ at = 1, spawn = 'tooth_flower' }" }
  scenario:save("enemies/tooth_flower.lua", creature("enemy", "health = 12345")):play(2)
  t.equal(scenario.enemies()[1].max_health, 12345)
end)

t.test("a changed module reloads the files that use it, through other modules too", function()
  local scenario = t.scenario {
    files = {
      ["lib/inner.lua"] = "return 'old'",
      ["lib/outer.lua"] = "return { word = require 'inner' }",
      [WEAPON] = "local outer = require 'outer'\n" .. saying "outer.word",
    },
  }
  t.equal(scenario:play(0.5):save("lib/inner.lua", "return 'new'"):play(1).notes, { "old", "new" })
  t.equal(file_problems(scenario:save "lib/inner.lua")[1], "test/lib/outer.lua:1: there is no module inner in lib/")
end)

t.test("a patch applies once when it or its target is saved, and is undone when it is deleted", function()
  local patch = 'return patch("weapon", "nothing", function(w) w.stats.damage = w.stats.damage + %d end)'
  local source = "stats = { damage = %d }, equip = function(w) run:announce(('%%g'):format(w.damage)) end"
  local scenario = t.scenario { files = { [WEAPON] = weapon(source:format(10)) } }
  t.equal(last_note(scenario:save("patches/p.lua", patch:format(1))), "11")
  t.equal(last_note(scenario:save("patches/p.lua", patch:format(2))), "12")
  t.equal(last_note(scenario:save(WEAPON, weapon(source:format(20)))), "22")
  t.equal(last_note(scenario:save "patches/p.lua"), "20")
end)

t.test("a sprite, a map and a text are replaced in place", function()
  local function sprite(name) return disk.read("tests/packs/ember/assets/sprites/" .. name .. ".png") end
  local function picture()
    draw.world {}
    return draw.checksum()
  end
  local scenario = t.scenario {
    files = {
      ["assets/sprites/thing.png"] = sprite "ember",
      ["enemies/e.lua"] = 'return enemy { name = "E", sprite = "thing", health = 1 }',
    },
    script = "run:spawn { enemy = 'e', x = run.player.x + 40, y = run.player.y }",
  }
  scenario:play(1)
  local before = picture()
  scenario:save("assets/sprites/thing.png", sprite "bell")
  assert(picture() ~= before)
  scenario:save("assets/sprites/thing.png", sprite "ember")
  t.equal(picture(), before)

  local place = { query.player() }
  scenario:save(
    "assets/maps/open.tmj",
    [[{ "orientation": "orthogonal", "width": 200, "height": 200, "tilewidth": 16, "tileheight": 16 }]]
  )
  t.equal({ query.map_size(), { query.player() } }, { 3200, place })
  t.equal(scenario:save("locale/en.lua", "return { greeting = 'Hi' }").library.registry.strings.en.greeting, "Hi")
end)

t.test("a map that cannot be read is reported until it is mended", function()
  local scenario = t.scenario {}
  local map = disk.read(scenario.mods .. "/test/assets/maps/open.tmj")
  scenario:save("assets/maps/open.tmj", map:sub(1, 20))
  scenario.session.report_asset_problems(scenario.library)
  t.contains(scenario.errors()[1], "test/assets/maps/open.tmj: is not valid JSON")
  t.equal(query.map_size(), 2048)
  t.equal(scenario:save("assets/maps/open.tmj", map).errors(), {})
end)

t.test("a replaced archive is reloaded, and a cut-off one leaves the old code running", function()
  local scenario = t.scenario {}
  local archive = scenario.mods .. "/more.pak"
  local function publish(word)
    local patch = 'return patch("weapon", "test:nothing", function(w) w.equip = function() run:announce "%s" end end)'
    local folder = t.folder { ["pack.lua"] = t.manifest("more", 'test = "*"'), ["patches/p.lua"] = patch:format(word) }
    assert(disk.zip(folder, archive))
    return scenario:save("notes.txt", word)
  end
  t.equal(last_note(publish "one"), "one")
  t.equal(last_note(publish "two"), "two")

  assert(disk.write(archive, disk.read(archive):sub(1, 100)))
  t.contains(file_problems(scenario:save("notes.txt", "cut"))[1], "more.pak")
  t.equal(scenario.library.registry:whole_scope(), { "base", "cursed_night", "test", "more" })
  t.equal({ last_note(publish "three"), file_problems(scenario) }, { "three", {} })
end)

t.test("after a syntax error the old code runs on, and the fix clears it", function()
  local scenario = t.scenario { files = { [WEAPON] = saying "'old'" } }
  t.equal(scenario:save(WEAPON, saying "'new' +"):play(0.5).notes, { "old" })
  t.equal(file_problems(scenario), { "test/weapons/nothing.lua:2: unexpected symbol near ')'" })
  t.equal(scenario:save(WEAPON, saying "'new'"):play(1).notes, { "old", "new" })
  t.equal(file_problems(scenario), {})
end)

t.test("a file seen half written or empty changes nothing", function()
  local scenario, whole = t.scenario { files = { [WEAPON] = saying "'old'" } }, saying "'new'"
  for _, length in ipairs { 0, 6, 13, 40, #whole - 1 } do
    t.contains(file_problems(scenario:save(WEAPON, whole:sub(1, length)))[1], "test/weapons/nothing.lua:")
  end
  scenario:save("pack.lua", ""):save(WEAPON, whole)
  t.equal(scenario:play(0.5).notes, { "old" })
  t.equal(scenario:save("pack.lua", t.manifest "test"):play(1).notes, { "old", "new" })
end)

t.test("a runtime error is reported once, parked, and runs again after a reload", function()
  local scenario =
    t.scenario { files = { [WEAPON] = weapon "fire = function(w) run:announce 'try'\n w.data.a.b = 1 end" } }
  scenario.expects_errors = true
  local count = #errors.all
  t.equal(scenario:play(3.5).notes, { "try" })
  t.equal(scenario.errors(), { "test/weapons/nothing.lua:3: attempt to index a nil value (field 'a')" })
  t.equal(#errors.all, count + 1)

  t.equal(scenario:save("lib/unrelated.lua", "return 1"):play(3).notes, { "try", "try" })
  t.equal(last_note(scenario:save(WEAPON, saying "'mended'"):play(1)), "mended")
  t.equal(scenario.errors(), {})
end)

t.test("enemies whose loop was parked all run again once it is mended", function()
  local source = "health = 1, loop = function() wait(0.1) run:announce(%s) wait(99) end"
  local broken = creature("enemy", source:format "nil")
  local scenario =
    t.scenario { files = { ["enemies/e.lua"] = broken }, timeline = "{ at = 0, spawn = 'e', count = 20 }" }
  scenario.expects_errors = true
  t.equal(#scenario:play(1).errors(), 1)
  t.equal(#scenario:save("enemies/e.lua", creature("enemy", source:format "'on'")):play(1).notes, 20)
end)

local STOPPED = ": this ran too long and was stopped (does a loop lack a wait?)"

local function runaway(name, place, options)
  t.test("an endless loop is stopped with its file and line, and the run goes on: " .. name, function()
    local scenario = t.scenario(options)
    scenario.expects_errors = true
    t.equal(scenario:play(1):ask("result").ticks, 60)
    t.equal(scenario.errors(), { "test/" .. place .. STOPPED })
    t.equal(#scenario.session.recording.stops, 1)
  end)
end

runaway("plain", WEAPON .. ":3", { files = { [WEAPON] = weapon "fire = function()\n while true do end end" } })

runaway("inside pcall", WEAPON .. ":3", {
  files = { [WEAPON] = weapon "fire = function()\n while true do pcall(function() while true do end end) end end" },
})

runaway("firing shots", WEAPON .. ":3", {
  files = { [WEAPON] = weapon "fire = function(w)\n while true do w:shoot { lifetime = 0.1 } end end" },
})

runaway("in every one of 200 enemies", "enemies/e.lua:3", {
  files = { ["enemies/e.lua"] = creature("enemy", "health = 1, loop = function() wait(0.1)\n while true do end end") },
  timeline = "{ at = 0, spawn = 'e', count = 200 }",
})

runaway("in a handler", WEAPON .. ":3", {
  files = { [WEAPON] = weapon "equip = function() run:on('player_hurt',\n function() repeat until false end) end" },
  script = "for _ = 1, 5 do wait(0.1) run.player:hurt(1) end",
})

t.test("an endless loop at load time is stopped with its file and line, and the old code runs on", function()
  local scenario = t.scenario { files = { [WEAPON] = saying "'old'" } }
  scenario:save(WEAPON, "\nwhile true do end\n" .. saying "'new'")
  t.equal(file_problems(scenario), { "test/weapons/nothing.lua:2" .. STOPPED })
  t.equal(scenario:play(0.5).notes, { "old" })
end)

t.test("after many saves each handler fires once, and memory has not grown", function()
  local source = "equip = function() run:on('player_hurt', function() run:announce '%d' end) end,\n"
    .. "fire = function() wait(3600) end"
  local scenario = t.scenario { script = "wait(100) run.player:hurt(1)" }
  local function memory_after(first, last)
    for version = first, last do
      scenario:save(WEAPON, weapon(source:format(version))):play(1)
    end
    return native.memory()
  end
  local settled = memory_after(1, 30)
  assert(memory_after(31, 60) < settled * 1.05)
  t.equal(scenario:play(41).notes, { "60" })
end)

t.test("saves by renaming, in place and twice in one second are each seen by the watcher", function()
  local scenario = t.scenario { files = { [WEAPON] = saying "'0'" } }
  local path = scenario.mods .. "/test/" .. WEAPON
  local function write(target, word)
    local file = assert(io.open(target, "w"))
    file:write(saying(word)):close()
  end
  local function reloaded_word()
    for _ = 1, 2000 do
      if disk.has_changed() and scenario.library:refresh()[1] then
        scenario.session:reload(false)
        return last_note(scenario:play(1))
      end
      test.sleep(0.005)
    end
  end

  assert(scenario.library:watch())
  for version = 1, 3 do
    write(path .. ".tmp", ("'%d'"):format(version))
    assert(os.rename(path .. ".tmp", path))
    t.equal(reloaded_word(), tostring(version))
  end
  write(path, "'4'")
  write(path, "'5'")
  t.equal(reloaded_word(), "5")
end)

t.test("a byte-order mark and CRLF line ends load, with right line numbers", function()
  local function as_on_windows(text) return "\xEF\xBB\xBF" .. text:gsub("\n", "\r\n") end
  local scenario = t.scenario { files = { [WEAPON] = as_on_windows(saying "'한글'") } }
  t.equal(scenario:play(0.1).notes, { "한글" })
  scenario:save(WEAPON, as_on_windows(weapon "\nstats = {\n damge = 1 }, fire = print"))
  t.contains(file_problems(scenario)[1], "nothing.lua:4: stats.damge")
  t.contains(file_problems(scenario:save(WEAPON, as_on_windows(weapon "\n\n= 1")))[1], "nothing.lua:4: ")
end)

t.test("Korean text saved as CP949 or UTF-16 is refused with the file and the cure", function()
  local scenario = t.scenario {}
  local expected = "test/weapons/nothing.lua:%d: this file is in another encoding; save it as UTF-8"
  t.equal(file_problems(scenario:save(WEAPON, saying "'\xC7\xD1\xB1\xDB'")), { expected:format(2) })
  t.equal(file_problems(scenario:save(WEAPON, "\xFF\xFEr\0e\0")), { expected:format(1) })
  t.equal(file_problems(scenario:save(WEAPON, "r\0e\0t\0")), { expected:format(1) })
end)

t.test("curly quotes and odd spaces pasted from a page are named", function()
  local scenario = t.scenario {}
  t.contains(file_problems(scenario:save(WEAPON, saying "“hi”"))[1], "nothing.lua:2: the character “ (U+201C)")
  t.contains(file_problems(scenario:save(WEAPON, saying "'한',\u{A0}1"))[1], "(U+00A0)")
end)

t.test('"2:30", "02:30" and 150 are one time, and "2.30" is refused with a hint', function()
  local scenario = t.scenario {}
  for _, written in ipairs { '"2:30"', '"02:30"', "150", '"0:02:30"' } do
    scenario:save("stages/field.lua", stage(("{ at = %s, bookmark = 'b' }"):format(written)))
    t.equal(
      { scenario.library.registry:get("stage", "test:field").timeline[1].at, file_problems(scenario) },
      { 150, {} }
    )
  end
  scenario:save("stages/field.lua", stage "{ at = '2.30', bookmark = 'b' }")
  t.contains(file_problems(scenario)[1], '(did you mean "2:30"?)')
end)

t.test("a recording with reloads and a choice made with pairs replays in another process", function()
  local source = [[fire = function(w)
    for _, angle in pairs { north = -90, east = 0, south = 90, west = %d } do w:shoot { angle = angle } wait(0.1) end
  end]]
  local first = weapon(source:format(180))
  local scenario = t.scenario { files = { [WEAPON] = first, ["lib/old.lua"] = "return 1" } }
  scenario:play(1.5, 1, 0):save(WEAPON, weapon(source:format(135))):play(1, 0, 1)
  scenario:save("lib/old.lua"):save("lib/new.lua", "return 2"):save(WEAPON, weapon(source:format(45))):play(0.9)
  scenario.session:finish()
  local path = t.folder() .. "/run.json"
  assert(scenario.session.recording:write(path))

  local function replayed()
    local replay = t.vesper(("replay %s --verify --json --mods %s"):format(path, scenario.mods))
    return { replay.status, replay.log, replay.report.hash }
  end
  t.equal(replayed(), { 0, "", scenario.session.result.hash }, "from the files as they were left")
  scenario:save(WEAPON, first)
  t.equal(replayed(), { 0, "", scenario.session.result.hash }, "from the files as they began")
end)
