-- Time, for the designer: pausing, speed, going back and forth, and loop mode. What has been rewound waits on a tape
-- and is played again, under the newest scripts, until the designer takes over.

local History = require "tools.dev.history"
local Loop = require "tools.dev.loop"
local Tape = require "core.tape"
local clock = require "native.clock"
local tables = require "core.tables"

---@class Transport
---@field session Session
---@field history History
---@field future Tape
---@field speed number
---@field is_paused boolean
---@field is_held? boolean it stands still for the console
---@field owed number the part of a tick that is carried to the next frame
---@field goal? integer the tick that it is winding forward to
---@field loop? Loop
---@field is_replay? boolean the run ends where the tape does
---@field is_faithful? boolean the tape's own reloads are played, since nothing has been saved
---@field has_new_assets boolean some have been saved during this run
local Transport = { SLOWEST = 0.25, FASTEST = 16 }
Transport.__index = Transport

local WINDING_SECONDS_PER_FRAME = 0.012

---@param session Session one that has just started
---@param recording? Recording to show
---@return Transport
function Transport.new(session, recording)
  return setmetatable({
    session = session,
    history = History.new(session),
    future = Tape.new(recording and recording:steps_from()),
    speed = 1,
    is_paused = false,
    owed = 0,
    is_replay = recording ~= nil,
    is_faithful = recording ~= nil,
    has_new_assets = false,
  }, Transport)
end

---@return integer now
---@return integer last the newest tick that is recorded
function Transport:span()
  local now = self.session.recording.ticks
  if not self.loop then return now, now + self.future.ticks end
  return now, now + self.loop.tape.ticks
end

---@param speed number
function Transport:set_speed(speed) self.speed = math.min(math.max(speed, Transport.SLOWEST), Transport.FASTEST) end

---Plays the tape unheard, up to a tick or until a time on the clock.
---@param tick integer
---@param deadline number
---@return boolean is_done
function Transport:wind(tick, deadline)
  local session, is_done = self.session, true
  session:set_quiet(true)
  while is_done and session.recording.ticks < tick and self.future:play(session) do
    self.history:follow()
    is_done = clock.now() < deadline
  end
  session:set_quiet(false)
  return is_done
end

---What was saved after the present tick is taken off the tape, and loaded now.
function Transport:take_newest_scripts()
  if self.is_faithful then return end
  local session, dropped = self.session, self.future:take_out "reload"
  self.future:take_out "give_up"
  if dropped[1] or not tables.equal(session.bundle, session.library.registry.bundle) then
    session:reload(self.has_new_assets)
  end
end

---Going back is done at once. Going forward is spread over frames.
---@param tick integer
function Transport:seek(tick)
  self:end_loop()
  local now, last = self:span()
  tick = math.min(math.max(tick, 0), last)
  self.goal = tick > now and tick or nil
  if tick > now or tick == now and not self.session.result then return end
  self.future:put_first(self.history:go_back(tick))
  self:wind(tick, math.huge)
  self:take_newest_scripts()
end

---@param first integer tick
---@param last integer
---@return boolean has_begun false if there is nothing recorded between them
function Transport:begin_loop(first, last)
  self:end_loop()
  first, last = math.max(first, 0), math.min(last, (select(2, self:span())))
  if first >= last then return false end
  self.is_faithful = false
  self:seek(first)
  self:wind(first, math.huge)
  self:take_newest_scripts()
  self.loop, self.goal, self.is_paused = Loop.new(self.session, self.future:rest(), last), nil, false
  return true
end

---The run goes on from the start of the stretch.
function Transport:end_loop()
  if not self.loop then return end
  self.loop:close()
  self.loop = nil
  self:take_newest_scripts()
end

---The designer plays from here, and what had been rewound is forgotten.
function Transport:take_over()
  if self.loop or self.is_replay then return end
  self.future, self.goal = Tape.new(), nil
end

---@param has_new_assets boolean
function Transport:take_edit(has_new_assets)
  self.has_new_assets, self.is_faithful = self.has_new_assets or has_new_assets, false
  if self.loop then return self.loop:take_edit() end
  self.future:take_out "reload"
  self.session:reload(has_new_assets)
end

---@param play_live fun(): boolean plays a tick from the devices or a bot; false if it could not
---@return boolean has_played
function Transport:tick(play_live)
  if self.loop then
    self.loop:tick()
    return true
  end
  local has_played = self.future:play(self.session)
  if not has_played and self.is_replay then self.session:finish() end
  has_played = has_played or not self.session.result and play_live()
  self.history:follow()
  return has_played and not self.session.result
end

---@param ticks integer that are played in the next frame, after which it stays paused
function Transport:step(ticks)
  self.is_paused, self.owed = true, math.floor(self.owed) + ticks
end

---@param play_live fun(): boolean
function Transport:frame(play_live)
  if self.goal then
    if self:wind(self.goal, clock.now() + WINDING_SECONDS_PER_FRAME) then self.goal = nil end
    return
  end
  self.owed = self.owed + ((self.is_paused or self.is_held) and 0 or self.speed)
  while self.owed >= 1 do
    self.owed = self:tick(play_live) and self.owed - 1 or 0
  end
end

return Transport
