-- What sets each weapon and evolution of The Hon: Joseon apart from the others.

local query = require "native.query"
local tables = require "core.tables"
local t = ...
local joseon = assert(loadfile "tests/lua/support/joseon.lua")(t)

local MIDDLE, HEALTH = joseon.MIDDLE, 10000

local FILES = {
  ["characters/tester.lua"] = [[return character {
    name = "Tester", sprite = "characters/yeon", weapon = "nothing",
    stats = { max_health = 10000, move_speed = 60 }, bonus = { critical_chance = "x0" } }]],
  ["enemies/loose.lua"] = 'return enemy { name = "Loose", sprite = "enemies/japgwi", health = 1e6 }',
  ["enemies/walker.lua"] = 'return enemy { name = "Walker", sprite = "enemies/japgwi", health = 1e6, speed = 30 }',
  ["enemies/giant.lua"] = [[return enemy { name = "Giant", sprite = "enemies/japgwi", health = 2e6,
    knockback_factor = 0 }]],
}

---The weapon is given after the foes are placed. Each foe is an offset from the player and, unless a dummy, a kind.
---Returns the scenario, then a function for each foe that gives its offset and the harm that it has taken.
local function armed(id, foes, script)
  local spawn = 'run:spawn { enemy = "%s", x = run.player.x + %d, y = run.player.y + %d }'
  local lines = tables.map(foes, function(foe) return spawn:format(foe[3] or "dummy", foe[1], foe[2]) end)
  table.insert(lines, ('%s wait() run.player:give { weapon = "%s" }'):format(script or "", joseon.full(id)))
  local scenario = joseon.scenario { script = table.concat(lines, "\n"), files = FILES }:play(1 / 60)

  local watchers = tables.map(foes, function(foe)
    local handle = query.nearest(MIDDLE + foe[1], MIDDLE + foe[2], 4, 1)[1]
    return function()
      local x, y, health, max_health = query.enemy(handle)
      return { x = x - MIDDLE, y = y - MIDDLE, harm = max_health - health }
    end
  end)
  return scenario, table.unpack(watchers)
end

local function damage_of(scenario, id) return scenario.library.registry:get("weapon", joseon.full(id)).stats.damage end
local function shot_count() return query.pools().shots.used end

local function hurt(foe, label) assert(foe().harm > 0, label .. " is unhurt") end
local function spared(foe, label) t.equal(foe().harm, 0, "the harm to " .. label) end

t.test("a talisman sticks, and only later bursts on those beside its bearer", function()
  local scenario, bearer, beside = armed("talisman", { { 40, 0 }, { 42, 16 } })
  scenario:play(0.5)
  hurt(bearer, "the bearer")
  spared(beside, "its neighbour")
  scenario:play(0.4)
  hurt(beside, "its neighbour")
end)

t.test("the thunder talisman's lightning leaps along a chain of foes, but not over a wide gap", function()
  local foes = { { 30, 0 }, { 70, 0 }, { 110, 0 }, { 150, 0 }, { 150, 70 } }
  local scenario, _, _, _, last, apart = armed("thunder_talisman", foes)
  scenario:play(1)
  hurt(last, "the end of the chain")
  spared(apart, "the one beyond the gap")
end)

t.test("the hwando thrusts beyond its cut only on the run", function()
  local scenario, near, far = armed("hwando", { { 28, 0 }, { 62, 0 } })
  scenario:play(1)
  hurt(near, "the near one")
  spared(far, "the far one")
  t.clean_up()

  scenario, far = armed("hwando", { { 70, 0 } })
  scenario:play(0.35, 1, 0)
  hurt(far, "the far one")
end)

t.test("the four tiger sword cuts all round, and its stars reach far on one side", function()
  local scenario, _, behind, ahead, far_behind =
    armed("four_tiger_sword", { { 25, 0 }, { -35, 0 }, { 102, -10 }, { -102, 0 } })
  scenario:play(0.8)
  hurt(behind, "the one behind")
  hurt(ahead, "the one under the last star")
  spared(far_behind, "the one far behind")
end)

t.test("the bow passes over the nearest for the biggest, and hits harder up close", function()
  local scenario, nearest, giant = armed("bow", { { -20, 0 }, { 100, 0, "giant" } })
  scenario:play(0.6)
  spared(nearest, "the nearest")
  t.equal(giant().harm, damage_of(scenario, "bow"))
  scenario:play(0.55, 1, 0):play(0.4, 1, 0)
  local before = giant().harm
  scenario:play(1.2)
  t.near(giant().harm - before, 1.5 * damage_of(scenario, "bow"), 0.5)
end)

