-- Stages that are seen from the side, as any pack can make them.

local Transport = require "tools.dev.transport"
local bots = require "tools.bots"
local query = require "native.query"
local tables = require "core.tables"
local t = ...
local side = assert(loadfile "tests/lua/support/side.lua")(t)

local FLOOR = side.FLOOR
local PIT = { "..S.................", "######...###########", "######...###########" }
local WALKER = 'return enemy { name = "W", sprite = "enemies/shadow_cat", health = 9, speed = 60, experience = 1, %s }'

local function feet_y(scenario) return select(2, scenario.feet()) end

local function long(rows)
  return tables.map(rows, function(row) return row .. row:sub(-1):rep(40) end)
end

t.test("a held jump reaches jump_height, and a second press in the air does nothing", function()
  local scenario = side.scenario({}):play(0.1):jump(true):play(22 / 60)
  t.near(feet_y(scenario), FLOOR - 56, 0.5)
  scenario:jump(false):play(1 / 60):jump(true):play(0.15)
  assert(feet_y(scenario) > FLOOR - 50, "they should be falling")
  t.equal(feet_y(scenario:play(0.5)), FLOOR)
end)

t.test("a fall costs health, and returns the player to the ledge", function()
  local scenario = side.scenario { rows = PIT }
  for _ = 1, 300 do
    if scenario:ask("status").health == 100 then scenario:play(1 / 60, 1, 0) end
  end
  local x, y = scenario:play(0.3, 1, 0).feet()
  t.equal({ scenario:ask("status").health, y }, { 85, FLOOR })
  t.near(x, 96 - 12, 1.5)
end)

t.test("scripts hear the player enter and leave a trigger, once each", function()
  local scenario = side.scenario {
    objects = { { type = "trigger", name = "porch", x = 100, y = 0, width = 30, height = 320 } },
    script = [[run:on("enter", function(event) note("in " .. event.trigger.name) end)
      run:on("leave", function(event) note("out " .. event.trigger.name) end)]],
  }
  t.equal(scenario:play(0.7, 1, 0).notes, { "in porch" })
  t.equal(scenario:play(1, 1, 0).notes, { "in porch", "out porch" })
end)

t.test("camera bounds and a script's block last as long as their effect", function()
  local scenario = side.scenario {
    rows = long { "..S.", "####", "####" },
    script = [[local effect = run:effect(function()
        run:bound_camera { x = 16, y = 100, width = 320, height = 180 }
        run:platform { x = 200, y = 0, width = 16, height = 288, solid = true }
      end)
      wait(5)
      effect:stop()]],
  }
  t.equal(scenario:play(4.9, 1, 0).feet(), 195)
  t.equal({ query.view() }, { 16, 100, 336, 280 })
  assert(scenario:play(3, 1, 0).feet() > 350 and query.view() > 200, "both should have gone")
end)

t.test("a map's platform carries the player, and a wrong one is reported", function()
  local lift = { type = "platform", x = 16, y = 288, width = 48, height = 8, properties = { dx = 200, period = 4 } }
  local scenario = side.scenario { rows = { "..S.................", ("."):rep(20), ("."):rep(20) }, objects = { lift } }
  t.equal({ scenario:play(2).feet() }, { 240, FLOOR })

  scenario.expects_errors, lift.properties.solid = true, true
  scenario:save("assets/maps/side.tmj", side.map(PIT, { lift }))
  t.contains(scenario.errors()[1], "test/assets/maps/side.tmj")
  t.contains(scenario.errors()[1], "the platform at 16, 288 cannot be both solid and moving")
end)

t.test("a map that is saved during a jump is reloaded in place", function()
  local scenario = side.scenario({ rows = long { "..S.", "####", "####" } }):play(4, 1, 0):jump(true):play(0.1, 1, 0)
  local before, view = { scenario.feet() }, { query.view() }
  scenario:save("assets/maps/side.tmj", side.map(long { "====", "....", "..S.", "####", "####" }))
  t.equal({ { scenario.feet() }, { query.view() } }, { before, view })
  t.equal(feet_y(scenario:play(1)), FLOOR - 48, "the landing on the new platform")

  scenario:save("assets/maps/side.tmj", side.map(long { "####", "####", "####", "##S#", "####", "####" }))
  t.equal(feet_y(scenario:play(0.1)), FLOOR - 64, "the top of the new wall")
end)

t.test("a walker stops at a pit and jumps a wall, and a ghost flies", function()
  local function x_after_chasing(rows, fields)
    local files = { ["enemies/walker.lua"] = WALKER:format(fields) }
    local script = "run:spawn { enemy = 'walker', x = 200, y = 250 }"
    return side.scenario({ rows = rows, files = files, script = script }):play(4).enemies()[1].x
  end
  t.near(x_after_chasing(PIT, ""), 150, 1.5)
  t.near(x_after_chasing(PIT, "ghost = true"), 47, 2)
  t.near(x_after_chasing({ "..S.....#...........", ("#"):rep(20), ("#"):rep(20) }, "jump_height = 24"), 47, 2)
end)

