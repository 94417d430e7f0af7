-- What sets each enemy, elite and breakable of The Hon: Joseon apart from the others.

local query = require "native.query"
local tables = require "core.tables"
local t = ...
local joseon = assert(loadfile "tests/lua/support/joseon.lua")(t)

local MIDDLE = joseon.MIDDLE

local MEETING = [[
  local function put(id, x, y)
    return run:spawn({ enemy = "joseon:" .. id, x = run.player.x + x, y = run.player.y + (y or 0) })[1]
  end
  local function slay(enemy) run:hurt(enemy, { damage = 1e6 }) end
  local it = put("%s", %d)
  %s]]

---One enemy, known to the rest of the script as `it`, at a distance to the player's right.
local function meet(id, distance, rest) return joseon.scenario { script = MEETING:format(id, distance, rest or "") } end

local function harm(scenario) return 10000 - scenario:ask("status").health end
local function offset(scenario) return scenario.enemies()[1].x - MIDDLE end
local function shot_count() return query.pools().shots.used end

t.test("the japgwi walks up slowly and touches", function()
  local scenario = meet("japgwi", 60):play(1)
  t.near(offset(scenario), 34, 1)
  t.equal({ harm(scenario), harm(scenario:play(1.2)) }, { 0, 7 })
end)

t.test("the wisp keeps its line, past the player", function()
  local wisp = meet("wisp", 50):play(0.5, 0, 1):play(2).enemies()[1]
  t.near(wisp.y, MIDDLE, 0.5)
  assert(wisp.x < MIDDLE - 30)
end)

t.test("the egg ghost stops to aim, then rolls faster than the player can run", function()
  local scenario = meet("egg_ghost", 60):play(0.6)
  t.near(offset(scenario), 60, 1)
  assert(offset(scenario:play(0.6)) < 15)
end)

t.test("foxes draw together as they run", function()
  local function gap(id)
    local pair = meet(id, 150, ('put("%s", 150, 36)'):format(id)):play(1.5).enemies()
    t.clean_up()
    return math.abs(pair[1].y - pair[2].y)
  end
  assert(gap "fox" < gap "japgwi" - 5)
end)

