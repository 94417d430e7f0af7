-- What a pack can reach, and what a player can do with packs, through the real screens.

local ModChoices = require "core.mod_choices"
local app = require "ui.app"
local device = require "native.test"
local disk = require "native.disk"
local draw = require "native.draw"
local json = require "native.json"
local launch = require "tools.launch"
local mod_report = require "ui.mod_report"
local screens = require "ui.screens"
local tables = require "core.tables"
local text = require "ui.text"
local t = ...
local Player = assert(loadfile "tests/lua/support/player.lua")(t)

local function patch(damage)
  return ("return patch('weapon', 'scissors', function(w) w.stats.damage = %d end)"):format(damage)
end

local function scissors_damage() return app.registry():get("weapon", "cursed_night:scissors").stats.damage end

---A user folder with these files under mods/.
local function user_folder(contents)
  local files = {}
  for path, source in pairs(contents) do
    files["mods/" .. path] = source
  end
  return t.folder(files)
end

local function open(folder, options)
  return Player.open(tables.merged({ folder = folder, choices = ModChoices.open(folder) }, options))
end

local function report_on(name)
  local mod = tables.find(app.library.mods, function(each) return each.name == name end)
  return table.concat(tables.map(mod_report.parts_of(mod), function(part) return part.words end), "\n")
end

local function wait_until(player, is_done)
  for _ = 1, 300 do
    if is_done() then return end
    t.shell "sleep 0.01"
    player:wait(1)
  end
  error("it did not happen", 2)
end

local function start_night(player, stage)
  for _, id in ipairs { "title.start", "cursed_night:rosie", stage or "cursed_night:town_square" } do
    player:choose(id)
  end
  player:wait(185)
end

t.test("by menus alone a player picks the sample's stage and is offered its weapon", function()
  local player = open(t.folder(), { mods = "tests/packs", hands = "controller" })
  start_night(player, "ember:belfry")
  local function is_fan(card) return card.id == "ember:ember_fan" end
  for _ = 1, 200 do
    app.session:command("console", "player:open_chest()")
    player:wait(1)
    local cards = app.session:ask("offer").cards
    local place = tables.index_of(cards, tables.find(cards, is_fan))
    if place then
      player:choose("card " .. place)
      return t.equal(Player.status().weapons[2].id, "ember:ember_fan")
    end
    app.session:command("console", "player:boost { bonus = { skips = 1 } }")
    app.session:command "skip"
    player:wait(1)
  end
  error "the fan was never offered"
end)

t.test("every selection screen copes with 50 more entries, by each device", function()
  local contents = { ["many/pack.lua"] = t.manifest "many" }
  for number = 10, 59 do
    local function add(kind, fields)
      contents[("many/%ss/n%d.lua"):format(kind, number)] = ("return %s { name = 'No. %d', %s }"):format(
        kind,
        number,
        fields
      )
    end
    add("character", "sprite = 'characters/rosie', weapon = 'scissors'")
    add("stage", "map = 'town_square', timeline = {}")
    add("upgrade", "icon = 'icons/bread', costs = { 1 }")
    add("clue", "text = 'A page.'")
    add("setting", "default = false")
    contents[("m%d/pack.lua"):format(number)] = t.manifest("m" .. number)
  end
  local folder = user_folder(contents)
  for _, hands in ipairs { "keys", "mouse" } do
    local player = open(folder, { hands = hands })
    for _, path in ipairs {
      { "title.altar", "many:n59" },
      { "title.library", "next" },
      { "menu.settings", "many:n59" },
      { "title.mods", "many" },
    } do
      player:choose(path[1])
      player:go_to(path[2])
      player:wait(15)
      player:look("many " .. player.screen())
      player:tap "back"
    end
    for _, id in ipairs { "title.start", "many:n59", "many:n59" } do
      player:go_to(id)
      player:look("many " .. player.screen())
      player:choose(id)
    end
    t.equal({ app.session.setup.character, app.session.setup.stage }, { "many:n59", "many:n59" })
    app.session:command "give_up"
    player:close()
  end
end)