t.test("the singijeon's rockets explode at the end of their flight", function()
  local scenario, _, beyond = armed("singijeon", { { 100, 0, "giant" }, { 150, 0 } })
  scenario:play(0.6)
  spared(beyond, "the one beyond their flight")
  scenario:play(0.8)
  hurt(beyond, "the one beyond their flight")
end)

t.test("coins that the player runs over join the next handful", function()
  local function second_handful(stick)
    local scenario = armed("coins", { { 75, 0 } })
    scenario:play(1.2, stick, 0)
    local lying = shot_count()
    scenario:play(0.1)
    local thrown = shot_count() - lying
    t.clean_up()
    return thrown
  end
  t.equal(second_handful(0), 4)
  assert(second_handful(1) > 4)
end)

t.test("the coin storm's coins turn on a foe that their whirl did not reach", function()
  local scenario, foe = armed("coin_storm", { { 95, 0 } })
  scenario:play(0.7)
  spared(foe, "the foe")
  scenario:play(0.65)
  hurt(foe, "the foe")
end)

t.test("the club bats a foe away, into one that is out of reach", function()
  local scenario, batted, behind, aside = armed("club", { { 25, 0, "loose" }, { 72, 12 }, { 0, 60 } })
  scenario:play(0.6)
  assert(batted().x > 55, "it flew to " .. batted().x)
  hurt(behind, "the one behind")
  spared(aside, "the one aside")
end)

t.test("the golden club stills a foe as gold, which then throws nuggets", function()
  local scenario, walker = armed("golden_club", { { 45, 0, "walker" } })
  scenario:play(0.1)
  local struck_at = walker().x
  scenario:play(0.4)
  t.near(walker().x, struck_at, 1)
  t.equal(shot_count(), 0)
  scenario:play(0.2)
  t.equal(shot_count(), 5)
end)

t.test("the torch leaves fire behind a runner, and none under one who stands", function()
  local scenario = armed("torch", {})
  scenario:play(1)
  t.equal(shot_count(), 0)
  t.clean_up()

  local follower
  scenario, follower = armed("torch", { { -55, 0, "walker" } })
  scenario:play(1.4, 1, 0)
  assert(shot_count() >= 5, "the trail is short")
  spared(follower, "the follower")
  scenario:play(1.2, -0.5, 0)
  hurt(follower, "the follower")
end)

t.test("the moon bonfire burns where it is raised, and spreads when it falls", function()
  local scenario, under, near = armed("moon_bonfire", { { 50, 0 }, { 85, 0 } })
  scenario:play(1.4)
  hurt(under, "the one under it")
  spared(near, "the one near it")
  scenario:play(0.6)
  hurt(near, "the one near it")
  assert(shot_count() >= 18, "the fire did not spread")
end)

t.test("the wind horn drives foes back, and blows behind once the player has stood", function()
  local scenario, ahead, behind = armed("wind_horn", { { 30, 0, "loose" }, { -80, 0 } })
  scenario:play(1)
  assert(ahead().x > 38, "it was blown to " .. ahead().x)
  spared(behind, "the one behind")
  scenario:play(1.3)
  hurt(behind, "the one behind")
end)

t.test("the typhoon drags foes together, away from the player, then hurls them apart", function()
  local scenario, upper, lower = armed("typhoon", { { 64, -20, "loose" }, { 66, 30, "loose" } })
  local function gap() return math.sqrt((upper().x - lower().x) ^ 2 + (upper().y - lower().y) ^ 2) end
  scenario:play(2.3)
  assert(gap() < 30, "they are still apart")
  assert(upper().x > 45 and lower().x > 45, "they were brought to the player")
  scenario:play(0.7)
  assert(gap() > 45, "they are still together")
end)

t.test("the bells slow all round, and peal twice for a player who stands", function()
  local scenario, dummy, walker = armed("bells", { { -40, 0 }, { 56, 0, "walker" } })
  local damage = damage_of(scenario, "bells")
  scenario:play(0.7)
  local from = walker().x
  scenario:play(0.2)
  t.near(from - walker().x, 30 * 0.7 * 0.2, 0.8)
  t.equal(dummy().harm, damage)
  scenario:play(1.4)
  t.equal(dummy().harm, 3 * damage)
end)

