local disk = require "native.disk"
local json = require "native.json"
local t = ...

local recording

---Twenty seconds from dusk, in which the bot gains its first level.
local function recorded()
  if recording then return recording end
  local path = t.folder() .. "/run.json"
  t.equal(t.vesper("sim --invincible --for 0:20 --record " .. path).status, 0)
  recording = disk.read(path)
  return recording
end

local function film(arguments, contents)
  local folder = t.folder { ["run.json"] = contents or recorded() }
  local run = t.vesper(("replay %s/run.json --frames %s/frames --json %s"):format(folder, folder, arguments))
  local function frame(number) return disk.read(("%s/frames/%06d.png"):format(folder, number)) end
  return run, frame
end

t.test("frames cover --for from --from, and a moment looks the same wherever the film began", function()
  local run, frame = film "--from 0:01 --for 0:00.1"
  t.equal({ run.status, run.log, run.report.frames, run.report.ticks }, { 0, "", 3, 64 })
  t.equal({ string.unpack(">I4I4", frame(1), 17) }, { 640, 360, 25 }, "the picture's size")
  assert(frame(1) ~= frame(2) and frame(3) and not frame(4))

  local still, only_frame = film "--from 0:01.067 --for 0"
  t.equal(still.report.frames, 1)
  assert(only_frame(1) == frame(3))
end)

t.test("without --for the frames go on to the end, which is the run that was recorded", function()
  local run = film "--from 0:18 --every 70"
  t.equal({ run.status, run.report.frames, run.report.hash }, { 0, 2, json.decode(recorded()).hash })
end)

t.test("--cards stops the run at its next offer for two seconds, and then plays on", function()
  local offered_at = json.decode(recorded()).commands[1].tick
  local run, frame = film "--cards --for 0:03 --every 70"
  t.equal({ run.status, run.report.frames, run.report.ticks }, { 0, 3, offered_at + 20 })
  assert(frame(1) ~= frame(2), "the cards are dealt while the run stands still")
end)

t.test("a film that cannot be made as asked says why", function()
  local edited = json.decode(recorded())
  edited.setup.seed = 2
  for message, run in pairs {
    ["ends at 0:20, before --from"] = film "--from 0:21",
    ["offers no cards after 0:20"] = film "--from 0:20 --cards",
    ["does not play as it was recorded"] = film("--from 0:03 --for 0", json.encode(edited)),
  } do
    t.equal(run.status, 1, message)
    t.contains(run.log, message)
  end

  for arguments, message in pairs {
    ["--from 0:01"] = "--from goes with --frames",
    ["--frames unwritten --verify"] = "do not go together",
    ["--frames unwritten --every 0"] = "1 or more",
  } do
    local run = t.vesper("replay run.json " .. arguments)
    t.equal(run.status, 2, arguments)
    t.contains(run.log, message)
  end
end)