t.test("the mods screen switches and orders mods, says who changed what, and remembers", function()
  local folder = user_folder {
    ["a/pack.lua"] = t.manifest "a",
    ["a/patches/p.lua"] = patch(101),
    ["b/pack.lua"] = t.manifest "b",
    ["b/patches/p.lua"] = patch(202),
    ["c/pack.lua"] = t.manifest("c", 'a = ">=1"'),
    ["d/pack.lua"] = t.manifest "d",
    ["d/weapons/w.lua"] = "return weapon { nmae = 'W' }",
  }
  local player = open(folder)
  player:choose "title.mods"
  player:look "mods"
  t.equal(scissors_damage(), 202)
  t.contains(report_on "a", "also changes stats.damage of")
  t.contains(report_on "d", "d/weapons/w.lua:1: nmae is not a known field")

  player:choose "a later"
  t.equal(scissors_damage(), 101)
  player:choose "a"
  t.equal({ scissors_damage(), app.library.in_use.c }, { 202 })
  t.contains(report_on "c", "missing or switched off")
  player:choose "d details"
  player:look "mod details"
  player:close()

  local report = t.vesper("sim --for 0:01 --json --user-dir " .. folder).report
  t.equal(report.packs, { "cursed_night", "b" })
  t.equal(t.vesper("sim --for 0:01 --json --safe-mode --user-dir " .. folder).report.packs, { "cursed_night" })
end)

t.test("the mods screen reads well in Korean", function()
  local player = open(
    user_folder { ["c/pack.lua"] = t.manifest("c", 'gone = ">=1"'):gsub('"Test"', '{ ko = "시험" }') },
    { language = "ko" }
  )
  player:choose "title.mods"
  player:look "mods"
  t.contains(report_on "c", "필요한 모드가 없거나")
end)

t.test("a pack that conflicts with another is off, and the message names both", function()
  local manifest = t.manifest("a"):gsub("requires", 'conflicts = { b = "<2" }, requires')
  local library = t.library(t.folder { ["a/pack.lua"] = manifest, ["b/pack.lua"] = t.manifest "b" })
  t.equal(library.registry:whole_scope(), { "base", "cursed_night", "b" })
  t.contains(library.problems[1].message, "a conflicts with b 1.0.0")
end)

t.test("a pack dropped on the window is installed and loaded during a run, and its removal is noticed", function()
  local folder = t.folder()
  local player = open(folder)
  start_night(player)
  device.drop(t.folder { ["notes.txt"] = "not a pack" } .. "/notes.txt")
  player:wait(1)
  t.contains(Player.errors()[1], "notes.txt: ")

  device.drop "tests/packs/ember"
  wait_until(player, function() return app.library.in_use.ember end)
  t.equal({ Player.errors(), disk.list(folder .. "/mods") }, { {}, { "ember.pak" } })
  t.equal(app.session:command("console", "give ember_fan").text, "ember:ember_fan is at level 1")
  assert(disk.remove(folder .. "/mods/ember.pak"))
  wait_until(player, function() return not app.library.in_use.ember end)
  player:wait(60)
  t.equal({ player.screen(), Player.errors() }, { "night", {} })
end)

t.test("after a crash the game starts without mods and offers safe mode; a clean exit leaves no mark", function()
  local folder = user_folder { ["a/pack.lua"] = t.manifest "a" .. " , print 'a was read'" }
  local function play(signal)
    local script =
      "%s/vesper play --user-dir %s 2>%s/log & until [ -f %s/running ]; do sleep 0.05; done; sleep 1.5; kill \z
        -%s $!; wait"
    t.shell(script:format(t.build, folder, folder, folder, signal))
    return disk.read(folder .. "/log"):find "a was read" ~= nil
  end
  t.equal({ play "KILL", play "TERM", disk.info(folder .. "/running") }, { true, false })

  local player = open(folder, { has_crashed = true, is_safe = true })
  player:look "crash"
  player:choose "crash.choose_mods"
  player:choose "a"
  player:choose "mods.leave_safe_mode"
  t.equal({ app.library.is_safe, app.library.in_use.a }, { false })
  player:choose "title.mods"
  player:choose "a"
  assert(app.library.in_use.a)
end)

