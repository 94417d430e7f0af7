-- The real screens, driven as a player drives them.
local app = require "ui.app"
local device = require "native.test"
local disk = require "native.disk"
local json = require "native.json"
local query = require "native.query"
local ui = require "ui.main"
local t = ...
local Player = assert(loadfile "tests/lua/support/player.lua")(t)

local function start_night(player)
  player:choose "title.start"
  player:choose "cursed_night:rosie"
  player:choose "cursed_night:town_square"
  t.equal(player.screen(), "night")
  player:look()
  player:wait(180)
end

local function saved(player, path) return json.decode(disk.read(player.folder .. "/" .. path) or "") end

-- Pacing to and fro meets enemies head on, which earns levels, and is sure to end in death.
local function pace_until_the_end(player)
  for _ = 1, 400 do
    for _, direction in ipairs { "left", "down", "right", "up" } do
      if player.screen() == "result" then return end
      player:walk(direction, 50)
    end
  end
  error "the night did not end"
end

for _, hands in ipairs { "keys", "controller", "mouse" } do
  t.test("first launch, a night, a purchase, a restart and a resume, by " .. hands, function()
    local player = Player.open { hands = hands }
    t.equal(player.screen(), "title")
    start_night(player)
    local start_x = query.player()
    player:walk("right", 30)
    assert(query.player() > start_x + 20, "the player should have moved")
    pace_until_the_end(player)
    t.equal(app.session.result.outcome, "died")
    assert(player.cards_taken > 0)
    player:choose "pause.continue"

    -- A short night may not pay for anything, so there are more until one has.
    while app.progress.profile.currency < 10 do
      start_night(player)
      pace_until_the_end(player)
      player:choose "pause.continue"
    end
    local earned = saved(player, "profiles/cursed_night.json").currency
    player:choose "title.altar"
    player:choose "cursed_night:health"
    t.equal(saved(player, "profiles/cursed_night.json").currency, earned - 10)
    player:choose "menu.back"

    start_night(player)
    player:walk("left", 600)
    local before, x, y = player.status(), query.player()
    t.equal(before.max_health, 125, "Rosie's health with one upgrade")
    player:close()

    player = Player.open { hands = hands, folder = player.folder }
    player:choose "title.resume"
    t.equal(player.screen(), "pause")
    t.equal(player.status(), before)
    t.equal({ query.player() }, { x, y, 1, 0 })
    player:choose "pause.continue"
    player:wait(30)
    assert(player.status().seconds > before.seconds)

    local runs = app.progress.profile.totals.runs
    player:tap "pause"
    player:choose "pause.give_up"
    player:choose "menu.yes"
    player:wait(2)
    player:choose "pause.continue"
    t.equal(saved(player, "profiles/cursed_night.json").totals.runs, runs + 1)
    t.equal(disk.info(player.folder .. "/runs/cursed_night.json"), nil, "the finished run's file")
    player:choose "title.quit"
    assert(player.wants_to_quit)
    t.equal(player.errors(), {})
  end)

  t.test("every setting changes and is there after a restart, by " .. hands, function()
    local player = Player.open { hands = hands }
    player:choose "menu.settings"
    for _, name in ipairs { "fullscreen", "scale", "indicators", "shake", "numbers", "reduced_flashing", "language" } do
      player:choose("settings." .. name)
    end
    for _, name in ipairs { "music", "effects", "own_opacity" } do
      player:go_to("settings." .. name)
      local _, slider = require("ui.screens").widgets_of(require("ui.screens").top())
      if hands == "mouse" then player:point(slider.x + slider.width - 72, slider.y + 10, "left") end
      while app.settings[name] > 0.5 do
        assert(hands ~= "mouse", "a click on the middle of a slider should set it to half")
        player:tap "left"
      end
    end
    player:close()

    Player.open { folder = player.folder, language = false }
    local wanted = { music = 0.5, effects = 0.5, own_opacity = 0.5, fullscreen = true, scale = 1, language = "ko" }
    wanted.indicators, wanted.shake, wanted.numbers, wanted.reduced_flashing = false, false, false, true
    wanted.key, wanted.button = {}, {}
    t.equal(app.settings, wanted)
    t.equal(require("ui.text").language, "ko")
  end)
end

