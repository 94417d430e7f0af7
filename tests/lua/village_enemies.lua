-- What each enemy of Eerie Village does to a player who stands still, and the step or jump that avoids it.

local query = require "native.query"
local tables = require "core.tables"
local t = ...
local side = assert(loadfile "tests/lua/support/side.lua")(t)

local START = 328
local AIR, GROUND = ("."):rep(20) .. "S" .. ("."):rep(19), ("#"):rep(40)
local FLAT = { AIR, GROUND, GROUND }
local PIT_FLOOR = ("#"):rep(22) .. ".." .. ("#"):rep(16) -- from 24 to 56 pixels to the player's right
local PIT = { AIR, PIT_FLOOR, PIT_FLOOR }

local MEETING = [[
  run:on("player_hurt", function(hit) note(hit.enemy and "touch" or math.floor(hit.amount)) end)
  local it = run:spawn({ enemy = "eerie_village:%s", x = run.player.x + %d, y = run.player.y - 6 })[1]
  %s]]

---One enemy, known to the rest of the script as `it`, at a distance to the player's right. The scenario's notes are
---what hurt the player: "touch", or a shot's damage.
local function meet(id, distance, options)
  t.clean_up()
  options = options or {}
  local script = MEETING:format(id, distance, options.script or "")
  local scenario = side.village { rows = options.rows or FLAT, script = script }
  scenario.beginning = scenario.session:remember()
  return scenario
end

---The same meeting, from its beginning.
local function again(scenario)
  scenario.session:go_back(scenario.beginning)
  scenario.notes = {}
  return scenario
end

local function offset(scenario) return scenario.enemies()[1].x - START end
local function height(scenario) return side.FLOOR - scenario.enemies()[1].y end
local function shot_count() return query.pools().shots.used end

---A full jump, until it has landed.
local function jump(scenario, x) return scenario:jump(true):play(0.75, x):jump(false) end

---Plays until something holds.
local function play_until(scenario, holds)
  for _ = 1, 200 do
    if holds(scenario) then return scenario end
    scenario:play(0.05)
  end
  error "it never happened"
end

local function is_warning() return shot_count() > 0 end

t.test("the imp crouches, and hops onto a player who has not stepped away", function()
  local scenario = meet("imp", 50):play(0.5)
  local crouched_at = offset(scenario)
  assert(crouched_at > 30 and height(scenario:play(0.3)) > 20)
  t.equal(scenario:play(0.4).notes, { "touch" })
  t.equal(again(scenario):play(0.6):play(0.3, -1):play(0.4).notes, {})
end)

t.test("the imp does not hop into a pit", function()
  local hover = "while true do run.player:move_to { x = 364, y = 260 } wait() end"
  t.near(offset(meet("imp", 70, { rows = PIT, script = hover }):play(2)), 62, 8)
end)

t.test("the pebble imp keeps its distance, and its stone falls where the player stood", function()
  local scenario = meet("pebble_imp", 84):play(2)
  t.equal(scenario.notes, { "6" })
  t.near(offset(scenario), 84, 10)
  t.equal(again(scenario):play(1):play(0.3, 1):play(0.7).notes, {})
end)

t.test("the mallet ogre's blow is announced, and misses a player who steps back", function()
  local scenario = meet("mallet_ogre", 36)
  play_until(scenario, is_warning):play(0.7)
  t.equal(scenario.notes, {})
  t.equal(scenario:play(0.3).notes, { "11" })
  t.equal(play_until(again(scenario), is_warning):play(0.4):play(0.3, -1):play(0.6).notes, {})
end)

t.test("an ogre that is killed as he winds up strikes nobody", function()
  local scenario = meet("mallet_ogre", 36, { script = "wait(0.7) run:hurt(it, { damage = 1e3 })" })
  t.equal(scenario:play(1.5).notes, {})
end)

