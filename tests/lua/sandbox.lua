local t = ...

---The notes of a script that does not wait.
local function notes_of(script, files) return t.scenario({ script = script, files = files }):play(0).notes end

---The message with which a piece of code fails.
local function failure_of(code) return notes_of(("note(select(2, pcall(function() %s end)))"):format(code))[1] end

t.test("pairs and next walk booleans, then numbers, then strings, each in order", function()
  local notes = notes_of [[
    local mixed = { pear = 1, apple = 1, [10] = 1, [2.5] = 1, [-1] = 1, [true] = 1, [false] = 1, Zebra = 1 }
    local by_pairs, by_next = {}, {}
    for key in pairs(mixed) do table.insert(by_pairs, tostring(key)) end
    for key in next, mixed do table.insert(by_next, tostring(key)) end
    note(table.unpack(by_pairs))
    note(table.unpack(by_next))]]
  local expected = "false true -1 2.5 10 Zebra apple pear"
  t.equal(notes, { expected, expected })
end)

t.test("a key that is removed during a walk is skipped", function()
  local notes = notes_of "local set = { a = 1, b = 2, c = 3 } for key in pairs(set) do set.b = nil note(key) end"
  t.equal(notes, { "a", "c" })
end)

t.test("walking a table keyed by tables or enemies suggests .id", function()
  t.contains(failure_of "for _ in pairs { [{}] = true } do end", "use its .id")
  t.contains(failure_of "next { [run:spawn({ enemy = 'dummy' })[1]] = true }", "use its .id")
end)

t.test("table.sort keeps ties in their order, at every length", function()
  local notes = notes_of [[
    local faults = 0
    for _, count in ipairs { 0, 1, 2, 3, 7, 8, 9, 100, 2000 } do
      local list = {}
      for index = 1, count do list[index] = { key = math.random(5), index = index } end
      table.sort(list, function(a, b) return a.key < b.key end)
      for index = 2, count do
        local a, b = list[index - 1], list[index]
        if a.key > b.key or a.key == b.key and a.index >= b.index then faults = faults + 1 end
      end
    end
    note(faults)]]
  t.equal(notes, { "0" })
end)

t.test("no address is ever shown", function()
  local notes = notes_of [[note({}, print, run, ("%s %s"):format({}, note), 0 / 0, ("%s"):format(0 / 0))]]
  t.equal(notes, { "table function Run table function nan nan" })
  t.contains(failure_of "string.format('%p', {})", "%p is not available")
  t.contains(failure_of "return ('%-20p'):format({})", "%p is not available")
end)

t.test("math.random repeats with the seed, and one owner's draws do not disturb another's", function()
  local function draws(seed, weapon_draws)
    local weapon =
      "return weapon { name = 'W', icon = 'icons/bread', fire = function() for _ = 1, %d do math.random() end end }"
    local script = "wait(0.5) note(math.random(1e9), math.random(), math.random(-5, 5))"
    local files = { ["weapons/nothing.lua"] = weapon:format(weapon_draws) }
    return t.scenario({ script = script, files = files, setup = { seed = seed } }):play(1).notes[1]
  end
  t.equal(draws(1, 50), draws(1, 0))
  assert(draws(2, 0) ~= draws(1, 0))
end)

t.test("each enemy draws from a stream of its own", function()
  local files = {
    ["enemies/dummy.lua"] = [[return enemy { name = "D", sprite = "enemies/tooth_flower", health = 1,
      loop = function() run:announce(tostring(math.random(1e9))) wait(10) end }]],
  }
  local notes = notes_of("run:spawn { enemy = 'dummy', count = 2 }", files)
  assert(notes[2] and notes[1] ~= notes[2])
end)

t.test("nothing that reaches files, code, the collector or the seed is there", function()
  local notes = notes_of [[
    for _, name in ipairs { "io", "os", "debug", "package", "load", "loadfile", "dofile", "collectgarbage", "_G" } do
      if pcall(function() return _ENV[name] end) then note(name) end
    end
    note(math.randomseed, string.dump, ("").dump, getmetatable "", getmetatable(run), getmetatable(_ENV))]]
  t.equal(notes, { "nil nil nil false false false" })
end)

