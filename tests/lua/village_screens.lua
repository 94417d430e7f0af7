-- The title and the square of Eerie Village, used as a player uses them.

local app = require "ui.app"
local cards_screen = require "ui.screens.cards"
local disk = require "native.disk"
local json = require "native.json"
local pack_data = require "core.pack_data"
local screens = require "ui.screens"
local text = require "ui.text"
local t = ...
local Player = assert(loadfile "tests/lua/support/player.lua")(t)

local HUB = "eerie_village:hub"

local played_profile

---Opens the square with a profile that has played once, and has so many coins and lanterns.
local function in_the_square(options, currency, furthest)
  options.folder, options.game = t.folder { ["profiles/.keep"] = "" }, "eerie_village"
  local path = options.folder .. "/profiles/eerie_village.json"
  if not played_profile then
    t.vesper("sim --game eerie_village --for 0:01 --save --user-dir " .. options.folder)
    played_profile = disk.read(path)
  end
  local profile = json.decode(played_profile)
  profile.currency, profile.saved = currency, { eerie_village = { furthest = furthest } }
  assert(disk.write(path, json.encode(profile)))

  local player = Player.open(options)
  player:wait(10)
  player:look "village title"
  player:choose "start"
  player:wait(20)
  return player, function() return json.decode(disk.read(path)) end
end

---Draws the frame, and returns every line that was written on it.
local function lines_on(player, name)
  local lines, write = {}, text.line
  function text.line(words, ...)
    table.insert(lines, words)
    return write(words, ...)
  end
  local has_drawn, problem = pcall(player.look, player, name)
  text.line = write
  assert(has_drawn, problem)
  return table.concat(lines, "\n")
end

local function shows(lines, words) assert(lines:find(words, 1, true), ("no %q in:\n%s"):format(words, lines)) end

local function pause_and(player, id)
  player:wait(200)
  player:tap "pause"
  player:choose(id)
end

for hands, language in pairs { keys = "en", controller = "ko", mouse = "en" } do
  t.test(("by %s, in %s: a run has the trait bought, and ends in the square"):format(hands, language), function()
    local player, on_disk = in_the_square({ hands = hands, language = language }, 100, 2)
    shows(lines_on(player, "village hub"), hands == "controller" and "[A]" or "[Space]")
    player:choose "grandmother"
    player:wait(2)
    player:choose "eerie_village:ward"
    player:choose "eerie_village:ward"
    player:look "village grandmother"
    local price = app.definition("upgrade", "eerie_village:ward").costs[1]
    t.equal(on_disk().currency, 100 - price)

    player:tap "back"
    player:choose "set_out"
    player:wait(20)
    player:look "village dusk"
    t.equal({ app.session.setup.stage, app.session:ask("stats").armor }, { "eerie_village:village_edge", 1 })
    pause_and(player, "pause.give_up")
    player:choose "menu.yes"
    while player.screen() ~= "result" do
      player:wait(1)
    end
    player:choose "pause.continue"
    player:wait(3)
    t.equal({ player.screen(), player.errors() }, { HUB, {} })
  end)
end

t.test("the lanterns and the grandmother's news follow the furthest stage, whatever was saved", function()
  for _, language in ipairs { "en", "ko" } do
    local player = in_the_square({ language = language }, 0, 0)
    for _, case in ipairs { { nil, 0 }, { 1, 1 }, { 3, 3 }, { 4, 4 }, { 5, 5 }, { 99, 5 }, { "far", 0 } } do
      pack_data.saved.eerie_village.furthest = case[1]
      local lines = lines_on(player, "village hub " .. case[2])
      shows(lines, text.of("village.lanterns", { lit = case[2], total = 5 }))
      shows(lines, text.of("village.news." .. case[2]))
    end
    t.equal(player.errors(), {})
    t.clean_up()
  end
end)

t.test("a suspended run is resumed from the square, and setting out afresh asks first", function()
  local player = in_the_square({}, 0, 0)
  player:choose "set_out"
  pause_and(player, "pause.suspend")
  local seconds = app.progress.suspended.result.seconds
  player:wait(2)
  player:look "village title suspended"
  player:choose "start"
  player:wait(2)
  player:choose "set_out"
  player:look "village abandon"
  player:choose "menu.no"
  t.equal(player.screen(), HUB)
  player:look "village hub suspended"
  player:choose "resume"
  player:wait(2)
  assert(seconds > 0)
  t.equal({ player.screen(), player.status().seconds }, { "pause", seconds })
end)

for _, language in ipairs { "en", "ko" } do
  t.test("every trait and first card reads well in " .. language, function()
    local player = in_the_square({ language = language }, 0, 0)
    player:choose "grandmother"
    player:wait(2)
    for _, trait in ipairs(app.registry():list "upgrade") do
      player:go_to(trait.id)
      player:look()
    end
    player:tap "back"
    player:choose "set_out"
    player:wait(2)

    local offer = { reason = "level", rerolls = 0, skips = 0, banishes = 0, cards = {} }
    local function ask(_, view) return view == "offer" and offer or player.status() end
    screens.push(cards_screen.new { activity = "choosing", ask = ask })
    for _, kind in ipairs { "weapon", "passive" } do
      for index, definition in ipairs(app.registry():list(kind)) do
        offer.cards[(index - 1) % 3 + 1] = { kind = kind, id = definition.id, from = 0, to = 1 }
        player:wait(20)
        if index % 3 == 0 or index == #app.registry():list(kind) then player:look("village " .. definition.id) end
      end
    end
  end)
end