t.test("the grudge is fast, frail and worth nothing", function()
  local scenario = meet("grudge", 100, "wait(1) note(it:distance_to_player() // 5) run:hurt(it, { damage = 3 })")
  t.equal({ #scenario:play(1.2).enemies(), query.pools().pickups.used }, { 0, 0 })
  t.near(tonumber(scenario.notes[1]), 10, 1)
end)

t.test("hungry ghosts feed on one that falls beside them, and other yokai do not", function()
  local script = [[
    local others = { put("hungry_ghost", 100, 14), put("japgwi", 100, -14), put("hungry_ghost", 100, 60) }
    for _, other in ipairs(others) do run:hurt(other, { damage = 10 }) end
    wait(0.05)
    slay(it)
    wait(0.1)
    for _, other in ipairs(others) do note(math.floor(other.health)) end]]
  t.equal(meet("hungry_ghost", 100, script):play(0.3).notes, { "15", "1", "10" })
end)

t.test("a slain changgwi hands its bondage to the nearest yokai, which runs faster", function()
  local scenario = meet("changgwi", 120, 'put("japgwi", 100) put("japgwi", -100) slay(it)'):play(1)
  local distances = tables.map(scenario.enemies(), function(enemy) return math.abs(enemy.x - MIDDLE) end)
  table.sort(distances)
  t.near(distances[1], 100 - 26 * 1.5, 2)
  t.near(distances[2], 100 - 26, 2)
end)

t.test("the palace maid files round the player, close enough to touch", function()
  local script = "repeat wait(0.05) until it.x < run.player.x - 4 note 'behind'"
  local scenario = meet("palace_maid", 30, script):play(3)
  assert(scenario.notes[1] == "behind" and harm(scenario) >= 8)
end)

t.test("of two palace maids slain together one drops her lantern, which burns after a warning", function()
  local scenario = meet("palace_maid", 4, 'slay(it) slay(put("palace_maid", -4))'):play(0.8)
  t.equal({ harm(scenario), shot_count() }, { 0, 1 })
  t.equal(harm(scenario:play(0.3)), 8)
end)

-- Each has its warning up at `warned` seconds, and by `struck` has hit a player who stood still.
local ATTACKS = {
  { id = "maiden_ghost", does = "wails", distance = 50, warned = 1.1, struck = 1.5, damage = 10 },
  { id = "dokkaebi", does = "swings his club", distance = 38, warned = 1, struck = 1.4, damage = 14 },
  { id = "jangseung", does = "topples", distance = 44, warned = 1.2, struck = 1.6, damage = 15 },
  { id = "ox_guard", does = "charges", distance = 70, warned = 1.2, struck = 1.9, damage = 14 },
  { id = "red_dokkaebi", does = "drops from nowhere", distance = 140, warned = 3.3, struck = 4.1, damage = 18 },
}

for _, attack in ipairs(ATTACKS) do
  t.test(("%s warns and then %s, and a step aside escapes it"):format(attack.id, attack.does), function()
    local scenario = meet(attack.id, attack.distance):play(attack.warned)
    t.equal({ harm(scenario), shot_count() }, { 0, 1 })
    t.equal(harm(scenario:play(attack.struck - attack.warned)), attack.damage)
    t.clean_up()

    scenario = meet(attack.id, attack.distance):play(attack.warned - 0.25)
    t.equal(harm(scenario:play(attack.struck - attack.warned + 0.25, 0, 1)), 0)
  end)
end

t.test("the eoduksini towers while it is faced and dwindles when it is not, and keeps its wounds", function()
  local scenario = meet("eoduksini", 100, "run:hurt(it, { damage = 11 })"):play(0.1, 1, 0):play(2.5)
  t.equal({ #scenario.enemies(), scenario.enemies()[1].health }, { 1, 27.5 })
  scenario:play(4.5, -1, 0)
  t.equal({ #scenario.enemies(), scenario.enemies()[1].health, scenario:ask("status").kills }, { 1, 11, 0 })
end)

t.test(
  "the eoduksini stays small behind the player's back",
  function() t.equal(meet("eoduksini", 100):play(0.1, -1, 0):play(3).enemies()[1].health, 22) end
)

---Plays until an enemy has put out a warning.
local function until_warned(scenario)
  for _ = 1, 120 do
    if shot_count() > 0 then return scenario end
    scenario:play(0.05)
  end
  error "no warning came"
end

t.test("the water ghost grasps from afar, and drags at whoever she catches", function()
  local scenario = until_warned(meet("water_ghost", 62)):play(0.8)
  t.equal(harm(scenario), 0)
  t.equal(harm(scenario:play(0.3)), 8)
  scenario:play(1, -1, 0)
  t.near(MIDDLE - query.player(), 33, 2)
end)

t.test("the dead guard keeps his distance, shows his line, and shoots down it", function()
  local scenario = until_warned(meet("dead_guard", 100)):play(0.7)
  t.near(offset(scenario), 78, 8)
  t.equal({ harm(scenario), harm(scenario:play(0.7)) }, { 0, 9 })
end)

t.test("the bulgasari is proof while it bristles, then mends and sheds its needles", function()
  local script = [[
    for _, pause in ipairs { 0.5, 1, 0.7 } do
      wait(pause)
      run:hurt(it, { damage = 20 })
      note(it.health)
    end]]
  local scenario = meet("bulgasari", 70, script):play(2.3)
  t.equal(tables.map(scenario.notes, function(note) return tonumber(note) end), { 50, 50, 40.5 })
  t.equal(shot_count(), 8)
end)

t.test("the white fox circles, and looses a fire from each tail that finds the player", function()
  local scenario = meet("white_fox", 52):play(1.5)
  assert(math.abs(scenario.enemies()[1].y - MIDDLE) > 40)
  t.equal({ shot_count(scenario:play(2)), shot_count(scenario:play(0.4)), harm(scenario) }, { 1, 3, 0 })
  assert(harm(scenario:play(2)) >= 9)
end)

t.test("the horse guard's pen hurts whoever flees through its wall, and not whoever takes the gate", function()
  t.equal(harm(meet("horse_guard", 105):play(1.9):play(1, -1, 0)), 10)
  t.clean_up()
  local scenario = meet("horse_guard", 105, "wait(1.5) it:move_to(run.player:ahead(0, 300))"):play(1.9)
  t.equal({ shot_count(), harm(scenario:play(1, 1, 0)) }, { 1, 0 })
end)

t.test("the jar and the stone lantern stand still, do no harm, and break at a touch without counting", function()
  local script = [[
    local lantern = put("stone_lantern", -4)
    wait(0.5)
    run:hurt(it, { damage = 1 })
    run:hurt(lantern, { damage = 1 })]]
  local scenario = meet("jar", 4, script):play(0.4)
  t.equal({ #scenario.enemies(), math.abs(offset(scenario)) }, { 2, 4 })
  t.equal({ #scenario:play(0.3).enemies(), harm(scenario), scenario:ask("status").kills }, { 0, 0, 0 })
end)
