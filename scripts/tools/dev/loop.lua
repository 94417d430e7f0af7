-- Loop mode: one stretch of a run, played again and again with its recorded inputs. Every pass starts the same way,
-- whatever was saved: from one moment, with the build frozen, every file run afresh and all behaviour restarted.

local Tape = require "core.tape"
local log = require "native.log"
local native = require "native.run"

---@class Figures
---@field dealt number
---@field taken number
---@field kills integer

---@class Loop
---@field session Session
---@field start Moment
---@field last integer the tick at which a pass ends
---@field steps Step[] from the start on, as they were recorded
---@field tape Tape of this pass
---@field base Tally when this pass began
---@field passes integer that have ended
---@field previous? Figures of the last whole pass
---@field before_edit? Figures of the last whole pass before the newest save
---@field is_new_code? boolean no pass has ended since that save
local Loop = {}
Loop.__index = Loop

---@param session Session at the start of the stretch
---@param steps Step[]
---@param last integer
---@return Loop
function Loop.new(session, steps, last)
  local loop =
    setmetatable({ session = session, start = session:remember(), steps = steps, last = last, passes = 0 }, Loop)
  loop:begin_pass()
  return loop
end

function Loop:begin_pass()
  local session = self.session
  session:go_back(self.start)
  session:command "freeze"
  session:reload(true, true)
  self.tape, self.base = Tape.new(self.steps), session:ask "tally"
end

---@return Figures figures of this pass so far
function Loop:figures()
  local now, base = self.session:ask "tally", self.base
  return { dealt = now.dealt - base.dealt, taken = now.taken - base.taken, kills = now.kills - base.kills }
end

function Loop:tick()
  local session = self.session
  if self.tape:play(session) and not session.result and session.recording.ticks < self.last then return end
  local figures = self:figures()
  self.passes, self.previous, self.is_new_code = self.passes + 1, figures, false
  log.line(
    ("pass %d: %.1f dealt, %.1f taken, %d kills"):format(self.passes, figures.dealt, figures.taken, figures.kills)
  )
  self:begin_pass()
end

function Loop:take_edit()
  if not self.is_new_code then self.before_edit = self.previous end
  self.is_new_code = true
  self:begin_pass()
end

---Leaves the run at the start of the stretch, as it was before any pass.
function Loop:close()
  self.session:go_back(self.start)
  native.discard(self.start.snapshot)
end

return Loop
