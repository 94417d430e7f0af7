-- A timeline's entry can multiply its boss's health, by whichever way the boss then comes in.

local Progress = require "core.progress"
local Session = require "core.session"
local t = ...

local OGRE = [[return boss { name = "Ogre", sprite = "bosses/grimholt", health = 1000,
  phases = { { id = "calm", until_health = 0.5 }, { id = "cross" } } }]]

local function start(setup)
  return t.scenario {
    timeline = '{ at = 1, boss = "ogre", health_factor = 0.25, final = true }',
    files = { ["bosses/ogre.lua"] = OGRE },
    setup = setup,
  }
end

local function health_of(scenario)
  local ogre = scenario.enemies()[1]
  return { ogre.health, ogre.max_health }
end

local function resume(scenario)
  local folder = t.folder()
  Progress.open(scenario.library, folder):suspend("run", scenario.session)
  scenario.session = Session.start(scenario.library, Progress.open(scenario.library, folder).suspended.setup, {})
  return scenario
end

t.test("a boss arrives with its entry's share of health, on time or after a late start", function()
  t.equal(health_of(start():play(3)), { 250, 250 })
  t.clean_up()
  t.equal(health_of(start({ at = 60 }):play(2)), { 250, 250 })
end)

t.test("the console's jump and the training ground use the entry's health", function()
  local scenario = start()
  scenario.session:command("console", "jump ogre cross")
  t.equal(health_of(scenario:play(0.1)), { 125, 250 })
  t.clean_up()
  scenario = start { training = { kind = "boss", id = "test:ogre", phase = "cross" } }
  t.equal(health_of(scenario:play(0.1)), { 125, 250 })
end)

t.test("the entry's health outlasts suspending, during the warning and during the fight", function()
  local scenario = resume(start():play(1.5)):play(2)
  t.equal(health_of(scenario), { 250, 250 })
  scenario.session:command("console", "run:hurt(player:nearest_enemy(999), { damage = 50 })")
  t.equal(health_of(resume(resume(scenario:play(0.1))):play(0.1)), { 200, 250 })
end)

t.test("the entry's health outlasts a reload of the boss", function()
  local scenario = start():play(3):save("bosses/ogre.lua", (OGRE:gsub("1000", "2000")))
  t.equal(health_of(scenario:play(0.1)), { 500, 500 })
end)
