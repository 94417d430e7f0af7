-- `vesper balance`, on a game so plain that its figures can be worked out by hand.

local disk = require "native.disk"
local json = require "native.json"
local sets = require "tools.balance.sets"
local statistics = require "tools.balance.statistics"
local tables = require "core.tables"
local t = ...

---It strikes the nearest enemy once a second, however far off.
local function weapon(name, damage, more)
  return ([[return weapon { name = %q, icon = "icons/bread", %s
    stats = { damage = %d, cooldown = 1, critical_chance = 0, knockback = 0 },
    fire = function(w) local enemy = w:nearest_enemy(900) if enemy then w:hurt(enemy) end end }]]):format(
    name,
    more or "",
    damage
  )
end

local function character(weapon_id, more)
  return ("return character { name = 'C', sprite = 'characters/rosie', weapon = %q, %s }"):format(weapon_id, more or "")
end

local function stage(timeline)
  return ("return stage { name = 'S', map = 'town_square', timeline = { %s } }"):format(timeline)
end

local GAME = {
  ["pack.lua"] = t.manifest("plain", ""),
  ["game.lua"] = [[return game { name = "<b>Plain</b>", character = "one", stage = "duel", gem = "gem",
    weapon_slots = 2,
    experience = function() return 1 end, reward = function() return 7 end }]],
  ["pickups/gem.lua"] = "return pickup { name = 'G', sprite = 'icons/bread', on_collect = function() end }",
  ["characters/one.lua"] = character "a",
  ["characters/two.lua"] = character("a", "bonus = { damage = '+50%' }"),
  ["weapons/a.lua"] = weapon("A", 10),
  ["weapons/b.lua"] = weapon("=B", 20),
  ["weapons/c.lua"] = weapon("C", 60),
  ["enemies/e.lua"] = "return enemy { name = 'E', sprite = 'enemies/tooth_flower', health = 5, touch_damage = 0 }",
  ["bosses/king.lua"] = [[return boss { name = "King", sprite = "enemies/tooth_flower", health = 100, touch_damage = 0,
    phases = { { id = "only", loop = function() wait(1) end } } }]],
  ["bosses/doom.lua"] = [[return boss { name = "Doom", sprite = "enemies/tooth_flower", health = 1e6, touch_damage = 0,
    phases = { { id = "only", loop = function() wait(1) run.player:hurt(1e4) end } } }]],
  ["stages/duel.lua"] = stage "{ at = 1, boss = 'king', final = true }",
  ["stages/grave.lua"] = stage "{ at = 1, boss = 'doom', final = true }",
  ["upgrades/u.lua"] = "return upgrade { name = 'U', icon = 'icons/bread', costs = { 10, 10 }, bonus = { armor = 1 } }",
  ["balance/goals.lua"] = [[return balance {
    cohorts = { doomed = { bot = "idle", stage = "grave" } },
    targets = {
      { figure = "clear_rate", cohort = "novice", min = 1 },
      { figure = "clear_rate", cohort = "expert", min = 0.5 },
      { figure = "boss_deaths", cohort = "doomed", boss = "doom", min = 1 },
      { figure = "boss_seconds", cohort = "doomed", boss = "doom", max = 60 },
      { figure = "survival", cohort = "doomed", at = "0:02", min = 1 },
      { figure = "weapon_spread", max = 0.3 },
      { figure = "character_spread", max = 0.25 },
      { figure = "altar_nights", min = 3, max = 3 },
    } }]],
}

local function balance(arguments, changes)
  local mods, folder = t.folder(tables.merged(GAME, changes)), t.folder() .. "/report"
  local run = t.vesper(("balance --game plain --mods %s --seeds 2 --json -o %s %s"):format(mods, folder, arguments))
  return run, run.report and run.report.versions[1], folder, mods
end

local function group_of(measured, cohort)
  return tables.find(measured.groups, function(group) return group.cohort == cohort end)
end

