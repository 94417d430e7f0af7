-- What each weapon of Eerie Village is worth, and what sets it apart when it is seen from the side.

local query = require "native.query"
local tables = require "core.tables"
local t = ...
local side = assert(loadfile "tests/lua/support/side.lua")(t)

local WEAPONS = { "peach_sword", "red_beans", "straw_rope", "salt_wave", "sotdae_bird", "moon_gong" }
local START_X, RADIUS, SECONDS = 168, 6, 30
local FLAT = { "..........S.........", "####################", "####################" }

local FILES = {
  ["characters/tester.lua"] = [[return character { name = "Tester", sprite = "characters/exorcist", weapon = "nothing",
    stats = { max_health = 10000, move_speed = 84 }, bonus = { critical_chance = "x0" } }]],
  ["enemies/post.lua"] = [[return enemy { name = "Post", sprite = "enemies/imp", health = 1e6, ghost = true,
    movement = "still", knockback_factor = 0 }]],
  ["enemies/loose.lua"] = 'return enemy { name = "Loose", sprite = "enemies/imp", health = 1e6, movement = "still" }',
  ["enemies/runner.lua"] = 'return enemy { name = "Runner", sprite = "enemies/imp", health = 1e6, speed = 70 }',
}

---Each foe is its distance to the right of the player, the height of its feet above the floor and, unless a post, a
---kind. Returns the scenario, then a function for each foe that gives the harm that it has taken, and its distance.
local function armed(id, foes, options)
  options = options or {}
  local function place_of(foe) return START_X + foe[1], side.FLOOR - RADIUS - foe[2] end
  local spawn = 'run:spawn { enemy = "%s", x = %d, y = %d }'
  local lines = tables.map(foes, function(foe) return spawn:format(foe[3] or "post", place_of(foe)) end)
  local give = 'wait() run.player:give { weapon = "eerie_village:%s", level = %d }'
  table.insert(lines, give:format(id, options.level or 1))
  local scenario = side.village { script = table.concat(lines, "\n"), files = FILES, rows = options.rows or FLAT }
  scenario:play(1 / 60)

  local watchers = tables.map(foes, function(foe)
    local place_x, place_y = place_of(foe)
    local handle = query.nearest(place_x, place_y, 4, 1)[1]
    return function()
      local x, _, health, max_health = query.enemy(handle)
      return max_health - health, x - START_X
    end
  end)
  return scenario, table.unpack(watchers)
end

local function all_at(ids, level)
  local levels = {}
  for _, id in ipairs(ids) do
    levels["eerie_village:" .. id] = level
  end
  return levels
end

local function are_hurt(...)
  return tables.map({ ... }, function(foe) return foe() > 0 end)
end

for level, range in pairs { [1] = { 18, 22 }, [5] = { 46, 54 } } do
  t.test(("at level %d, every weapon deals %d to %d a second to one foe"):format(level, range[1], range[2]), function()
    local script = ('run:spawn { enemy = "post", x = %d, y = %d }'):format(START_X + 32, side.FLOOR - RADIUS)
    local scenario = side.village { script = script, files = FILES, rows = FLAT, give = all_at(WEAPONS, level) }
    scenario:play(SECONDS)
    for _, id in ipairs(WEAPONS) do
      local rate = scenario:damage_of("eerie_village:" .. id) / SECONDS
      assert(rate >= range[1] and rate <= range[2], ("%s deals %.1f"):format(id, rate))
    end
  end)
end

t.test("the sword cuts the way that the player faces, and from level 3 behind them too", function()
  local scenario, ahead, behind = armed("peach_sword", { { 28, 0 }, { -28, 0 } })
  scenario:play(1)
  t.equal(are_hurt(ahead, behind), { true, false })
  scenario:play(2 / 60, -1):play(1)
  t.equal(are_hurt(behind), { true })
  t.clean_up()

  scenario, ahead, behind = armed("peach_sword", { { 28, 0 }, { -28, 0 } }, { level = 3 })
  scenario:play(0.5)
  t.equal(are_hurt(ahead, behind), { true, true })
end)

