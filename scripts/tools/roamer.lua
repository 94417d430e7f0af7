-- How a bot plays a stage that is seen from above. It weighs where it wants to go against the danger in each of sixteen
-- directions, and in standing still.

local query = require "native.query"
local random = require "native.random"

local DIRECTIONS, STANDING = 16, 17
local FULL_TILT = 127
local STEADINESS, SHELTER_URGE, ERRAND_URGE = 0.35, 10, 4
local BOSS_DISTANCE, ENEMY_DISTANCE = 56, 26
local STUCK_DECISIONS, STUCK_DISTANCE, DETOUR_DECISIONS = 30, 10, 15

local WAY_X, WAY_Y = { [STANDING] = 0 }, { [STANDING] = 0 }
for way = 1, DIRECTIONS do
  local radians = (way - 1) * 2 * math.pi / DIRECTIONS
  WAY_X[way], WAY_Y[way] = math.cos(radians), math.sin(radians)
end

---@param x number
---@param y number
---@param to_x number
---@param to_y number
---@return number
local function distance_between(x, y, to_x, to_y)
  local across, down = to_x - x, to_y - y
  return math.sqrt(across * across + down * down)
end

---@param x number
---@param y number
---@param places { x: number, y: number }[]
---@return table? nearest
---@return number distance
local function nearest_of(x, y, places)
  local nearest, least = nil, math.huge
  for _, place in ipairs(places) do
    local distance = distance_between(x, y, place.x, place.y)
    if distance < least then
      nearest, least = place, distance
    end
  end
  return nearest, least
end

---@param x number
---@param y number
---@param boss? table
---@param refuges table[]
---@param errand? Point
---@return number x
---@return number y
---@return number urge
local function goal_of(x, y, boss, refuges, errand)
  local refuge, distance = nearest_of(x, y, refuges)
  if refuge then return refuge.x, refuge.y, distance > refuge.radius / 3 and SHELTER_URGE or 0.5 end
  if boss and boss.x and distance_between(x, y, boss.x, boss.y) > BOSS_DISTANCE then return boss.x, boss.y, 1.5 end
  if errand and not boss then return errand.x, errand.y, ERRAND_URGE end

  local pickup_x, pickup_y = query.best_pickup()
  if pickup_x then return pickup_x, pickup_y, 1 end

  local enemy = query.nearest(x, y, 160, 1)[1]
  if enemy then
    local enemy_x, enemy_y = query.enemy(enemy)
    return assert(enemy_x), enemy_y, query.nearest(x, y, ENEMY_DISTANCE, 1)[1] and 0.3 or 1
  end
  local width, height = query.map_size()
  return width / 2, height / 2, 0.5
end

---@class Roamer
---@field temperament Temperament
---@field stream userdata
---@field dangers number[]
---@field freedoms number[]
---@field way integer its last decision
---@field planned integer[] the ways that it has decided on and not yet taken
---@field decisions integer
---@field mark { x: number, y: number } where it was at the last check for being stuck
---@field errand? Errand the seeker's
---@field detour? { way: integer, ends: integer }
local Roamer = {}
Roamer.__index = Roamer

---@param stream userdata
---@param temperament Temperament
---@param errand? Errand
---@return Roamer
function Roamer.new(stream, temperament, errand)
  return setmetatable({
    temperament = temperament,
    stream = stream,
    errand = errand,
    dangers = {},
    freedoms = {},
    planned = {},
    way = STANDING,
    decisions = 0,
    mark = { x = 0, y = 0 },
  }, Roamer)
end

---A bot that has got nowhere for a while, behind a wall say, tries some other way for a moment.
---@param x number
---@param y number
---@return integer? way
function Roamer:detour_way(x, y)
  self.decisions = self.decisions + 1
  if self.decisions % STUCK_DECISIONS == 0 then
    if distance_between(x, y, self.mark.x, self.mark.y) < STUCK_DISTANCE then
      self.detour = { way = random.draw(self.stream, DIRECTIONS), ends = self.decisions + DETOUR_DECISIONS }
    end
    self.mark = { x = x, y = y }
  end
  return self.detour and self.decisions < self.detour.ends and self.detour.way or nil
end

---@param session Session
---@return integer way
function Roamer:decide(session)
  local temperament, dangers, freedoms = self.temperament, self.dangers, self.freedoms
  local x, y = query.player()
  local health, boss, refuges = session:ask "bearings"
  local goal_x, goal_y, urge = goal_of(x, y, boss, refuges, self.errand and self.errand:next_place(session))
  local caution = temperament.caution * (1 + (urge < SHELTER_URGE and temperament.prudence * (1 - health) or 0))
  local pull = urge / math.max(distance_between(x, y, goal_x, goal_y), 4)
  local wish_x, wish_y = (goal_x - x) * pull, (goal_y - y) * pull
  local detour = self:detour_way(x, y)
  if detour and urge <= 1.5 then
    wish_x, wish_y = WAY_X[detour], WAY_Y[detour]
  end

  wish_x = wish_x + WAY_X[self.way] * STEADINESS + temperament.clumsiness * (2 * random.draw(self.stream) - 1)
  wish_y = wish_y + WAY_Y[self.way] * STEADINESS + temperament.clumsiness * (2 * random.draw(self.stream) - 1)
  query.outlook(temperament.foresight, dangers, freedoms)

  local best = -math.huge
  for way = 1, STANDING do
    local freedom = freedoms[way]
    local score = (WAY_X[way] * wish_x + WAY_Y[way] * wish_y) * freedom + freedom - dangers[way] * caution
    if score > best then
      best, self.way = score, way
    end
  end
  return self.way
end

---Decides, and takes the way that its lag lets it.
---@param session Session
---@return integer x
---@return integer y
function Roamer:next_input(session)
  table.insert(self.planned, self:decide(session))
  local way = #self.planned > self.temperament.lag and table.remove(self.planned, 1) or STANDING
  return math.floor(WAY_X[way] * FULL_TILT + 0.5), math.floor(WAY_Y[way] * FULL_TILT + 0.5)
end

return Roamer
