local Tape = require "core.tape"
local Transport = require "tools.dev.transport"
local bots = require "tools.bots"
local native = require "native.run"
local random = require "native.random"
local tables = require "core.tables"
local t = ...

local WEAPON = "weapons/nothing.lua"
local DUMMY = "run:spawn { enemy = 'dummy', x = run.player.x + 40, y = run.player.y }"

local function weapon(damage, comment)
  return ([[return weapon { name = "W", icon = "icons/bread", -- %s
    stats = { damage = %d, cooldown = 1, critical_chance = 0 },
    fire = function(w) wait(0.5) w:hurt(w:nearest_enemy()) end }]]):format(comment or "", damage)
end

local function with_transport(scenario, pilot)
  scenario.transport = Transport.new(scenario.session)
  t.after(function() scenario.transport.history:discard() end)
  function scenario.frames(count)
    for _ = 1, count do
      scenario.transport:frame(function()
        (pilot or function(session) session:step(0, 0) end)(scenario.session)
        return true
      end)
    end
  end
  return scenario, scenario.transport, scenario.session
end

local function night(at, files, give)
  local setup = { stage = "cursed_night:town_square", character = "cursed_night:rosie", at = at, invincible = true }
  return with_transport(
    t.scenario { setup = setup, files = files, give = give, is_checked = true },
    bots.pilot("expert", 1)
  )
end

local function bench() return with_transport(t.scenario { files = { [WEAPON] = weapon(10) }, script = DUMMY }) end

t.test("rewinding and replaying gives the same hash at random points, across level-ups and boss phases", function()
  local scenario, transport, session = night(590)
  local hashes, phases, levels = {}, {}, {}
  for tick = 1, 4500 do
    scenario.frames(1)
    local status = session:ask "status"
    hashes[tick], levels[status.level] = session:ask "hash", true
    phases[status.bosses[1] and status.bosses[1].phase or "none"] = true
    if tick == 1800 then
      session:command(
        "console",
        "for _, e in ipairs(player:nearest_enemies(63, 999)) do if e.rank == 'boss' then run:hurt(e, { damage = \z
          e.health * 0.6 }) end end"
      )
    end
  end
  assert(#tables.keys(phases) >= 3 and #tables.keys(levels) >= 3, "the stretch should hold level-ups and phases")
  local recorded, stream = tables.deep_copy(session.recording), random.stream(1, "points")

  for _ = 1, 10 do
    local tick = random.draw(stream, 4499)
    transport:seek(tick)
    while transport.goal do
      scenario.frames(1)
    end
    t.equal({ session.recording.ticks, session:ask "hash" }, { tick, hashes[tick] }, "after seeking")
  end
  transport:wind(4500, math.huge)
  t.equal(session:ask "hash", hashes[4500])
  t.equal(tables.deep_copy(session.recording), recorded, "the recording")
end)

t.test("after a rewind the same inputs play out under the edit", function()
  local scenario, transport = bench()
  scenario.frames(600)
  t.equal(scenario:damage_of "test:nothing", 100)
  scenario:save(WEAPON, weapon(25))
  transport:seek(230)
  t.equal(scenario:damage_of "test:nothing", 40)
  scenario.frames(370)
  t.equal({ scenario:damage_of "test:nothing", transport.future.ticks }, { 40 + 6 * 25, 0 })
end)

t.test("going back further keeps the newest script, and the past keeps the script that it had", function()
  local scenario, transport = bench()
  scenario.frames(230)
  scenario:save(WEAPON, weapon(20)).frames(240)
  scenario:save(WEAPON, weapon(50)).frames(60)
  transport:seek(350)
  t.equal(scenario:damage_of "test:nothing", 4 * 10 + 2 * 20)
  transport:seek(110)
  scenario.frames(120)
  t.equal(scenario:damage_of "test:nothing", 2 * 10 + 2 * 50)
end)

t.test("a death can be rewound, and a save made meanwhile takes effect", function()
  local scenario, transport, session = bench()
  scenario.frames(110)
  session:command("console", "player:hurt(1e6)")
  t.equal(session.result.outcome, "died")
  scenario:save(WEAPON, weapon(70))
  transport:seek(50)
  transport:take_over()
  scenario.frames(180)
  t.equal({ session.activity, scenario:damage_of "test:nothing" }, { nil, 10 + 3 * 70 })
end)

t.test("a recorded choice of card waits for its offer, or is brought forward to it", function()
  for _, seconds in ipairs { 0.5, 2 } do
    local scenario =
      t.scenario { script = ("wait(%g) run.player:gain_experience(1) run.player:open_chest()"):format(seconds) }
    local tape =
      Tape.new { { ticks = 60, x = 0, y = 0 }, { name = "choose", arguments = { 3 } }, { ticks = 120, x = 0, y = 0 } }
    repeat
    until not tape:play(scenario.session)
    t.equal(scenario.session.recording.commands, { { tick = seconds * 60 + 1, name = "choose", arguments = { 3 } } })
    t.clean_up()
  end
end)

