-- What each passive, altar upgrade and character of Cursed Night changes in a run.

local profile = require "rules.profile"
local query = require "native.query"
local tables = require "core.tables"
local t = ...

local function full(id) return "cursed_night:" .. id end

local PROBE = [[return weapon {
  name = "Probe", icon = "icons/bread", stats = { damage = 100, cooldown = %s, critical_chance = 0 },
  fire = function(w) w:zone { radius = 100, lifetime = 0.02 } end }]]

local function play(options, extra) return t.scenario(tables.merged(options, extra)) end

local function probe(options, cooldown, script)
  return play(options, {
    files = { ["weapons/nothing.lua"] = PROBE:format(cooldown) },
    script = script or 'run:spawn { enemy = "dummy", x = run.player.x + 50, y = run.player.y }',
  })
end

---Each plays a run that starts with some options, and measures one thing in it.
local measure = {}

function measure.health(options) return play(options):ask("status").health end

function measure.distance_walked(options)
  play(options):play(1, 1, 0)
  return query.player() - 1024
end

function measure.damage_of_a_hit(options) return probe(options, 10):play(0.5):damage_of "test:nothing" end

function measure.hits_in_ten_seconds(options) return probe(options, 0.5):play(9.95):damage_of "test:nothing" / 100 end

function measure.damage_of_400_hits(options)
  local script = 'run:spawn { enemy = "dummy", count = 400, x = run.player.x + 50, y = run.player.y }'
  return probe(options, 10, script):play(0.5):damage_of "test:nothing"
end

