-- The inn of The Hon: Joseon, used as a player uses it.

local app = require "ui.app"
local cards_screen = require "ui.screens.cards"
local disk = require "native.disk"
local json = require "native.json"
local screens = require "ui.screens"
local t = ...
local Player = assert(loadfile "tests/lua/support/player.lua")(t)

local function item(slot, grade) return { slot = slot, grade = grade, trait = "keen" } end

---Opens the inn with a profile that has played a night, and then been given some things.
local function at_the_inn(options, edit)
  options.folder, options.game = t.folder(), "joseon"
  t.vesper("sim --game joseon --for 0:01 --save --user-dir " .. options.folder)
  local path = options.folder .. "/profiles/joseon.json"
  local profile = json.decode(disk.read(path))
  profile.saved = profile.saved or { joseon = {} }
  edit(profile, profile.saved.joseon)
  assert(disk.write(path, json.encode(profile)))

  local player = Player.open(options)
  player:wait(30)
  player:look "joseon title"
  player:choose "start"
  player:wait(2)
  return player, function() return json.decode(disk.read(path)) end
end

local function visit(player, who, business)
  player:choose(who)
  player:wait(2)
  business()
  player:look("joseon " .. who)
  player:tap "back"
  player:wait(1)
end

for hands, language in pairs { keys = "en", controller = "ko", mouse = "en" } do
  t.test(
    ("by %s, in %s: each inhabitant is visited, and the night has what they gave"):format(hands, language),
    function()
      local player, on_disk = at_the_inn({ hands = hands, language = language }, function(profile, saved)
        profile.currency, profile.totals.bosses = 150, { ["joseon:gumiho"] = 1 }
        saved.found, saved.codex = { item("hat", 1), item("hat", 3), item("robe", 5) }, { maiden_ghost = 120 }
      end)
      player:look "joseon hub"
      visit(player, "granny", function() player:choose "sejong" end)
      visit(player, "smith", function() player:choose "bag 1" end)
      visit(player, "shrine", function() player:choose "joseon:health" end)
      visit(player, "reaper", function() player:choose "seal" end)
      visit(player, "gumiho", function() player:choose "accept" end)

      local saved = on_disk().saved.joseon
      t.equal({ saved.soul, saved.worn.hat.grade, saved.curses }, { "sejong", 3, { seal = true } })
      assert(on_disk().currency < 150)

      player:choose "set_out"
      player:choose "joseon:wolhwa"
      player:wait(2)
      player:look "joseon departure"
      player:choose "joseon:hanyang"
      player:wait(500)
      player:look "joseon night"
      local stats = app.session:ask "stats"
      t.equal(
        { stats["joseon:resonance"], player.status().quests[1].id, player.errors() },
        { 0, "joseon:foxs_favour", {} }
      )
      assert(stats.max_health > 120 and stats.growth > 1.09)
    end
  )
end

t.test("the smith melts what is not worn, asks before melting the rare, and reforges only for enough iron", function()
  local player, on_disk = at_the_inn(
    {},
    function(_, saved) saved.found = { item("hat", 1), item("hat", 1), item("hat", 5) } end
  )
  local function state()
    local saved = on_disk().saved.joseon
    return { saved.worn.hat.grade, #saved.bag, saved.iron or 0 }
  end
  player:choose "smith"
  player:choose "hat"
  player:choose "mode"
  player:choose "bag 2"
  t.equal(state(), { 1, 1, 1 })
  player:choose "bag 1"
  t.equal(state(), { 1, 1, 1 })
  player:choose "menu.yes"
  player:choose "hat"
  t.equal({ state()[1], state()[2] }, { 2, 0 })
  assert(state()[3] < 26)
end)

t.test("the fox and the later stages are shut at first, and the night's length can be chosen", function()
  local player = at_the_inn({}, function() end)
  player:choose "gumiho"
  t.equal(player.screen(), "joseon:hub")
  player:choose "set_out"
  player:choose "joseon:yeon"
  player:choose "joseon:bamboo_forest"
  t.equal(player.screen(), "stages")
  player:go_to "length"
  player:tap "right"
  player:choose "joseon:hanyang"
  player:wait(2)
  t.equal(app.session.setup.stage, "joseon:hanyang_long")
end)

for _, language in ipairs { "en", "ko" } do
  t.test("every character, achievement and first card reads well in " .. language, function()
    local player = at_the_inn({ language = language }, function(profile)
      for _, id in ipairs { "jeon_uchi", "im_kkeokjeong", "samyeong", "gumiho" } do
        profile.unlocked["character joseon:" .. id] = true
      end
    end)
    local function look_at_each(kind)
      for _, definition in ipairs(app.registry():list(kind)) do
        player:go_to(definition.id)
        player:look()
      end
    end
    visit(player, "achievements", function() look_at_each "achievement" end)
    visit(player, "shrine", function() look_at_each "upgrade" end)
    player:choose "set_out"
    look_at_each "character"
    player:choose "joseon:yeon"
    player:choose "joseon:hanyang"
    player:wait(2)

    local offer = { reason = "level", rerolls = 0, skips = 0, banishes = 0 }
    local function ask(_, view) return view == "offer" and offer or player.status() end
    screens.push(cards_screen.new { activity = "choosing", ask = ask })
    for _, kind in ipairs { "weapon", "passive" } do
      for _, definition in ipairs(app.registry():list(kind)) do
        offer.cards = { { kind = kind, id = definition.id, from = 0, to = 1 } }
        player:wait(20)
        if not definition.innate then player:look() end
      end
    end
  end)
end