t.test("snapshots thin out with age, and reach back to the start", function()
  local scenario, transport = bench()
  scenario.frames(10 * 60 * 60)
  local moments = transport.history.moments
  t.equal({ #moments <= 32, moments[1].mark.ticks }, { true, 0 })
  for index = 2, #moments do
    local gap, age = moments[index].mark.ticks - moments[index - 1].mark.ticks, 36000 - moments[index].mark.ticks
    assert(gap <= 180 + age / 3, ("a gap of %d ticks at an age of %d"):format(gap, age))
  end
end)

t.test("speeds run from a quarter to sixteen times, and a step is one tick", function()
  local scenario, transport, session = bench()
  for _, case in ipairs { { 0.01, 2 }, { 1, 10 }, { 99, 138 } } do
    transport:set_speed(case[1])
    scenario.frames(8)
    t.equal(session.recording.ticks, case[2])
  end
  transport:step(1)
  scenario.frames(8)
  t.equal(session.recording.ticks, 139)
end)

local function next_pass(scenario)
  local loop = scenario.transport.loop
  local passes = loop.passes
  repeat
    scenario.frames(1)
  until loop.passes > passes
  return loop.previous
end

t.test("passes of a loop give identical figures when only a comment is edited, and others for a real edit", function()
  local PATCH = "patches/p.lua"
  local patch = "return patch('%s', 'cursed_night:%s', function(it) %s end)"
  local scenario, transport, session = night(
    600,
    { [PATCH] = patch:format("weapon", "scissors", "") },
    { ["cursed_night:scissors"] = 8 }
  )
  scenario.frames(900)
  transport:begin_loop(420, 900)
  local first, build = next_pass(scenario), session:ask("status").weapons
  assert(first.dealt > 0 and first.kills > 0)
  t.equal(next_pass(scenario), first, "the second pass")

  for _, target in ipairs { { "weapon", "scissors" }, { "boss", "grimholt" }, { "stage", "town_square" } } do
    scenario.frames(100)
    scenario:save(PATCH, patch:format(target[1], target[2], "--[[ a comment ]]"))
    t.equal(next_pass(scenario), first, "the pass after a comment in the " .. target[1])
  end
  scenario:save(PATCH, patch:format("weapon", "scissors", "it.stats.damage = it.stats.damage * 20"))
  assert(next_pass(scenario).dealt > 1.5 * first.dealt)
  t.equal({ transport.loop.before_edit, session:ask("status").weapons }, { first, build })
end)

t.test("a pass counts the damage taken, and the player outlives it", function()
  local scenario, transport, session = with_transport(t.scenario {
    setup = { invincible = true },
    script = "while true do wait(1) run.player:hurt(70) end",
  })
  scenario.frames(250)
  transport:begin_loop(0, 250)
  t.equal(next_pass(scenario).taken, 4 * 70)
  transport:end_loop()
  scenario.frames(250)
  t.equal({ session.activity, session:ask("tally").taken }, { nil, 0 })
end)

t.test("a run that was edited, rewound and looped leaves a recording that verifies", function()
  local scenario, transport, session = bench()
  scenario.frames(300)
  scenario:save(WEAPON, weapon(20)).frames(30)
  transport:seek(100)
  scenario.frames(100)
  transport:begin_loop(50, 200)
  scenario:save(WEAPON, weapon(30)).frames(200)
  session:finish()
  local path = t.folder() .. "/run.json"
  assert(session.recording:write(path))
  local run = t.vesper(("replay %s --verify --json --mods %s"):format(path, scenario.mods))
  t.equal({ run.status, run.log, run.report.hash }, { 0, "", session.result.hash })
end)

t.test("500 reloads, good and broken, lose no run state and leak nothing", function()
  local scenario, _, session = bench()
  local BROKEN = { "return weapon {", "return weapon { nmae = 1 }", "error 'at load'", "" }
  local stream, damage, expected, memory = random.stream(1, "edits"), 10, 0, {}
  session:command("console", "held('nothing').data.kept = 42 give('gears', 1) shards(7)")
  scenario.frames(45)
  for save = 1, 500 do
    local broken = BROKEN[random.draw(stream, 2 * #BROKEN)]
    damage = broken and damage or save
    scenario:save(WEAPON, broken or weapon(damage))
    t.equal(#scenario.library.problems, broken and 1 or 0)
    if save % 25 == 0 then
      scenario.frames(60)
      expected = expected + damage
    end
    if save % 250 == 0 then
      session.recording:cut(scenario.transport.history.moments[1].mark) -- it holds each save's source, by design
      local moments = scenario.transport.history.moments
      while moments[2] do -- and each of these holds the packs as they were
        native.discard(table.remove(moments).snapshot)
      end
      collectgarbage()
      table.insert(memory, { run = native.memory(), shell = collectgarbage "count" })
    end
  end
  t.equal(scenario:damage_of "test:nothing", 10 + expected)
  t.equal(session:command("console", "held('nothing').data.kept, held('gears').level, run.time").text, "42  1  20.75")
  t.equal(session:ask("status").currency, 7)
  t.near(memory[2].run, memory[1].run, 256 << 10, "the run's bytes")
  t.near(memory[2].shell, memory[1].shell, 64, "the shell's kilobytes")
end)
