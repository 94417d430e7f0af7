-- How each enemy, elite and boss of Cursed Night behaves in a run.

local query = require "native.query"
local tables = require "core.tables"
local t = ...
local arena = assert(loadfile "tests/lua/support/arena.lua")(t)

local MIDDLE, meet, fight = arena.MIDDLE, arena.meet, arena.fight
local harm, offset, shot_count, boss_of = arena.harm, arena.offset, arena.shot_count, arena.boss_of

t.test("the tooth flower walks up slowly and bites", function()
  local scenario = meet("tooth_flower", 60):play(1)
  t.near(offset(scenario), 35, 1)
  t.equal(harm(scenario), 0)
  t.equal(harm(scenario:play(1.3)), 8)
end)

t.test("the shadow cat is faster and frailer than the flower", function()
  local scenario = meet("shadow_cat", 60):play(1)
  assert(offset(scenario) < 20 and scenario.enemies()[1].health < 12)
end)

t.test("spider dolls draw together as they come", function()
  local function gap(id)
    local other = ('run:spawn { enemy = "%s", x = it.x, y = it.y + 36 }'):format(id)
    local pair = meet(id, 150, other):play(1.5).enemies()
    t.clean_up()
    return math.abs(pair[1].y - pair[2].y)
  end
  assert(gap "spider_doll" < gap "tooth_flower" - 5)
end)

t.test("the candle ghost keeps its line, past the player", function()
  local ghost = meet("candle_ghost", 50):play(0.5, 0, 1):play(2).enemies()[1]
  t.near(ghost.y, MIDDLE, 0.5)
  assert(ghost.x < MIDDLE - 30)
end)

---Whether an enemy that starts beyond one of the town's walls is ever inside it on its way to the player.
local function enters_wall(id)
  local stage = [[return stage { name = "Walls", map = "town_square", timeline = {}, setup = function(run)
    for angle in fan(0, 360) do
      local start = run.player:ahead(angle, 120)
      if run:is_open(start) and not run:is_open(run.player:ahead(angle, 90)) then
        local it = run:spawn({ enemy = "%s", x = start.x, y = start.y })[1]
        repeat wait(0.05) until not run:is_open(it)
        return run:announce "inside"
      end
    end
    error "there is no wall near the start"
  end }]]
  local notes = t.scenario({ files = { ["stages/field.lua"] = stage:format(id) } }):play(3).notes
  t.clean_up()
  return notes[1] == "inside"
end

t.test("ghosts and the bookworm pass through walls, and others go round", function()
  local ids = { "tooth_flower", "shadow_cat", "candle_ghost", "mirror_ghost", "blazing_candle", "bookworm" }
  t.equal(tables.filter(ids, enters_wall), { "candle_ghost", "mirror_ghost", "blazing_candle", "bookworm" })
end)

t.test(
  "the mirror ghost follows the player",
  function() assert(meet("mirror_ghost", 50):play(1, 0, 1):play(1).enemies()[1].y > MIDDLE + 20) end
)

t.test("the twisted bread stops to aim, then rolls faster than the player can run", function()
  local scenario = meet("twisted_bread", 65):play(0.5)
  t.near(offset(scenario), 65, 1)
  assert(offset(scenario:play(0.5)) < 20)
end)

t.test("the bookworm keeps its distance and hits with letters", function()
  local scenario = meet("bookworm", 120):play(6)
  t.near(offset(scenario), 76, 9)
  t.equal(harm(scenario), 7)
end)

t.test("the root hand stays put, warns, and grasps only those within its reach", function()
  local scenario = meet("root_hand", 24):play(1.2)
  t.equal({ harm(scenario), shot_count() }, { 0, 1 })
  t.equal({ harm(scenario:play(0.5)), offset(scenario) }, { 14, 24 })
  t.equal(harm(scenario:play(0.3, -1, 0):play(6)), 14)
end)

local ELITES = { venom_flower = "tooth_flower", frenzied_doll = "spider_doll", blazing_candle = "candle_ghost" }

