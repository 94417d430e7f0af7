-- Bruno, Milo and Agnes: their weapons, their perks and what unlocks them.

local profile = require "rules.profile"
local query = require "native.query"
local tables = require "core.tables"
local t = ...
local armoury = assert(loadfile "tests/lua/support/armoury.lua")(t)

local FIELD, full, armed = armoury.FIELD, armoury.full, armoury.armed
local dummies, harm_at = armoury.dummies, armoury.harm_at

local EVOLUTIONS = {
  { "hammer", "apron", "anvil_chorus" },
  { "plates", "brooch", "grand_banquet" },
  { "censer", "herb", "dawn_vigil" },
}

armoury.test_evolutions(EVOLUTIONS)

t.test("the hammer strikes all that stand near its blow once, and nothing behind or far away", function()
  armed("hammer", dummies { { 25, 0 }, { 30, 22 }, { -30, 0 }, { 75, 0 } }):play(1.5)
  t.equal({ harm_at(25, 0), harm_at(30, 22), harm_at(-30, 0), harm_at(75, 0) }, { 23, 23, 0, 0 })
end)

t.test("the hammer's second blow lands further on, half as hard", function()
  armed("hammer", dummies { { 15, 0 }, { 80, 0 } }, 4):play(1.5)
  t.equal({ harm_at(15, 0), harm_at(80, 0) }, { 38, 19 })
end)

t.test("the anvil chorus falls in front first, then all round", function()
  local scenario = armed("anvil_chorus", dummies { { 50, 0 }, { 0, 55 }, { -55, 0 }, { 0, -55 } }):play(0.1)
  assert(harm_at(50, 0) > 0 and harm_at(-55, 0) == 0)
  scenario:play(1)
  assert(harm_at(0, 55) > 0 and harm_at(-55, 0) > 0 and harm_at(0, -55) > 0)
end)

t.test("a plate turns corners from one enemy to the next, but not to one out of reach", function()
  armed("plates", dummies { { 40, 0 }, { 40, 45 }, { -10, 45 }, { -120, -60 } }):play(0.95)
  t.equal({ harm_at(40, 0), harm_at(40, 45), harm_at(-10, 45), harm_at(-120, -60) }, { 14, 14, 14, 0 })
end)

