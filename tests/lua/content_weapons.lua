-- What each weapon and evolution of Cursed Night does in a run.

local query = require "native.query"
local tables = require "core.tables"
local t = ...
local armoury = assert(loadfile "tests/lua/support/armoury.lua")(t)

local armed = armoury.armed
local dummies, harm_at = armoury.dummies, armoury.harm_at

local function shot_count() return query.pools().shots.used end

local EVOLUTIONS = {
  { "scissors", "necklace", "fate_shears" },
  { "gears", "clock", "doomsday_clock" },
  { "bouquet", "herb", "funeral_wreath" },
  { "candle", "cloak", "wisp_choir" },
  { "bible", "diary", "last_gospel" },
  { "needles", "coin", "voodoo_thread" },
  { "mirror_shard", "lens", "hall_of_mirrors" },
  { "broom", "boots", "midnight_ride" },
}

armoury.test_evolutions(EVOLUTIONS)

t.test("the scissors cut twice in front, and not behind or far away", function()
  armed("scissors", dummies { { 25, 0 }, { -25, 0 }, { 70, 0 } }):play(0.6)
  t.equal({ harm_at(25, 0), harm_at(-25, 0), harm_at(70, 0) }, { 22, 0, 0 })
end)

t.test("the scissors turn to an enemy behind when there is none in front", function()
  armed("scissors", dummies { { -25, 0 } }):play(0.6)
  assert(harm_at(-25, 0) > 0)
end)

t.test("three gears circle close by and never stop", function()
  armed("gears", dummies { { 0, 30 }, { -30, 0 }, { 60, 0 } }):play(20)
  t.equal(shot_count(), 3)
  assert(harm_at(0, 30) > 0 and harm_at(-30, 0) > 0 and harm_at(60, 0) == 0)
end)

t.test("the bouquet's cloud passes through enemies, and its poison lingers", function()
  local scenario = armed("bouquet", dummies { { 20, 0 }, { 50, 0 } }):play(1)
  local harm = harm_at(20, 0)
  assert(harm > 0 and harm_at(50, 0) > 0)
  scenario:play(1)
  assert(harm_at(20, 0) > harm)
end)

t.test("the candle's flames curve to the nearest enemy", function()
  armed("candle", dummies { { -70, -50 }, { 150, 0 } }, 2):play(1)
  t.equal({ harm_at(-70, -50), harm_at(150, 0) }, { 36, 0 })
end)

t.test("the bible circles widely, then rests", function()
  local scenario = armed("bible", dummies { { 0, 52 }, { 20, 0 } }):play(2)
  assert(shot_count() == 2 and harm_at(0, 52) > 0 and harm_at(20, 0) == 0)
  scenario:play(1.5)
  t.equal(shot_count(), 0)
end)

t.test("needles fly to every side at once", function()
  armed("needles", dummies { { 40, 0 }, { -60, 0 }, { 0, 60 }, { 0, -60 } }, 2):play(0.6)
  t.equal({ harm_at(40, 0), harm_at(-60, 0), harm_at(0, 60), harm_at(0, -60) }, { 14, 14, 14, 14 })
end)

t.test("the mirror shard bounces back to hit what was behind the player", function()
  local scenario = armed("mirror_shard", dummies { { 40, 0 }, { -60, 0 } }):play(1)
  assert(harm_at(40, 0) > 0 and harm_at(-60, 0) == 0)
  scenario:play(1.35)
  assert(harm_at(-60, 0) > 0)
end)

t.test("the broom sweeps along the way the player goes, and throws enemies back", function()
  local flower = 'run:spawn { enemy = "tooth_flower", x = run.player.x + 30, y = run.player.y, health_factor = 100 }'
  local scenario = armed("broom", dummies { { 0, 45 }, { -45, 0 } } .. flower):play(0.3)
  local flowers = tables.filter(scenario.enemies(), function(enemy) return enemy.max_health < 1e6 end)
  assert(flowers[1].x > 1024 + 30, "the flower should have been thrown back")
  assert(harm_at(-45, 0) > 0 and harm_at(0, 45) == 0)
  scenario:play(0.05, 0, 1):play(1.4)
  assert(harm_at(0, 45) > 0)
end)

t.test("the shears of fate cut all round, then fly far ahead", function()
  armed("fate_shears", dummies { { 30, 0 }, { -30, 0 }, { 0, 30 }, { 85, 0 }, { -85, 0 } }):play(1.3)
  assert(harm_at(-30, 0) > 0 and harm_at(0, 30) > 0 and harm_at(85, 0) > 0 and harm_at(-85, 0) == 0)
end)

t.test("the doomsday clock's chime holds enemies still for a moment", function()
  local cat = 'run:spawn { enemy = "shadow_cat", x = run.player.x + 100, y = run.player.y, health_factor = 1000 }'
  local scenario = armed("doomsday_clock", cat):play(0.6)
  local x = scenario.enemies()[1].x
  t.equal(scenario:play(0.8).enemies()[1].x, x)
  assert(scenario:play(0.5).enemies()[1].x < x)
end)

t.test("the funeral wreath blooms under a far enemy", function()
  armed("funeral_wreath", dummies { { -90, 30 } }):play(0.5)
  assert(harm_at(-90, 30) > 0)
end)

t.test("the funeral wreath's kills heal the player", function()
  local scenario = armed(
    "funeral_wreath",
    [[run.player:hurt(50)
      run:spawn { enemy = "root_hand", count = 45, x = run.player.x + 100, y = run.player.y, health_factor = 0.01 }]]
  )
  t.equal(scenario:play(1):ask("status").health, 52)
end)

t.test("the wisp choir circles the player before it hunts", function()
  local scenario = armed("wisp_choir", dummies { { 60, 0 } }):play(0.55)
  t.equal({ shot_count(), harm_at(60, 0) }, { 7, 0 })
  scenario:play(1.5)
  assert(harm_at(60, 0) > 0)
end)

t.test("the last gospel never rests, and its pages reach what the books cannot", function()
  local scenario = armed("last_gospel", dummies { { 15, 0 } })
  for _ = 1, 20 do
    scenario:play(0.5)
    assert(shot_count() >= 4)
  end
  assert(harm_at(15, 0) > 0)
end)

t.test("voodoo thread hits going and coming, and the stitched take more", function()
  armed("voodoo_thread", dummies { { 30, 0 } }):play(1.58)
  t.near(harm_at(30, 0), 20 + 20 * 1.15, 0.2)
end)

t.test("the hall of mirrors' prisms split into splinters", function()
  local scenario = armed "hall_of_mirrors"
  scenario:play(1)
  t.equal(shot_count(), 2)
  scenario:play(0.45)
  assert(shot_count() > 10)
end)

t.test("the midnight ride flies both ways, and its stardust hurts those who come later", function()
  local script = dummies { { 110, 0 }, { -110, 0 } } .. " wait(0.8) " .. dummies { { 66, 0 } }
  armed("midnight_ride", script):play(1.2)
  assert(harm_at(110, 0) > 0 and harm_at(-110, 0) > 0 and harm_at(66, 0) > 0)
end)