t.test("an unknown global is an error with a suggestion, whether read or set", function()
  t.contains(failure_of "wiat(1)", "wiat is not defined (did you mean wait?)")
  t.contains(failure_of "count = 1", "count is not defined; declare it with `local`")
end)

t.test("__gc, __close and __mode are refused, and other metamethods work", function()
  for _, name in ipairs { "__gc", "__close", "__mode" } do
    t.contains(failure_of(("setmetatable({}, { %s = 'k' })"):format(name)), name .. " is not available")
  end
  t.equal(notes_of "note(setmetatable({}, { __index = function(_, key) return key end }).echo)", { "echo" })
end)

t.test("string and table functions refuse work that could not be interrupted", function()
  t.contains(failure_of "string.rep('', 1e15)", "too long")
  t.contains(failure_of "return ('x'):rep(1e9)", "too long")
  t.contains(failure_of "table.move({}, 1, 1e15, 2)", "too long")
  t.contains(failure_of "table.concat({}, '', 1, 1e15)", "too long")
  t.contains(failure_of "table.insert(setmetatable({}, { __len = function() return 1e15 end }), 1, 0)", "__len")
  t.contains(failure_of "table.remove(setmetatable({}, { __len = function() return 1e15 end }), 1)", "__len")
  t.contains(failure_of "return ('a'):rep(40):find(('a*'):rep(12) .. 'b')", "pattern")
end)

t.test("the bounded functions give Lua's own results", function()
  local notes = notes_of [[
    local list = { "b", "d" }
    table.insert(list, "e")
    table.insert(list, 1, "a")
    note(table.remove(list), table.remove(list, 2), table.concat(table.move(list, 1, 2, 3), "-"), ("ab"):rep(2, ","))]]
  t.equal(notes, { "e b a-d-a-d ab,ab" })
end)

t.test("xpcall hands the error to its handler, and passes results through", function()
  local notes = notes_of [[
    note(xpcall(function() error("boom", 0) end, function(message) return message .. "!" end))
    note(xpcall(math.max, print, 1, 2))]]
  t.equal(notes, { "false boom!", "true 2" })
end)

t.test("the objects of the API cannot be changed or seen into", function()
  t.contains(failure_of "run.player.health = 1", "keep your own values in .data")
  t.contains(failure_of "rawset(run, 'win', print)", "table expected")
  t.contains(failure_of "return run.player.values", "Player has no field values")
end)

t.test("what one pack does to its libraries and globals, no other pack and no rule sees", function()
  local weapon = [[return weapon { name = "W", icon = "icons/bread", fire = function()
    local has_secret = pcall(function() return secret end)
    run:announce(math.floor(1.5) .. string.upper "a" .. ("b"):upper() .. tostring(has_secret))
  end }]]
  local scenario = t.scenario { files = { ["weapons/nothing.lua"] = weapon } }
  scenario:save("../other/pack.lua", t.manifest "other")
  scenario:save("../other/lib/meddle.lua", "math.floor, string.upper, table.insert = nil rawset(_ENV, 'secret', 1)")
  t.equal(scenario.library.registry:whole_scope(), { "base", "cursed_night", "other", "test" })
  t.equal(scenario:play(0.1).notes, { "1ABfalse" })
end)

t.test("a pack cannot require the modules of Vesper or of a pack that it does not name", function()
  local scenario = t.scenario {}
  scenario:save("../other/pack.lua", t.manifest "other"):save("../other/lib/private.lua", "return 1")
  for _, name in ipairs { "other:private", "private", "native.disk", "core.tasks" } do
    scenario:save("lib/thief.lua", ("return require %q"):format(name))
    t.equal(scenario.library.problems[1].message, ("there is no module %s in lib/"):format(name))
  end
end)
