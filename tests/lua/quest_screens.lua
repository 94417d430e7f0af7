-- The screens of the story, worked by hand and read in every language: conversations, the tracker, the journal,
-- achievements, endings and credits.

local app = require "ui.app"
local disk = require "native.disk"
local json = require "native.json"
local log = require "rules.quests.log"
local phrases = require "core.phrases"
local screens = require "ui.screens"
local tables = require "core.tables"
local t = ...
local Player = assert(loadfile "tests/lua/support/player.lua")(t)

local function ours(id) return "cursed_night:" .. id end

local function open_at(stage, options, more)
  local run = { seed = 3, game = "cursed_night", stage = ours(stage), character = ours "rosie", invincible = true }
  return Player.open(tables.merged(options, { first_run = function(base) return tables.merged(base, run, more) end }))
end

local function open_with(story, options)
  local folder = t.folder()
  local profile = { format = "vesper.profile", version = 1, currency = 0, totals = { kills = 31000 }, story = story }
  assert(disk.write(folder .. "/profiles/cursed_night.json", json.encode(profile)))
  return Player.open(tables.merged(options, { folder = folder }))
end

local function console(line) assert(not app.session:command("console", line).has_failed) end

---Turns pages until the conversation closes or offers choices.
local function read_on(player)
  while player.screen() == "talk" and screens.widgets_of(screens.top())[1].id == "talk.next" do
    player:choose "talk.next"
  end
end

for _, hands in ipairs { "keys", "controller", "mouse" } do
  t.test(
    "with " .. hands .. ", a dilemma is heard out and chosen, and its ending, credits and result follow",
    function()
      local player = open_at("witchs_tower", { hands = hands })
      console "quest one_chair choice"
      player:wait(2)
      local ticks = app.session.recording.ticks
      read_on(player)
      player:choose "choice 2"
      t.equal(app.session.recording.ticks, ticks, "the ticks played by the end of the choice")
      read_on(player)
      player:wait(150)

      for _ = 1, 3 do
        t.equal(player.screen(), "ending")
        player:choose "ending.next"
      end
      t.equal(player.screen(), "credits")
      player:choose "pause.continue"
      t.equal({ player.screen(), app.progress.profile.story.endings }, { "result", { [ours "first_snow"] = true } })
    end
  )
end

t.test("hurrying through the lines chooses nothing, and a conversation can be paused and left", function()
  local player = open_at("witchs_tower", {})
  console "quest one_chair choice"
  player:wait(2)
  read_on(player)
  for _ = 1, 20 do
    player:tap "confirm"
    player:wait(10)
  end
  t.equal(app.session:ask("story").endings, {})
  player:tap "back"
  player:choose "pause.give_up"
  player:choose "menu.yes"
  player:wait(5)
  t.equal(player.screen(), "result")
end)

t.test("walking up to someone opens their conversation, and the quest goes on after it", function()
  local player = open_at("witchs_tower", {})
  console "quest the_stairs wick"
  player:walk("down", 46)
  t.equal(player.screen(), "night")
  player:walk("left", 90)
  t.equal(player.screen(), "talk")
  read_on(player)
  t.equal({ player.screen(), player.status().quests[1].step }, { "night", "bolt" })
end)

t.test("the code on the title opens the credits, even after a false start", function()
  local player = Player.open {}
  for _, action in ipairs { "up", "up", "up", "down", "down", "left", "right", "left" } do
    player:tap(action)
  end
  t.equal(player.screen(), "title")
  player:tap "right"
  t.equal(player.screen(), "credits")
  player:choose "menu.back"
  t.equal(player.screen(), "title")
end)

t.test("the journal keeps a hidden quest to itself until it has started", function()
  local done = { outcome = "done" }
  local player = open_with({ quests = { [ours "last_lamp"] = done } })
  player:choose "title.journal"
  local ids = tables.map(screens.widgets_of(screens.top()), function(widget) return widget.id:match ":(.*)" end)
  t.equal(ids, { "torn_pages", "since_tuesday", "last_lamp" })
end)

