-- Each archetype of a quest's step, played to its success and to its failure.

local query = require "native.query"
local t = ...
local questing = assert(loadfile "tests/lua/support/questing.lua")(t)

---A quest of one step, which is lost for good if that fails.
local function step(goal, options)
  options = options or {}
  options.fields = options.fields or 'failure = { result = "lasting" },'
  return questing.start(('{ id = "it", text = "Do it", %s }'):format(goal), options)
end

local function follow(quester, style, seconds)
  for _ = 1, seconds * 10 do
    local mark, x, y = quester:marks(style)[1], query.player()
    if not mark then return quester end
    local distance = math.max(math.sqrt((mark.x - x) ^ 2 + (mark.y - y) ^ 2), 1)
    quester:play(0.1, (mark.x - x) / distance, (mark.y - y) / distance)
  end
  return quester
end

t.test("hunt: kills of the right kind count, and others do not", function()
  local quester = step 'hunt = { enemy = "imp", count = 3 }'
  quester:console("spawn imp 2"):console("spawn dummy 5"):kill_all()
  t.equal({ quester:standing(), quester:goal().count, quester:goal().total }, { "it", 2, 3 })
  t.equal(quester:console("spawn imp"):kill_all():standing(), "done")
end)

t.test("hunt: the quarry waits at its place, marked, and comes again if it only vanishes", function()
  local quester = step('hunt = { enemy = "dummy", count = 2, place = at(300, 0) }'):play(1)
  t.equal(query.alive(), 0)
  t.equal(#quester:walk_to(170, 0):marks "foe", 2)
  quester:console("player:nearest_enemy():remove()"):play(0.5)
  t.equal({ query.alive(), quester:goal().count }, { 2, 0 })
  t.equal(quester:kill_all():standing(), "done")
end)

t.test("hunt: it fails when its time is up, and the quarry gets away", function()
  local quester = step('seconds = 5, hunt = { enemy = "dummy", place = at(60, 0) }'):play(4.5)
  t.equal({ quester:standing(), query.alive() }, { "it", 1 })
  t.equal({ quester:play(1):standing(), query.alive() }, { "failed", 0 })
end)

local DEFEND = 'defend = { place = at(0, 0), sprite = "things/lantern", seconds = 12, hits = 2, raiders = "imp" }'

t.test("defend: it stands if the raiders are killed on their way", function()
  local quester = step(DEFEND):play(2.5)
  t.equal(#quester:marks "foe", 1)
  for _ = 1, 10 do
    quester:kill_all():play(1)
  end
  t.equal(quester:standing(), "done")
end)

t.test("defend: it falls to the raiders that reach it, wherever the player has gone", function()
  local quester = step(DEFEND):play(7.4)
  t.equal(quester:goal().health, 0.5)
  t.equal(quester:play(3):standing(), "failed")
  for _, way in ipairs { { 1, 0 }, { 0, 1 }, { -1, 0 } } do
    t.clean_up()
    t.equal(step(DEFEND):play(0.1):play(11.5, way[1], way[2]):standing(), "failed")
  end
end)

local CHASE = 'chase = { person = "friend", place = at(30, 0), count = 2 }'

t.test("chase: the quarry runs, and is caught by one who keeps after it", function()
  local quester = step(CHASE):play(1.5)
  assert(quester:marks("goal")[1].x > questing.MIDDLE + 60)
  t.equal(follow(quester, "goal", 30):standing(), "done")
end)

t.test(
  "chase: the quarry escapes from one who falls far behind",
  function() t.equal(step(CHASE):play(7, -1, 0):standing(), "failed") end
)

local EXPLORE = 'explore = { places = { { place = at(90, 0), text = "East" }, { place = at(0, 90) } } }'

t.test("explore: each place counts once, in any order, and tells its story", function()
  local quester = step(EXPLORE):walk_to(0, 90):walk_to(0, 0):walk_to(0, 90)
  t.equal({ quester:goal().count, #quester:marks "goal", quester.notes }, { 1, 1, {} })
  t.equal({ quester:walk_to(90, 0):standing(), quester.notes }, { "done", { "East" } })
end)

t.test(
  "explore: it fails when its time is up with a place unseen",
  function() t.equal(step("seconds = 4, " .. EXPLORE):walk_to(90, 0):play(3):standing(), "failed") end
)

t.test("collect: things lie about, each with its story", function()
  local items = '{ { place = at(40, 0), text = "One" }, { place = at(-40, 0), text = "Two" } }'
  local quester = step(('collect = { sprite = "things/page", items = %s }'):format(items))
  t.equal({ quester:walk_to(-40, 0):walk_to(40, 0):standing(), quester.notes }, { "done", { "Two", "One" } })
end)

local DROPPED = 'collect = { sprite = "things/page", dropped_by = "imp", chance = 1, items = { {} } }'

t.test("collect: things fall from the right enemy, and must be picked up", function()
  local quester = step(DROPPED):console("spawn dummy 3"):kill_all()
  t.equal(#quester:marks "goal", 0)
  t.equal({ #quester:console("spawn imp 3"):kill_all():marks "goal", quester:standing() }, { 1, "it" })
  t.equal(follow(quester, "goal", 3):standing(), "done")
end)

t.test(
  "collect: it fails when its time is up with a thing left lying",
  function() t.equal(step("seconds = 2, " .. DROPPED):console("spawn imp"):kill_all():play(2):standing(), "failed") end
)

-- Two options stand 48 pixels to the right and to the left.
local RIDDLE = [[riddle = { place = at(0, 0), answer = { "left", "right" }, mistakes = 2, guards = "dummy",
  options = { { id = "right", name = "R", sprite = "things/key" }, { id = "left", name = "L", sprite = "things/key" } },
  hints = { "Vague", "Plain" }, hint_seconds = 10 }]]

t.test("riddle: it is solved by standing at the options in order, and not by running past them", function()
  local quester = step(RIDDLE):walk_to(90, 0):walk_to(-48, 0):play(1)
  t.equal({ quester:goal().count, quester:goal().health }, { 1, 1 })
  t.equal(quester:walk_to(48, 0):play(1):standing(), "done")
end)

t.test("riddle: hints come in stages, and after them the answer is marked", function()
  local quester = step(RIDDLE)
  t.equal(quester:play(9):goal().hint, nil)
  t.equal(quester:play(2):goal().hint.words.en, "Vague")
  t.equal({ quester:play(10):goal().hint.words.en, #quester:marks "goal" }, { "Plain", 0 })
  t.equal(quester:play(10):marks("goal")[1].label.words.en, "L")
end)

t.test("riddle: a mistake brings guards and a hint, and too many fail it", function()
  local quester = step(RIDDLE):walk_to(48, 0):play(3)
  t.equal({ quester:goal().health, quester:goal().hint.words.en, query.alive() }, { 0.5, "Vague", 4 })
  t.equal(quester:walk_to(20, 0):walk_to(48, 0):play(1):standing(), "failed")
end)

local ESCORT = 'escort = { person = "friend", place = at(40, 0), to = at(40, 300), hits = 2 }'

t.test("escort: the companion must be fetched, and then keeps pace", function()
  local quester = step(ESCORT):walk_to(0, 100):walk_to(40, 300)
  t.equal(quester:standing(), "it")
  t.equal(quester:walk_to(40, 0):walk_to(40, 290):standing(), "done")
end)

t.test("escort: the companion mends in peace, and falls to touches that keep coming", function()
  local quester = step(ESCORT):walk_to(40, 0):play(2)
  local touch = 'run:spawn { enemy = "dummy", x = player.x, y = player.y }'
  t.equal(quester:console(touch):kill_all():goal().health, 0.5)
  t.equal(quester:play(5.5):goal().health, 1)
  t.equal(quester:console(touch):play(2):standing(), "failed")
end)

local NEGOTIATE = [[negotiate = { person = "friend", place = at(0, 0), sway = 2, rounds = {
  { lines = { { text = "First" } }, choices = {
    { text = "Pay", sway = 1, price = { currency = 5 } }, { text = "Bleed", sway = 1, price = { health = 0.5 } } } },
  { lines = { { text = "Second" } }, choices = {
    { text = "Yes", sway = 1, sets = { promised = true } }, { text = "No" } } },
} }]]

t.test("negotiate: choices have prices, and enough sway wins", function()
  local quester = step(NEGOTIATE):play(0.2)
  t.equal(quester:answer(1):said(), { "First" }, "what is said after a choice that cannot be paid for")
  t.equal({ quester:answer(2):said(), quester:ask("status").health }, { { "Second" }, 5000 })
  t.equal({ quester:answer(1):standing(), quester:flag "promised" }, { "done", true })
end)

t.test("negotiate: too little sway fails, and what was paid stays paid", function()
  local quester = step(NEGOTIATE, { script = "run.player:gain_currency(7)" }):play(0.2):answer(1):answer(2)
  t.equal({ quester:standing(), quester:ask("status").currency }, { "failed", 2 })
end)

t.test("negotiate: where an early choice leads is remembered by a suspended run", function()
  local steps = [[{ id = "it", text = "Haggle", %s },
    { id = "usual", text = "Wait", survive = 99 }, { id = "chosen", text = "Wait", survive = 99 }]]
  steps = steps:format((NEGOTIATE:gsub('"Bleed",', '"Bleed", next = "chosen",')))
  local suspended = questing.start(steps):play(0.2):answer(2):ask "suspended"
  t.equal(questing.start(steps, { setup = { suspended = suspended } }):play(0.2):answer(1):standing(), "chosen")
end)

local DELIVER = [[deliver = { sprite = "things/letter", place = at(-30, 0), to = at(200, 0), hits = 2, slowdown = 0.5,
  ambush = { enemy = "dummy", count = 6, text = "Ambush" } }]]

t.test("deliver: it must be picked up, slows the player, and is ambushed halfway", function()
  local quester = step(DELIVER):walk_to(200, 0):walk_to(-30, 0)
  t.equal({ quester:standing(), quester:ask("stats").move_speed }, { "it", 30 })
  quester:walk_to(60, 0)
  t.equal(query.alive(), 0)
  quester:walk_to(120, 0)
  t.equal({ query.alive(), quester.notes }, { 6, { "Ambush" } })
  t.equal({ quester:walk_to(200, 0):standing(), quester:ask("stats").move_speed }, { "done", 60 })
end)

t.test("deliver: hits on the player break it", function()
  local quester = step(DELIVER):console("player:hurt(1)"):walk_to(-30, 0):console "player:hurt(1)"
  t.equal(quester:goal().health, 0.5)
  t.equal(quester:console("player:hurt(1)"):standing(), "failed")
end)

-- The one guard begins to the right of the prize, and comes round below it.
local SNEAK = [[sneak = { place = at(90, 0), sprite = "things/key", guards = "dummy", count = 1,
  unseen = { sets = { how = "unseen" } }, seen = { sets = { how = "seen" } } }]]

t.test("sneak: the prize can be taken behind the guard's back", function()
  local quester = step(SNEAK):walk_to(90, 0)
  t.equal({ quester:standing(), quester:flag "how", query.alive() }, { "done", "unseen", 0 })
end)

t.test("sneak: being seen starts a fight, which must be won first", function()
  local quester = step(SNEAK):walk_to(40, 0):play(6)
  t.equal({ query.alive(), #quester:marks "foe" }, { 1, 1 })
  t.equal(quester:walk_to(90, 0):standing(), "it")
  t.equal({ quester:kill_all():standing(), quester:flag "how" }, { "done", "seen" })
end)

t.test(
  "sneak: it fails when its time is up in the fight",
  function() t.equal(step("seconds = 9, " .. SNEAK):walk_to(40, 0):play(9):standing(), "failed") end
)

local RACE = 'race = { person = "friend", place = at(0, 0), through = { at(150, 0), at(150, 150) }, speed = 45 }'

t.test("race: the flags count only in order, and both runners' progress shows", function()
  local quester = step(RACE):play(3.2):walk_to(150, 0)
  local race = quester:goal().race
  assert(quester:goal().count == 1 and race.own > race.rival and race.rival > 0.3)
  t.equal(quester:walk_to(150, 150):standing(), "done")
end)

t.test(
  "race: it is lost to the rival by one who goes straight for the finish",
  function() t.equal(step(RACE):play(3.2):walk_to(150, 150):play(4):standing(), "failed") end
)

t.test("race: the rival is slower at the next try", function()
  local quester = step(RACE, { fields = "" })
  local first = quester:play(6):goal().race.rival
  quester:play(9):walk_to(0, 60):walk_to(0, 19):play(5.9)
  t.near(quester:goal().race.rival / first, 0.9, 0.04)
end)

local DILEMMA = [[dilemma = { lines = { { text = "Which?" } }, choices = {
  { text = "Left", sets = { way = "left" } }, { text = "Right", sets = { way = "right" } },
  { text = "Walk away", fails = true } } }]]

for index, way in ipairs { "left", "right" } do
  t.test("dilemma: choosing " .. way .. " is remembered", function()
    local quester = step(DILEMMA):answer(index)
    t.equal({ quester:standing(), quester:flag "way" }, { "done", way })
  end)
end

t.test("dilemma: a choice may fail it", function()
  local quester = step(DILEMMA):answer(3)
  t.equal({ quester:standing(), quester:flag "way" }, { "failed" })
end)

t.test("survive: it counts down to its time", function()
  local quester = step('survive = "0:10"'):play(4)
  t.near(quester:goal().seconds, 6, 0.1)
  t.equal(quester:play(6.5):standing(), "done")
end)

t.test("a script shows its own progress and marks, and decides the step", function()
  local script = [[script = function(goal)
    goal:set_progress(1, 4) goal:mark(at(9, 9)) wait(1)
    if run:flag "good" then goal:succeed() else goal:fail() end
  end]]
  local quester = step(script):play(0.5)
  t.equal({ quester:goal().count, quester:goal().total, quester:marks("goal")[1].x }, { 1, 4, questing.MIDDLE + 9 })
  t.equal(quester:play(1):standing(), "failed")
  t.clean_up()
  t.equal(step(script):console("flag test:good true"):play(1):standing(), "done")
end)
