-- The listings in the manual are packs, and do what their pages say.

local disk = require "native.disk"
local json = require "native.json"
local query = require "native.query"
local tables = require "core.tables"
local t = ...

local function listings(page)
  local contents = {}
  for source, path in disk.read("docs/" .. page):gmatch "```lua\n(%-%- (%S+)\n.-)```" do
    contents[path] = source
  end
  return contents
end

local function dummies(...)
  local lines = tables.map(
    { ... },
    function(offset)
      return ("run:spawn { enemy = 'dummy', x = run.player.x + %d, y = \z
      run.player.y }"):format(offset)
    end
  )
  return table.concat(lines, "\n")
end

local function recipe(options) return t.scenario(tables.merged(options, { files = listings "recipes.md" })) end

local function wounds(scenario)
  local enemies = scenario.enemies()
  table.sort(enemies, function(a, b) return a.x < b.x end)
  return tables.map(enemies, function(enemy) return enemy.health < enemy.max_health end)
end

t.test("the tutorial's commands and console lines work, and its stage can be won", function()
  local folder, page = t.folder(), disk.read "docs/tutorial.md"
  t.equal(t.vesper("new " .. folder .. "/storm").status, 0)
  for path, source in pairs(listings "tutorial.md") do
    assert(disk.write(folder .. "/storm/" .. path, source))
  end
  local typed = {}
  for line in page:gmatch "```text\n(.-)\n```" do
    tables.append(typed, { line, "step 30" })
  end
  assert(disk.write(folder .. "/typed", table.concat(typed, "\n") .. "\nquit\n"))

  for command in page:gmatch "\nvesper ([dc][^\n]+)" do
    local run = t.vesper(("%s <%s/typed"):format(command:gsub("storm", folder .. "/storm"), folder))
    assert(run.status == 0 and not run.log:find "console:", run.log)
    t.contains(run.log, command:find "^dev" and "training storm:cloud" or "no problems")
  end
  local won = t.vesper(("sim --json --invincible --mods %s --stage heath --give thunder:3"):format(folder)).report
  t.equal({ won.outcome, won.bosses_killed, won.damage["storm:thunder"] > 0 }, { "won", { "storm:cloud" }, true })
end)

t.test("every recipe is under 40 lines", function()
  for path, source in pairs(listings "recipes.md") do
    assert(select(2, source:gsub("\n", "")) < 40, path)
  end
end)

t.test("chain lightning leaps from enemy to enemy, once each, and not over a wide gap", function()
  local scenario = recipe({ give = { ["test:chain"] = 1 }, script = dummies(-110, 40, 90, 140) }):play(1)
  t.equal({ wounds(scenario), scenario:damage_of "test:chain" }, { { false, true, true, true }, 36 })
end)

t.test("the aura hurts what is near, twice a second", function()
  local scenario = recipe({ give = { ["test:aura"] = 1 }, script = dummies(20, 60) }):play(1.9)
  t.equal({ wounds(scenario), scenario:damage_of "test:aura" }, { { true, false }, 16 })
end)

t.test(
  "the boomerang hits on its way out and on its way back",
  function()
    t.equal(
      recipe({ give = { ["test:boomerang"] = 1 }, script = dummies(30) }):play(1.9):damage_of "test:boomerang",
      20
    )
  end
)

t.test("the shield stops one hit, and another once it has come back", function()
  local script = "for _, seconds in ipairs { 1, 1, 4 } do wait(seconds) run.player:hurt(10) end"
  t.equal(recipe({ give = { ["test:shield"] = 3 }, script = script }):play(7):ask("tally").taken, 10)
end)

t.test("thorns hurt an enemy that touches the player", function()
  local scenario = recipe({
    give = { ["test:bramble"] = 2 },
    script = "run:spawn { enemy = 'tooth_flower', health_factor = 99, x = run.player.x, y = run.player.y }",
  })
  local enemy = scenario:play(0.2).enemies()[1]
  t.near(enemy.max_health - enemy.health, 30, 0.01)
end)

t.test("the spitter shoots, and then takes double damage", function()
  local scenario = recipe {
    script = [[local spitter = run:spawn({ enemy = "spitter", x = run.player.x + 70, y = run.player.y })[1]
      wait(2.5) note(run:hurt(spitter, { damage = 3 }))]],
  }
  t.equal({ scenario:play(3.5).notes, scenario:ask("tally").taken }, { { "6.0" }, 5 })
end)

t.test("the spiral fires three arms that turn", function()
  local scenario = recipe { setup = { invincible = true } }
  scenario.session:command("console", "boss spinner")
  scenario:play(0.55)
  t.equal(query.pools().shots.used, 18)
end)

t.test("the meta upgrade gives its chest and its bonus", function()
  local scenario = recipe({ setup = { upgrades = { ["test:head_start"] = 2 } } }):play(1)
  t.equal(scenario:ask("offer").reason, "chest")
  t.near(scenario:ask("stats").growth, 1.1, 1e-9)
end)

t.test("the guide to modding's pack is packed, patches the game, keeps its record and speaks French", function()
  local folder, user = t.folder(listings "modding.md"), t.folder()
  local packed = t.vesper(("pack %s -o %s/mods/storm.pak"):format(folder, user))
  t.equal({ packed.status, packed.log:find "^wrote" ~= nil }, { 0, true })
  local run =
    t.vesper(("sim --json --for 0:30 --save --lang fr --screenshot %s/a.png --user-dir %s"):format(user, user))
  t.equal({ run.report.packs, run.report.errors }, { { "cursed_night", "storm" }, {} })
  t.equal(json.decode(disk.read(user .. "/profiles/cursed_night.json")).saved.storm.record, run.report.kills)
  t.equal(t.library(user .. "/mods").registry:get("weapon", "cursed_night:scissors").stats.cooldown, 0.8)
end)

t.test("the guide's quest passes the check, and the seeker plays it to its end", function()
  local contents = { ["storm/pack.lua"] = t.manifest "storm" }
  for path, source in pairs(listings "quests.md") do
    contents["storm/" .. path] = source
  end
  local mods, user = t.folder(contents), t.folder()
  t.contains(t.vesper(("check %s/storm"):format(mods)).log, "no problems")
  t.equal(
    t.vesper(("sim --bot seeker --invincible --for 8:00 --save --mods %s --user-dir %s"):format(mods, user)).status,
    0
  )
  local story = json.decode(disk.read(user .. "/profiles/cursed_night.json")).story
  t.equal({ story.quests["storm:flour"].outcome, story.achieved["storm:exterminator"] }, { "done", true })
end)