t.test("a walker that has leapt straight up does not take its landing for a wall", function()
  local loop = "jump_height = 60, loop = function(enemy) enemy:leap { height = 10 } wait(9) end"
  local scenario = side.scenario {
    files = { ["enemies/walker.lua"] = WALKER:format(loop) },
    script = "run:spawn { enemy = 'walker', x = 280, y = 282 }",
  }
  t.equal(scenario:play(0.6).enemies()[1].y, FLOOR - 6)
end)

t.test("an enemy that leaps into a pit dies, and its gem flies to the player", function()
  local loop = "loop = function(enemy) wait(0.2) enemy:leap { height = 30, across = 120 - enemy.x } end"
  local scenario = side.scenario {
    rows = PIT,
    files = { ["enemies/walker.lua"] = WALKER:format(loop) },
    script = "run:spawn { enemy = 'walker', x = 200, y = 282 }",
  }
  local status = scenario:play(4):ask "status"
  assert(status.kills == 1 and status.experience > 0, "it should be dead, and its gem collected")
end)

t.test("a run asks a question, goes on to another stage, and is resumed there", function()
  local files = {
    ["stages/second.lua"] = [[return stage { name = "Second", map = "open",
      timeline = { { at = 1, run = function(run) run:announce "one" end } } }]],
  }
  local script = [[wait(2)
    if run:ask { lines = {}, choices = { "Stay", "Go" } } == 2 then run:change_stage "second" end]]
  local scenario = side.scenario({ files = files, script = script }):play(3)
  scenario.session:command("answer", 2)
  scenario:play(0.5, 0, 1)
  t.equal({ scenario:ask("status").stage, scenario.notes }, { "test:second", {} })
  t.near(select(2, query.player()), 1024 + 29, 1.5, "the walk down a stage that has no gravity")

  local resumed = side.scenario { files = files, setup = { suspended = scenario:ask "suspended" } }
  t.equal(resumed:play(0.4).notes, {})
  t.equal(resumed:play(0.2).notes, { "one" })
end)

local SECOND = 'return stage { name = "Second", map = "side", side_view = { jump = "jump" }, timeline = {} }'

t.test("the next map is seen from its start at once, though the last one had bound the camera", function()
  local files = {
    ["stages/second.lua"] = SECOND,
    ["handlers/arena.lua"] = [[return handler { on_start = function(run)
      local bound = run:effect(function() run:bound_camera { x = 380, y = 100, width = 320, height = 180 } end)
      run:on("map", function() bound:stop() end)
    end }]],
  }
  local scenario = side.scenario({ rows = long { "..S.", "####", "####" }, files = files }):play(1)
  t.equal(query.view(), 380)
  scenario:console 'run:change_stage "test:second"'
  t.equal(query.view(), 0)
end)

t.test("time on a stage without triggers is not counted to the last stage's", function()
  local objects = { { type = "trigger", name = "all", x = 0, y = 0, width = 320, height = 320 } }
  local files = { ["stages/second.lua"] = SECOND:gsub('"side"', '"bare"'), ["assets/maps/bare.tmj"] = side.map(PIT) }
  local scenario = side.scenario({ objects = objects, files = files }):play(1)
  scenario:console 'run:change_stage "test:second"'
  t.equal(scenario:play(1):ask("result").pacing[1].seconds, 1)
end)

t.test("the gourd flask mends on a mod's stage too", function()
  local script = [[run.data.equipment = "gourd_flask"
    run.player:hurt(10)
    wait(0.1)
    for _, enemy in ipairs(run:spawn { enemy = "dummy", count = 8, x = 250, y = 280 }) do
      run:hurt(enemy, { damage = 1e9 })
    end]]
  assert(side.village({ script = script }):play(0.3):ask("status").health > 9990, "it should have mended them")
end)

t.test("a player who has only stood on platforms is put back at the start after a fall", function()
  local raft = { type = "platform", x = 16, y = 288, width = 48, height = 8 }
  local scenario = side.scenario { rows = { "..S.................", ("."):rep(20), ("."):rep(20) }, objects = { raft } }
  while scenario:ask("status").health == 100 do
    scenario:play(1 / 60, 1, 0)
  end
  t.equal({ scenario:play(0.1).feet() }, { 40, FLOOR })
end)