function measure.reach(options)
  local script = 'for x = 20, 200, 2 do run:spawn { enemy = "dummy", x = run.player.x + x, y = run.player.y } end'
  local hit = tables.filter(
    probe(options, 10, script):play(0.5).enemies(),
    function(enemy) return enemy.health < 1e6 end
  )
  return 20 + 2 * (#hit - 1) - 6
end

function measure.magnet_range(options)
  local script = 'for x = 0.5, 120 do run:drop { pickup = "shard", x = run.player.x + x, y = run.player.y } end'
  return play(options, { script = script }):play(2):ask("status").currency
end

function measure.experience_of_a_gem(options)
  local scenario = play(options, { script = 'run:drop { pickup = "gem", x = run.player.x, y = run.player.y }' })
  local needed = scenario.library.registry:get("game", "cursed_night").experience(1)
  return scenario:play(0.1):ask("status").experience * needed
end

function measure.healing_in_ten_seconds(options)
  return play(options, { script = "run.player:hurt(50)" }):play(10):ask("status").health - 50
end

function measure.harm_of_400_pricks(options)
  return 100 - play(options, { script = "for _ = 1, 400 do run.player:hurt(0.1) end" }):ask("status").health
end

function measure.harm_of_a_blow(options)
  return 100 - play(options, { script = "run.player:hurt(30)" }):ask("status").health
end

function measure.health_after_a_deadly_blow(options)
  return play(options, { script = "run.player:hurt(999)" }):ask("status").health
end

function measure.drops_of_1000_kills(options)
  local lucky = [[return enemy { name = "Lucky", sprite = "enemies/tooth_flower", rank = "scenery", health = 1,
    drops = { { pickup = "shard", chance = 0.5 } } }]]
  local script = [[
    for _, enemy in ipairs(run:spawn { enemy = "lucky", count = 1000, x = run.player.x, y = run.player.y }) do
      run:hurt(enemy, { damage = 1 })
    end]]
  return play(options, { script = script, files = { ["enemies/lucky.lua"] = lucky } }):play(1):ask("status").currency
end

local function check(name, options, without, with, tolerance)
  t.near(measure[name] {}, without, tolerance or 0.01, name .. " without it")
  t.clean_up()
  t.near(measure[name](options), with, tolerance or 0.01, name .. " with it")
end

-- The id, what it changes, the figure without it and at its top level, and a tolerance.
local PASSIVES = {
  { "apron", "health", 100, 150 },
  { "boots", "distance_walked", 60, 90 },
  { "clock", "hits_in_ten_seconds", 20, 34 },
  { "lens", "reach", 100, 150, 2 },
  { "necklace", "damage_of_a_hit", 100, 150 },
  { "brooch", "magnet_range", 32, 80 },
  { "diary", "experience_of_a_gem", 1, 1.5 },
  { "coin", "damage_of_400_hits", 40000, 50000, 2500 },
  { "herb", "healing_in_ten_seconds", 0, 10, 0.05 },
  { "cloak", "harm_of_400_pricks", 40, 30, 2.5 },
}

for _, row in ipairs(PASSIVES) do
  t.test(
    ("the passive %s changes %s"):format(row[1], row[2]:gsub("_", " ")),
    function() check(row[2], { give = { [full(row[1])] = 5 } }, table.unpack(row, 3)) end
  )
end

-- The same, with the top level second.
local UPGRADES = {
  { "health", 10, "health", 100, 150 },
  { "might", 10, "damage_of_a_hit", 100, 130 },
  { "speed", 10, "distance_walked", 60, 72 },
  { "wisdom", 10, "experience_of_a_gem", 1, 1.5 },
  { "luck", 10, "drops_of_1000_kills", 500, 650, 50 },
  { "armor", 5, "harm_of_a_blow", 30, 20 },
  { "magnet", 5, "magnet_range", 32, 40 },
  { "revival", 1, "health_after_a_deadly_blow", 0, 50 },
}

for _, row in ipairs(UPGRADES) do
  t.test(
    ("the upgrade %s changes %s"):format(row[1], row[3]:gsub("_", " ")),
    function() check(row[3], { setup = { upgrades = { [full(row[1])] = row[2] } } }, table.unpack(row, 4)) end
  )
end

for _, id in ipairs { "reroll", "skip", "banish" } do
  t.test(("the upgrade %s allows one %s for each level"):format(id, id), function()
    local scenario = t.scenario { setup = { upgrades = { [full(id)] = 2 } }, script = "run.player:gain_experience(99)" }
    local changes = 0
    for _ = 1, 4 do
      local cards = scenario:ask("offer").cards
      scenario.session:command(id, 1)
      if not tables.equal(scenario:ask("offer").cards, cards) then changes = changes + 1 end
    end
    t.equal(changes, 2)
  end)
end

t.test("Rosie starts with the scissors and 120 health, and learns 15% faster", function()
  local rosie = { setup = { character = full "rosie" } }
  local status = play(rosie):ask "status"
  t.equal({ status.health, status.weapons[1].id }, { 120, full "scissors" })
  t.clean_up()
  check("experience_of_a_gem", rosie, 1, 1.15)
end)

t.test("Fritz starts with the gears, walks slower, and hits harder and 10% sooner", function()
  local fritz = { setup = { character = full "fritz" }, give = { ["test:nothing"] = 1 } }
  local status = play(fritz):ask "status"
  t.equal({ status.health, status.weapons[1].id }, { 100, full "gears" })
  for _, row in ipairs { { "distance_walked", 60, 55 }, { "damage_of_a_hit", 100, 115 } } do
    t.clean_up()
    check(row[1], fritz, row[2], row[3])
  end
  t.clean_up()
  check("hits_in_ten_seconds", fritz, 20, 23 * 1.15)
end)

---What a fresh profile unlocks by a run.
local function unlocked_by(options)
  local scenario = t.scenario(options):play(0.1)
  local result = tables.merged(scenario:ask "result", options.result)
  local unlocked = profile.credit(profile.new(), scenario.library.registry, result, 0)
  t.clean_up()
  return tables.map(unlocked, function(definition) return definition.kind ~= "achievement" and definition.id or nil end)
end

t.test("lasting ten minutes unlocks Fritz", function()
  t.equal(unlocked_by { setup = { at = 599 } }, {})
  t.equal(unlocked_by { setup = { at = 600 } }, { full "fritz" })
end)

t.test("winning in the town, and only there, unlocks the cemetery", function()
  t.equal(unlocked_by { script = "run:win()" }, {})
  t.equal(unlocked_by { setup = { stage = full "town_square" } }, {})
  t.equal(unlocked_by { script = "run:win()", result = { stage = full "town_square" } }, { full "cemetery" })
end)
