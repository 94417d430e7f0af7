-- Recorded steps that wait to be played. Under the scripts that it was recorded with, a tape gives the same run. Under
-- edited ones a level may come sooner or later, so a choice is played when there is a card or a talk for it.

local tables = require "core.tables"

---Either an input that is held for some ticks, or a command.
---@class Step
---@field ticks? integer
---@field x? integer
---@field y? integer
---@field name? string
---@field arguments? any[]

---@class Tape
---@field steps Step[] the next one last
---@field late_choices Step[] those whose offer has not come yet
---@field ticks integer that are left
local Tape = {}
Tape.__index = Tape

---What the run must be doing for each choice, and what is chosen when the tape has none.
local AWAITED_BY =
  { choose = "choosing", reroll = "choosing", skip = "choosing", banish = "choosing", answer = "talking" }
local FIRST_CHOICES =
  { choosing = { name = "choose", arguments = { 1 } }, talking = { name = "answer", arguments = {} } }

---@param steps? Step[]
---@return Tape
function Tape.new(steps)
  local tape = setmetatable({ steps = {}, late_choices = {}, ticks = 0 }, Tape)
  tape:put_first(steps or {})
  return tape
end

---@param steps Step[]
function Tape:put_first(steps)
  for index = #steps, 1, -1 do
    table.insert(self.steps, steps[index])
    self.ticks = self.ticks + (steps[index].ticks or 0)
  end
end

---@return Step[] steps in order
function Tape:rest()
  return tables.map(self.steps, function(_, index) return self.steps[#self.steps + 1 - index] end)
end

---@param name string
---@return Step[] commands of that name, which will not now be played
function Tape:take_out(name)
  local taken = tables.filter(self.steps, function(step) return step.name == name end)
  self.steps = tables.filter(self.steps, function(step) return step.name ~= name end)
  return taken
end

---@param activity string
---@return Step
function Tape:next_choice(activity)
  for index, step in ipairs(self.late_choices) do
    if AWAITED_BY[step.name] == activity then return table.remove(self.late_choices, index) end
  end
  for index = #self.steps, 1, -1 do
    if AWAITED_BY[self.steps[index].name] == activity then return table.remove(self.steps, index) end
  end
  return FIRST_CHOICES[activity]
end

---Plays the commands that are due, and then one tick if there is one.
---@param session Session
---@return boolean has_played a tick
function Tape:play(session)
  while self.steps[1] and not session.result do
    local step, activity = self.steps[#self.steps], session.activity
    if step.ticks and not activity then
      self.steps[#self.steps] = step.ticks > 1 and { ticks = step.ticks - 1, x = step.x, y = step.y } or nil
      self.ticks = self.ticks - 1
      session:step(step.x, step.y)
      return true
    end

    step = step.ticks and activity and self:next_choice(activity) or table.remove(self.steps)
    if AWAITED_BY[step.name] and AWAITED_BY[step.name] ~= activity then
      table.insert(self.late_choices, step)
    else
      session:command(step.name, table.unpack(step.arguments))
    end
  end
  return false
end

---@return Pilot pilot who ends the run where the tape ends
function Tape:pilot()
  return function(session)
    if not self:play(session) then session:finish() end
  end
end

return Tape
