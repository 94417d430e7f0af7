local formula = require "rules.formula"
local tables = require "core.tables"
local t = ...

local function weapon(fields)
  return ('return weapon { name = "W", icon = "icons/bread", equip = function() end, %s }'):format(fields or "")
end

local function passive(fields)
  local template = 'return passive { name = "P", icon = "icons/bread", %s }'
  return template:format(fields or "")
end

local function character(fields)
  return ('return character { name = "C", sprite = "characters/rosie", weapon = "nothing", %s }'):format(fields)
end

local GAME = {
  ["pack.lua"] = t.manifest("test", ""),
  ["game.lua"] = [[return game { name = "Test", character = "tester", stage = "field", gem = "snack",
    fallbacks = { "snack" }, weapon_slots = 2, passive_slots = 1,
    experience = function() return 10 end, typical_level = { [0] = 1, [60] = 4 } }]],
  ["pickups/snack.lua"] = [[return pickup { name = "Snack", sprite = "icons/bread", value = 5,
    on_collect = function(player, value) player:gain_currency(value) end }]],
}

---A game of its own, so that its cards are only those of `options.files`.
local function game(options)
  local setup = tables.merged({ game = "test" }, options.setup)
  return t.scenario(tables.merged(options, { files = tables.merged(GAME, options.files), setup = setup }))
end

local function levels(count) return ("run.player:gain_experience(%d)"):format(10 * count) end

