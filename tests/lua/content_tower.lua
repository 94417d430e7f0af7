-- The Witch's Tower: its enemies, its black rain and Morgana.

local query = require "native.query"
local tables = require "core.tables"
local t = ...
local arena = assert(loadfile "tests/lua/support/arena.lua")(t)

local MIDDLE, meet, fight, hits = arena.MIDDLE, arena.meet, arena.fight, arena.hits
local harm, offset, shot_count, boss_of = arena.harm, arena.offset, arena.shot_count, arena.boss_of

t.test("a black tear comes in hops, even from afar", function()
  local scenario = meet("black_tear", 200):play(0.3)
  t.near(offset(scenario), 200, 1)
  local landed = offset(scenario:play(0.65))
  t.near(landed, 172, 3)
  t.near(offset(scenario:play(0.25)), landed, 1)
end)

t.test("the briar maid grows a hedge toward the player, which a step aside avoids", function()
  local scenario = meet("briar_maid", 68):play(1.3)
  t.equal({ shot_count(), harm(scenario) }, { 4, 0 })
  t.equal(harm(scenario:play(0.6)), 10)
  t.clean_up()
  t.equal(harm(meet("briar_maid", 68):play(1):play(0.3, 0, 1):play(1)), 0)
end)

t.test("a dead cauldron crab boils over after a warning, on the player and the horde alike", function()
  local script = [[
    run:spawn { enemy = "dummy", x = it.x + 15, y = it.y }
    run:hurt(it, { damage = 999 })]]
  local scenario = meet("cauldron_crab", 20, script):play(0.9)
  t.equal({ harm(scenario), scenario.enemies()[1].health }, { 0, 1e6 })
  t.equal({ harm(scenario:play(0.3)), scenario.enemies()[1].health }, { 13, 5e5 })
end)

t.test("the hourglass owl hangs back, and hurries the horde for a while", function()
  local flower = 'wait(3.4) run:spawn { enemy = "tooth_flower", x = it.x + 45, y = it.y + 20 }'
  local scenario = meet("hourglass_owl", 90, flower):play(3.6)
  local function pace()
    local before = arena.present(scenario, "enemies", "tooth_flower")[1]
    local after = arena.present(scenario:play(0.5), "enemies", "tooth_flower")[1]
    return 2 * math.sqrt((after.x - before.x) ^ 2 + (after.y - before.y) ^ 2)
  end
  t.near(pace(), 40, 2)
  scenario:play(1.5)
  t.near(pace(), 25, 2)
  t.near(arena.present(scenario, "enemies", "hourglass_owl")[1].x - MIDDLE, 70, 9)
end)

t.test("black rain hatches tears until its seal fades", function()
  local scenario = arena.quiet("witchs_tower"):play(50.9)
  t.equal({ query.alive(), scenario.notes }, { 0, { "Black rain! Tread on the seal to stop it." } })
  local hatched = #arena.present(scenario:play(15), "enemies", "black_tear")
  t.near(hatched, 35, 2)
  scenario:play(3)
  t.equal({ query.alive(), shot_count(), arena.refuges(scenario) }, { hatched, 0, {} })
end)

t.test("treading on the seal ends the rain, and kills the monsters round it", function()
  local scenario = arena.quiet("witchs_tower"):play(54.05)
  arena.walk_to(scenario, arena.refuges(scenario)[1]):play(1.5)
  t.equal({ shot_count(), arena.refuges(scenario) }, { 0, {} })
  assert(scenario:ask("status").kills >= 3)
end)

t.test("Morgana's tears wind outward after a warning", function()
  local scenario = fight("morgana", 1):play(3.1, -0.4, 0)
  t.equal({ shot_count(), harm(scenario) }, { 1, 0 })
  t.equal(hits(scenario, 2.5)[1], 8)
  assert(shot_count() >= 39)
end)

t.test("Morgana's hedges grow outward ring by ring, and a step toward her in time avoids them", function()
  local scenario = fight("morgana", 0.7)
  t.equal({ hits(scenario, 2.2), hits(scenario, 0.4) }, { {}, { 13 } })
  t.clean_up()
  t.equal(harm(fight("morgana", 0.7):play(1.95):play(0.45, 1, 0):play(1)), 0)
end)

local function can_be_hurt(scenario)
  local before = boss_of(scenario).share
  scenario.session:command("console", "run:hurt(player:nearest_enemy(999), { damage = 10 })")
  return boss_of(scenario:play(0.05)).share < before
end

t.test("Morgana cannot be hurt until all three seals are broken", function()
  local scenario = fight("morgana", 0.45):play(0.05)
  for whole = 3, 1, -1 do
    t.equal({ #arena.refuges(scenario), can_be_hurt(scenario) }, { whole, false })
    local seals = arena.refuges(scenario)
    table.sort(seals, function(one, other) return one.y < other.y end)
    arena.walk_to(scenario, seals[1]):play(0.25)
  end
  assert(can_be_hurt(scenario))
end)

t.test("seals that are left alone fade, and Morgana's tears follow the player meanwhile", function()
  local scenario = fight("morgana", 0.45)
  assert(tables.index_of(hits(scenario, 9), 10) and not can_be_hurt(scenario))
  assert(can_be_hurt(scenario:play(1.3)))
end)

t.test("Morgana's feast strikes the table and twelve places, and spares the thirteenth", function()
  local scenario = fight("morgana", 0.2)
  t.equal({ hits(scenario, 1.6), shot_count(), hits(scenario, 0.5) }, { {}, 14, { 20 } })
  t.clean_up()
  scenario = fight("morgana", 0.2)
  t.equal(harm(arena.walk_to(scenario, arena.refuges(scenario)[1]):play(1.3)), 0)
end)
