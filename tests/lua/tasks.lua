local draw = require "native.draw"
local query = require "native.query"
local t = ...

local TICK = "local function tick() return math.floor(run.time * 60 + 0.5) end "

local function looper(loop)
  local template = [[return enemy {
    name = "Looper", sprite = "enemies/tooth_flower", health = 10, movement = "still",
    loop = function(enemy) %s end }]]
  return { ["enemies/looper.lua"] = template:format(loop) }
end

local function shot_count() return query.pools().shots.used end

t.test("wait carries its remainder, so many short waits add up exactly", function()
  local script = TICK
    .. "for _ = 1, 100 do wait(0.04) end note(tick()) for _ = 1, 120 do wait(1 / 240) end note(tick())"
  t.equal(t.scenario({ script = script }):play(5).notes, { "240", "270" })
end)

t.test("wait with no time, zero or less takes one tick, and an endless one never ends", function()
  local script = TICK .. "wait() wait(0) wait(-1) note(tick()) wait(math.huge) note 'never'"
  t.equal(t.scenario({ script = script }):play(1).notes, { "3" })
end)

t.test("wait refuses what is not a number of seconds", function()
  local scenario = t.scenario { script = "note(pcall(wait, '1')) note(pcall(wait, 0 / 0))" }
  t.equal(scenario.notes, { "false wait takes a number of seconds", "false wait takes a number of seconds" })
end)

t.test("wait works inside pcall", function()
  local script = TICK .. "note(pcall(wait, 0.5), tick())"
  t.equal(t.scenario({ script = script }):play(1).notes, { "true 30" })
end)

t.test("tasks that are due together resume in the order in which they began to wait", function()
  local script = "for index = 1, 3 do run:start(function() wait(index == 1 and 0.2 or 0.1) note(index) end) end note(0)"
  t.equal(t.scenario({ script = script }):play(1).notes, { "0", "2", "3", "1" })
end)

t.test("a loop that does not wait runs once a tick", function()
  local scenario = t.scenario { script = "run:spawn { enemy = 'looper' }", files = looper "run:announce 'pass'" }
  t.equal(#scenario:play(1).notes, 60)
end)

t.test("an enemy's death ends its loop, the tasks that it started and its handlers", function()
  local files = looper [[
    run:start(function() wait(1) run:announce "started" end)
    run:on("level_up", function() run:announce "handler" end)
    wait(1)
    run:announce "loop"]]
  local script = [[
    local enemy = run:spawn({ enemy = "looper" })[1]
    wait(0.5)
    run:hurt(enemy, { damage = 100 })
    wait(1)
    note(enemy.alive)
    run.player:gain_experience(1000)]]
  t.equal(t.scenario({ script = script, files = files }):play(2).notes, { "false" })
end)

t.test("an owner takes its lights, boosts and lasting shots along", function()
  local files = looper [[
    run:light { x = 0, y = 0, radius = 20, refuge = true }
    run.player:boost { bonus = { armor = 3 } }
    enemy:shoot { motion = "orbit", distance = 20, lifetime = math.huge }
    wait(math.huge)]]
  local scenario =
    t.scenario { script = "local one = run:spawn({ enemy = 'looper' })[1] wait(1) one:remove()", files = files }
  local function effects() return { #select(3, scenario:ask "bearings"), scenario:ask("stats").armor, shot_count() } end
  scenario:play(0.5)
  t.equal(effects(), { 1, 3, 1 })
  scenario:play(1)
  t.equal(effects(), { 0, 0, 0 })
end)

t.test("a boss killed in the dark takes the darkness and its shots along", function()
  local function picture_after(seconds, first_move)
    local boss = [[return boss { name = "Shade", sprite = "enemies/tooth_flower", health = 100, phases = { {
      id = "only",
      enter = function(boss) %s wait(1) run:hurt(boss, { damage = 1000 }) end } } }]]
    local files = { ["bosses/shade.lua"] = boss:format(first_move) }
    t.scenario({ files = files, timeline = "{ at = 0, boss = 'shade' }" }):play(seconds)
    draw.world {}
    local checksum = draw.checksum()
    t.clean_up()
    return checksum
  end
  local darken = "run:darken { ambient = '#000000' } boss:shoot { speed = 0, lifetime = 60 }"
  assert(picture_after(2.4, darken) ~= picture_after(2.4, ""))
  t.equal(picture_after(4, ""), picture_after(4, darken))
  t.equal(shot_count(), 0)
end)

t.test("a phase's end ends its effects, and the next phase is entered once", function()
  local files = {
    ["bosses/two.lua"] = [[return boss { name = "Two", sprite = "enemies/tooth_flower", health = 100, phases = {
      { id = "first", until_health = 0.5,
        enter = function() run.player:boost { bonus = { armor = 3 } } end,
        loop = function(boss) wait(1) run:hurt(boss, { damage = 30 }) run:announce "first" end },
      { id = "second", enter = function() wait(0.1) run:announce "enter" end,
        loop = function() run:announce("second " .. run.player.armor) wait(100) end } } }]],
  }
  local scenario = t.scenario({ files = files, timeline = "{ at = 0, boss = 'two' }" }):play(8)
  t.equal(scenario.notes, { "first", "first", "enter", "second 0" })
end)

t.test("a shot's task ends with the shot", function()
  local script =
    "run:hazard { lifetime = 1, x = 0, y = 0, task = function() while true do wait(0.3) note 'on' end end }"
  t.equal(t.scenario({ script = script }):play(3).notes, { "on", "on", "on" })
end)

t.test("a task that fails leaves its owner's other tasks running", function()
  local scenario =
    t.scenario { script = "run:start(function()\n wait(0.1) error 'boom' end)\n wait(0.5) note 'goes on'" }
  scenario.expects_errors = true
  t.equal(scenario:play(1).notes, { "goes on" })
  t.equal(#scenario.errors(), 1)
end)

t.test("a task that starts itself without end is stopped", function()
  local scenario =
    t.scenario { script = "local function again()\n run:start(again) end\n again() wait(0.1) note 'goes on'" }
  scenario.expects_errors = true
  t.equal(scenario:play(1).notes, { "goes on" })
  t.contains(scenario.errors()[1], "test/stages/field.lua:9:")
end)
