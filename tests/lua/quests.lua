-- How quests start, branch, fail, pay and are kept.

local Progress = require "core.progress"
local Session = require "core.session"
local Tape = require "core.tape"
local tables = require "core.tables"
local t = ...
local questing = assert(loadfile "tests/lua/support/questing.lua")(t)

local function wait_until(id, seconds, more)
  return ('{ id = "%s", text = "Wait", survive = %s, %s },'):format(id, seconds, more or "")
end

local function hunt(id, count, more)
  return ('{ id = "%s", text = "Hunt", hunt = { count = %d }, %s },'):format(id, count, more or "")
end

local function other(name, steps, fields) return { ["quests/" .. name .. ".lua"] = questing.source(steps, fields) } end

local function currency(quester) return quester:ask("status").currency end

---Ends the run, pays for it, and starts another from the profile as it is on disk.
local function next_night(quester)
  quester.folder = quester.folder or t.folder()
  quester.session:command "give_up"
  Progress.open(quester.library, quester.folder):credit(quester.session.result)
  local kept = Progress.open(quester.library, quester.folder):for_run()
  local setup = tables.merged(quester.session.setup, kept)
  setup.suspended = nil
  quester.session = Session.start(quester.library, setup, {})
  return quester
end

---Suspends the run to disk, and takes it up again.
local function resume(quester)
  local folder = t.folder()
  Progress.open(quester.library, folder):suspend("run", quester.session)
  quester.session = Session.start(quester.library, Progress.open(quester.library, folder).suspended.setup, {})
  return quester
end

t.test("a quest waits for the quests and the flags that it needs, and for its stage", function()
  local files = tables.merged(
    other("second", wait_until("a", 99), 'after = { "errand" },'),
    other("flagged", wait_until("a", 99), "needs = { coins = 2, cursed = false },"),
    other("elsewhere", wait_until("a", 99), 'stage = "cemetery",')
  )
  local steps = wait_until("a", 1, "adds = { coins = 1 }")
    .. wait_until("b", 2, "adds = { coins = 1 }")
    .. wait_until("c", 3)
  local quester = questing.start(steps, { files = files }):play(1.5)
  t.equal({ quester:standing(), quester:standing "flagged" }, { "b" })
  t.equal({ quester:play(1):standing "flagged", quester:standing "second" }, { "a" })
  t.equal({ quester:play(1):standing "second", quester:standing "elsewhere" }, { "a" })
end)