t.test("a player who comes from a peaceful stage seen from above is armed, and faces along the ground", function()
  local files = {
    ["stages/field.lua"] = 'return stage { name = "Home", map = "open", peaceful = true, timeline = {} }',
    ["stages/second.lua"] = SECOND,
  }
  local scenario = side.scenario({ files = files }):play(0.1, 0, 1)
  t.equal(#scenario:ask("status").weapons, 0)
  scenario:console 'run:change_stage "test:second"'
  t.equal({ #scenario:ask("status").weapons, select(3, query.player()) }, { 1, 1, 0 })
end)

t.test("a door that changes the map sets off no trigger at its own place on the next", function()
  local door = { type = "trigger", name = "door", x = 100, y = 0, width = 30, height = 320 }
  local scenario = side.scenario {
    objects = { door, tables.merged(door, { name = "porch", x = 130 }) },
    script = [[run:on("leave", function() run:change_map "side" end)
      run:on("enter", function(event) note(event.trigger.name) end)]],
  }
  t.equal(scenario:play(1.2, 1, 0).notes, { "door" })
end)

t.test("a run that starts late begins at its timeline's place", function()
  local objects = { { type = "trigger", name = "far", x = 200, y = 0, width = 100, height = 320 } }
  local scenario = side.scenario { objects = objects, timeline = "{ at = 30, place = 'far' }", setup = { at = 31 } }
  t.equal({ scenario.feet() }, { 240, FLOOR })
end)

local COURSE = {
  ".................====...====............................",
  "........................................................",
  "............====........................................",
  "........................................................",
  "..S.....................................................",
  "######...#######################..............##########",
  "######...#######################..............##########",
}
local COURSE_OBJECTS = {
  { type = "trigger", name = "all", x = 0, y = 0, width = 896, height = 320 },
  { type = "route", name = "upper", x = 416, y = 208 },
  { type = "route", name = "lower", x = 416, y = 288 },
  { type = "route", name = "", x = 850, y = 288 },
  { type = "platform", x = 528, y = 288, width = 48, height = 8, properties = { dx = 144, period = 7 } },
}

t.test("a bot crosses pits and a moving platform by the route that it is told", function()
  for _, route in ipairs { "upper", "lower" } do
    local scenario = side.scenario { rows = COURSE, objects = COURSE_OBJECTS }
    local pilot = bots.pilot("expert", 1, { route = route })
    for _ = 1, 30 * 60 do
      pilot(scenario.session)
    end
    local pacing = scenario:ask("result").pacing[1]
    t.equal({ pacing.routes, pacing.falls }, { { [route] = 1 }, 0 })
    t.near(scenario.feet(), 850, 16)
    assert(pacing.longest_lull > 5, "it should have stood idle at the end")
  end
end)

t.test("a bot does not jump on level ground, so an empty corridor shows as a lull", function()
  local objects = { { type = "trigger", name = "all", x = 0, y = 0, width = 2000, height = 320 } }
  for x = 200, 1000, 170 do
    table.insert(objects, { type = "route", name = "", x = x, y = FLOOR })
  end
  local scenario = side.scenario { rows = long(long { "..S.", "####", "####" }), objects = objects }
  local pilot = bots.pilot("expert", 1)
  for _ = 1, 12 * 60 do
    pilot(scenario.session)
  end
  t.near(scenario:ask("result").pacing[1].longest_lull, 12, 0.1)
  assert(scenario.feet() > 700, "it should have kept going")
end)

t.test("rewinding a jump on moving platforms gives the same run", function()
  local scenario = side.scenario { rows = COURSE, objects = COURSE_OBJECTS, is_checked = true }
  local transport, pilot, hashes = Transport.new(scenario.session), bots.pilot("expert", 1), {}
  t.after(function() transport.history:discard() end)
  for tick = 1, 900 do
    transport:frame(function() return pilot(scenario.session) or true end)
    hashes[tick] = scenario:ask "hash"
  end
  for _, tick in ipairs { 850, 701, 333, 95 } do
    transport:seek(tick)
    t.equal(scenario:ask "hash", hashes[tick])
  end
end)

t.test("a pack that borrows from another has its pictures and none of its definitions", function()
  local manifest = t.manifest("test"):gsub("requires", 'borrows = { joseon = ">=1.0" }, requires')
  local enemy = 'return enemy { name = "Fox", sprite = "enemies/white_fox", health = 1 }'
  local registry = t.scenario({ files = { ["pack.lua"] = manifest, ["enemies/fox.lua"] = enemy } }).library.registry
  t.equal(registry:get("enemy", "test:fox").sprite, "joseon:enemies/white_fox")
  t.equal(registry:get("enemy", "joseon:white_fox"), nil)

  local lacking = t.library(t.folder { ["test/pack.lua"] = manifest:gsub("joseon", "goryeo") })
  t.contains(lacking.problems[1].message, "needs the pack goryeo")
end)
