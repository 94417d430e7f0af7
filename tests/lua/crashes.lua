-- What a crash leaves behind, and what the next start makes of it.
local Library = require "core.library"
local app = require "ui.app"
local disk = require "native.disk"
local journal = require "core.journal"
local json = require "native.json"
local screens = require "ui.screens"
local tables = require "core.tables"
local t = ...
local Player = assert(loadfile "tests/lua/support/player.lua")(t)

local JOURNAL, PROFILE = "/runs/cursed_night.journal", "/profiles/cursed_night.json"
local SETUP = { seed = 1, game = "cursed_night", stage = "cursed_night:town_square", character = "cursed_night:rosie" }

-- Loading is most of what these tests would cost.
local library = Library.new { install = t.install }
library:refresh()
local function open(options) return Player.open(tables.merged(options, { library = library })) end

local function report_in(folder, extension)
  local names = disk.list(folder .. "/crashes")
  local name = tables.find(names, function(each) return each:find("%." .. extension .. "$") end)
  return name and folder .. "/crashes/" .. name
end

local KILL = [[ulimit -c 0; %s/vesper play --stage town_square --user-dir %s 2>%s/log & game=$!
  for try in $(seq 600); do [ "$(cat %s | wc -l)" -gt %d ] && break; sleep 0.05; done 2>/dev/null
  kill -%s $game; wait $game 2>/dev/null]]

for signal, lines_awaited in pairs { SEGV = 0, ABRT = 0, KILL = 1 } do
  t.test("SIG" .. signal .. " in a run leaves its recording and, if it can be caught, a log", function()
    local folder = t.folder()
    local _, status = t.shell(KILL:format(t.build, folder, folder, folder .. JOURNAL, lines_awaited, signal))
    assert(status ~= 0)
    local log = report_in(folder, "log")
    if signal ~= "KILL" then
      t.contains(disk.read(log), "crashed: SIG" .. signal)
      t.contains(disk.read(folder .. "/log"), log)
      t.contains(disk.read(folder .. "/log"), report_in(folder, "journal"))
    end

    t.equal(open({ folder = folder }).screen(), "recovery")
    t.equal(assert(journal.read(report_in(folder, "journal"))).setup.stage, SETUP.stage)
    t.equal(disk.info(folder .. JOURNAL), nil)
  end)
end

t.test("an error in the shell's own scripts leaves a log, which the next start points to", function()
  local folder = t.folder()
  local output, status = t.shell(("%s/vesper-test tests/lua/support/failing.lua %s 2>&1"):format(t.build, folder))
  local log = report_in(folder, "log")
  t.equal(status, 1)
  t.contains(output, log)
  for _, part in ipairs { "a mistake of ours", "stack traceback", "the last words" } do
    t.contains(disk.read(log), part)
  end

  local crash_mark = require "core.crash_mark"
  assert(disk.write(folder .. "/running", "\nReport: " .. log:match "([^/]*)%.log$"))
  t.equal({ crash_mark.set(folder) }, { true, log })
  crash_mark.clear()
  local player = open { folder = folder, crash_log = log }
  player:look "recovery-no-run"
  player:choose "pause.continue"
  t.equal(player.screen(), "title")
end)

---The user folder as a crash at this moment would leave it. The player is closed.
local function crash(player)
  journal.close_file()
  local copy = t.folder()
  t.shell(("cp -r %s/. %s"):format(player.folder, copy))
  player:close()
  return copy
end

local function recover(folder, language)
  local player = open { folder = folder, language = language }
  while screens.top().work:share_done() do
    player:wait(1)
  end
  return player
end

---Five seconds with a chest in them, and ten shards earned in the first.
local function play_and_crash()
  local player = open { first_run = function() return SETUP end }
  for _, line in ipairs { "shards 10", "player:open_chest()" } do
    assert(not app.session:command("console", line).has_failed)
  end
  player:walk("left", 110 - app.session.recording.ticks)
  player:wait(120 - app.session.recording.ticks)
  local state = app.session:ask "suspended"
  player:wait(180)
  return { journal = disk.read(crash(player) .. JOURNAL), state = state }
end

local crashed
local function crashed_folder()
  crashed = crashed or play_and_crash()
  return t.folder { [JOURNAL] = crashed.journal }, crashed.state
end

t.test("the run is offered as it was three seconds before the crash, and is paid for once", function()
  local folder, state = crashed_folder()
  local left_behind = disk.read(folder .. JOURNAL)
  local player = recover(folder, "ko")
  player:wait(20)
  player:look "recovery"
  t.equal(app.progress.suspended.setup.suspended, state)
  player:choose "title.resume"
  t.equal({ player.screen(), player.status().seconds, player.status().currency }, { "pause", 2, 10 })
  player:choose "pause.give_up"
  player:choose "menu.yes"
  player:wait(2)
  player:close()
  local paid = disk.read(folder .. PROFILE)
  t.equal({ json.decode(paid).totals.runs, disk.list(folder .. "/runs") }, { 1, {} })

  assert(disk.write(folder .. JOURNAL, left_behind))
  recover(folder):close()
  t.equal({ app.progress.suspended, disk.read(folder .. PROFILE) }, { nil, paid })
end)

t.test("if it crashes again the first choice is to end it, with what it has earned", function()
  local player = recover((crashed_folder()))
  player:choose "title.resume"
  player = recover(crash(player))
  player:wait(20)
  player:look "recovery-again"
  player:tap "confirm"
  t.equal({ player.screen(), app.progress.suspended, app.progress.profile.totals.runs }, { "title", nil, 1 })
  assert(app.progress.profile.currency >= 10)
end)

t.test("a journal that is cut off is recovered; one that is damaged or plays otherwise leaves the last save", function()
  local text = disk.read(crashed_folder() .. JOURNAL)
  local function recovered_from(edited)
    recover(t.folder { [JOURNAL] = edited }):close()
    return app.progress.suspended and app.progress.suspended.result.ticks
  end
  t.equal(recovered_from(text:sub(1, -12) .. "\0\0\0"), 119)
  t.equal(recovered_from((text:gsub('"seed":1', '"seed":2'))), nil)
  t.equal(recovered_from(text .. ',{"cut":{"ticks":-1}}\n'), nil)
end)