local function offered(scenario)
  local names = tables.map(scenario:ask("offer").cards, function(card) return card.id:sub(#"test:" + 1) .. card.to end)
  table.sort(names)
  return table.concat(names, " ")
end

local function command_on(scenario, command, name)
  local ids = tables.map(scenario:ask("offer").cards, function(card) return card.id end)
  scenario.session:command(command, assert(tables.index_of(ids, "test:" .. name)))
end

local function stat_of_weapon(stat, options)
  local probe = [[return weapon { name = "W", icon = "icons/bread", stats = { damage = 10, amount = 3 },
    levels = { [2] = { damage = 5 }, [3] = { damage = 5 } }, fire = function(w) run:announce(tostring(w.%s)) end }]]
  options.files["weapons/nothing.lua"] = probe:format(stat)
  return tonumber(game(options):play(0.1).notes[1])
end

t.test("a stat is (base + flat bonuses) x (1 + summed percentages) x multipliers", function()
  local damage = stat_of_weapon("damage", {
    give = { ["test:nothing"] = 3, ["test:flat"] = 2, ["test:share"] = 2, ["test:factor"] = 2 },
    setup = { upgrades = { ["test:bought"] = 1 } },
    files = {
      ["passives/flat.lua"] = passive "bonus = { damage = 2 }",
      ["passives/share.lua"] = passive 'bonus = { damage = "+10%" }',
      ["passives/factor.lua"] = passive 'bonus = { damage = "x1.5" }',
      ["upgrades/bought.lua"] = [[return upgrade { name = "U", icon = "icons/bread", costs = { 1 },
        bonus = { damage = "-5%" } }]],
      ["characters/tester.lua"] = character [[bonus = { damage = 1 },
        perk = { name = "K", bonus = { damage = "+35%" } }]],
    },
  })
  t.near(damage, (20 + 4 + 1) * (1 + 0.2 - 0.05 + 0.35) * 1.5 * 1.5, 1e-9)
end)

t.test("a stat stays within its limits, and a whole one rounds down", function()
  local stat = { id = "s", default = 3, min = 1, max = 9, format = "whole" }
  local function with(percent) return formula.value(stat, nil, { s = { flat = 0, percent = percent, factor = 1 } }) end
  t.equal({ with(0.5), with(-5), with(50), with(0 / 0) }, { 4, 1, 9, 1 })
end)

t.test("a pack's own stat is read by its bare name", function()
  local files = {
    ["stats/heat.lua"] = 'return stat { name = "Heat", default = 4 }',
    ["characters/tester.lua"] = character "bonus = { heat = 3 }",
  }
  t.equal(stat_of_weapon("heat", { files = files }), 7)
end)

t.test("a weapon fires at exactly its cooldown's rate", function()
  local files =
    { ["weapons/nothing.lua"] = weapon "stats = { cooldown = 0.125 }, fire = function() run:announce 'x' end" }
  t.near(#game({ files = files }):play(10).notes, 80, 1)
end)

t.test("armor, regeneration and revivals do what they say", function()
  local scenario = game {
    files = { ["characters/tester.lua"] = character "stats = { armor = 4, regeneration = 2, revivals = 1 }" },
    script = [[local p = run.player
      p:hurt(24) p:hurt(2) wait(1) note(math.floor(p.health + 0.5))
      p:hurt(999) note(p.health) p:hurt(999)]],
  }
  t.equal(scenario:play(2).notes, { "81", "50.0" })
  t.equal({ scenario.session.result.outcome, scenario.session.result.revivals }, { "died", 1 })
end)

t.test("a level offers three different cards, and the run waits for the choice", function()
  local files = { ["weapons/a.lua"] = weapon(), ["weapons/b.lua"] = weapon(), ["passives/p.lua"] = passive() }
  local scenario = game { files = files, script = levels(1) }
  t.equal(offered(scenario), "a1 b1 p1")
  scenario.session:step(0, 0)
  scenario.session:command("choose", 4)
  t.equal({ scenario.session.activity, scenario:ask("result").ticks }, { "choosing", 0 })
  command_on(scenario, "choose", "p")
  t.equal(scenario:ask("status").passives, { { id = "test:p", level = 1 } })
  t.equal(scenario:play(1):ask("result").ticks, 60)
end)

t.test("full slots offer only levels, and then only the fallback", function()
  local files = {
    ["weapons/a.lua"] = weapon "levels = { [2] = { damage = 1 } }",
    ["weapons/b.lua"] = weapon(),
    ["passives/p.lua"] = passive "max_level = 1",
    ["passives/q.lua"] = passive(),
  }
  local scenario = game { files = files, give = { ["test:a"] = 1, ["test:p"] = 1 }, script = levels(2) }
  t.equal(offered(scenario), "a2 snack1")
  command_on(scenario, "choose", "a")
  t.equal(offered(scenario), "snack1")
  command_on(scenario, "choose", "snack")
  t.equal(scenario:ask("status").currency, 5)
end)

t.test("rerolls, skips and banishes are spent, and refused once they are gone", function()
  local files = {
    ["characters/tester.lua"] = character "stats = { rerolls = 1, skips = 1, banishes = 1 }",
    ["weapons/a.lua"] = weapon(),
    ["passives/p.lua"] = passive(),
  }
  local scenario = game { files = files, script = levels(2) }
  command_on(scenario, "banish", "snack")
  command_on(scenario, "banish", "a")
  command_on(scenario, "banish", "p")
  for _, command in ipairs { "reroll", "reroll", "skip", "skip" } do
    scenario.session:command(command)
  end
  local offer = scenario:ask "offer"
  t.equal({ offered(scenario), offer.rerolls, offer.skips, offer.banishes }, { "p1 snack1", 0, 0, 0 })
end)

t.test("only a chest offers an evolution, which replaces its weapon for good", function()
  local files = {
    ["weapons/grand.lua"] = weapon "evolves_from = { weapon = 'nothing', passive = 'p' }",
    ["passives/p.lua"] = passive(),
  }
  local script = levels(1) .. " run.player:open_chest() " .. levels(1)
  local scenario = game { files = files, give = { ["test:p"] = 1 }, script = script }
  t.equal(offered(scenario), "p2 snack1")
  command_on(scenario, "choose", "snack")
  t.equal(offered(scenario), "grand1 p3 snack2")
  command_on(scenario, "choose", "grand")
  t.equal(scenario:ask("status").weapons, { { id = "test:grand", level = 1 } })
  t.equal(offered(scenario), "p2 snack1")
end)

t.test("a late start grants the level and the cards that are typical of its time", function()
  local status = game({ files = { ["passives/p.lua"] = passive() }, setup = { at = 60 } }):ask "status"
  t.equal({ status.level, status.passives }, { 4, { { id = "test:p", level = 3 } } })
end)

t.test("a game whose game.lua is deleted says so, and plays on", function()
  local scenario = game({}):save "game.lua"
  t.equal({ scenario.library.problems[1].file, scenario:play(1):ask("result").ticks }, { "test/game.lua", 60 })
end)

t.test("an offer of something that has been deleted is dealt again", function()
  local scenario = game { files = { ["weapons/a.lua"] = weapon(), ["passives/p.lua"] = passive() }, script = levels(1) }
  t.equal(offered(scenario:save "weapons/a.lua"), "p1 snack1")
end)