local function moved_by(player, press)
  local x, y = query.player()
  press(true)
  player:wait(20)
  press(false)
  player:wait(1)
  local new_x, new_y = query.player()
  return new_x - x, new_y - y
end

t.test("a rebound key moves the player after a restart, and the key that it displaced takes its place", function()
  local player = Player.open {}
  player:choose "menu.settings"
  player:choose "settings.controls"
  player:choose "key left"
  device.key("D", true)
  device.key("D", false)
  player:wait(2)
  player:close()

  player = Player.open { folder = player.folder }
  start_night(player)
  assert(moved_by(player, function(is_down) device.key("D", is_down) end) < -15)
  assert(moved_by(player, function(is_down) device.key("A", is_down) end) > 15)
end)

t.test("a rebound button confirms, and the old one no longer does", function()
  local player = Player.open { hands = "controller" }
  player:choose "menu.settings"
  player:choose "settings.controls"
  player:choose "button confirm"
  local function tap(button)
    for _, is_down in ipairs { true, false } do
      device.button(button, is_down)
      player:wait(1)
    end
  end
  tap "x"
  player:go_to "menu.back"
  tap "a"
  t.equal(player.screen(), "controls")
  tap "x"
  t.equal(player.screen(), "settings")
end)

t.test("the stick moves the player as far as it is pushed, and not at all in its dead zone", function()
  local player = Player.open { hands = "controller" }
  start_night(player)
  local function pushed(tilt)
    return moved_by(player, function(is_down) device.axis("leftx", is_down and tilt or 0) end)
  end
  t.equal(pushed(0.15), 0)
  t.near(pushed(-0.56) / pushed(1), -0.5, 0.05)
end)

t.test("unplugging the controller or leaving the window pauses, and the controller works again", function()
  local player = Player.open { hands = "controller" }
  start_night(player)
  device.plug(false)
  player:wait(2)
  t.equal(player.screen(), "pause")
  device.plug(true)
  player:wait(2)
  player:choose "pause.continue"
  t.equal(player.screen(), "night")

  device.key("D", true)
  player:wait(1)
  ui.input { type = "unfocused" }
  player:wait(1)
  t.equal(player.screen(), "pause")
  player:choose "pause.continue"
  t.equal(moved_by(player, function() end), 0, "movement from a key whose release was never seen")
end)

t.test("a locked character and an upgrade that is too dear are refused", function()
  local player = Player.open {}
  player:choose "title.start"
  player:choose "cursed_night:fritz"
  t.equal(player.screen(), "characters")
  player:tap "back"
  player:choose "title.altar"
  player:choose "cursed_night:health"
  t.equal(app.progress.profile.upgrades, {})
end)

t.test("the sample pack's stage can be picked from the menus, and fifty more of everything can be reached", function()
  local files = { ["many/pack.lua"] = t.manifest "many" }
  for number = 10, 59 do
    files["many/stages/s" .. number .. ".lua"] = 'return stage { name = "S", map = "town_square", timeline = {} }'
    files["many/upgrades/u" .. number .. ".lua"] = 'return upgrade { name = "U", icon = "icons/coin", costs = { 0 } }'
    files["many/characters/c" .. number .. ".lua"] =
      'return character { name = "C", sprite = "characters/rosie", weapon = "scissors" }'
  end
  local mods = t.folder(files)
  t.shell("cp -r tests/packs/ember " .. mods)

  local player = Player.open { mods = mods }
  player:choose "title.altar"
  player:choose "many:u59"
  t.equal(app.progress.profile.upgrades["many:u59"].level, 1)
  player:tap "back"
  player:choose "title.start"
  player:choose "many:c59"
  player:go_to "many:s59"
  player:look "many-stages"
  player:choose "ember:belfry"
  t.equal({ app.session.setup.stage, app.session.setup.character }, { "ember:belfry", "many:c59" })
end)

