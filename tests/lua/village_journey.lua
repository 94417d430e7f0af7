-- Eerie Village's stages, played through, and the rules of the road.

local Session = require "core.session"
local bots = require "tools.bots"
local disk = require "native.disk"
local errors = require "core.errors"
local json = require "native.json"
local query = require "native.query"
local tables = require "core.tables"
local t = ...
local side = assert(loadfile "tests/lua/support/side.lua")(t)

-- With the seconds that the opening, the middle and the boss should take.
local STAGES = {
  { "village_edge", 40, 120, 140 },
  { "mountain_temple", 50, 180, 150 },
  { "bone_valley", 50, 180, 150 },
  { "ruined_house", 60, 240, 180 },
  { "graveyard", 60, 240, 180 },
}
local KILL_BOSS = "run:hurt(run:enemies('boss')[1], { damage = 1e9 })"

local function full(id) return "eerie_village:" .. id end

local function journey(setup)
  local usual = { game = "eerie_village", stage = full "village_edge", character = full "exorcist" }
  return side.village { setup = tables.merged(usual, setup) }
end

---Returns the result, and the level at which each part of `pacing` began.
local function play_through(route)
  local setup = { seed = 1, game = "eerie_village", stage = full "village_edge", character = full "exorcist" }
  local session = Session.start(t.library(t.folder(), "eerie_village"), setup, {})
  local pilot, levels = bots.pilot("expert", 1, { route = route }), {}
  while not session.result and session.recording.ticks < 50 * 3600 do
    pilot(session)
    local so_far = session.recording.ticks % 120 == 0 and session:ask "result"
    if so_far then levels[#so_far.pacing] = levels[#so_far.pacing] or so_far.level end
  end
  for _, command in ipairs(session.recording.commands) do
    assert(tables.index_of({ "act", "choose", "answer" }, command.name), "the bot should give only a player's inputs")
  end
  t.equal(errors.standing(), {})
  return session.result, levels
end

for route, other in pairs { upper = "lower", lower = "upper" } do
  t.test(("a bot wins on one life by the %s route, at the pace that is meant"):format(route), function()
    local result, levels = play_through(route)
    t.equal({ result.outcome, #result.bosses_killed }, { "won", 5 })
    for number, stage in ipairs(STAGES) do
      local first = 4 * number - 3
      local opening, middle, ledge, arena = table.unpack(result.pacing, first, first + 3)
      t.equal({ arena.stage, ledge.trigger, arena.trigger }, { full(stage[1]), "ledge", "arena" })
      for index, part in ipairs { opening, middle, arena } do
        local label, wanted = stage[1] .. "'s " .. part.trigger, stage[index + 1]
        t.near(part.seconds, wanted, wanted * (part == arena and 0.35 or 0.25), label)
        assert(part.longest_lull < 5, label .. " has a lull")
      end
      assert(middle.routes[route] >= 2 and middle.routes[route] > (middle.routes[other] or 0), stage[1] .. "'s route")
      t.near(levels[first + 1] - levels[first], 1.5, 0.5, stage[1] .. "'s level-ups in the opening")
      t.near(levels[first + 3] - levels[first + 1], 2.5, 0.5, stage[1] .. "'s level-ups in the middle")
    end
  end)
end

t.test("encounters have one place in an opening, and two or three in a middle, with an elite from stage 2", function()
  local registry = t.library(t.folder(), "eerie_village").registry
  for number, stage in ipairs(STAGES) do
    local objects = {}
    local map = json.decode(disk.read(("content/eerie_village/assets/maps/%s.tmj"):format(stage[1])))
    for _, layer in ipairs(map.layers) do
      tables.append(objects, layer.objects or {})
    end
    local opening, places, has_elite = tables.find(objects, function(it) return it.name == "opening" end), {}, false
    for _, object in ipairs(tables.filter(objects, function(it) return it.type == "encounter" end)) do
      places[object.name] = tables.append(places[object.name] or {}, { object })
      for id in object.properties[1].value:gmatch "[%a_]+" do
        has_elite = has_elite or registry:get("enemy", full(id)).rank == "elite"
      end
    end
    for name, among in pairs(places) do
      assert(among[1].x < opening.width and #among == 1 or among[1].x > opening.width and #among // 2 == 1, name)
    end
    t.equal(has_elite, number > 1, stage[1] .. "'s elite")
  end
end)

t.test("the seed shuffles where the middle's enemies stand, and nothing in the opening", function()
  local function first_enemy_x(at, seed)
    local scenario = journey { at = at, seed = seed }
    local pilot = bots.pilot("expert", 1)
    for _ = 1, 600 do
      if not scenario.enemies()[1] then pilot(scenario.session) end
    end
    local x = scenario.enemies()[1].x // 8
    t.clean_up()
    return x
  end
  t.equal(first_enemy_x(0, 1), first_enemy_x(0, 2))
  assert(first_enemy_x(40, 1) ~= first_enemy_x(40, 2) or first_enemy_x(40, 1) ~= first_enemy_x(40, 3))
end)

t.test("an arena shuts behind the player and fixes the camera, even in a resumed run", function()
  local function assert_shut(scenario)
    local width = query.map_size()
    t.equal(scenario:play(1.4, -1, 0).feet(), width - 320 + 16 + 5)
    t.equal({ query.view() }, { width - 320, 140, width, 320 })
    t.equal(#scenario:play(0.5):ask("status").bosses, 1)
  end
  local scenario = journey { at = 160, invincible = true }
  assert_shut(scenario)
  assert_shut(journey { suspended = scenario:ask "suspended", invincible = true })
end)

local function after_the_boss()
  local scenario = journey({ at = 160 }):play(1.6)
  scenario:console("player:hurt(40) " .. KILL_BOSS)
  t.equal(scenario:play(9):ask("offer").reason, "chest")
  scenario.session:command("choose", 1)
  t.equal(#scenario:play(2):ask("talk").choices, 2)
  return scenario
end

t.test("a boss gives a reward and no healing, and the player may go on", function()
  local scenario = after_the_boss()
  scenario.session:command("answer", 1)
  local status = scenario:play(0.2):ask "status"
  t.equal({ status.stage, status.health, status.currency >= 30 }, { full "mountain_temple", 60, true })
  assert(scenario.feet() < 100 and query.view() == 0, "the next stage should begin at its start")
end)

t.test("or go home, which wins the run and lights a lantern", function()
  local scenario = after_the_boss()
  scenario.session:command("answer", 2)
  local result = scenario:play(0.2).session.result
  t.equal({ result.outcome, result.saved.eerie_village.furthest.value }, { "won", 1 })
end)

t.test("nothing harms the player on the safe ledge, and enemies are kept off it", function()
  local scenario = journey({ at = 100 }):play(0.2)
  local x = scenario.feet()
  scenario:console "run:spawn { enemy = 'skull_moth', health_factor = 1e3, x = player.x, y = player.y } player:hurt(9)"
  scenario:play(3)
  t.equal(scenario:ask("status").health, 100)
  assert(scenario.enemies()[1].x < x - 30, "the moth should be outside")
end)

t.test("there is one equipment slot: a second find is a choice, and the first's effect goes with it", function()
  local scenario = side.village {}
  local function find(id) scenario:console("run:drop { pickup = %q, x = player.x, y = player.y }", id) end
  local function speed() return scenario:play(0.2):ask("stats").move_speed end
  find "feather_shoes"
  t.near(speed(), 92.4, 0.01)
  for answer, wanted in ipairs { [1] = 84, [2] = 84 } do
    find(answer == 1 and "tiger_tooth" or "feather_shoes")
    scenario:play(0.2).session:command("answer", answer)
    t.equal(speed(), wanted)
  end
end)

t.test("a find that is being chosen over is offered again when the run is resumed", function()
  local scenario = side.village {}
  scenario:console "run.data.equipment = 'jade_ring' run:drop { pickup = 'tiger_tooth', x = player.x, y = player.y }"
  local resumed = side.village { setup = { suspended = scenario:play(0.2):ask "suspended" } }
  t.contains(resumed:play(0.2):ask("talk").choices[1].text.words.en, "Tiger's Tooth")
end)

t.test("the bronze mirror turns one blow aside, and thunder wood answers one", function()
  local scenario = side.village { script = "run:spawn { enemy = 'dummy', x = 110, y = 280 }" }
  scenario:console "run.data.equipment = 'bronze_mirror'"
  scenario:play(0.1):console "player:hurt(10) player:hurt(7) run.data.equipment = 'thunder_wood'"
  scenario:play(0.1):console "player:hurt(1)"
  t.equal({ scenario:ask("status").health, scenario.enemies()[1].health }, { 9992, 1e6 - 60 })
end)

t.test("safety after a hit lasts from 0.6 s to 0.8 s with every lesson in composure, one of eight traits", function()
  local scenario = journey {}
  t.equal({ #scenario.library.registry:list "upgrade", scenario:ask("stats").safe_seconds }, { 8, 0.6 })
  local top = #scenario.library.registry:get("upgrade", full "composure").costs
  t.near(journey({ upgrades = { [full "composure"] = top } }):ask("stats").safe_seconds, 0.8, 1e-9)
end)

t.test("a route that the map lacks is an error", function()
  local run = t.vesper "sim --game eerie_village --route uper --for 0:01"
  t.equal(run.status, 1)
  t.contains(run.log, "--route: the map has no route uper (did you mean upper?)")
end)

t.test("a recording that crosses from one stage to the next plays as it was recorded", function()
  local file = t.folder() .. "/run.json"
  local played =
    t.vesper("sim --game eerie_village --at arena --give peach_sword:5 --give salt_wave:5 --give moon_gong:5 \z
    --give rice_wine:3 --invincible --for 1:40 --json --record " .. file).report
  local replayed = t.vesper("replay --verify --json " .. file)
  t.equal({ replayed.status, replayed.report.hash, played.pacing[2].stage }, { 0, played.hash, full "mountain_temple" })
end)
