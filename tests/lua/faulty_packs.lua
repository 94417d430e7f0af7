-- No pack can take the game down. These run the real program with a cap on its time and memory.

local classes = require "core.schemas.api"
local disk = require "native.disk"
local json = require "native.json"
local tables = require "core.tables"
local t = ...
local faults = assert(loadfile "tests/lua/support/faults.lua")(t)

-- The sanitizers reserve terabytes of address space, and have a cap of their own.
local CAP = t.build:find "sanitize" and "export ASAN_OPTIONS=hard_rss_limit_mb=2500" or "ulimit -v 3000000"

---Also checks that nothing has been written outside the user folder.
local function run_capped(contents, arguments)
  local folder = t.folder(contents)
  local function listing()
    return (t.shell(("cd %s && find . -path ./user -prune -o -type f -printf '%%p %%s\\n' | sort"):format(folder)))
  end
  local before, logs = listing(), t.folder()
  local command =
    "cd %s && %s && HOME=$PWD TMPDIR=$PWD XDG_DATA_HOME=$PWD timeout 150 %s/vesper %s --json --mods mods \z
      --user-dir user 2>%s/log"
  local output, status = t.shell(command:format(folder, CAP, t.build, arguments, logs))
  t.equal(listing(), before, "what is outside the user folder")
  local log = disk.read(logs .. "/log")
  return assert(json.decode(output), log:sub(-2000)), status, log
end

