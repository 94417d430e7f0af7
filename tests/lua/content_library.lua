-- The Silent Library: its enemies, its hush and the Archivist.

local query = require "native.query"
local t = ...
local arena = assert(loadfile "tests/lua/support/arena.lua")(t)

local MIDDLE, meet, fight, hits = arena.MIDDLE, arena.meet, arena.fight, arena.hits
local harm, offset, shot_count, boss_of = arena.harm, arena.offset, arena.shot_count, arena.boss_of

local function pace(scenario, seconds)
  local before = query.player()
  scenario:play(seconds, 1, 0)
  return (query.player() - before) / seconds
end

t.test("an ink blot leaves a pool that slows without hurting, and only while one is in it", function()
  local scenario = meet("ink_blot", 8, "run:hurt(it, { damage = 99 })"):play(0.2)
  t.near(pace(scenario, 0.4), 36, 2)
  t.near(pace(scenario:play(0.4, 1, 0), 0.4), 60, 1)
  t.equal(harm(scenario), 0)
end)

t.test("blots that die together leave one pool, and two pools are no slower than one", function()
  local script = [[
    for _ = 1, 2 do
      for _, blot in ipairs(run:spawn { enemy = "ink_blot", count = 2, x = it.x, y = it.y }) do
        run:hurt(blot, { damage = 99 })
      end
      wait(0.65)
    end]]
  local scenario = meet("ink_blot", 8, "it:remove()" .. script):play(0.8)
  t.equal(shot_count(), 2)
  t.near(pace(scenario, 0.4), 36, 2)
end)

t.test("a flying tome wheels round the player, who is hurt only by running into it", function()
  local scenario = meet("flying_tome", 32):play(1)
  local tome = scenario.enemies()[1]
  t.near(math.sqrt((tome.x - MIDDLE) ^ 2 + (tome.y - MIDDLE) ^ 2), 30, 4)
  assert(math.abs(tome.y - MIDDLE) > 20)
  t.equal(harm(scenario:play(5)), 0)
  for _ = 1, 20 do
    tome = scenario.enemies()[1]
    local x, y = query.player()
    local distance = math.sqrt((tome.x - x) ^ 2 + (tome.y - y) ^ 2)
    scenario:play(0.1, (tome.x - x) / distance, (tome.y - y) / distance)
  end
  assert(harm(scenario) >= 7)
end)

t.test("the paper knight is shielded while it warns and lunges, and stands open afterwards", function()
  local script = "for _ = 1, 2 do wait(0.9) note(run:hurt(it, { damage = 1 }) > 0) end"
  local scenario = meet("paper_knight", 50, script):play(1.1)
  t.equal({ shot_count(), harm(scenario) }, { 1, 0 })
  t.near(offset(scenario), 39, 1)
  t.equal({ harm(scenario:play(0.75)), scenario.notes }, { 9, { "false", "true" } })
end)

t.test("the quill imp marks the ground ahead of the player, and the splash leaves ink", function()
  local scenario = meet("quill_imp", -64):play(0.1, 1, 0)
  repeat
    scenario:play(0.1)
  until shot_count() > 0
  t.equal(harm(scenario:play(0.6, 1, 0)), 0)
  t.equal(harm(scenario:play(0.6)), 9)
  t.near(pace(scenario, 0.2), 36, 2)
end)

local COMPANY = [[
  wait(69.9)
  run:spawn { enemy = "cursed_night:ink_blot", x = run.player.x + 100, y = run.player.y }
  run:drop { pickup = "cursed_night:gem", x = run.player.x, y = run.player.y - 80 }]]

t.test("the hush stops the horde, and brings the gems to a player who keeps still", function()
  local scenario = arena.quiet("silent_library", nil, COMPANY):play(74.9)
  t.near(offset(scenario), 97, 2)
  t.equal({ scenario.notes, scenario:ask("status").experience }, { { "Hush! Keep quite still..." }, 0 })
  assert(scenario:play(1.5):ask("status").experience > 0 and offset(scenario) < 80)
end)

t.test("a player who stirs in the hush, once its warning is over, wakes the books", function()
  local scenario = arena.quiet("silent_library"):play(70):play(1.9, 1, 0):play(1)
  t.equal(query.alive(), 0)
  scenario:play(0.5, 1, 0)
  t.equal({ scenario.notes[2], #arena.present(scenario, "enemies", "flying_tome") }, { "The books heard you!", 9 })
end)

t.test("there is no hush during a boss's fight", function()
  local scenario = arena.quiet("silent_library"):play(69)
  scenario.session:command("console", "boss sexton")
  t.equal(scenario:play(2).notes, {})
end)

t.test("the Archivist's drawers are ruled first, and spare the aisles between them", function()
  local scenario = fight("archivist", 1):play(2.7)
  t.equal({ shot_count(), harm(scenario) }, { 5, 0 })
  t.equal(hits(scenario, 1.5), { 9 })
  t.clean_up()
  t.equal(hits(fight("archivist", 1):play(2.2):play(0.3, 0, 1), 2.4), {})
end)

t.test("the Archivist's blots land where the player stood, and spatter", function()
  local scenario = fight("archivist", 0.6)
  t.equal({ hits(scenario, 0.8), hits(scenario, 0.3) }, { {}, { 13 } })
  assert(shot_count() >= 9)
  t.clean_up()
  t.equal(hits(fight("archivist", 0.6), 1.5, -1, 0), {})
end)

t.test("the Archivist crosses the player out, and then turns up elsewhere with his books", function()
  local scenario = fight("archivist", 1, { timeline = "" })
  scenario.session:command("console", "boss archivist errata")
  t.equal({ hits(scenario, 0.8), shot_count(), hits(scenario, 0.6) }, { {}, 2, { 14 } })
  t.near(boss_of(scenario:play(2.9)).x - MIDDLE, 100, 2)
  local boss = boss_of(scenario:play(0.3))
  t.near(math.sqrt((boss.x - MIDDLE) ^ 2 + (boss.y - MIDDLE) ^ 2), 64, 2)
  t.equal(#arena.present(scenario, "enemies", "flying_tome"), 6)
end)