t.test("a trigger may be a time, a condition, a place or a person", function()
  local files = tables.merged(
    other("late", hunt("a", 9), 'trigger = { from = "0:02" },'),
    other("bloody", hunt("a", 9), "trigger = { when = function(run) return run.kills > 0 end },"),
    other("secret", hunt("a", 9), 'type = "hidden", trigger = { place = at(0, 90) },')
  )
  local fields = 'trigger = { person = "friend", place = at(90, 0), lines = { { text = "Help" } } },'
  local quester = questing.start(hunt("a", 9), { fields = fields, files = files }):play(1)
  t.equal({ quester:story().quests, #quester:ask("status").marks }, { {}, 1 })
  t.equal({ quester:play(1.5):standing "late", quester:standing "bloody" }, { "a" })
  t.equal(quester:console("spawn imp"):kill_all():play(0.5):standing "bloody", "a")
  t.equal({ quester:walk_to(0, 90):standing "secret", quester:standing() }, { "a" })
  t.equal({ quester:walk_to(90, 0):said(), quester:standing() }, { { "Help" }, "a" })
end)

t.test("the first route to succeed counts, and a step fails only when all have", function()
  local routes = [[seconds = 1, routes = {
    { text = "Wait", survive = 3, sets = { waited = true }, next = "c" },
    { text = "Shut", survive = 0, needs = { key = true } } }]]
  local quester = questing.start(hunt("a", 1, routes) .. hunt("b", 1) .. hunt("c", 1))
  t.equal(#quester:ask("status").quests[1].goals, 2)
  t.equal({ quester:play(2):goal().archetype, quester:record().attempt }, { "survive", 1 })
  t.equal({ quester:play(1.5):standing(), quester:flag "waited" }, { "c", true })
end)

t.test("a choice branches, and steps whose flags do not hold are skipped", function()
  local steps = [[{ id = "a", text = "Ask", talk = { lines = {}, choices = {
    { text = "On" }, { text = "Over", next = "d" }, { text = "Out", next = "end" } } } },]]
  steps = steps .. hunt("b", 1, "needs = { never = true }") .. hunt("c", 1) .. hunt("d", 1)
  for index, wanted in ipairs { "c", "d", "done" } do
    t.equal(questing.start(steps):answer(index):standing(), wanted)
    t.clean_up()
  end
end)

t.test("a failed step is tried again from nothing, after a pause", function()
  local quester = questing.start(hunt("a", 2, "seconds = 2")):console("spawn imp"):kill_all():play(2)
  t.equal({ quester:standing(), quester:record().attempt, quester:goal() }, { "a", 2 })
  t.equal(quester:play(4.5):goal().count, 0)
end)

t.test("a partial failure goes on for half the currency", function()
  local quester = questing.start(hunt("a", 1, 'seconds = 1, failure = { result = "partial" }') .. wait_until("b", 2))
  t.equal({ quester:play(3):standing(), currency(quester) }, { "partial", 15 })
end)

t.test("a lasting failure sets its flags, pays nothing, and shuts out what comes after", function()
  local fields = 'failure = { result = "lasting", sets = { ruined = true } },'
  local files = other("second", hunt("a", 1), 'after = { "errand" },')
  local quester = questing.start(hunt("a", 1, "seconds = 1"), { fields = fields, files = files }):play(2)
  t.equal(currency(quester), 0)
  t.equal(
    { next_night(quester):play(1):standing(), quester:flag "ruined", quester:standing "second" },
    { "failed", true }
  )
end)

t.test("the currency is minutes x rate x difficulty x bonus", function()
  local cases = {
    ['minutes = 5, difficulty = "easy",'] = 48,
    ["minutes = 5,"] = 60,
    ['minutes = 5, difficulty = "hard",'] = 90,
    ['minutes = 5, type = "hidden",'] = 120,
    ["reward = { currency = 10 },"] = 12,
  }
  for fields, wanted in pairs(cases) do
    t.equal(
      currency(questing.start(wait_until("a", 0, "reward_factor = 1.2"), { fields = fields }):play(0.1)),
      wanted,
      fields
    )
    t.clean_up()
  end
end)

t.test("a delayed reward is paid once, when the other quest ends on a later night", function()
  local options = { fields = 'reward = { currency = 7, paid_with = "second" },' }
  options.files = other("second", hunt("a", 1), "reward = { currency = 0 },")
  local quester = questing.start(wait_until("a", 0), options):play(0.1)
  t.equal({ quester:standing(), currency(quester) }, { "done", 0 })
  t.equal(currency(next_night(quester):console("spawn imp"):kill_all()), 7)
  t.equal(currency(next_night(quester):play(1)), 0)
end)

t.test("a random reward follows its weights from seed to seed", function()
  local fields = "reward = { currency = 0, one_of = { { currency = 1, weight = 3 }, { currency = 2 } } },"
  local quester, counts = questing.start(wait_until("a", 0), { fields = fields }), { 0, 0 }
  for seed = 1, 16 do
    quester.session = Session.start(quester.library, tables.merged(quester.session.setup, { seed = seed }), {})
    counts[currency(quester)] = counts[currency(quester)] + 1
  end
  assert(counts[1] > counts[2] and counts[2] > 0)
end)

t.test("a story reward is a clue, and a cumulative one adds up in every later run", function()
  local fields = 'reward = { clue = "diary_1", bonus = { armor = 2 } },'
  local files = other("second", wait_until("a", 0), "reward = { bonus = { armor = 1 } },")
  local quester = questing.start(wait_until("a", 1), { fields = fields, files = files })
  t.equal(quester:ask("stats").armor, 1)
  t.equal(quester:play(2):ask("result").clues, { "cursed_night:diary_1" })
  t.equal(next_night(quester):ask("stats").armor, 3)
end)

t.test("progress outlasts the night, a restart and a suspended run", function()
  local quester = questing.start(wait_until("a", 0) .. hunt("b", 5)):console("spawn imp 2"):kill_all()
  t.equal({ next_night(quester):standing(), quester:goal().count }, { "b", 2 })
  t.equal(resume(quester:console("spawn imp"):kill_all()):goal().count, 3)
  t.equal(next_night(quester):goal().count, 3)
end)

t.test("a quest of one night begins again, or is lost, when the night ends first", function()
  local steps = hunt("a", 1) .. hunt("b", 1)
  local quester = questing.start(steps, { fields = "one_night = true," }):console("spawn imp"):kill_all()
  t.equal({ resume(quester):standing(), next_night(quester):standing() }, { "b", "a" })
  t.clean_up()
  local fields = 'one_night = true, failure = { result = "lasting" },'
  t.equal(next_night(questing.start(steps, { fields = fields })):standing(), "failed")
end)

t.test("a quest that repeats does so on another night, and pays once", function()
  local quester = questing.start(wait_until("a", 1), { fields = "repeats = true," }):play(3)
  t.equal({ quester:standing(), currency(quester) }, { "done", 30 })
  t.equal({ next_night(quester):standing(), quester:record().outcome }, { "a", "done" })
  t.equal({ quester:play(2):standing(), currency(quester) }, { "done", 0 })
end)

t.test("an edit keeps the step and its count, wherever the step has moved", function()
  local quester = questing.start(wait_until("a", 0) .. hunt("b", 5)):console("spawn imp 2"):kill_all()
  quester:save(
    "quests/errand.lua",
    questing.source(hunt("new", 1) .. wait_until("a", 0) .. hunt("b", 9) .. hunt("c", 1))
  )
  t.equal({ quester:standing(), quester:goal().count, quester:goal().total }, { "b", 2, 9 })
  quester:save("quests/errand.lua", questing.source(wait_until("a", 0) .. hunt("b", 2) .. hunt("c", 1)))
  t.equal(quester:standing(), "c")
end)

t.test("if an edit removes the step, play goes on after the last one passed", function()
  local quester = questing.start(wait_until("a", 0) .. hunt("b", 5)):play(0.1)
  quester:save("quests/errand.lua", questing.source(hunt("before", 1) .. wait_until("a", 0) .. hunt("instead", 1)))
  t.equal(quester:standing(), "instead")
end)

t.test("if an edit removes a step of a branch, the choice is offered again, unless the step was renamed", function()
  local function fork(id, more)
    local ask =
      '{ id = "ask", text = "Ask", talk = { lines = {}, choices = { { text = "A", next = "%s" }, { text = "B" } } } },'
    return ask:format(id) .. wait_until("other", 0, 'next = "end"') .. hunt(id, 5, more)
  end
  local quester = questing.start(fork "good"):answer(1):console("spawn imp 2"):kill_all()
  quester:save("quests/errand.lua", questing.source(fork("kind", 'formerly = { "good" }')))
  t.equal({ quester:standing(), quester:goal().count }, { "kind", 2 })
  quester:save("quests/errand.lua", questing.source(fork "nice"))
  t.equal({ quester:standing(), quester.session.activity }, { "ask", "talking" })
end)

t.test("a route's count follows it through an edit, and passes to no other", function()
  local route = '{ text = "Hunt", hunt = { enemy = "%s", count = %d } },'
  local function with(routes) return wait_until("a", 999, ("routes = { %s }"):format(routes)) end
  local quester = questing.start(with(route:format("imp", 9))):console("spawn imp 3"):kill_all()
  quester:save("quests/errand.lua", questing.source(with(route:format("dummy", 2) .. route:format("imp", 9))))
  local goals = quester:ask("status").quests[1].goals
  t.equal({ goals[2].count, goals[3].count }, { 0, 3 })
end)

t.test(
  "suspending does not wind a time limit back",
  function() t.near(resume(questing.start(hunt("a", 1, "seconds = 30")):play(6)):goal().seconds, 24, 0.1) end
)

t.test("a step that is played again gives and counts nothing more", function()
  local steps = wait_until("a", 0, "gift = { currency = 100 }, adds = { times = 1 }") .. hunt("b", 1)
  local quester = questing.start(steps, { fields = "one_night = true," })
  t.equal(currency(quester), 100)
  t.equal({ next_night(quester):standing(), currency(quester), quester:flag "times" }, { "b", 0, 1 })
end)

t.test("a translation stays with its choice when another is put before it", function()
  local steps =
    '{ id = "a", text = "Ask", talk = { lines = {}, choices = { %s { text = "The town" }, { text = "Me" } } } }'
  local function keys(quester)
    return tables.map(quester:ask("talk").choices, function(choice) return choice.text.key end)
  end
  local quester = questing.start(steps:format "")
  local before = keys(quester)
  t.equal(
    { table.unpack(keys(quester:save("quests/errand.lua", questing.source(steps:format '{ text = "New" },'))), 2) },
    before
  )
end)

t.test("a deleted quest keeps its progress, and a renamed one takes it over", function()
  local steps = wait_until("a", 0) .. hunt("b", 5)
  local quester = questing.start(steps):console("spawn imp 2"):kill_all():save "quests/errand.lua"
  t.equal({ quester:play(1):ask("status").quests, next_night(quester):standing() }, { {}, "b" })
  quester:save("quests/mission.lua", questing.source(steps, 'formerly = { "errand" },'))
  quester.session = Session.start(
    quester.library,
    tables.merged(quester.session.setup, Progress.open(quester.library, quester.folder):for_run()),
    {}
  )
  t.equal({ quester:standing "mission", quester:goal().count }, { "b", 2 })
end)

t.test("a script that fails is reported, and its step begins again when the file is mended", function()
  local steps = '{ id = "a", text = "Try", script = function(goal) %s end }'
  local quester = questing.start(steps:format "goal:suceed()")
  t.contains(quester.errors()[1], "test/quests/errand.lua:3: Goal has no field suceed (did you mean succeed?)")
  t.equal(quester:save("quests/errand.lua", questing.source(steps:format "goal:succeed()")):standing(), "done")
end)

t.test("steps that succeed at once in a circle do not hang the game", function()
  local quester = questing.start(wait_until("a", 0) .. wait_until("b", 0, 'next = "a"')):play(0.2)
  t.equal(quester:ask("result").ticks, 12)
end)

local FINALE = [[{ id = "boss", text = "Win", hunt = { boss = "herald" } },
  { id = "ask", text = "Ask", dilemma = { lines = { { text = "Well?" } },
    choices = { { text = "Snow", ending = "first_snow" }, { text = "Noon", ending = "endless_noon" } } } }]]

local function beat_the_last_boss()
  local options = { timeline = '{ at = 0, boss = "herald", final = true }', fields = "one_night = true," }
  return questing.start(FINALE, options):play(2):kill_all()
end

t.test("a victory waits for the conversation that it brings, even through suspending", function()
  local quester = beat_the_last_boss()
  t.equal({ quester.session.activity, quester.session.result }, { "talking" })
  local result = resume(quester):answer(2).session.result
  t.equal({ result.outcome, result.ending }, { "won", "cursed_night:endless_noon" })
end)

t.test("giving up in that conversation keeps the victory, and chooses nothing", function()
  local quester = beat_the_last_boss()
  quester.session:command "give_up"
  t.equal({ quester.session.result.outcome, quester.session.result.ending, quester:standing() }, { "won" })
end)

t.test("a recording holds the answers, and plays them again", function()
  local steps = [[{ id = "a", text = "Ask", from = 1, talk = { lines = {},
    choices = { { text = "Nothing" }, { text = "Coins", gift = { currency = 9 } } } } }]]
  local quester = questing.start(steps):play(2):answer(2):play(1)
  local recording, hash = quester.session.recording, quester:ask("result").hash
  quester.session = Session.start(quester.library, recording.setup, {})
  local pilot = Tape.new(recording:steps_from()):pilot()
  while not quester.session.result do
    pilot(quester.session)
  end
  t.equal({ quester.session.result.currency, quester.session.result.hash }, { 39, hash })
end)

t.test("the console jumps to any step, and says what there is when it is asked for another", function()
  local quester =
    questing.start(hunt("a", 1) .. hunt("b", 1) .. hunt("c", 1, 'from = "5:00"'), { fields = "needs = { no = true }," })
  t.equal(quester:console("quest errand 2"):standing(), "b")
  t.equal({ quester:console("quest errand c"):goal().archetype, quester:ask("status").seconds // 1 }, { "hunt", 300 })
  t.contains(quester.session:command("console", "quest errand d").text, "test:errand has the steps a, b, c, not d")
end)

t.test("the console reads a flag without changing the run, and refuses one that nothing has", function()
  local quester = questing.start(hunt("a", 1, "sets = { generous = true }"))
  local answer = quester.session:command("console", "flag generous")
  t.equal({ answer.text, answer.has_acted }, { "test:generous is not set" })
  t.contains(quester.session:command("console", "flag test:generus true").text, "did you mean test:generous?")
end)

t.test("people make small talk by the flags, again each time that the player comes back", function()
  local friend = [[return person { name = "Friend", sprite = "people/wick", chats = {
    { stage = "field", place = { x = 1064, y = 1024 }, needs = { met = true }, lines = { { text = "Again" } } },
    { stage = "field", place = { x = 1064, y = 1024 },
      lines = { { text = "Hello" }, { text = "Psst", needs = { spy = true } } } } } }]]
  local quester = questing.start(hunt("a", 1), { files = { ["people/friend.lua"] = friend } })
  t.equal(quester:walk_to(40, 0):said(), { "Hello" })
  t.equal(quester:answer():play(2).session.activity, nil)
  t.equal(quester:walk_to(-20, 0):walk_to(40, 0):said(), { "Hello" })
  t.equal(quester:answer():walk_to(-20, 0):console("flag test:met true"):play(1):walk_to(40, 0):said(), { "Again" })
end)

t.test("achievements come from totals, from one run or from a script, and are announced once", function()
  local template = 'return achievement { name = "A", text = "A", icon = "icons/bread", %s }'
  local quester = questing.start(hunt("a", 99), {
    files = {
      ["achievements/total.lua"] = template:format "goal = 5, of_totals = function(totals) return totals.kills end",
      ["achievements/single.lua"] = template:format "goal = 4, of_run = function(result) return result.kills end",
      ["achievements/scripted.lua"] = template:format "",
    },
  })
  local progress = Progress.open(quester.library)
  local function earned_by(kills)
    quester.session = Session.start(quester.library, tables.merged(quester.session.setup, progress:for_run()), {})
    quester:console("spawn imp " .. kills):kill_all():console('run:achieve "scripted"').session:command "give_up"
    local ids = tables.map(
      progress:credit(quester.session.result),
      function(each) return each.id:match "^test:(.*)" end
    )
    return ids, progress.profile.bests["test:total"], progress.profile.bests["test:single"]
  end
  t.equal({ earned_by(3) }, { { "scripted" }, 3, 3 })
  t.equal({ earned_by(2) }, { { "total" }, 5, 3 })
  t.equal(earned_by(4), { "single" })
end)

t.test("a step is left behind with its stage, and one that has just been passed stays so", function()
  local files = { ["stages/second.lua"] = 'return stage { name = "Second", map = "open", timeline = {} }' }
  local quester = questing.start(hunt("a", 1, 'stage = "field"'), { files = files })
  quester:console('run:change_stage "test:second"'):console("spawn imp"):kill_all()
  t.equal(quester:standing(), "a")
  t.equal(quester:console('run:change_stage "test:field"'):console("spawn imp"):kill_all():standing(), "done")

  local leaving = [[{ id = "a", text = "Go", stage = "field",
    script = function(goal) wait(0.1) run:change_stage "second" goal:succeed() end }]]
  t.equal(questing.start(leaving, { files = files }):play(0.2):standing(), "done")
end)

t.test("a step's script that names no stage goes on through a change of stage", function()
  local files = { ["stages/second.lua"] = 'return stage { name = "Second", map = "open", timeline = {} }' }
  local journey = [[{ id = "a", text = "Go",
    script = function(goal) run:change_stage "second" wait(0.1) goal:succeed() end }]]
  t.equal(questing.start(journey, { files = files }):play(0.2):standing(), "done")
end)

t.test("an old run that is paid for late does not undo a quest that has been done since", function()
  local quester = questing.start(hunt("a", 2)):console("spawn imp"):kill_all()
  local progress, old = Progress.open(quester.library), quester:ask "result"
  progress:credit(quester:console("spawn imp"):kill_all():ask "result")
  progress:credit(old)
  t.equal(progress.profile.story.quests["test:errand"].outcome, "done")
end)
