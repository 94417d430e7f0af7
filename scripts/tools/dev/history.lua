-- The moments of a run that can be gone back to. One is kept each second, and they thin out with age, so going back
-- costs a replay of a small share of the distance. The first is never dropped.

local native = require "native.run"
local time = require "core.time"

---@class History
---@field session Session
---@field moments Moment[] oldest first
local History = {}
History.__index = History

local MOST_MOMENTS, MOST_BYTES = 32, 320 << 20

---@param session Session one that has just started
---@return History
function History.new(session) return setmetatable({ session = session, moments = { session:remember() } }, History) end

---Takes out the moment whose loss leaves the smallest gap for its age.
---@return Moment?
function History:take_least_needed()
  local moments, now = self.moments, self.session.recording.ticks
  local least, chosen = math.huge, nil
  for index = 2, #moments do
    local after = moments[index + 1] and moments[index + 1].mark.ticks or now
    local harm = (after - moments[index - 1].mark.ticks) / (now - after + 10 * time.TICKS_PER_SECOND)
    if harm < least then
      least, chosen = harm, index
    end
  end
  return chosen and table.remove(moments, chosen)
end

---Call after each tick.
function History:follow()
  local session = self.session
  local ticks = session.recording.ticks
  if session.result or ticks % time.TICKS_PER_SECOND ~= 0 or self.moments[#self.moments].mark.ticks == ticks then
    return
  end

  local room = math.max(math.min(MOST_MOMENTS, MOST_BYTES // native.memory()), 2)
  while #self.moments > room do
    native.discard(assert(self:take_least_needed()).snapshot)
  end
  local reused = #self.moments == room and self:take_least_needed() or nil
  table.insert(self.moments, session:remember(reused))
end

---Goes to the newest moment that is not after a tick, and forgets those after it.
---@param tick integer
---@return Step[] steps that had been played since
function History:go_back(tick)
  local moments = self.moments
  while moments[2] and moments[#moments].mark.ticks > tick do
    native.discard(table.remove(moments).snapshot)
  end
  return self.session:go_back(moments[#moments])
end

function History:discard()
  while self.moments[1] do
    native.discard(table.remove(self.moments).snapshot)
  end
end

return History
