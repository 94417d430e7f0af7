-- The seeker bot's way to what the quests' marks point to, round the map's walls.

local paths = require "core.paths"
local query = require "native.query"

---@class Errand
---@field quest? string the only one that it follows
---@field way Point[]
---@field age integer decisions since the way was found
local Errand = {}
Errand.__index = Errand

local STALE_DECISIONS = 10
local PASSING_DISTANCE, MOVED_DISTANCE = 18, 24

---@param quest? string
---@return Errand
function Errand.new(quest) return setmetatable({ quest = quest, way = {}, age = 0 }, Errand) end

---@param session Session
---@return Point? place to make for now; nil when nothing is marked
function Errand:next_place(session)
  local target = session:ask("errand", self.quest)
  if not target then return nil end
  local x, y = query.player()
  local here = { x = x, y = y }
  if paths.distance(here, target) < 2 * PASSING_DISTANCE then return target end

  self.age = self.age + 1
  if not self.way[1] or self.age > STALE_DECISIONS or paths.distance(self.way[1], target) > MOVED_DISTANCE then
    self.way, self.age = paths.find(here, target), 0
  end
  while self.way[2] and paths.distance(here, self.way[#self.way]) < PASSING_DISTANCE do
    table.remove(self.way)
  end
  return self.way[#self.way]
end

return Errand
