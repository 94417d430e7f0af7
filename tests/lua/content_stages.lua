-- The drops, breakables, clues and stages of Cursed Night, and one whole night.

local Session = require "core.session"
local bots = require "tools.bots"
local query = require "native.query"
local tables = require "core.tables"
local t = ...
local arena = assert(loadfile "tests/lua/support/arena.lua")(t)

local full, present, visit = arena.full, arena.present, arena.visit

local function underfoot(id) return ('run:drop { pickup = "%s", x = run.player.x, y = run.player.y }\n'):format(id) end

local function status_after(script, time) return t.scenario({ script = script }):play(time or 0.1):ask "status" end

t.test("bread heals 30", function() t.equal(status_after("run.player:hurt(50)" .. underfoot "bread").health, 80) end)

t.test("a purse holds 25 shards", function() t.equal(status_after(underfoot "purse").currency, 25) end)

t.test("the magnet pulls in gems from across the screen", function()
  local gem = 'run:drop { pickup = "gem", x = run.player.x + 150, y = run.player.y }\n'
  t.equal(status_after(gem, 2).experience, 0)
  t.clean_up()
  assert(status_after(gem .. underfoot "magnet", 2).experience > 0)
end)

t.test("the bell deals 30 to everything on screen, and nothing beyond it", function()
  local script = [[
    for _, x in ipairs { -150, 40, 190 } do
      run:spawn { enemy = "dummy", x = run.player.x + x, y = run.player.y + 80 }
    end
  ]]
  local enemies = t.scenario({ script = script .. underfoot "bell" }):play(0.1).enemies()
  table.sort(enemies, function(one, other) return one.x < other.x end)
  t.equal(tables.map(enemies, function(enemy) return enemy.max_health - enemy.health end), { 30, 30, 0 })
end)

t.test("a chest offers cards worth two levels", function()
  local offer = t.scenario({ script = underfoot "chest" }):play(0.1):ask "offer"
  t.equal({ offer.reason, offer.cards[1].to }, { "chest", 2 })
end)

t.test("some chests hold a diary, and the six come in order", function()
  local function clues_from(chests)
    return t.scenario({ script = underfoot("chest"):rep(chests) }):play(0.1):ask("result").clues
  end
  assert(#clues_from(6) < 6)
  t.clean_up()
  local numbers = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10 }
  t.equal(clues_from(200), tables.map(numbers, function(number) return full("diary_" .. number) end))
end)

t.test("a mural shows the next picture not yet known, and gives shards once all are", function()
  local setup = { clues = { [full "mural_1"] = true } }
  local result = t.scenario({ script = underfoot("mural"):rep(6), setup = setup }):play(0.1):ask "result"
  local as_told = tables.map({ 5, 2, 3, 6, 4 }, function(number) return full("mural_" .. number) end)
  t.equal({ result.clues, result.currency }, { as_told, 10 })
end)