local TALLY = {
  ["p/pack.lua"] = t.manifest "p",
  ["p/settings/bonus.lua"] = "return setting { name = 'Bonus', default = 2, min = 1, max = 9 }",
  ["p/handlers/count.lua"] = [[return handler {
    on_start = function(run)
      publish("word", "bonus " .. get_setting "bonus")
      save_data("nights", (load_data "nights" or 0) + 1)
    end }]],
  ["p/ui/hud/word.lua"] = [[return hud { replaces = { "clock" },
    draw = function(canvas, view) canvas:text { text = view.published.word, x = 320, y = 20 } end }]],
  ["p/ui/screens/book.lua"] = [[return screen { name = "Book", listed = "extras",
    buttons = function(menu)
      return { { id = "nights", text = "{count} nights", values = { count = load_data "nights" or 0 },
        press = function() menu:gain_currency(5) menu:close() end } }
    end }]],
}

local function words_on_screen(player)
  local words, stock = {}, draw.text
  function draw.text(font, line, ...)
    table.insert(words, line)
    return stock(font, line, ...)
  end
  local is_drawn, failure = pcall(player.look, player)
  draw.text = stock
  assert(is_drawn, failure)
  return table.concat(words, "|")
end

t.test("a pack has its own setting, saved data, HUD element and screen", function()
  local folder = user_folder(TALLY)
  local player = open(folder)
  player:choose "menu.settings"
  player:choose "p:bonus"
  player:tap "back"
  start_night(player)
  local words = words_on_screen(player)
  t.equal({ words:find "bonus 3" ~= nil, words:find "0:00" }, { true })
  app.session:command "give_up"
  player:wait(2)
  player:close()

  player = open(folder)
  player:choose "title.extras"
  player:choose "p:book"
  player:wait(1)
  t.contains(words_on_screen(player), "1 nights")
  player:choose "nights"
  local profile = json.decode(disk.read(folder .. "/profiles/cursed_night.json"))
  t.equal(
    { player.screen(), profile.currency, profile.settings, profile.saved },
    { "extras", 5, { ["p:bonus"] = 3 }, { p = { nights = 1 } } }
  )
end)

t.test("a screen or HUD element that fails is reported and left out, and comes back when it is mended", function()
  local folder = user_folder(tables.merged(TALLY, {
    ["p/ui/hud/word.lua"] = "return hud { replaces = { 'clock' }, draw = function() while true do end end }",
    ["p/ui/screens/book.lua"] = "return screen { name = 'Book', listed = 'extras', open = function(menu) \z
      menu:spend_currency(-1) end }",
  }))
  local player = open(folder)
  player:choose "title.extras"
  player:choose "p:book"
  player:wait(2)
  t.equal(player.screen(), "extras")
  t.contains(Player.errors()[1], "p/ui/screens/book.lua:1: spend_currency: amount must be at least 0")
  player:tap "back"
  start_night(player)
  require("ui.main").draw()
  t.contains(table.concat(Player.errors(), "\n"), "p/ui/hud/word.lua:1: this ran too long")
  t.contains(words_on_screen(player), "0:00")

  assert(disk.write(folder .. "/mods/p/ui/hud/word.lua", TALLY["p/ui/hud/word.lua"]))
  wait_until(player, function() return words_on_screen(player):find "bonus 2" end)
  t.equal(Player.errors(), {})
end)

local WHOLE_GAME = {
  ["g/pack.lua"] = t.manifest("g", ""),
  ["g/game.lua"] = [[return game { name = "G", character = "hero", stage = "field", gem = "gem",
      experience = function() return 5 end, screens = { title = "front" } }]],
  ["g/characters/hero.lua"] = "return character { name = 'H', sprite = 'characters/rosie', weapon = 'stick' }",
  ["g/weapons/stick.lua"] = "return weapon { name = 'S', icon = 'icons/bread', fire = function() end }",
  ["g/stages/field.lua"] = "return stage { name = 'F', map = 'town_square', timeline = {} }",
  ["g/pickups/gem.lua"] = "return pickup { name = 'G', sprite = 'icons/bread', on_collect = function() end }",
  ["g/ui/screens/front.lua"] = [[return screen { name = "Front", buttons = function(menu)
      return { { id = "go", text = "Go", press = function() menu:start_run() end } } end }]],
}