t.test(
  ("each of %d faulty packs is named with its cause, and the game plays on"):format(#tables.keys(faults)),
  function()
    local contents = {}
    for id, fault in pairs(faults) do
      for path, source in pairs(fault.archive and {} or tables.merged({ ["pack.lua"] = t.manifest(id) }, fault[2])) do
        contents[("mods/%s/%s"):format(id, path)] = source
      end
      contents["mods/" .. id .. ".zip"] = fault.archive
    end
    -- The bot stands still, as a broken picture is found only if it is on screen.
    local arguments = "sim --for 0:03 --bot idle --invincible --save --screenshot user/last.png"
    local report, status, log = run_capped(contents, arguments)
    t.equal({ status, report.ticks, log:find "\27" }, { 1, 180 })

    local unexplained = {}
    for id, fault in pairs(faults) do
      local own = tables.filter(report.errors, function(problem) return problem.pack:gsub("%.zip$", "") == id end)
      local said =
        table.concat(tables.map(own, function(problem) return problem.file .. ": " .. problem.message end), "; ")
      unexplained[id] = not said:find(fault[1], 1, true) and said or nil
    end
    t.equal(unexplained, {})
    t.equal(tables.filter(report.errors, function(problem) return not faults[problem.pack:gsub("%.zip$", "")] end), {})
  end
)

t.test("a pack that fills the run's memory and holds it ends the run, not the program", function()
  local report, status = run_capped({
    ["mods/p/pack.lua"] = t.manifest "p",
    ["mods/p/handlers/h.lua"] = [[return handler { on_start = function(run)
      while true do run.data[#run.data + 1] = ("x"):rep(4e6) .. #run.data wait() end end }]],
  }, "sim --for 0:10")
  t.equal({ status, report.outcome, report.errors[1].pack }, { 1, "stopped", "p" })
  t.contains(report.errors[1].message, "memory")
end)

t.test("damaged maps are named, and the run goes on over bare ground", function()
  local HEAD = '{ "orientation": "orthogonal", "tilewidth": 16, "tileheight": 16, '
  local maps = {
    HEAD .. '"width": 2000000000, "height": 2000000000 }',
    HEAD .. '"width": -4, "height": 4 }',
    HEAD .. '"width": 2, "height": 2, "layers": [ { "type": "tilelayer", "data": [ 1 ] } ] }',
    HEAD .. '"width": 1, "height": 1, "tilesets": [ { "firstgid": 1, "source": "../../../../../etc/passwd" } ] }',
    HEAD .. '"width": 1, "height": 1, "layers": ' .. ('[ { "type": "group", "layers": '):rep(3000),
  }
  local contents = { ["mods/p/pack.lua"] = t.manifest "p" }
  for index, map in ipairs(maps) do
    contents[("mods/p/assets/maps/m%d.tmj"):format(index)] = map
    contents[("mods/p/stages/s%d.lua"):format(index)] = ("return stage { name = 'S', map = 'm%d', timeline = \z
      {} }"):format(index)
  end
  local report = run_capped(contents, "check mods/p")
  t.equal({ report.trials, #report.errors }, { #maps, #maps })
end)

-- A good call of each method, as the text of its arguments. Each of them, and each of their fields, is then spoilt.
local PLACE, BOX = "{ x = 1200, y = 700 }", "{ x = 9, y = 9, width = 99, height = 99, share = 1 }"
local SHOT = "{ sprite = 'icons/bread', fill = '#FFFFFF80', lifetime = 0.1, rehit = 0.02, speed = 50, turn = 9 }"
local GOOD_CALLS = {
  afflict = "{ id = 'kindled', seconds = 1 }",
  ahead = "0, 1",
  angle_to = PLACE,
  animate = "'walk'",
  announce = "'text'",
  attract = "1",
  bar = BOX,
  boost = "{ bonus = { area = 1 }, seconds = 0.1 }",
  bound_camera = "{ x = 9, y = 9, width = 99, height = 99, seconds = 0.1 }",
  ground_below = PLACE,
  leap = "{ height = 9 }",
  platform = "{ x = 9, y = 9, width = 99, height = 9, dx = 9, period = 1 }",
  burst = PLACE .. ", { sprite = 'icons/bread' }",
  chase = "{ seconds = 0.1 }",
  darken = "{ ambient = '#101010', seconds = 0.1 }",
  dash = "{ distance = 9, seconds = 0.1 }",
  distance_to = PLACE,
  drop = "{ pickup = 'gem', x = 1200, y = 700 }",
  enemies_in = "{ radius = 9 }",
  find_clue = "{ group = 'diary' }",
  flash = "'#FFFFFF'",
  hazard = SHOT,
  heading = "'text', 9",
  icon = "{ sprite = 'icons/bread', x = 9, y = 9 }",
  is_open = PLACE,
  light = "{ x = 1200, y = 700, radius = 9, seconds = 0.1 }",
  move_to = PLACE,
  on = "'kill', function() end",
  panel = "{ x = 9, y = 9, width = 99, height = 99 }",
  paragraph = "{ text = 'some text', x = 9, y = 9, width = 99, height = 99 }",
  rect = "{ x = 9, y = 9, width = 99, height = 99 }",
  plate = "{ x = 9, y = 9, width = 99, height = 24, focused = true }",
  warn = "{ seconds = 0.1 }",
  wind_up = "{ seconds = 0.1 }",
  ring = "{ count = 2, lifetime = 0.1 }",
  shoot = SHOT,
  sound = "'hit', 1",
  spawn = "{ enemy = 'tooth_flower', x = 1200, y = 700 }",
  sprite = "{ sprite = 'icons/bread', x = 9, y = 9 }",
  steer = "{ speed = 9 }",
  summon = "{ enemy = 'tooth_flower' }",
  telegraph = "{ seconds = 0.1 }",
  text = "{ text = 'text', x = 9, y = 9 }",
  to_screen = PLACE,
  zone = SHOT,
  ["Run.hurt"] = "TARGET, { damage = 1 }",
  ["Weapon.hurt"] = "TARGET, { damage = 1 }",
}

local SPOILER = [[
local BAD = { 0 / 0, 1 / 0, -1 / 0, 1e308, 1e9, -1e9, 1e4, math.mininteger, -1, 0, 1e-300, "text", "", true, {}, print }
---Calls `try` with each argument, and each field that its schema has, set to each bad value.
return function(good, fields, try)
  for place = 1, math.max(#good, #fields) do
    for _, bad in ipairs(BAD) do
      local arguments = table.move(good, 1, #good, 1, {})
      arguments[place] = bad
      try(arguments)
      for _, field in ipairs(type(good[place]) == "table" and fields[place] or {}) do
        arguments[place] = {}
        for key, value in pairs(good[place]) do arguments[place][key] = value end
        arguments[place][field] = bad
        try(arguments)
      end
    end
  end
end]]

---Lua text for a list of { name, good arguments, the fields of each }.
local function calls_of(class)
  local calls = {}
  for name, method in pairs(classes[class].methods) do
    local fields = tables.map(method, function(argument)
      local names = argument[2].lua == "Point" and { "x", "y" } or tables.keys(argument[2].fields or {})
      return "{" .. table.concat(tables.map(names, function(field) return ("%q"):format(field) end), ",") .. "}"
    end)
    local good = GOOD_CALLS[class .. "." .. name] or GOOD_CALLS[name] or "1"
    -- One that takes no arguments has none to spoil.
    calls[#calls + 1] = method[1] and ("{ %q, { %s }, { %s } }"):format(name, good, table.concat(fields, ","))
  end
  return "{" .. table.concat(calls, ",\n") .. "}"
end

local IN_A_RUN = [[
local spoil = require "spoil"
return weapon { name = "W", icon = "icons/bread", stats = { cooldown = 1e6 }, fire = function(w)
  local function enemy() return run:spawn({ enemy = "tooth_flower", x = w.x + 9, y = w.y, health_factor = 1e6 })[1] end
  local TARGET, count = enemy(), 0
  local subjects = { { function() return w end, %s }, { function() return run end, %s },
    { function() return run.player end, %s },
    { function() TARGET = TARGET.alive and TARGET or enemy() return TARGET end, %s },
    { function() return w:shoot { lifetime = 0.1 } end, %s } }
  for _, subject in ipairs(subjects) do
    for _, call in ipairs(subject[2]) do
      spoil(call[2], call[3], function(arguments)
        local object = subject[1]()
        count = count + 1
        if object then run:start(function() pcall(object[call[1] ], object, table.unpack(arguments, 1, 3)) end) end
        if count %% 50 == 0 then wait() end
      end)
    end
  end
  for _, global in ipairs { wait, fan, get_setting, load_data, save_data, publish, patch, remove, math.random, ahead,
    turn_between, merged, count_of, sum_of } do
    spoil({ "key", 1, 1 }, {}, function(arguments)
      run:start(function() pcall(global, table.unpack(arguments, 1, 3)) end)
    end)
  end
  print("spoilt calls in a run: " .. count)
  run:win()
end }]]

local IN_THE_SHELL = [[
local spoil, calls = require "spoil", %s
local function try_all(object)
  for _, call in ipairs(calls) do
    spoil(call[2], call[3], function(arguments) pcall(object[call[1] ], object, table.unpack(arguments, 1, 3)) end)
  end
  calls = {}
  print("spoilt calls on the " .. tostring(object))
end
return %s]]

t.test("NaN, huge numbers and wrong types passed to every function of a run do no harm", function()
  local calls = tables.map({ "Weapon", "Run", "Player", "Enemy", "Shot" }, calls_of)
  local report, status, log = run_capped({
    ["mods/p/pack.lua"] = t.manifest "p",
    ["mods/p/lib/spoil.lua"] = SPOILER,
    ["mods/p/weapons/w.lua"] = IN_A_RUN:format(table.unpack(calls)),
  }, "sim --train p:w --for 1:00 --bot idle --screenshot user/last.png --record user/run.json")
  t.equal({ status, report.outcome, report.errors }, { 0, "won", {} })
  assert(tonumber(log:match "spoilt calls in a run: (%d+)") > 5000)
end)

t.test("NaN, huge numbers and wrong types passed to every function of a screen do no harm", function()
  local report, _, log = run_capped({
    ["mods/p/pack.lua"] = t.manifest "p",
    ["mods/p/lib/spoil.lua"] = SPOILER,
    ["mods/p/ui/screens/s.lua"] = IN_THE_SHELL:format(calls_of "Menu", "screen { name = 'S', open = try_all }"),
    ["mods/p/ui/hud/h.lua"] = IN_THE_SHELL:format(calls_of "Canvas", "hud { draw = try_all }"),
  }, "check mods/p")
  t.equal(report.errors, {})
  t.contains(log, "spoilt calls on the Menu")
  t.contains(log, "spoilt calls on the Canvas")
end)