for elite, base in pairs(ELITES) do
  t.test(("%s has three times the health and the bite of %s"):format(elite, base), function()
    local function figures(id)
      local scenario = meet(id, 0):play(0.1)
      local health, bite = scenario.enemies()[1].max_health, harm(scenario)
      t.clean_up()
      return health, bite
    end
    local health, bite = figures(base)
    t.equal({ figures(elite) }, { 3 * health, 3 * bite })
  end)

  t.test(elite .. " gives ten shards, and sometimes a chest with a banner", function()
    local script = [[
      for _, elite in ipairs(run:spawn { enemy = "%s", count = 40 }) do run:hurt(elite, { damage = 999 }) end]]
    local scenario = t.scenario({ script = script:format(elite) }):play(0.1)
    local status = scenario:ask "status"
    t.equal(status.currency, 400)
    assert(#status.pickups > 0 and #status.pickups < 20)
    t.equal(#scenario.notes, #status.pickups)
  end)
end

t.test("the venom flower leaves pools that hurt after it has gone", function()
  local scenario = meet("venom_flower", 60, "wait(1) it:remove()"):play(1.1)
  t.equal(harm(scenario), 0)
  t.equal(harm(scenario:play(0.7, 1, 0)), 6)
end)

t.test("the frenzied doll splits into three little dolls, which attack", function()
  local scenario = meet("frenzied_doll", 60, "run:hurt(it, { damage = 999 })"):play(0.1)
  t.equal(#scenario.enemies(), 3)
  assert(harm(scenario:play(1.5)) > 0)
end)

t.test("the blazing candle makes its neighbours bite half as hard again", function()
  local flower = 'run:spawn { enemy = "tooth_flower", x = run.player.x + 28, y = run.player.y + 4 }'
  t.equal(harm(meet("blazing_candle", 70, flower):play(1)), 12)
end)

t.test("Grimholt's decree calls a host from one side", function()
  local scenario = fight("grimholt", 1):play(4)
  t.equal(query.alive(), 1)
  scenario:play(0.5)
  assert(math.max(select(2, query.census())) >= 20)
end)

t.test("Grimholt's wrath, below 60%, is a warning and then rings of shots", function()
  local scenario = fight("grimholt", 0.59):play(0.5)
  t.equal({ boss_of(scenario).phase, shot_count() }, { "wrath", 1 })
  scenario:play(2.7)
  assert(shot_count() > 50)
  assert(harm(scenario:play(2)) > 0)
end)

t.test("Grimholt's charge, below 30%, runs the player down and brings both other patterns", function()
  local scenario = fight("grimholt", 0.29):play(0.6)
  t.near(boss_of(scenario).x - MIDDLE, 100, 2)
  scenario:play(0.9)
  assert(boss_of(scenario).x < MIDDLE - 30 and harm(scenario) > 0)
  scenario:play(3.8)
  assert(shot_count() >= 10 and query.alive() > 16)
end)

t.test("the Herald's crows come from all round, and hit a player who stands still", function()
  local scenario = fight("herald", 1):play(2.5, -1, 0):play(0.2)
  t.equal({ shot_count(), harm(scenario) }, { 12, 0 })
  t.equal(scenario:play(1.6).notes, {})
  t.equal(scenario:play(1).notes[1], "shot for 8")
end)

t.test("the Herald's hands rise underfoot after a warning, and miss a player who runs", function()
  local scenario = fight("herald", 0.6):play(0.6)
  t.equal(harm(scenario), 0)
  t.equal(harm(scenario:play(0.4)), 12)
  t.clean_up()
  t.equal(harm(fight("herald", 0.6):play(1.2, -1, 0)), 0)
end)

t.test("the Herald's darkness hurts outside its safe spots only", function()
  local scenario = fight("herald", 0.3):play(2)
  local before = harm(scenario)
  assert(not tables.index_of(scenario.notes, "shot for 6"), "the dark should wait for its warning")
  t.equal(harm(scenario:play(5)) - before, 60, "the harm in the dark")
  t.clean_up()

  scenario = fight("herald", 0.3)
  local refuges = select(3, scenario:ask "bearings")
  table.sort(refuges, function(one, other) return one.x < other.x end)
  scenario:play(1, (refuges[1].x - MIDDLE) / 58, (refuges[1].y - MIDDLE) / 58)
  before = harm(scenario:play(1))
  t.equal(harm(scenario:play(5)) - before, 0, "the harm in a safe spot")
end)

t.test("the Herald cuts spawns by 70%, and thins the horde to match", function()
  local timeline = '{ at = 0, boss = "herald" }, { from = 0, spawn = "dummy", %s }'
  local scenario = fight("herald", 1, { timeline = timeline:format "per_second = 20" })
  local before = query.alive()
  scenario:play(5)
  t.near(query.alive() - before, 30, 1)
  t.clean_up()

  fight("herald", 1, { timeline = timeline:format "keep_alive = 400" }):play(2)
  t.near(query.alive(), 120, 5)
end)

t.test("the Sexton's spade marks a wedge, and throws two fans of clods down it", function()
  local scenario = fight("sexton", 1):play(3)
  t.equal({ shot_count(), harm(scenario) }, { 1, 0 })
  t.equal(arena.hits(scenario, 0.6), { 8 })
  t.equal({ arena.hits(scenario, 0.2), shot_count() }, { {}, 8 })
end)

t.test("the Sexton's stones rise on one colour of a chessboard and then the other", function()
  local scenario = fight("sexton", 0.6)
  t.equal({ arena.hits(scenario, 0.8), shot_count() }, { {}, 13 })
  t.equal(arena.hits(scenario, 1.9), { 10 })
  t.clean_up()

  scenario = fight("sexton", 0.6):play(0.5, -1, 0):play(0.9):play(0.5, 1, 0):play(1)
  t.equal(harm(scenario), 0, "the harm to one who steps aside and back")
end)

t.test("the Sexton's bell sends out a wall with one gap, and wakes the dead", function()
  local function hits_after_stepping(y)
    local scenario = arena.walk_to(fight("sexton", 0.3), { x = MIDDLE + 50, y = MIDDLE + y }):play(0.01)
    t.equal({ boss_of(scenario).phase, #arena.present(scenario, "enemies", "candle_ghost") }, { "bell", 4 })
    local hits = #arena.hits(scenario, 1.5)
    t.clean_up()
    return hits
  end
  local above, below = hits_after_stepping(-50), hits_after_stepping(50)
  t.equal({ math.min(above, below), math.max(above, below) }, { 0, 1 })
end)

local CLUES = {
  grimholt = "lords_diary",
  herald = "witchs_seal",
  sexton = "sextons_ledger",
  archivist = "archivists_index",
  morgana = "contract",
}

for id, clue in pairs(CLUES) do
  t.test(id .. " leaves a chest, fifty shards and a clue", function()
    local scenario = fight(id, 0)
    local result = scenario:ask "result"
    t.equal({ result.clues, result.currency }, { { "cursed_night:" .. clue }, 50 })
    t.equal(scenario:ask("status").pickups[1].id, "cursed_night:chest")
  end)
end