for _, case in ipairs { { asked = "joseon", meanwhile = "joseon" }, { asked = "g", meanwhile = "cursed_night" } } do
  t.test(("after a crash, leaving safe mode opens the game that was asked for: %s"):format(case.asked), function()
    local folder = user_folder(WHOLE_GAME)
    local parsed = { command = "play", game = case.asked, ["user-dir"] = folder }
    local library = launch.library(parsed, t.install, { is_safe = true })
    local player = open(folder, { library = library, has_crashed = true })
    t.equal(library.game_id, case.meanwhile)
    player:choose "crash.choose_mods"
    player:choose "mods.leave_safe_mode"
    t.equal({ library.game_id, Player.errors() }, { case.asked, {} })
  end)
end

t.test("a pack can be a whole game, with its own title and profile", function()
  local folder = user_folder(WHOLE_GAME)
  local player = open(folder)
  player:choose "title.games"
  player:look "games"
  player:choose "g"
  player:wait(1)
  player:look "own title"
  player:choose "go"
  player:wait(200)
  app.session:command "give_up"
  player:wait(30)
  player:look()
  player:choose "pause.continue"
  t.equal(
    { screens.top().definition.id, Player.errors(), disk.list(folder .. "/profiles")[1] },
    { "g:front", {}, "g.json" }
  )
  player:close()
  t.equal(t.vesper("play --for 0:00.1 --json --user-dir " .. folder).report.packs, { "g" })
end)

t.test("changing the game at once does not go on reading the last one's sounds and sprites", function()
  local player = Player.open { game = "eerie_village" }
  player:choose "title.games"
  player:choose "joseon"
  player:wait(200)
  t.equal({ app.library.game_id, Player.errors() }, { "joseon", {} })
end)

t.test("a pack removes a definition, and renames its own without losing progress", function()
  local folder = user_folder {
    ["p/pack.lua"] = t.manifest "p",
    ["p/patches/no_broom.lua"] = "return remove('weapon', 'broom')",
    ["p/upgrades/new.lua"] = "return upgrade { name = 'U', icon = 'icons/bread', costs = { 1, 2 }, formerly = { \z
      'old' } }",
  }
  local profile = tables.merged(require("rules.profile").new(), { format = "vesper.profile", version = 1 })
  profile.upgrades["p:old"] = { level = 2, paid = 3 }
  assert(disk.write(folder .. "/profiles/cursed_night.json", json.encode(profile)))
  open(folder)
  t.equal(
    { app.progress:for_run().upgrades, app.registry():get("weapon", "cursed_night:broom") },
    { { ["p:new"] = 2 } }
  )
end)

t.test("a picture under overrides/ replaces the game's own", function()
  local function picture(mods)
    return t.vesper(("sim --for 0:01 --mods %s --screenshot %s/a.png"):format(mods, mods))
      and disk.read(mods .. "/a.png")
  end
  local mods = t.folder { ["p/pack.lua"] = t.manifest "p" }
  local plain = picture(mods)
  assert(
    disk.write(
      mods .. "/p/assets/overrides/sprites/characters/rosie.png",
      disk.read "assets/sprites/characters/fritz.png"
    )
  )
  assert(picture(mods) ~= plain)
end)

t.test("a pack adds a language, with plurals; what it lacks is in English, and its text is only text", function()
  local player = open(user_folder {
    ["ru/pack.lua"] = t.manifest "ru",
    ["ru/locale/ru.lua"] = [[return { ["language.name"] = "Русский", ["language.plural"] = "russian",
      ["title.start"] = "%s %n {x} 100%", ["weapon.cursed_night:scissors.name"] = "Ножницы",
      ["errors.more"] = { one = "{count} one", few = "{count} few", many = "{count} many", other = "?" } }]],
  })
  player:choose "menu.settings"
  player:choose "settings.language"
  player:choose "settings.language"
  t.equal(
    { text.language, text.of "title.quit", text.of("title.start", { y = 1 }) },
    { "ru", "Quit", "%s %n {x} 100%" }
  )
  t.equal(text.pick(app.definition("weapon", "cursed_night:scissors").name), "Ножницы")
  t.equal(
    tables.map({ 21, 3, 12 }, function(count) return text.of("errors.more", { count = count }) end),
    { "21 one", "3 few", "12 many" }
  )
end)