t.test("a plate breaks after seven bounces", function()
  local enemies = armed("plates", FIELD):play(0.95).enemies()
  t.equal(#tables.filter(enemies, function(enemy) return enemy.health < enemy.max_health end), 8)
end)

t.test("no plate is thrown when there is nobody to throw it at", function()
  armed("plates"):play(0.5)
  t.equal(query.pools().shots.used, 0)
end)

t.test("the grand banquet's platters fly out both ways, then deal plates to those beside their path", function()
  local scenario = armed("grand_banquet", dummies { { 30, 0 }, { -50, 0 }, { 80, 60 } }):play(0.6)
  t.equal({ harm_at(30, 0), harm_at(-50, 0), harm_at(80, 60) }, { 30, 30, 0 })
  scenario:play(0.6)
  assert(harm_at(80, 60) > 0)
end)

t.test("the censer swings across the front, one way and then the other", function()
  local scenario = armed("censer", dummies { { 25, 0 }, { 18, -32 }, { 18, 32 }, { -36, 0 } }):play(0.15)
  assert(harm_at(18, -32) > 0 and harm_at(18, 32) == 0)
  scenario:play(1.6)
  local above, below = harm_at(18, -32), harm_at(18, 32)
  assert(below > 0 and harm_at(-36, 0) == 0)
  scenario:play(0.15)
  assert(harm_at(18, 32) - below > harm_at(18, -32) - above)
end)

t.test("the censer's incense burns those who come after the swing", function()
  armed("censer", "wait(0.7) " .. dummies { { 36, 0 } }):play(1)
  t.near(harm_at(36, 0), 8 * 0.35, 0.1)
end)

t.test("the dawn vigil burns all round without a pause, and goes with the player", function()
  local scenario = armed("dawn_vigil", dummies { { 20, 0 }, { -20, 0 }, { 0, 20 }, { 0, -150 } }):play(1.9)
  t.equal({ harm_at(20, 0), harm_at(-20, 0), harm_at(0, 20), harm_at(0, -150) }, { 104, 104, 104, 0 })
  scenario:play(2, 0, -1)
  assert(harm_at(0, -150) > 0)
end)

t.test("the dawn vigil mends the player only while an enemy is in its ring", function()
  local function health_with(offset)
    local health = armed("dawn_vigil", "run.player:hurt(50) " .. dummies { offset }):play(8):ask("status").health
    t.clean_up()
    return health
  end
  t.equal({ health_with { 30, 0 }, health_with { 90, 0 } }, { 53, 50 })
end)

local function play_as(id, script) return t.scenario { setup = { character = full(id) }, script = script } end

for _, row in ipairs { { "bruno", "hammer", 140, 54 }, { "milo", "plates", 85, 72 }, { "agnes", "censer", 100, 58 } } do
  local id, weapon, health, speed = table.unpack(row)
  t.test(("%s starts with the %s and %d health, and walks at %d"):format(id, weapon, health, speed), function()
    local status = play_as(id):play(1, 1, 0):ask "status"
    t.equal({ status.weapons[1].id, status.health }, { full(weapon), health })
    t.near(query.player() - 1024, speed, 0.01)
  end)
end

t.test("Bruno takes one less from every blow", function()
  local scenario = play_as("bruno", "run.player:hurt(30) run.player:hurt(10)")
  t.equal(scenario:ask("status").health, 140 - 29 - 9)
end)

t.test("Milo dodges 15% of blows", function()
  local scenario = play_as("milo", "for _ = 1, 800 do run.player:hurt(0.1) end")
  t.near(85 - scenario:ask("status").health, 68, 3)
end)

t.test("Agnes mends 4 health in ten seconds", function()
  local scenario = play_as("agnes", "run.player:hurt(50)"):play(10)
  t.near(scenario:ask("status").health, 54, 0.05)
end)

t.test("Agnes's censer reaches further than another's", function()
  armed("censer", dummies { { 56, 0 } }):play(1)
  t.equal(harm_at(56, 0), 0)
  t.clean_up()
  play_as("agnes", dummies { { 56, 0 } }):play(1)
  assert(harm_at(56, 0) > 0)
end)

---Credits these results to a fresh profile in turn. Returns whether each of them unlocked the character.
local function unlocks(id, results)
  local scenario, data = t.scenario({}):play(0.1), profile.new()
  return tables.map(results, function(result)
    local unlocked = profile.credit(data, scenario.library.registry, tables.merged(scenario:ask "result", result), 0)
    return tables.find(unlocked, function(definition) return definition.id == full(id) end) ~= nil
  end)
end

t.test("the 5000th kill unlocks Bruno, however many runs it takes", function()
  local runs = { { kills = 3000 }, { kills = 1999 }, { kills = 1 } }
  t.equal(unlocks("bruno", runs), { false, false, true })
end)

t.test("fifteen minutes without a fall unlock Agnes, and a revival on the way does not", function()
  local function unlocks_agnes(script)
    local setup = { at = 899, upgrades = { [full "revival"] = 1 } }
    local scenario, data = t.scenario({ script = script, setup = setup }):play(2), profile.new()
    profile.credit(data, scenario.library.registry, scenario:ask "result", 0)
    t.clean_up()
    return data.totals.best_seconds > 900, data.unlocked["character " .. full "agnes"] == true
  end
  t.equal({ unlocks_agnes "" }, { true, true })
  t.equal(
    { unlocks_agnes "wait(0.1) repeat run.player:hurt(1e4) until run.player.health < run.player.max_health" },
    { true, false }
  )
end)

t.test("the third boss to fall unlocks Milo, even if it has fallen before", function()
  local both, one = { full "grimholt", full "herald" }, { full "grimholt" }
  local runs = { { bosses_killed = both }, {}, { bosses_killed = one } }
  t.equal(unlocks("milo", runs), { false, false, true })
end)
