-- `vesper replay --frames`: part of a recording as numbered pictures, drawn by the real screens with no window.

local Progress = require "core.progress"
local Session = require "core.session"
local Tape = require "core.tape"
local app = require "ui.app"
local draw = require "native.draw"
local errors = require "core.errors"
local night = require "ui.screens.night"
local paint = require "ui.paint"
local preferences = require "ui.preferences"
local problems = require "core.problems"
local report = require "tools.report"
local routes = require "ui.routes"
local screens = require "ui.screens"
local tables = require "core.tables"
local time = require "core.time"

local film = {}

local USUAL_STEP = 2
-- A recording does not say how long a choice took.
local POINTING_TICKS, CHOOSING_TICKS = 60, 120

---@param library Library
---@param recording Recording
---@param language? string
---@return Session
local function start(library, recording, language)
  app.library, app.is_practice = library, true
  app.last_tick = math.huge -- the night then stops at its outcome, and neither pays nor keeps anything
  preferences.forced_language = language or "en"
  preferences.load()
  preferences.apply()
  app.progress = Progress.open(library)
  night.start(recording.setup, { pilot = Tape.new(recording:steps_from()):pilot(), is_direct = true })
  return app.session --[[@as Session]]
end

---@param recording Recording
---@param tick integer
---@return string? widget of the card that was taken then
local function card_taken(recording, tick)
  local choice = tables.find(
    recording.commands,
    function(command) return command.tick == tick and command.name == "choose" end
  )
  return choice and "card " .. tostring(choice.arguments[1])
end

---Moves the picture on by a tick. Cards that are shown stay a while, and then the tape takes one.
---@param session Session
---@param recording Recording
local function advance(session, recording)
  app.frame = app.frame + 1
  screens.update()

  local screen = screens.top()
  if screen.name ~= "cards" then return end
  if screen.age == POINTING_TICKS then screen.focus = card_taken(recording, session.recording.ticks) end
  if screen.age >= CHOOSING_TICKS then screens.pop() end
end

---@param parsed table
---@param session Session
---@param recording Recording
---@return string? complaint
local function wind_to_first_frame(parsed, session, recording)
  local first_tick = time.ticks(parsed.from or 0)
  while session.recording.ticks < first_tick and not session.result do
    advance(session, recording)
  end
  if session.recording.ticks < first_tick then
    return ("ends at %s, before --from"):format(time.format(session.recording.ticks / time.TICKS_PER_SECOND))
  end
  if not parsed.cards then return nil end

  while session.activity ~= "choosing" and not session.result do
    advance(session, recording)
  end
  if session.result then return "offers no cards after " .. time.format(parsed.from or 0) end
  routes.open("cards", { arguments = { session } })
end

---@param parsed table
---@param session Session
---@param recording Recording
---@return integer frames that were saved
local function save_frames(parsed, session, recording)
  local step, length = parsed.every or USUAL_STEP, parsed["for"] and time.ticks(parsed["for"]) or math.huge
  local count = 0
  repeat
    local path = ("%s/%06d.png"):format(parsed.frames, count + 1)
    draw.clear(paint.NIGHT)
    screens.draw()
    local is_saved, reason = draw.save_png(path)
    if not is_saved then
      errors.add("output", problems.new(path, 0, reason))
      break
    end

    count = count + 1
    if count * step >= length then break end
    for _ = 1, step do
      advance(session, recording)
      if session.result then break end
    end
  until session.result
  return count
end

---@param parsed table
---@param library Library
---@param recording Recording
function film.save(parsed, library, recording)
  local session = start(library, recording, parsed.lang)
  local complaint = wind_to_first_frame(parsed, session, recording)
  local frames = complaint and 0 or save_frames(parsed, session, recording)
  session:finish()

  -- The two always differ where the film stops early, so only a difference before that counts.
  local difference = recording:first_difference(session.recording)
  if difference and difference < session.recording.ticks then
    complaint = ("does not play as it was recorded: it first differs at tick %d"):format(difference)
  end
  if complaint then errors.add("output", problems.new(parsed[1], 0, complaint)) end

  Session.report_asset_problems(library)
  report.save_files(parsed, session)
  if parsed.json then report.print(parsed, library, session.result, { frames = frames }) end
end

return film