t.test("the whole handful of beans finds a foe who is behind, overhead or running in", function()
  for _, place in ipairs { { -100, 0 }, { 30, 70 }, { 115, 0, "runner" } } do
    local scenario, foe = armed("red_beans", { place })
    scenario:play(1)
    t.equal(foe(), 24, "the harm at " .. place[1])
    t.clean_up()
  end
end)

t.test("the rope lashes both sides and overhead, and a new level leaves no old rope behind", function()
  local scenario, left, right, above, far = armed("straw_rope", { { -40, 0 }, { 40, 0 }, { 0, 46 }, { 70, 0 } })
  scenario:play(0.7)
  t.equal(are_hurt(left, right, above, far), { true, true, true, false })
  scenario:console 'player:give { weapon = "eerie_village:straw_rope", level = 4 }'
  scenario:play(0.1)
  t.equal(query.pools().shots.used, 3)
end)

t.test("salt passes through all on the ground both ways, and under a flier", function()
  local scenario, left, near, far, flier = armed("salt_wave", { { -90, 0 }, { 40, 0 }, { 90, 0 }, { 60, 40 } })
  scenario:play(1)
  t.equal(are_hurt(left, near, far, flier), { true, true, true, false })
end)

t.test("salt climbs a step and breaks on a wall", function()
  local rows = { ".......#............", ".......#............", ".......#..S..#######", FLAT[2], FLAT[3] }
  local scenario, on_step, behind_wall = armed("salt_wave", { { 90, 16 }, { -80, 0 } }, { rows = rows })
  scenario:play(1)
  t.equal(are_hurt(on_step, behind_wall), { true, false })
end)

t.test("salt pours off a ledge, and keeps to the floor under another", function()
  local rows = { "..........S.........", ".........===..====..", "....................", FLAT[2], FLAT[3] }
  local scenario, left, under, over = armed("salt_wave", { { -90, 0 }, { 100, 0 }, { 100, 40 } }, { rows = rows })
  scenario:play(1)
  t.equal(are_hurt(left, under, over), { true, true, false })
end)

t.test("the ducks reach a flier who is far off behind a wall", function()
  local wall = ".............#......"
  local rows = { wall, wall, wall, wall, wall, wall, "..........S..#......", FLAT[2], FLAT[3] }
  local scenario, flier = armed("sotdae_bird", { { 115, 60 } }, { rows = rows })
  scenario:play(1.3)
  t.equal(flier(), 26)
end)

t.test("the gong strikes all round once, and throws back", function()
  local scenario, left, above, loose, far = armed("moon_gong", { { -50, 0 }, { 0, 55 }, { 30, 0, "loose" }, { 90, 0 } })
  scenario:play(1)
  t.equal({ (left()), (above()), (far()) }, { 38, 38, 0 })
  assert(select(2, loose()) > 40)
end)

t.test("with nobody near, only the rope is out", function()
  local scenario = side.village { give = all_at(WEAPONS, 1) }
  for _ = 1, 20 do
    scenario:play(0.1)
    t.equal(query.pools().shots.used, 2)
  end
end)

t.test("the passives at their top level give what they promise", function()
  local give = all_at({ "rice_wine", "quilted_vest", "prayer_knot", "long_sleeves", "lucky_pouch" }, 3)
  local values, totals = side.village({ give = give }):ask "stats"
  local function hundredths(share) return math.floor(share * 100 + 0.5) end
  local shares = { totals.damage.percent, totals.cooldown.percent, totals.area.percent, totals.magnet.percent }
  t.equal(tables.map(shares, hundredths), { 36, -27, 42, 120 })
  t.equal({ values.armor, hundredths(totals.critical_chance.flat) }, { 3, 24 })
end)
