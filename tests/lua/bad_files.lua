-- What `make fuzz` has found, each as the smallest file that shows it.
local Library = require "core.library"
local Progress = require "core.progress"
local Recording = require "core.recording"
local Session = require "core.session"
local assets = require "native.assets"
local disk = require "native.disk"
local draw = require "native.draw"
local errors = require "core.errors"
local files = require "native.files"
local json = require "native.json"
local manifests = require "core.manifests"
local problems = require "core.problems"
local text = require "ui.text"
local t = ...

local SETUP = { seed = 1, game = "cursed_night", stage = "cursed_night:town_square", character = "cursed_night:rosie" }
local RUN = "/runs/cursed_night.json"

local library = Library.new { install = t.install }
library:refresh()
local session = Session.start(library, SETUP, {})
session:step(127, 0)

t.test("text that is not UTF-8 is wrapped and typed out, with question marks", function()
  t.equal(text.wrap("\x80ab\xFFcd", "body", 1), { "?", "a", "b", "?", "c", "d" })
  t.equal(text.paragraph("\x80ab", { x = 0, y = 0, width = 99, height = 16 }, { letters = -1 }), 16)
end)

t.test("a script that is nested too deeply for the compiler is told so, with no traceback", function()
  local _, found = manifests.read("p/pack.lua", "return " .. ("{"):rep(300))
  t.equal(found[1].message, "this file is nested too deeply")
end)

t.test("a PNG may have an empty chunk of pixels, and one whose chunk runs past its end is called damaged", function()
  local png = disk.read "tests/packs/ember/assets/sprites/bell.png"
  local at = png:find("IDAT", 1, true) - 4
  local folder = t.folder {
    ["empty.png"] = png:sub(1, at - 1) .. "\0\0\0\0IDAT\x35\xAF\x06\x1E" .. png:sub(at),
    ["long.png"] = png:sub(1, at - 1) .. "\xFF\xFF\xFF\xF0" .. png:sub(at + 4),
  }
  assert(files.mount(folder, "/bad"))
  t.after(function() files.unmount(folder) end)
  assert(draw.measure_sprite(assets.clip("/bad/empty.png", nil, "*")) > 0)
  t.equal(draw.measure_sprite(assets.clip("/bad/long.png", nil, "*")), 0)
  t.equal(files.take_problems(), { ["/bad/long.png"] = "is not a PNG that can be read: it is cut off or damaged" })
end)

t.test("a suspended run that is wrong inside gives way to its backup, but may have fields that are new", function()
  local folder = t.folder()
  t.after(function() errors.set("loading saves", {}) end)
  Progress.open(library, folder):suspend("run", session)
  local good = disk.read(folder .. RUN)
  local function is_taken(edit)
    local run = json.decode(good)
    edit(run, run.setup.suspended)
    assert(disk.write(folder .. RUN, json.encode(run)))
    errors.set("loading saves", {})
    t.equal(Progress.open(library, folder).suspended.id, "run")
    return errors.standing()[1] == nil
  end

  assert(not is_taken(function(_, state) state.quests.talks = 7 end))
  assert(not is_taken(function(_, state) state.pickups = { true } end))
  local enemy = { id = "cursed_night:tooth_flower", x = 0, y = 0, share = 1, scales = { x = 1 } }
  assert(not is_taken(function(_, state) state.enemies = { enemy } end))
  assert(not is_taken(function(run) run.setup.story = { flags = 1 } end))
  assert(not is_taken(function(run) run.result.seconds = nil end))
  assert(is_taken(function(_, state) state.something_new = { 1 } end))
end)

t.test("paying into a profile whose counts are the largest there are does not turn them negative", function()
  local profile = { format = "vesper.profile", version = 1, currency = math.maxinteger, totals = {} }
  local progress = Progress.open(library, t.folder { ["profiles/cursed_night.json"] = json.encode(profile) })
  local result = session:ask "result"
  result.currency = 5
  progress:credit(result)
  assert(progress.profile.currency > 0)
end)

---What is read of the session's recording after an edit.
local function recording_with(edit)
  local path = t.folder() .. "/run.json"
  assert(session.recording:write(path))
  local recording = json.decode(disk.read(path))
  edit(recording)
  assert(disk.write(path, json.encode(recording)))
  return Recording.read(path)
end

t.test("a recording's inputs must be within the stick's reach and add up, and training has an opponent", function()
  t.contains(select(2, recording_with(function(r) r.inputs = { 1, 500, 0 } end)), "at most 127")
  t.contains(select(2, recording_with(function(r) r.inputs = { 1e9, 0, 0 } end)), "of 1 ticks")
  local training = { kind = "weapon", id = "cursed_night:gears" }
  t.equal(recording_with(function(r) r.setup.training = training end).setup.training.against, "dummies")
end)

t.test("a recording cannot list a pack twice", function()
  local originals = { packs = { { id = "base", scripts = {} }, { id = "base", scripts = {} } } }
  t.contains(select(2, recording_with(function(r) r.setup.originals = originals end)), "lists the pack base twice")
end)

t.test("one more problem is not compared with every pair of those that stand", function()
  local format, calls = problems.format, 0
  t.after(function()
    problems.format, errors.is_silent = format, nil
    errors.set("run", {})
  end)
  errors.is_silent = true
  errors.set("run", {})
  for line = 1, 100 do
    errors.add("run", problems.new("p/a.lua", line, "is wrong"))
  end
  function problems.format(problem)
    calls = calls + 1
    return format(problem)
  end
  errors.add("run", problems.new("p/a.lua", 1, "is wrong"))
  t.near(calls, 200, 100, "how often a problem was spelt out")
end)

t.test("a recording cannot take away the base pack", function()
  local originals = { packs = { { id = "cursed_night", scripts = {} } } }
  t.contains(select(2, recording_with(function(r) r.setup.originals = originals end)), "leaves out the pack base")
end)
