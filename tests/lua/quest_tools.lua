-- What `vesper check` and `vesper balance` say about quests.

local disk = require "native.disk"
local tables = require "core.tables"
local t = ...

local function steps(count, last)
  local lines = {}
  for index = 1, count do
    lines[index] = ('    { id = "s%d", text = "Do", hunt = {}, %s },\n'):format(index, index == count and last or "")
  end
  return "  steps = {\n" .. table.concat(lines) .. "  },\n"
end

---Its fields are on line 2, and its steps begin on line 3.
local function quest(fields, listed)
  return ('return quest { name = "Q", text = "Q",\n%s\n%s}'):format(fields, listed or steps(3))
end

local function pack_with(files)
  local contents = { ["tale/pack.lua"] = t.manifest "tale" }
  for name, source in pairs(files) do
    contents["tale/" .. (name:find "/" and name or "quests/" .. name) .. ".lua"] = source
  end
  return t.folder(contents)
end

local function complaints_of(files)
  local checked = t.vesper(("check %s/tale --json"):format(pack_with(files)))
  local lines = tables.map(
    checked.report.errors,
    function(problem) return ("%s:%d: %s"):format(problem.file:match "[^/]*$", problem.line, problem.message) end
  )
  t.equal(checked.status, lines[1] and 1 or 0)
  table.sort(lines)
  return lines
end

t.test("check passes a story whose flags are set by quests, scripts and the game", function()
  local files = {
    first = quest "sets = { door = 'open' }, needs = { ['cursed_night:invited'] = true },",
    second = quest("after = { 'first' }, needs = { door = 'open', bell = true },", steps(7)),
    ["handlers/bell"] = 'return handler { on_start = function(run) run:set_flag("bell", true) end }',
  }
  t.equal(complaints_of(files), {})
end)

t.test("check finds cycles, and the quests that they shut out", function()
  local files = { a = quest "after = { 'b' },", b = quest "after = { 'a' },", c = quest "after = { 'a' }," }
  files.d, files.e =
    quest "needs = { x = true }, sets = { y = true },", quest "needs = { y = true }, sets = { x = true },"
  t.equal(complaints_of(files), {
    "a.lua:2: comes after itself, in a cycle: tale:a, tale:b, tale:a",
    "b.lua:2: comes after itself, in a cycle: tale:b, tale:a, tale:b",
    "c.lua:2: can never start: it comes after tale:a, which never can",
    "d.lua:2: can never start: nothing that can be reached before it sets tale:x as it needs",
    "e.lua:2: can never start: nothing that can be reached before it sets tale:y as it needs",
  })
end)

t.test("check finds flags that are read and never set, in quests and in scripts", function()
  local files = {
    a = quest("sets = { lantern = 'lit' },", steps(4, "needs = { lantern = 'out' }")),
    b = quest("", steps(4, "needs = { lanturn = false }")),
    ["handlers/reader"] = 'return handler {\n on_start = function(run) run:flag "ghost" end }',
  }
  t.equal(complaints_of(files), {
    'a.lua:7: the flag tale:lantern is read but never set to "out"',
    "b.lua:7: the flag tale:lanturn is read but never set (did you mean tale:lantern?)",
    "reader.lua:2: the flag tale:ghost is read but never set",
  })
end)

t.test("check finds ways of too few or too many steps, steps out of reach, and steps without an end", function()
  local cut_short = steps(4):gsub("hunt = {}, ", "hunt = {}, next = 's4'", 1)
  local files = { few = quest("", steps(2)), many = quest("", steps(8)), short = quest("", cut_short) }
  files.round = quest("", steps(3, "next = 's1'"))
  t.equal(complaints_of(files), {
    "few.lua:3: a way through it takes 2 steps; a quest should have 3 to 7",
    "many.lua:3: a way through it takes 8 steps; a quest should have 3 to 7",
    "round.lua:3: its steps go round in a cycle, and never end",
    "short.lua:3: a way through it takes 2 steps; a quest should have 3 to 7",
    "short.lua:5: nothing leads to the step s2",
    "short.lua:6: nothing leads to the step s3",
  })
end)

t.test("check finds a place that the map lacks", function()
  local listed =
    steps(3):gsub("hunt = {}", "stage = 'town_square', explore = { places = { { place = 'fountian' } } }", 1)
  t.equal(
    complaints_of { a = quest("", listed) },
    { "a.lua:4: the map of cursed_night:town_square has no place fountian (did you mean fountain?)" }
  )
end)

t.test("a quest that is written wrongly says how", function()
  local choices = "dilemma = { lines = {}, choices = { { text = 'A', needs = { a = true } }, \z
      { text = 'B', price = { currency = 1 } } } }"
  local complaints = complaints_of {
    a = quest("", steps(3, "survive = 9")),
    b = quest("", steps(3, "next = 's9'")),
    c = quest("", (steps(3):gsub("hunt = {}", choices, 1))),
    d = quest("", (steps(3):gsub("s2", "s1"))),
  }
  t.contains(complaints[1], "a.lua:6: steps[3] needs exactly one of chase, collect")
  t.contains(complaints[2], 'b.lua:6: steps[3].next is "s9", which is no step\'s id')
  t.contains(
    complaints[3],
    "c.lua:4: steps[1].dilemma.choices needs a choice that has no `needs` and costs no currency"
  )
  t.contains(complaints[4], "d.lua:5: steps[2] has the id of an earlier step")
end)

t.test("balance draws the graph and the curve, and lets the seeker try the steps", function()
  local easy = steps(3):gsub("hunt = {}", "explore = { places = { { place = { x = 1380, y = 792 } } } }", 1)
  local hopeless = steps(3):gsub("hunt = {}", "seconds = 1, explore = { places = { { place = 'farm' } } }", 1)
  local files = { a = quest("type = 'main', sets = { x = true },", easy), b = quest("needs = { x = true },", hopeless) }
  local registry = t.library(t.folder()).registry
  for _, shipped in ipairs(registry:list "quest") do
    files["patches/" .. shipped.id:match ":(.*)"] = ("return patch('quest', %q, function(quest) %s end)"):format(
      shipped.id,
      "quest.steps = { { id = 'a', text = 'A', hunt = {} } }"
    )
  end

  local folder = t.folder()
  local report =
    t.vesper(("balance --only quests --seeds 1 --json -o %s --mods %s"):format(folder, pack_with(files))).report
  local quests = report.versions[1].quests
  local a, b = quests[#quests - 1], quests[#quests]
  t.equal(
    { a.steps[1].tries[1].passed.count, b.steps[1].tries[1].passed.count, b.through_flags },
    { 1, 0, { "tale:a" } }
  )

  local page = disk.read(folder .. "/index.html")
  t.equal(select(2, page:gsub('class="node"', "")), #quests)
  t.contains(page, "The difficulty curve")
  t.contains(page, 'class="edge dashed"')
end)