t.test("every clue has a hint, a picture and a page that fits, in both languages", function()
  local clues = t.library(t.folder()).registry:list "clue"
  t.equal(#clues, 21)
  for _, clue in ipairs(clues) do
    assert(clue.picture and clue.hint.en and clue.hint.ko and clue.text.ko and #clue.text.en <= 420, clue.id)
  end
end)

local function smash(id, count)
  local script = [[
    for _, thing in ipairs(run:spawn { enemy = "%s", count = %d, x = run.player.x + 100, y = run.player.y }) do
      run:hurt(thing, { damage = 99 })
    end]]
  return t.scenario({ script = script:format(id, count) }):play(0.1)
end

t.test("a pot breaks into a middling gem, and is no kill", function()
  local scenario = smash("pot", 1)
  t.equal({ present(scenario, "pickups", "gem")[1].value, scenario:ask("status").kills }, { 5, 0 })
end)

t.test("crates hold bread, purses, magnets and bells", function()
  local scenario = smash("crate", 60)
  for _, id in ipairs { "bread", "purse", "magnet", "bell" } do
    assert(present(scenario, "pickups", id)[1], id)
  end
end)

t.test("a candle breaks into a pool of light", function()
  local function picture(script)
    local stage = [[return stage { name = "Dark", map = "town_square", timeline = { { at = 99, bookmark = "end" } },
      setup = function(run) %s end }]]
    local mods = t.folder { ["test/pack.lua"] = t.manifest "test", ["test/stages/dark.lua"] = stage:format(script) }
    t.equal(
      t.vesper(("sim --mods %s --stage dark --bot idle --for 0:04 --screenshot %s/a.png"):format(mods, mods)).status,
      0
    )
    return t.shell(("cksum <%s/a.png"):format(mods))
  end
  local script = 'run:hurt(run:spawn({ enemy = "%s", x = run.player.x + 90, y = run.player.y })[1], { damage = 1 })'
  local bare = picture ""
  t.equal(picture "", bare)
  assert(picture(script:format "candlestick") ~= bare)
end)

t.test("ordinary enemies drop shards, and now and then bread, a magnet or a bell", function()
  local scenario = t.scenario {
    files = { ["enemies/plain.lua"] = 'return enemy { name = "Plain", sprite = "enemies/tooth_flower", health = 1 }' },
    script = [[
      for _ = 1, 12 do
        for _, enemy in ipairs(run:spawn { enemy = "plain", count = 1000 }) do run:hurt(enemy, { damage = 1 }) end
        wait(0.05)
      end]],
  }
  scenario:play(1)
  t.near(#present(scenario, "pickups", "shard"), 360, 60)
  for _, id in ipairs { "bread", "magnet", "bell" } do
    assert(present(scenario, "pickups", id)[1], id)
  end
end)

local STAGES = {
  { id = "town_square", bosses = { "grimholt", "herald" } },
  { id = "cemetery", bosses = { "grimholt", "sexton" } },
  { id = "silent_library", bosses = { "sexton", "archivist" } },
  { id = "witchs_tower", bosses = { "herald", "morgana" } },
}

t.test("each stage is unlocked by winning the one before, and by no other", function()
  local stages = t.library(t.folder()).registry
  for index = 2, #STAGES do
    local when = stages:get("stage", full(STAGES[index].id)).unlock.when
    local keys = tables.filter(STAGES, function(won) return when { stages_won = { [full(won.id)] = 1 } } end)
    t.equal(keys, { STAGES[index - 1] })
  end
end)

for _, plan in ipairs(STAGES) do
  local stage = plan.id

  t.test(stage .. " gives five seconds' grace", function()
    local scenario = visit(stage):play(4.95)
    t.equal(query.alive(), 0)
    scenario:play(2)
    assert(query.alive() > 0)
  end)

  t.test(stage .. " places its breakables and murals by the seed", function()
    local function layout(seed)
      local scenario = visit(stage, { seed = seed })
      local things = { mural = present(scenario, "pickups", "mural") }
      for _, id in ipairs { "pot", "crate", "candlestick" } do
        things[id] = present(scenario, "enemies", id)
      end
      t.clean_up()
      return things
    end
    local first, second = layout(1), layout(2)
    t.equal(layout(1), first)
    for id, things in pairs(first) do
      assert(#things >= 2 and not tables.equal(things, second[id]), id)
    end
  end)

  t.test(stage .. " brings a chest by time, with a banner", function()
    local scenario = visit(stage, { at = 209 }):play(1.1)
    t.equal(scenario.notes, { "A treasure chest has appeared!" })
    t.equal(#present(scenario, "pickups", "chest"), 1)
  end)

  t.test(stage .. " has elites at 5:00 and 15:00, and bosses at 10:00 and 20:00", function()
    local function status_at(minute)
      t.clean_up()
      return visit(stage, { at = minute * 60 - 1 }):play(3):ask "status"
    end
    assert(#status_at(5).elites >= 6 and #status_at(15).elites >= 9)
    local middle, last = status_at(10).bosses[1], status_at(20).bosses[1]
    t.equal({ middle.id, last.id }, tables.map(plan.bosses, full))
    assert(last.final and not middle.final)
  end)

  t.test(stage .. " never runs out of enemies", function()
    visit(stage, { at = 40 * 60 }):play(4)
    assert(query.alive() > 120)
  end)
end

t.test("the cemetery's fog follows the player and does no harm", function()
  local scenario = visit("cemetery", { invincible = false }):play(4, 1, 0)
  t.equal({ query.pools().shots.used, scenario:ask("status").health }, { 27, 100 })
end)

-- An open field with one grave 100 pixels to the player's right, and another far away.
local GRAVES = [[{ "orientation": "orthogonal", "width": 128, "height": 128, "tilewidth": 16, "tileheight": 16,
  "layers": [{ "type": "objectgroup", "name": "spots", "objects": [
    { "type": "grave", "point": true, "x": 1124, "y": 1024 },
    { "type": "grave", "point": true, "x": 90, "y": 90 }] }] }]]

---The cemetery on that field, with no waves, so that only the place itself acts.
local function quiet_cemetery(setup, script)
  return arena.quiet("cemetery", setup, script, { ["assets/maps/open.tmj"] = GRAVES })
end

t.test("a grave near the player gives up its dead, and a far one does not", function()
  local scenario = quiet_cemetery():play(7.5)
  t.equal(query.alive(), 0)
  local risen = scenario:play(0.15).enemies()
  t.equal(#risen, 1)
  t.near(risen[1].x, 1124, 3)
end)

t.test("root hands break ground in the cemetery from 10:00, and sink back", function()
  t.equal(#present(quiet_cemetery({ at = 580 }):play(7), "enemies", "root_hand"), 0)
  t.clean_up()
  local scenario = quiet_cemetery({ at = 600 }):play(7)
  t.equal(#present(scenario, "enemies", "root_hand"), 2)
  assert(#present(scenario:play(60), "enemies", "root_hand") <= 6)
end)

t.test("lightning flashes, kills the monsters that it strikes, and can hit the player", function()
  local script = [[
    for index = 1, 100 do
      local place = run.player:ahead(index * 137.5, 8 * math.sqrt(index))
      run:spawn { enemy = "test:dummy", x = place.x, y = place.y }
    end
    run:on("player_hurt", function(hit)
      if not hit.enemy then run:announce("struck for " .. math.floor(hit.amount)) end
      hit.amount = 0
    end)
    while true do
      wait(0.5)
      for _, enemy in ipairs(run.player:enemies_in { radius = 20 }) do enemy:remove() end
    end]]
  local scenario = quiet_cemetery({ invincible = false }, script):play(24)
  assert(scenario:ask("status").kills > 0)
  assert(tables.filter(scenario.notices, function(notice) return notice.type == "flash" end)[1])
  t.equal(scenario:play(400).notes[1], "struck for 15")
end)

t.test("the last horde cannot be outrun", function()
  local scenario = visit("town_square", { at = 16 * 60 }):play(8):play(5, 0, 1)
  assert(scenario:ask("status").kills == 0 and query.census() >= 200)
end)

---Plays the town as Rosie with a fresh profile, calling `watch` after each tick. Returns the result.
local function night(bot, setup, watch)
  setup = tables.merged({ game = "cursed_night", stage = full "town_square", character = full "rosie" }, setup)
  local session, pilot = Session.start(t.library(t.folder()), setup, {}), bots.pilot(bot, setup.seed)
  while not session.result and session.recording.ticks < 30 * 3600 do
    pilot(session)
    if watch then watch(session, session.recording.ticks / 60) end
  end
  session:finish()
  t.clean_up()
  return session.result
end

t.test("standing still outlasts the first minute, but not the fifth", function()
  for seed = 1, 4 do
    local result = night("idle", { seed = seed })
    assert(result.outcome == "died" and result.seconds > 60 and result.seconds < 300, result.seconds)
  end
end)

t.test("a whole night is a horde, and the expert bot wins it when invincible", function()
  local first_level, fewest, ticks, ticks_crowded = nil, math.huge, 0, 0
  local result = night("expert", { seed = 1, invincible = true }, function(session, seconds)
    first_level = first_level or session.activity == "choosing" and seconds
    if seconds < 15 * 60 or seconds >= 20 * 60 then return end
    fewest, ticks = math.min(fewest, query.alive()), ticks + 1
    if 2 * query.census() >= query.alive() then ticks_crowded = ticks_crowded + 1 end
  end)

  t.equal({ result.outcome, result.bosses_killed }, { "won", { full "grimholt", full "herald" } })
  assert(first_level <= 30, "the first level should come within 30 seconds")
  assert(fewest >= 400, ("only %d were alive"):format(fewest))
  assert(ticks_crowded / ticks >= 0.9, ("half were on screen for %.2f of the time"):format(ticks_crowded / ticks))
  assert(result.kills >= 5000)
  t.near(result.level, 73, 15, "the level")
end)

t.test("from 3:00 the ground bites a player who stands on one spot, and spares one who keeps moving", function()
  local function health_after(at, seconds, x)
    local stage = [[local horde = require "cursed_night:horde"
      return stage { name = "Test", map = "open", timeline = {}, loop = horde.hunt }]]
    local give = { ["test:nothing"] = 1 } -- instead of a typical build, which may add health
    local scenario = t.scenario { files = { ["stages/field.lua"] = stage }, give = give, setup = { at = at } }
    return scenario:play(seconds, x, 0):ask("status").health
  end
  t.equal({ health_after(180, 12, 0), health_after(180, 14, 0) }, { 100, 80 })
  t.equal({ health_after(180, 14, 0.3), health_after(160, 14, 0) }, { 100, 100 })
end)