t.test("the gutpan stays where it was opened, and holds those in it", function()
  local scenario, dummy, walker = armed("gutpan", { { -50, 0 }, { 0, 30, "walker" } })
  scenario:play(0.7, 1, 0)
  assert(walker().x < 6, "it did not stop to dance")
  scenario:play(1, 1, 0)
  local before = dummy().harm
  scenario:play(1, 1, 0)
  assert(dummy().harm > before, "the rite left with the player")
end)

t.test("the fan's gust flies again only if the player stays to catch it", function()
  local function gusts_after_a_loop(stick)
    armed("fan", { { 45, 0 } }):play(1.25, stick, 0)
    local count = shot_count()
    t.clean_up()
    return count
  end
  t.equal(gusts_after_a_loop(0), 1)
  t.equal(gusts_after_a_loop(-1), 0)
end)

t.test("the crane fan's cranes wait in a wing, then all strike one foe", function()
  local scenario, foe = armed("crane_fan", { { 80, 0 } })
  scenario:play(0.3)
  spared(foe, "the foe")
  scenario:play(0.7)
  t.equal(foe().harm, 7 * damage_of(scenario, "crane_fan"))
end)

t.test("the beads lie where they were laid, and throw back a foe that comes", function()
  local scenario, walker = armed("beads", { { 60, 0, "walker" } })
  scenario:play(0.4)
  spared(walker, "the walker")
  t.equal(shot_count(), 8)
  scenario:play(1.1)
  hurt(walker, "the walker")
  assert(walker().x > 60 - 30 * 1.5 + 5, "it was not held back")
end)

t.test("the hundred and eight are all laid, and then fly outward", function()
  local scenario, outside = armed("hundred_eight", { { 95, 0 } })
  scenario:play(2)
  t.equal(shot_count(), 108)
  spared(outside, "the one outside")
  scenario:play(0.9)
  hurt(outside, "the one outside")
end)

t.test("the brush paints across a foe's path, and the ink mires it", function()
  local scenario, walker, beside, behind = armed("brush", { { 60, 0, "walker" }, { 58, 26 }, { 85, 0 } })
  scenario:play(0.8)
  t.near(walker().x, 60 - 30 * 0.5 * 0.8, 3)
  hurt(beside, "the one beside it")
  spared(behind, "the one behind it")
end)

t.test("the dragon comes round again and again to the nearest foe", function()
  local scenario, foe = armed("dragon_scroll", { { 50, 0 } })
  scenario:play(1)
  local first_pass = foe().harm
  assert(first_pass > 0)
  scenario:play(2.7)
  assert(foe().harm >= 2 * first_pass, "it flew on")
end)

t.test("the fox bead draws foes to it, and mends a player who stands", function()
  local scenario, _, lured = armed("fox_bead", { { 50, 0 }, { 52, 22, "loose" } }, "run.player:hurt(10)")
  scenario:play(1.4)
  assert(lured().y < 16, "it stayed at " .. lured().y)
  t.equal(scenario:ask("status").health, HEALTH - 10)
  scenario:play(0.75)
  t.equal(scenario:ask("status").health, HEALTH - 9)
end)

t.test("the nine tails stay with the player, and each flings fire at a foe in reach", function()
  local scenario, foe = armed("nine_tails", { { 0, -60 } })
  scenario:play(1.3)
  t.equal(foe().harm, 9 * damage_of(scenario, "nine_tails"))
  scenario:play(4, 0, 1)
  t.equal(shot_count(), 9)
end)

t.test("six weapons are yang and six yin, and each evolves on its own side with a passive of its own", function()
  local registry, balance, passives = joseon.scenario().library.registry, 0, {}
  for _, evolution in ipairs(tables.filter(registry:list "weapon", function(weapon) return weapon.evolves_from end)) do
    local base = registry:get("weapon", evolution.evolves_from.weapon)
    local polarity = base.stats["joseon:polarity"]
    t.equal(math.abs(polarity), 1, base.id)
    t.equal(evolution.stats["joseon:polarity"], polarity, evolution.id)
    assert(base.levels[8] and not base.levels[9], base.id .. " has not eight levels")
    balance, passives[evolution.evolves_from.passive] = balance + polarity, true
  end
  t.equal(balance, 0)
  t.equal(#tables.keys(passives), 12)
end)
