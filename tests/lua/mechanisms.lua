-- What a pack needs to be a different kind of game: its own buttons, figures, echoes, innate weapons, a change of map
-- and the stats that scale the horde.

local app = require "ui.app"
local device = require "native.test"
local query = require "native.query"
local tables = require "core.tables"
local ui = require "ui.main"
local t = ...
local Player = assert(loadfile "tests/lua/support/player.lua")(t)

local MIDDLE = 1024
local WHISTLE = 'return action { name = "Whistle", key = "Q", button = "x" }'

t.test("an action's presses and releases reach scripts once each, and an unknown one is ignored", function()
  local script = 'run:on("action", function(event) note(event.action, event.pressed, run:is_held "whistle") end)'
  local scenario = t.scenario { script = script, files = { ["actions/whistle.lua"] = WHISTLE } }
  for _, press in ipairs { { "whistle", true }, { "whistle", true }, { "hum", true }, { "whistle", false } } do
    scenario:play(0.1).session:command("act", "test:" .. press[1], press[2])
  end
  t.equal(scenario:play(0.1).notes, { "test:whistle true true", "test:whistle false false" })
end)

t.test("an action is pressed by its key, its button or the mouse, and its key can be changed", function()
  local folder = t.folder { ["mods/p/pack.lua"] = t.manifest "p", ["mods/p/actions/whistle.lua"] = WHISTLE }
  local function first_run(base)
    local run = { seed = 1, game = "cursed_night", stage = "cursed_night:town_square", invincible = true }
    return tables.merged(base, run, { character = "cursed_night:rosie" })
  end
  local player = Player.open { folder = folder, hands = "controller", first_run = first_run }
  local function is_held_by(press, name)
    press(name, true)
    player:wait(2)
    local is_held = app.session:ask("held_actions")["p:whistle"] == true
    press(name, false)
    player:wait(2)
    t.equal(app.session:ask "held_actions", {})
    return is_held
  end
  local function click(name, is_down)
    ui.input { type = "mouse", name = name, x = 560, y = 340, value = is_down and 1 or 0 }
  end
  player:wait(200)
  t.equal(
    { is_held_by(device.key, "Q"), is_held_by(device.button, "x"), is_held_by(click, "left") },
    { true, true, true }
  )

  player:tap "pause"
  player:choose "menu.settings"
  player:choose "settings.controls"
  player:choose "key p:whistle"
  device.key("E", true)
  device.key("E", false)
  player:wait(2)
  while player.screen() ~= "night" do
    player:tap "back"
  end
  t.equal({ is_held_by(device.key, "Q"), is_held_by(device.key, "E") }, { false, true })
end)

t.test("an echo fires a weaker copy of each shot from a figure, until its time is up", function()
  local dart = [[return weapon { name = "Dart", icon = "icons/bread", shot = { sprite = "shots/needle" },
    stats = { damage = 10, cooldown = 1, speed = 200, critical_chance = 0, knockback = 0 },
    fire = function(w) wait(0.1) w:shoot { angle = 0 } end }]]
  local script = [[local figure = run:figure { sprite = "characters/rosie", x = 1024, y = 900 }
    run.player:echo { from = { figure }, damage_factor = 0.5, seconds = 1.5 }
    run:spawn { enemy = "dummy", x = 1064, y = 900 }]]
  local scenario = t.scenario { script = script, files = { ["weapons/nothing.lua"] = dart } }
  t.equal(scenario:play(4):damage_of "test:nothing", 2 * 5)
end)

t.test("an innate weapon fires, takes no slot and is on no card", function()
  local aura = [[return weapon { name = "Aura", icon = "icons/bread", innate = true,
    stats = { damage = 1, critical_chance = 0 }, levels = { [2] = { damage = 6 }, [3] = { damage = 1 } },
    equip = function(w) wait(0.1) w:hurt(w:nearest_enemy()) end }]]
  local script = 'run:spawn { enemy = "dummy", x = 1064, y = 1024 } run.player:give { weapon = "aura", level = 2 }'
  local scenario = t.scenario({ script = script, files = { ["weapons/aura.lua"] = aura } }):play(0.5)
  t.equal({ scenario:damage_of "test:aura", #scenario:ask("status").weapons }, { 7, 1 })
  for _ = 1, 30 do
    scenario.session:command("console", "player:open_chest()")
    for _, card in ipairs(scenario:ask("offer").cards) do
      assert(card.id ~= "test:aura")
    end
    scenario.session:command("choose", 1)
  end
end)

t.test("a change of map brings bosses and pickups along, and leaves the horde", function()
  local script = [[run:spawn { enemy = "dummy", count = 5 }
    run:drop { pickup = "cursed_night:chest", x = 100, y = 100 }
    wait(3) run:change_map "cursed_night:cemetery"]]
  local scenario = t.scenario { script = script, timeline = '{ at = 0, boss = "cursed_night:grimholt" }' }
  t.equal(#scenario:play(2.9).enemies(), 6)
  scenario:play(0.15)
  local x, y = query.player()
  local chest = scenario:ask("status").pickups[1]
  t.equal({ #scenario.enemies(), #scenario:ask("status").bosses }, { 1, 1 })
  assert(x ~= MIDDLE and math.abs(chest.x - x) + math.abs(chest.y - y) < 60)
end)

t.test("the player's stats scale the horde's health and numbers, and healing", function()
  local script = [[run.player:boost { bonus = { enemy_health = "x2", spawn_rate = "x3", healing = "x0.25" } }
    wait(0.1) run.player:hurt(40) wait(0.1) run.player:heal(40)]]
  local scenario = t.scenario({ script = script, timeline = "{ from = 1, spawn = 'dummy', per_second = 2 }" }):play(6)
  local status = scenario:ask "status"
  t.near(#scenario.enemies(), 30, 2)
  t.equal({ scenario.enemies()[1].max_health, status.max_health - status.health }, { 2e6, 30 })
end)

t.test("reading a weapon's stat from the player says why it is not there", function()
  local answer = t.scenario({}):play(0.1).session:command("console", "player.damage")
  t.contains(answer.text, "the player's stats and a weapon's are apart")
end)