t.test("the bell ghost's ring can be jumped, and it calls three imps at most", function()
  local dismiss = [[while true do
    wait(0.1)
    for _, other in ipairs(it:nearest_enemies(9)) do note(other.definition) other:remove() end
  end]]
  local scenario = meet("bell_ghost", 72, { script = dismiss })
  local notes = scenario:play(21).notes
  t.equal(#tables.filter(notes, function(note) return note == "eerie_village:imp" end), 3)
  assert(#tables.filter(notes, function(note) return note == "6" end) >= 4)
  t.equal(jump(again(scenario):play(2.1)):play(0.8).notes, { "eerie_village:imp" })
end)

t.test("the bone rat darts under a player who jumps, and far past", function()
  local scenario = meet("bone_rat", 56)
  t.equal(scenario:play(1.2).notes, { "touch" })
  jump(again(scenario):play(0.5))
  t.equal(scenario.notes, {})
  assert(offset(scenario) < -40)
end)

t.test("the skull moth waits overhead, and dives at the place that it marked", function()
  local scenario = meet("skull_moth", 50)
  play_until(scenario, is_warning)
  assert(height(scenario) > 28)
  t.equal(scenario:play(1.3).notes, { "touch" })
  t.equal(play_until(again(scenario), is_warning):play(0.3):play(0.4, 1):play(0.8).notes, {})
end)

t.test("the crag ape brings rocks down on the player, with room to stand between them", function()
  local scenario = meet("crag_ape", 76)
  t.equal(scenario:play(3).notes, { "12" })
  t.equal(again(scenario):play(1.3):play(0.27, -1):play(1.6).notes, {})
end)

t.test("the jar lurker lies still until the player is near, and its pounce can be run under", function()
  local scenario = meet("jar_lurker", 70):play(2)
  t.near(offset(scenario), 70, 0.1)
  t.equal(scenario:play(0.25, 1):play(1).notes, {})
  t.equal(scenario:play(1.2).notes, { "touch" })
  t.equal(play_until(again(scenario):play(0.25, 1), is_warning):play(0.6):play(0.5, 1):play(0.5).notes, {})
end)

t.test(
  "a hit wakes the jar lurker from afar",
  function() assert(offset(meet("jar_lurker", 120, { script = "run:hurt(it, { damage = 1 })" }):play(1.5)) < 105) end
)

t.test("the stone warden punches and then stamps, and both can be jumped", function()
  local scenario = meet("stone_warden", 100)
  t.equal(scenario:play(4.6).notes, { "11", "10" })
  jump(again(scenario):play(1.1))
  t.equal(jump(scenario:play(2.1)):play(0.4).notes, {})
end)

t.test(
  "the stone warden's quake does not cross a pit",
  function() t.equal(meet("stone_warden", 100, { rows = PIT }):play(4.8).notes, { "11" }) end
)

t.test("the bone boar charges through a player who stands, and under one who jumps", function()
  local scenario = meet("bone_boar", 90)
  t.equal(scenario:play(2).notes, { "touch" })
  jump(again(scenario):play(1.25))
  t.equal(scenario.notes, {})
  assert(offset(scenario) < -40)
end)

t.test("the bone boar stops at an edge, and tosses bones across", function()
  local scenario = meet("bone_boar", 100, { rows = PIT }):play(12)
  assert(offset(scenario) > 50)
  t.equal(scenario.notes, { "8" })
end)

t.test("the well widow's lash can be jumped, and her spouts walked out of", function()
  local scenario = meet("well_widow", 80)
  t.equal(scenario:play(1.3).notes, { "10" })
  t.equal(jump(again(scenario):play(0.65)).notes, {})

  local far = meet("well_widow", 135)
  t.equal(far:play(1.8).notes, { "9" })
  t.equal(again(far):play(0.9):play(2, -0.5):play(0.2).notes, {})
end)

t.test("the grave widow lashes low, high and low, calls up hands and crosses over", function()
  local scenario = meet("grave_widow", 52):play(3.6)
  t.equal(scenario.notes, { "10", "10" })
  t.equal(scenario:play(7).notes, { "10", "10", "9" })
  assert(offset(scenario) < 0)

  jump(again(scenario):play(0.65))
  t.equal(jump(scenario:play(1.45)).notes, {})
  t.equal(jump(again(scenario):play(1.95)).notes, { "10", "10" }, "a jump into the high lash")
end)

t.test("the coffin lurker hides, pounces three times, splits the ground and spits nails", function()
  t.near(offset(meet("coffin_lurker", 100):play(2)), 100, 0.1)

  local keep_away = [[run:hurt(it, { damage = 1 })
    while true do
      repeat wait() until it.y < 250
      note "leap"
      run.player:move_to { x = run.player.x - 70, y = run.player.y }
      repeat wait() until it.grounded
    end]]
  local scenario = meet("coffin_lurker", 80, { script = keep_away }):play(9.5)
  t.equal(scenario.notes, { "leap", "leap", "leap", "9", "8" })
end)