local function look_at_rows(player, name)
  for index, widget in ipairs((screens.widgets_of(screens.top()))) do
    player:go_to(widget.id)
    player:wait(index == 1 and 20 or 0)
    player:look((index == 1 or index == 8) and name .. index or nil)
  end
end

---A story in which every quest is at its last step, or has ended.
local function story_of(registry, has_ended)
  local story = log.new()
  for _, quest in ipairs(registry:list "quest") do
    local record = { passed = {}, outcome = has_ended and "done" or nil }
    for _, step in ipairs(quest.steps) do
      record.passed[step.id], record.step = true, not has_ended and step.id or nil
    end
    story.quests[quest.id] = record
  end
  for _, ending in ipairs(has_ended and registry:list "ending" or {}) do
    story.endings[ending.id] = true
  end
  return story
end

local function texts_of(pattern)
  local found = tables.filter(phrases.texts_of(app.registry()), function(keyed) return keyed.key:find(pattern) end)
  assert(found[1], pattern)
  return tables.map(found, function(keyed) return { words = keyed.text, key = keyed.key } end)
end

for _, language in ipairs { "en", "ko" } do
  t.test("the journal, achievements, endings and credits read well in " .. language, function()
    local registry = t.library(t.folder()).registry
    local player = open_with(story_of(registry, false), { language = language })
    player:choose "title.journal"
    look_at_rows(player, "journal-open")
    player:close()

    player = open_with(story_of(registry, true), { language = language })
    player:choose "title.achievements"
    look_at_rows(player, "achievements")
    player:tap "back"
    player:choose "title.journal"
    look_at_rows(player, "journal-done")
    for _, ending in ipairs(registry:list "ending") do
      player:choose("ending " .. ending.id)
      for page = 1, #ending.pages do
        player:wait(50)
        player:look(("ending-%s-%d"):format(ending.id:match ":(.*)", page))
        player:choose "ending.next"
      end
      for part = 1, 4 do
        player:wait(200)
        player:look(part == 2 and "credits" or nil)
      end
      player:choose "pause.continue"
    end
  end)

  t.test("every line, choice, goal and small story reads well in " .. language, function()
    local player = open_at("town_square", { language = language })
    local status, talk = player.status(), { lines = {}, choices = {} }
    local session = { activity = "talking", setup = app.session.setup, ask = function() return talk end }
    for _, text in ipairs(texts_of "%.choices%.[%w_]+%.text$") do
      talk = { lines = {}, choices = { { text = text, is_open = true, price = { health = 0.25 } } } }
      screens.push(require("ui.screens.talk").new(session))
      player:look()
      screens.pop()
    end
    for _, text in ipairs(texts_of "%.lines%.[%w_]+%.text$") do
      talk = { lines = { { who = ours "wick", text = text } }, choices = {} }
      screens.push(require("ui.screens.talk").new(session))
      player:look()
      screens.pop()
    end

    for _, text in
      ipairs(
        tables.joined(texts_of "%.items%.[%w_]+%.text$", texts_of "%.places%.[%w_]+%.text$", texts_of "%.ambush%.text$")
      )
    do
      screens.top().banners:clear()
      screens.top().banners:add { type = "banner", text = text.words }
      screens.top().banners:update()
      player:look()
    end

    function app.session.ask() return status end
    for _, text in
      ipairs(
        tables.joined(
          texts_of "%.steps%.[%w_]+%.text$",
          texts_of "%.routes%.[%w_]+%.text$",
          texts_of "%.hints%.[%w_]+$"
        )
      )
    do
      local goal = { text = text, count = 10, total = 40, seconds = 90 }
      status.quests = { { id = ours "supper", goals = { goal, goal } } }
      player:look()
    end
    app.session.ask = nil
  end)
end