t.test("it measures nights, weapons, characters and the altar, and judges the pack's targets", function()
  local run, measured, folder = balance ""
  t.equal({ run.status, json.decode(disk.read(folder .. "/report.json")) }, { 0, run.report })
  t.equal(#measured.groups, 4 + 2 * 2, "the cohorts, the expert with each character on each stage")
  t.equal(group_of(measured, "doomed").killers, { ["plain:doom"] = 2 })
  t.near(group_of(measured, "idle").bosses["plain:king"].seconds, 1.5 + 9.5, 0.6, "the warning and ten blows")
  t.equal(measured.careers[1].spent, { 0, 10, 20 })

  for index, damage in ipairs { 10, 20, 60 } do
    t.near(measured.weapons[index].one, damage, 0.03 * damage)
    t.near(measured.weapons[index].strength, damage / 30, 0.03)
  end
  local best = tables.find(measured.sets, function(set) return set.rank == "strongest" end)
  t.equal(best.weapons, { "plain:b", "plain:c" })
  t.near(best.strength, 80 / 70, 0.03)

  local verdicts = table.concat(statistics.column(measured.targets, "verdict"), " ")
  t.equal(verdicts, "met missed met missed met missed met met")
  t.near(measured.targets[7].value, 0.2, 0.01, "15 and 10 against their mean")
  t.contains(disk.read(folder .. "/nights.csv"), "as installed,doomed,plain:one,plain:grave,2,died,")

  local page = disk.read(folder .. "/index.html")
  t.contains(page, "Balance of &lt;b&gt;Plain&lt;/b&gt;")
  assert(
    select(2, page:gsub("<svg", "")) >= 10 and not page:find "<b>" and not page:find "https?:" and not page:find "nan"
  )
end)

t.test("a cohort plays each variant of its data until it wins, and a career tends the pack's own data", function()
  local changes = {
    ["handlers/hex.lua"] = [[return handler { on_start = function(run)
      if load_data "is_hexed" and not run.training then wait(1) run.player:hurt(1e4) end end }]],
    ["balance/goals.lua"] = [[return balance {
      cohorts = { some = { bot = "idle", variants = { free = {}, hexed = { is_hexed = true } }, tries = 3 } },
      career = {
        between = function() save_data("visits", (load_data "visits" or 0) + 1) end,
        milestones = { regular = function() return (load_data "visits" or 0) >= 5 end },
      },
      targets = { { figure = "milestone_nights", milestone = "regular", min = 5, max = 5 } } }]],
  }
  local _, measured, folder = balance("--only some --only altar", changes)
  local nights = disk.read(folder .. "/nights.csv")
  t.equal({ select(2, nights:gsub(",won,", "")), select(2, nights:gsub(",died,", "")) }, { 1, 3 })
  t.equal({ measured.targets[1].value, measured.targets[1].verdict }, { 5, "met" })
end)

t.test("a target for a boss is judged on the stages that have that boss", function()
  local goals = [[return balance { targets = {
    { figure = "boss_seconds", cohort = "expert", boss = "king", max = 60 },
    { figure = "boss_seconds", cohort = "novice", boss = "doom", max = 60 },
  } }]]
  local _, measured = balance("--only expert --only novice", { ["balance/goals.lua"] = goals })
  t.equal(statistics.column(measured.targets, "verdict"), { "met", "missed" })
end)

t.test(
  "a night of the lab is the night that sim plays, whichever worker has it and whatever that played before",
  function()
    local function hashes(jobs)
      local run = t.vesper(
        ("balance --only novice --seed 5 --seeds 3 --for 0:40 --json --jobs %d -o %s"):format(jobs, t.folder())
      )
      return statistics.column(run.report.versions[1].groups[1].nights, "hash")
    end
    local alone = hashes(1)
    t.equal(hashes(3), alone)
    t.equal(t.vesper("sim --bot novice --seed 7 --for 0:40 --json").report.hash, alone[3])
  end
)

t.test("what a weapon does to one target does not depend on how hard the boss's touch is", function()
  local function against_one(touch_damage)
    local _, measured = balance("--only weapons", {
      ["weapons/a.lua"] = [[return weapon { name = "Close", icon = "icons/bread",
        stats = { damage = 1, cooldown = 0.1 },
        fire = function(w) local enemy = w:nearest_enemy(20) if enemy then w:hurt(enemy) end end }]],
      ["bosses/doom.lua"] = GAME["bosses/doom.lua"]:gsub("touch_damage = 0", "touch_damage = " .. touch_damage),
    })
    return measured.weapons[1].one
  end
  t.equal(against_one(0.5), against_one(56))
end)

t.test("it compares another version on the same seeds, even one with a lower number", function()
  local older = t.folder(tables.merged(GAME, {
    ["pack.lua"] = GAME["pack.lua"]:gsub("1.0.0", "0.5.0"),
    ["weapons/a.lua"] = weapon("A", 50),
  }))
  local run, before, folder = balance("--only idle --only doomed --compare " .. older)
  local after = run.report.versions[2]
  t.equal({ run.status, before.packs, after.packs }, { 0, { "plain 1.0.0" }, { "plain 0.5.0" } })
  t.near(group_of(before, "idle").median_night - group_of(after, "idle").median_night, 8, 0.01, "eight blows fewer")
  t.contains(disk.read(folder .. "/index.html"), "<td>idle</td><td>0</td><td>0</td><td>0</td><td>-8 s</td>")
end)

t.test("a script's error is reported once, and a missed target is an error only with --strict", function()
  local broken =
    { ["weapons/a.lua"] = "return weapon { name = 'A', icon = 'icons/bread',\nfire = function() error 'oops' end }" }
  local run = balance("--only idle --for 0:05", broken)
  t.equal({ run.status, #run.report.errors, select(2, run.log:gsub("plain/weapons/a.lua:2: oops", "")) }, { 1, 1, 1 })

  t.equal(balance("--only expert").status, 0)
  run = balance "--only expert --strict"
  t.equal(run.status, 1)
  t.contains(run.log, "plain/balance/goals.lua")
end)

t.test("what cannot be measured is refused in plain words", function()
  for arguments, words in pairs {
    ["--only novise"] = "did you mean novice?",
    ["--seeds 0"] = "--seeds must be",
    ["--game nothing"] = "there is no game nothing",
    ["--compare /nowhere"] = "/nowhere",
  } do
    local run = balance(arguments)
    assert(run.status ~= 0 and run.output == "", arguments)
    t.contains(run.log, words)
  end
  local function with_target(fields)
    return { ["balance/goals.lua"] = "return balance { targets = { { " .. fields .. " } } }" }
  end
  t.contains(balance("--only idle", with_target "figure = 'survival', cohort = 'idle', max = 1").log, "needs `at`")
  t.contains(balance("--only idle", with_target "figure = 'clear_rate', cohort = 'idel', max = 1").log, "mean idle?")
end)

t.test("intervals agree with Wilson's published ones", function()
  local function rate(count, total)
    local list = {}
    for index = 1, total do
      list[index] = index
    end
    return statistics.rate(list, function(index) return index <= count end)
  end
  t.near(rate(81, 263).low, 0.2553, 1e-4)
  t.near(rate(81, 263).high, 0.3662, 1e-4)
  t.near(rate(0, 20).high, 0.1611, 1e-4)
end)

t.test("the strongest set for each number of evolutions is the one that trying them all finds", function()
  for seed = 1, 5 do
    local weapons, stream = {}, require("native.random").stream(seed, "weapons")
    for index = 1, 10 do
      local damage = 1 + 99 * require("native.random").draw(stream)
      weapons[index] = { id = index, base = index > 6 and index - 6 or nil, one = damage, crowd = damage }
    end
    local most = {}
    for bits = 0, (1 << #weapons) - 1 do
      local held = tables.filter(weapons, function(each) return bits >> each.id - 1 & 1 == 1 end)
      local evolutions = #statistics.column(held, "base")
      if #held == 3 and bits >> 6 & bits == 0 then
        most[evolutions] = math.max(most[evolutions] or 0, statistics.sum(statistics.column(held, "one")))
      end
    end

    local chosen = sets.choose(weapons, 3)
    for evolutions, damage in pairs(most) do
      local best = tables.find(
        chosen,
        function(set) return set.rank == "strongest" and set.evolutions == evolutions end
      )
      t.near(statistics.sum(statistics.column(best.weapons, "one")), damage, 1e-6)
    end
  end
end)

t.test("a weapon trains against the stage's own boss and enemies, whatever else the packs hold", function()
  local function targets(against)
    local training = { kind = "weapon", id = "test:nothing", level = 1, against = against }
    local scenario = t.scenario { setup = { stage = "cursed_night:town_square", training = training } }
    scenario:play(0.2).session:command("console", "run:announce(player:nearest_enemy(999).definition)")
    t.clean_up()
    return scenario.notes[1]
  end
  t.equal({ targets "one", targets "crowd" }, { "cursed_night:grimholt", "cursed_night:candle_ghost" })
end)
