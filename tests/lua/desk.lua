-- The designer's tools, through the window's keys and the real program's standard input.

local app = require "ui.app"
local complete = require "tools.dev.completion"
local console = require "tools.dev.console"
local device = require "native.test"
local disk = require "native.disk"
local draw = require "native.draw"
local errors = require "core.errors"
local gauges = require "tools.dev.gauges"
local arrows = require "ui.arrows"
local inspector = require "tools.dev.inspector"
local json = require "native.json"
local messages = require "ui.messages"
local query = require "native.query"
local tables = require "core.tables"
local ui = require "ui.main"
local t = ...
local Player = assert(loadfile "tests/lua/support/player.lua")(t)

local TOWN = { game = "cursed_night", stage = "cursed_night:town_square", character = "cursed_night:rosie", seed = 1 }

local function open_desk(setup, mods)
  local function first_run(base) return tables.merged(base, TOWN, setup) end
  local designer = Player.open { is_scratch = true, desk = {}, first_run = first_run, mods = mods }
  t.after(function() app.transport.history:discard() end)
  function designer.key(name)
    device.key(name, true)
    device.key(name, false)
    designer:wait(1)
  end
  return designer
end

local function say(line)
  console.carry_out(line)
  return console.transcript[#console.transcript].words
end

local function texts(rows)
  return table.concat(tables.map(rows, function(row) return row.words or table.concat(row, "|") end), "\n")
end

t.test("the console evaluates Lua, keeps its globals, and explains mistakes without ending the run", function()
  open_desk()
  t.equal(say "1 + 1, 'two', { 3, four = 4 }", "2  two  { 3, four = 4 }")
  say "kept = player.max_health"
  t.equal(say "kept == player.health", "true")
  t.contains(say "give('gaers')", "did you mean gears")
  t.contains(say "give gears 99", "levels 1 to")
  t.contains(say "1 +", "near")
  t.contains(say "io.open('x')", "io is not defined")
  t.contains(say "while true do end", "ran too long")
  t.contains(say "rewind('far')", "number of seconds")
  t.equal({ Player.errors(), say "run.kills" }, { {}, "0" })
end)

t.test("give, spawn, boss, invincible and shards change the run", function()
  open_desk()
  for _, line in ipairs { "give gears 3", "give('gears')", "shards 120", "invincible", "player:hurt(50)" } do
    say(line)
  end
  local alive = query.alive()
  say 'spawn("shadow_cat", 12)'
  t.equal(query.alive(), alive + 12)
  say "boss grimholt wrath"
  local status = Player.status()
  t.equal({ status.weapons[2], status.currency }, { { id = "cursed_night:gears", level = 4 }, 120 })
  t.equal({ status.health, status.bosses[1].phase }, { status.max_health, "wrath" })
end)

t.test("jump goes to a time, a bookmark or a boss's phase, with a build to match", function()
  local designer = open_desk { invincible = true }
  t.equal({ say "jump 3:30", say "jump horde" }, { "jumped to 3:30", "jumped to 15:00" })
  assert(#Player.status().weapons > 3)
  t.equal(say "jump grimholt wrath", "jumped to 10:00")
  designer:wait(120)
  t.equal(tables.map(Player.status().bosses, function(boss) return boss.phase end), { "wrath" })
  t.contains(say "jump nowhere", "a bookmark: elites")
end)

t.test("the console's line has completion and history", function()
  local designer = open_desk()
  local function type_in(words) ui.input { type = "text", name = words, value = 0 } end
  device.key("`", true)
  designer:wait(1)
  type_in "`"
  device.key("`", false)
  designer:wait(1)
  for _, part in ipairs { "gi", " gea" } do
    type_in(part)
    designer.key "Tab"
  end
  designer.key "Return"
  designer.key "Up"
  designer.key "Return"
  designer:look "console"
  designer.key "Escape"
  t.equal({ Player.screen(), Player.status().weapons[2] }, { "night", { id = "cursed_night:gears", level = 2 } })
  t.equal({ complete("boss grimholt wr", app.registry()) }, { "wr", { "wrath" } })
  t.equal({ complete("player:hea", app.registry()) }, { "hea", { "heal", "healing", "health" } })
end)

t.test("keys pause, step, rewind and loop, and moving takes over from what was rewound", function()
  local designer = open_desk()
  designer:walk("right", 700)
  designer.key "K"
  local paused = app.transport:span()
  designer:wait(5)
  for _, name in ipairs { ".", ".", "," } do
    designer.key(name)
  end
  t.equal(app.transport:span(), paused + 1)

  designer.key "R"
  t.equal({ app.transport:span() }, { paused - 599, paused + 2 })
  designer.key "K"
  local before = query.player()
  designer:wait(30)
  assert(query.player() > before, "the recorded walk should play again")
  designer:tap "left"
  t.equal(app.transport.future.ticks, 0)

  designer.key "["
  designer:wait(20)
  designer.key "]"
  designer:wait(50)
  t.equal(app.transport.loop.passes, 2)
  designer.key "L"
  t.equal(app.transport.loop, nil)
end)

t.test("dragging the bar scrubs, and a death can be rewound from its result screen", function()
  local designer = open_desk()
  designer:wait(198)
  designer:point(196 + 388 // 2, 312, "left")
  t.equal({ app.transport:span() }, { 100, 201 })
  say "pause off"
  designer:wait(110)
  say "player:hurt(1e6)"
  designer:wait(220)
  t.equal(Player.screen(), "result")
  designer.key "R"
  t.equal({ Player.screen(), Player.status().health > 0 }, { "night", true })
end)

t.test("the inspector shows each modifier's source, and the line at which a task waits", function()
  local designer = open_desk { invincible = true, upgrades = { ["cursed_night:health"] = 2 } }
  designer.key "F3"
  designer:point(arrows.on_screen(query.player()))
  local x, y = arrows.on_screen(query.player())
  designer:point(x // 1, y // 1, "left")
  t.contains(texts(inspector.rows()), "upgrade health|+")

  say "boss grimholt"
  designer:wait(2)
  local boss = Player.status().bosses[1]
  x, y = arrows.on_screen(boss.x, boss.y)
  designer:point(x // 1, y // 1, "left")
  assert(
    texts(inspector.rows()):find "^cursed_night:grimholt\nwaits at bosses/grimholt.lua:%d+|",
    texts(inspector.rows())
  )
  designer:look "inspector"
end)

t.test("each overlay draws something, and none changes the run", function()
  local designer = open_desk { at = 600, invincible = true }
  designer:wait(30)
  designer.key "K"
  local hash = app.session:ask "hash"
  for _, name in ipairs { "F1", "F2", "F3", "F4", "F5", "F6", "F7" } do
    designer:look()
    local plain = draw.checksum()
    designer.key(name)
    designer:look("overlay " .. name)
    designer.key(name)
    assert(draw.checksum() ~= plain, name .. " drew nothing")
  end
  t.equal(app.session:ask "hash", hash)

  designer.key "F6"
  designer.key "K"
  designer:wait(90)
  t.contains(texts(gauges.frames()), "steering")
  t.contains(texts(gauges.frames()), ".lua")
  designer.key "F6"
end)

t.test("the training ground has one weapon against dummies that stay, or against a steady horde", function()
  local designer = open_desk()
  say "train gears 3"
  gauges.damage()
  designer:wait(240)
  t.equal(Player.status().weapons, { { id = "cursed_night:gears", level = 3 } })
  assert(tonumber(gauges.damage()[2][2]) > 0 and Player.status().kills == 0 and query.alive() >= 4)

  local run = t.vesper "sim --train scissors:8 --against horde --for 0:40 --json"
  t.equal({ run.report.outcome, run.report.level, run.report.peak_enemies }, { "stopped", 1, 80 })
  assert(run.report.kills > 100)
  t.contains(t.vesper("sim --train grimholt:nap").log, "has the phases")
end)

t.test("a boss's phase repeats in the training ground", function()
  local designer = open_desk()
  say "train grimholt 1"
  designer:wait(2)
  local phase = Player.status().bosses[1].phase
  say "for _, e in ipairs(player:nearest_enemies(9)) do run:hurt(e, { damage = e.health * 0.9 }) end"
  designer:wait(2)
  local bosses = Player.status().bosses
  t.equal({ #bosses, bosses[1].phase, bosses[1].share > 0.95 }, { 1, phase, true })
end)

t.test("the error panel shows the message, the lines round it and the stack", function()
  local mods = t.folder {
    ["p/pack.lua"] = t.manifest "p",
    ["p/lib/aim.lua"] = "return function(w)\n  local target = nil\n  w:angle_to(target.place)\nend",
    ["p/weapons/w.lua"] = "local aim = require 'aim'\nreturn weapon { name = 'W', icon = 'icons/bread', fire = \z
      function(w)\n  aim(w)\nend }",
  }
  local designer = open_desk({ give = { { kind = "weapon", id = "p:w", level = 1 } } }, mods)
  designer:look "error"
  local shown = texts(messages.panel_lines(errors.standing()))
  for _, part in ipairs {
    "p/lib/aim.lua:3: attempt to index",
    "local target = nil",
    "▶ 3",
    "called from p/weapons/w.lua:3",
  } do
    t.contains(shown, part)
  end
end)

t.test("the last twenty runs are kept as recordings, and they verify", function()
  local folder = t.folder { ["recordings/mine.json"] = "{}" }
  for number = 1, 20 do
    assert(disk.write(("%s/recordings/%d-old.json"):format(folder, number), "{}"))
  end
  local played = t.vesper(("play --for 0:00.5 --upgrade health:2 --json --user-dir %s"):format(folder))
  local names = disk.list(folder .. "/recordings")
  t.equal({ #names, disk.info(folder .. "/recordings/1-old.json"), names[#names] }, { 21, nil, "mine.json" })
  local newest = tables.find(names, function(name) return name:find "town_square" end)
  local replayed = t.vesper(("replay %s/recordings/%s --verify --json"):format(folder, newest))
  t.equal({ replayed.status, replayed.report.hash }, { 0, played.report.hash })
end)

t.test("a resumed run's recording verifies", function()
  local folder = t.folder()
  local player =
    Player.open { folder = folder, first_run = function(base) return tables.merged(base, TOWN, { at = 300 }) end }
  player:walk("left", 200)
  player:close()
  player = Player.open { folder = folder }
  player:choose "title.resume"
  player:tap "back"
  player:walk("up", 100)
  player:close()
  local names = disk.list(folder .. "/recordings")
  assert(json.decode(disk.read(folder .. "/recordings/" .. names[2])).setup.suspended)
  local run = t.vesper(("replay %s/recordings/%s --verify"):format(folder, names[2]))
  t.equal({ run.status, run.log }, { 0, "" })
end)

t.test("--verify names the first tick that differs and the pack that was edited; a script's error replays", function()
  local stage = "return stage { name = 'S', map = 'town_square', timeline = { { at = 1, run = function() error \z
    'oops' end },\n" .. "{ at = %d, spawn = 'shadow_cat' } } }"
  local mods = t.folder { ["p/pack.lua"] = t.manifest "p", ["p/stages/s.lua"] = stage:format(3) }
  local path = t.folder() .. "/run.json"
  local verify = ("replay %s --verify --json --mods %s"):format(path, mods)
  t.vesper(("sim --stage s --for 0:05 --mods %s --record %s"):format(mods, path))
  local run = t.vesper(verify)
  t.equal({ #run.report.errors, run.report.errors[1].message, run.report.first_difference }, { 1, "oops" })

  assert(disk.write(mods .. "/p/stages/s.lua", stage:format(3) .. " -- a comment"))
  t.contains(t.vesper(verify).log, "plays as it was recorded, though the scripts of the pack p have been edited")
  assert(disk.write(mods .. "/p/stages/s.lua", stage:format(2)))
  run = t.vesper(verify)
  t.equal({ run.status, run.report.first_difference }, { 1, 121 })
  t.contains(run.log, "first differs at tick 121")
end)

t.test("a recording is shown with the time controls, and ends as it did", function()
  local path = t.folder() .. "/run.json"
  local hash = t.vesper(("sim --at 5:00 --for 0:20 --invincible --json --record %s"):format(path)).report.hash
  local recording = require("core.recording").read(path)
  local viewer = Player.open {
    is_scratch = true,
    desk = { recording = recording },
    first_run = function() return recording.setup end,
  }
  say "speed 16"
  viewer:wait(50)
  say "rewind 8"
  viewer:tap "left"
  viewer:wait(70)
  t.equal({ Player.screen(), app.session.result.hash }, { "result", hash })
end)

---Runs `vesper dev` in a copy of the checkout. Each step is a shell command and then text to wait for in the log;
---in them, `say` writes a line to the console.
local function in_checkout(steps)
  local folder = t.folder()
  local script = { 'say() { echo "$1"; }; cd ' .. folder }
  for _, step in ipairs(steps) do
    table.insert(
      script,
      ("%s; for _ in $(seq 600); do grep -qF -- %q log && break; sleep 0.05; done"):format(step[1], step[2])
    )
  end
  assert(disk.write(folder .. "/steps", table.concat(script, "\n") .. "\nsay quit\n"))
  t.shell(
    ("mkdir %s/build && cp -r scripts %s && cp %s/vesper %s/game.pak %s/build"):format(
      folder,
      folder,
      t.build,
      t.build,
      folder
    )
  )
  t.shell(("cp -r content %s && mkdir %s/assets && cp -r assets/sprites assets/maps assets/sounds assets/music \z
      %s/assets"):format(folder, folder, folder))
  local command =
    "cd %s && touch log && sh steps | timeout 170 build/vesper dev --at 5:00 --give gears:3 --invincible \z
      --user-dir user 2>log"
  t.shell(command:format(folder))
  return disk.read(folder .. "/log")
end

t.test(
  "standard input is a console; a screen reloads in place, and an edit to the rules restarts the run as it was",
  function()
    local log = in_checkout {
      { "say 'kept = 5'; say 'step 90'; say 'rewind(1)'", "rewound" },
      { [[sed -i 's/^local hud = .*/& print "new hud"/' scripts/ui/hud.lua]], "reloaded scripts/ui/hud.lua" },
      { [[say '"kept " .. kept']], "kept 5" },
      { "echo 'if' >>scripts/rules/player.lua", "scripts/rules/player.lua:" },
      {
        [[sed -i '$d' scripts/rules/player.lua
        sed -i 's/^local HEAD_HEIGHT.*/& error "broken rules"/' scripts/rules/player.lua]],
        "broken rules",
      },
      {
        [[sed -i 's/error "broken rules"/print "new rules"/' scripts/rules/player.lua]],
        "reloaded scripts/rules/player.lua",
      },
      { [[say '("gears %d at %.0f"):format(held("gears").level, run.time // 20 * 20)']], "gears 3" },
    }
    for _, part in ipairs { "rewound 1.0 s", "new hud", "kept 5", "broken rules", "new rules", "gears 3 at 300" } do
      t.contains(log, part)
    end
  end
)