t.test("a weapon saved while the window is open takes effect, and an error shows until it is mended", function()
  local WEAPON = 'return weapon { name = "W", icon = "icons/coin", equip = function() run:announce "%s" end }'
  local mods = t.folder { ["live/pack.lua"] = t.manifest "live", ["live/weapons/w.lua"] = WEAPON:format "first" }
  local setup =
    { seed = 1, game = "cursed_night", stage = "cursed_night:town_square", character = "cursed_night:rosie" }
  setup.give = { { kind = "weapon", id = "live:w", level = 1 } }
  local player = Player.open { mods = mods, first_run = function() return setup end }
  local heard = {}
  app.session.on_notice = function(notice) heard[#heard + 1] = notice.text and notice.text.en end

  local function save_and_wait_for(source, is_done)
    assert(disk.write(mods .. "/live/weapons/w.lua", source))
    for _ = 1, 1000 do
      device.sleep(0.005)
      player:wait(1)
      if is_done() then return end
    end
    error "the save was not noticed"
  end
  save_and_wait_for("return weapon {\n  name = = 1 }", function() return player.errors()[1] end)
  t.contains(player.errors()[1], "live/weapons/w.lua:2:")
  player:look "error"
  save_and_wait_for(WEAPON:format "second", function() return heard[1] end)
  t.equal({ heard, player.errors(), player.screen() }, { { "second" }, {}, "night" })
end)

local function open_stage(hands, stage, upgrades)
  local source = 'return stage { name = "S", map = "town_square", timeline = {}, setup = function(run) %s end }'
  local mods = t.folder { ["test/pack.lua"] = t.manifest "test", ["test/stages/s.lua"] = source:format(stage) }
  local setup = { seed = 1, game = "cursed_night", stage = "test:s", character = "cursed_night:rosie" }
  setup.upgrades = upgrades
  return Player.open { hands = hands, mods = mods, first_run = function() return setup end }
end

for _, hands in ipairs { "keys", "controller", "mouse" } do
  t.test(
    "queued levels and a chest are dealt in turn, and can be rerolled, banished and skipped, by " .. hands,
    function()
      local upgrades = { ["cursed_night:reroll"] = 1, ["cursed_night:skip"] = 1, ["cursed_night:banish"] = 1 }
      local script = "while run.player.level < 3 do run.player:gain_experience(1) end run.player:open_chest()"
      local player = open_stage(hands, script, upgrades)
      local first = app.session:ask "offer"
      player:choose "cards.reroll"
      local second = app.session:ask "offer"
      t.equal({ first.rerolls, second.rerolls }, { 1, 0 })

      player:choose "cards.banish"
      player:look "banish"
      player:choose "card 2"
      assert(app.session:ask("suspended").cards.banished[second.cards[2].kind .. " " .. second.cards[2].id])
      player:choose "card 1"
      player:wait(2)
      player:choose "cards.skip"

      player:wait(60)
      player:look "chest"
      t.equal(app.session:ask("offer").reason, "chest")
      player:choose "card 1"
      player:wait(2)
      local levels = 0
      for _, held in ipairs(require("core.tables").append(player.status().weapons, player.status().passives)) do
        levels = levels + held.level
      end
      t.equal({ player.screen(), levels }, { "night", 1 + 1 + 2 })
    end
  )
end

t.test("a press that was meant for the fight does not pick a card", function()
  local player = open_stage("keys", "run.player:open_chest()")
  player:tap "confirm"
  t.equal(player.screen(), "cards")
  t.equal(app.session.recording.commands, {})
end)

t.test("death comes in slow motion, and then the result", function()
  local player = open_stage("keys", "wait(0.5) run.player:hurt(1000)")
  repeat
    player:wait(1)
  until app.session.result
  local tick = query.tick()
  player:wait(28)
  t.equal(query.tick() - tick, 7, "the ticks in 28 frames")
  player:wait(150)
  player:look "death"
  player:wait(90)
  t.equal(player.screen(), "result")
  player:look "result-died"
end)

t.test("arrows point to what is off screen, unless they are switched off", function()
  local draw = require "native.draw"
  local function shows_arrows(script)
    local player = open_stage("keys", script)
    local pictures = {}
    for _, is_on in ipairs { true, false } do
      app.settings.indicators = is_on
      player:look(is_on and "arrows" or nil)
      pictures[is_on] = draw.checksum()
    end
    t.clean_up()
    return pictures[true] ~= pictures[false]
  end
  assert(not shows_arrows 'run:spawn { enemy = "tooth_flower", count = 9, side = "left" }')
  assert(shows_arrows 'run:spawn { enemy = "tooth_flower", count = 10, side = "left", formation = "wall" }')
  assert(shows_arrows 'run:spawn { enemy = "venom_flower" }')
  assert(shows_arrows 'run:drop { pickup = "chest", x = run.player.x + 300, y = run.player.y }')
end)
