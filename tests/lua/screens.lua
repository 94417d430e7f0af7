-- Every screen, in every language, with every card and page that it can show.
local app = require "ui.app"
local disk = require "native.disk"
local json = require "native.json"
local screens = require "ui.screens"
local tables = require "core.tables"
local t = ...
local Player = assert(loadfile "tests/lua/support/player.lua")(t)

local LANGUAGES = { "en", "ko" }

local function finished_profile(registry)
  local profile = { currency = 12345, upgrades = {}, unlocked = {}, clues = {}, recipes = {}, totals = {} }
  for _, kind in ipairs { "character", "stage" } do
    for _, definition in ipairs(registry:list(kind)) do
      profile.unlocked[kind .. " " .. definition.id] = true
    end
  end
  for index, upgrade in ipairs(registry:list "upgrade") do
    profile.upgrades[upgrade.id] = { level = math.min(index + 1, #upgrade.costs), paid = 100 }
  end
  for _, clue in ipairs(registry:list "clue") do
    profile.clues[clue.id] = true
  end
  for _, weapon in ipairs(registry:list "weapon") do
    profile.recipes[weapon.id] = weapon.evolves_from and true
  end
  return tables.merged(profile, { format = "vesper.profile", version = 1 })
end

local function open_finished(options)
  local folder = t.folder()
  assert(disk.write(folder .. "/profiles/cursed_night.json", json.encode(finished_profile(t.library(folder).registry))))
  return Player.open(tables.merged(options, { folder = folder }))
end

local function look_at_each(player, kind, prefix)
  for index, definition in ipairs(app.registry():list(kind)) do
    local is_secret = kind == "stage"
      and definition.hidden
      and not app.progress.profile.unlocked["stage " .. definition.id]
    t.equal(pcall(player.go_to, player, definition.id), not is_secret, "whether " .. definition.id .. " is shown")
    player:wait(20)
    player:look(index <= 2 and prefix .. kind .. index or nil)
  end
end

local function tour_menus(player, prefix)
  player:wait(60)
  player:look(prefix .. "title")
  player:choose "title.start"
  look_at_each(player, "character", prefix)
  player:choose "cursed_night:rosie"
  look_at_each(player, "stage", prefix)
  player:tap "back"
  player:tap "back"

  player:choose "title.altar"
  look_at_each(player, "upgrade", prefix)
  player:choose "altar.refund"
  player:look(prefix .. "refund")
  if player.screen() == "confirm" then player:choose "menu.no" end
  player:tap "back"

  player:choose "title.library"
  local recipes = tables.filter(app.registry():list "weapon", function(weapon) return weapon.evolves_from end)
  local pages = #app.registry():list "clue" + math.ceil(#recipes / 8)
  for page = 1, pages do
    player:wait(20)
    player:look((page == 1 or page == pages) and prefix .. "library" .. page or nil)
    player:tap "right"
  end
  player:tap "back"

  player:choose "menu.settings"
  player:wait(20)
  player:look(prefix .. "settings")
  player:choose "settings.controls"
  player:choose "button up"
  player:wait(20)
  player:look(prefix .. "controls")
  player:tap "back"
end

local function start_at(seconds, more)
  return function(base)
    local run =
      { seed = 3, game = "cursed_night", stage = "cursed_night:town_square", character = "cursed_night:rosie" }
    return tables.merged(base, run, { at = seconds }, more)
  end
end

local function every_card(registry)
  local cards = {}
  for _, kind in ipairs { "weapon", "passive" } do
    for _, definition in ipairs(registry:list(kind)) do
      for from = 0, definition.max_level - 1 do
        for to = from + 1, math.min(from + 2, definition.max_level) do
          table.insert(cards, { kind = kind, id = definition.id, from = from, to = to })
        end
      end
    end
  end
  for _, id in ipairs(app.game().fallbacks) do
    table.insert(cards, { kind = "pickup", id = id, from = 0, to = 2 })
  end
  return cards
end

for _, language in ipairs(LANGUAGES) do
  t.test(
    "the menus of a first launch read well in " .. language,
    function() tour_menus(Player.open { language = language }, "fresh-") end
  )

  t.test(
    "the menus of a finished game read well in " .. language,
    function() tour_menus(open_finished { language = language }, "full-") end
  )

  t.test("every card that can be offered reads well in " .. language, function()
    local player = open_finished { language = language, first_run = start_at(0) }
    local cards, offer = every_card(app.registry()), { reason = "level", rerolls = 2, skips = 2, banishes = 2 }
    assert(#cards > 100)
    local function ask(_, view) return view == "offer" and offer or player.status() end
    screens.push(require("ui.screens.cards").new { activity = "choosing", ask = ask })
    for first = 1, #cards, 3 do
      offer.cards = table.move(cards, first, first + 2, 1, {})
      player:wait(first == 1 and 40 or 1)
      player:look((first == 1 or first == 7) and "cards" .. first or nil)
    end
  end)

  t.test("a boss fight, its pause and its result read well in " .. language, function()
    local player = open_finished { language = language, first_run = start_at(1199.5, { invincible = true }) }
    player:walk("left", 70)
    player:look "warning"
    player:walk("up", 420)
    player:look "boss"
    player:tap "pause"
    player:look "pause"
    player:choose "pause.give_up"
    player:look "give-up"
    player:choose "menu.yes"
    player:wait(90)
    t.equal(player.screen(), "result")
    player:look "result"
  end)

  t.test("every boss's name and last words read well in " .. language, function()
    local player = Player.open { language = language, first_run = start_at(0, { invincible = true }) }
    for _, boss in ipairs(app.registry():list "boss") do
      for _, type in ipairs { "warning", "boss_death", "dodge", "revival" } do
        screens.top().banners:add { type = type, boss = boss.id }
      end
      player:wait(30)
      player:look "last-words"
    end
  end)
end

t.test("every language has every string, and every text of the game is in every language", function()
  local registry = t.library(t.folder()).registry
  t.equal(tables.keys(registry.strings), LANGUAGES)
  t.equal(tables.keys(registry.strings.ko), tables.keys(registry.strings.en))

  local texts = 0
  local function check(value, path)
    if type(value) ~= "table" then return end
    if value.en or value.ko then
      texts = texts + 1
      t.equal(tables.keys(value), LANGUAGES, "the languages of " .. path)
    end
    for key, part in pairs(value) do
      check(part, path .. "." .. key)
    end
  end
  check(registry.definitions, "")
  assert(texts > 100)
end)

t.test("text that is too long, lacks a glyph or has no translation is noticed", function()
  local mods = t.folder {
    ["odd/pack.lua"] = t.manifest "odd",
    ["odd/characters/odd.lua"] = [[return character { name = "Odd \u{1F600}", text = string.rep("word ", 200),
      sprite = "characters/rosie", weapon = "scissors" }]],
  }
  local player = Player.open { mods = mods, language = "ko" }
  player:choose "title.start"
  player:go_to "odd:odd"
  local _, failure = pcall(player.look, player)
  for _, flaw in ipairs { "cut off", "missing glyph", "untranslated" } do
    t.contains(failure, flaw)
  end
end)

t.test("an untouched menu is drawn a few times a second, and a touched one or a fight at every frame", function()
  local function drawings_in_a_second()
    local count = 0
    for _ = 1, 60 do
      count = count + (select(2, require("ui.main").update()) and 1 or 0)
    end
    return count
  end
  local player = Player.open {}
  player:wait(300)
  t.equal(drawings_in_a_second(), 6)
  player:tap "down"
  t.equal(drawings_in_a_second(), 60)

  require("ui.screens.night").begin("cursed_night:rosie", "cursed_night:town_square")
  player:wait(300)
  t.equal(drawings_in_a_second(), 60)
end)
