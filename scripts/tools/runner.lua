-- How a bot plays a stage that is seen from the side. It fights what is near, picks up what lies about, and otherwise
-- makes for the next of the map's `route` places, and then for its last screen. It gives only a direction and a jump.

local errors = require "core.errors"
local forecast = require "native.forecast"
local moves = require "tools.runner.moves"
local planner = require "tools.runner.planner"
local problems = require "core.problems"
local query = require "native.query"
local random = require "native.random"
local suggest = require "core.suggest"
local tables = require "core.tables"
local tactics = require "tools.runner.tactics"

---What the rules tell it.
---@class Outlook
---@field foes (Foe|{ handle: integer, health: number })[] those on screen, nearest first
---@field loot (Point|{ handle: integer })[] the same

---@class Runner
---@field stream userdata
---@field attention number the chance that it looks out for threats before a move
---@field route? string the name of the `route` places that it follows
---@field course { jump: string, routes: Spot[] }
---@field waypoints Point[] those that are left, the next last
---@field move? Move
---@field played integer ticks of that move
---@field plan? Move[]
---@field planned_for? any
---@field threats? userdata
---@field healths table<integer, number> of the foes that it last saw
---@field furthest number
---@field got_on_at integer a tick
---@field ignored table<string, integer> the tick until which a foe or a pickup is
---@field is_jump_held? boolean
local Runner = {}
Runner.__index = Runner

local FIGHT_ACROSS, FIGHT_UPRIGHT, LOOT_ACROSS, LOOT_UPRIGHT = 110, 44, 150, 40
local CLOSE_ACROSS, CLOSE_UPRIGHT = 36, 14
local PATIENCE_TICKS, IGNORE_TICKS, RETRY_TICKS = 100, 300, 90
local DARING = 0.3 -- the risk that it accepts for each tick past its patience
local ROUTE_EFFORT, LOOT_EFFORT = 6000, 150
local PASSED_BY, STANDING_HEIGHT = 64, 10
local ONWARD, LAST_STRETCH = 48, 280
local GLANCE_TICKS = 6

---@param stream userdata
---@param attention number
---@param route? string chosen by chance on each map unless given
---@return Runner
function Runner.new(stream, attention, route)
  return setmetatable({ stream = stream, attention = attention, route = route, healths = {}, ignored = {} }, Runner)
end

---@param course { jump: string, routes: Spot[] }
function Runner:take_course(course)
  local named = tables.filter(course.routes, function(spot) return spot.name ~= "" end)
  local route = self.route or named[1] and named[random.draw(self.stream, #named)].name
  local names = tables.map(named, function(spot) return spot.name end)
  if names[1] and not tables.index_of(names, route) then
    errors.add("output", problems.new("--route", 0, ("the map has no route %s%s"):format(route, suggest(route, names))))
  end
  self.waypoints = tables.map(
    course.routes,
    function(spot)
      return (spot.name == "" or spot.name == route) and { x = spot.x, y = spot.y - STANDING_HEIGHT } or nil
    end
  )
  table.sort(self.waypoints, function(one, other) return one.x > other.x end)
  self.course, self.move, self.plan = course, nil, nil
  self.furthest, self.got_on_at = 0, query.tick()
end

---@param name string
---@return boolean
function Runner:ignores(name) return query.tick() < (self.ignored[name] or 0) end

---It gets on when it hurts a foe, or comes further to the right than before.
---@param foes table[]
---@param own Point
function Runner:note_progress(foes, own)
  local healths, has_got_on = {}, own.x > self.furthest
  for _, foe in ipairs(foes) do
    healths[foe.handle] = foe.health
    has_got_on = has_got_on or foe.health < (self.healths[foe.handle] or 0)
  end
  self.healths, self.furthest = healths, math.max(self.furthest, own.x)
  if has_got_on then self.got_on_at = query.tick() end
end

---Foes that it has failed to get at are left alone for a while, unless they come close.
---@param foes table[]
---@param own Point
---@return Foe?
function Runner:choose_foe(foes, own)
  local boss, stalled = tables.find(foes, function(foe) return foe.is_boss end), query.tick() - self.got_on_at
  if boss then return boss end
  return tables.find(foes, function(foe)
    local across, upright = math.abs(foe.x - own.x) - foe.radius, math.abs(foe.y - own.y) - foe.radius
    if across < CLOSE_ACROSS and upright < CLOSE_UPRIGHT and stalled < 2 * PATIENCE_TICKS then return true end
    if stalled > PATIENCE_TICKS then self.ignored["foe " .. foe.handle] = query.tick() + IGNORE_TICKS end
    return across < FIGHT_ACROSS and upright < FIGHT_UPRIGHT and not self:ignores("foe " .. foe.handle)
  end)
end

---@param name string
---@param goal { x: number, y?: number }
---@param effort integer
---@return Move? move the next of a plan that leads there
function Runner:step_toward(name, goal, effort)
  if self:ignores(name) then return nil end
  if not (self.plan and self.plan[1] and self.planned_for == name) then
    self.plan, self.planned_for = planner.find(goal, effort), name
  end
  local move = self.plan and table.remove(self.plan)
  if not move then self.ignored[name] = query.tick() + (effort == LOOT_EFFORT and IGNORE_TICKS or RETRY_TICKS) end
  return move
end

---@param loot table[]
---@param own Point
---@return Move?
function Runner:travel(loot, own)
  for _, pickup in ipairs(loot) do
    local name = "loot " .. pickup.handle
    local is_near = math.abs(pickup.x - own.x) < LOOT_ACROSS and math.abs(pickup.y - own.y) < LOOT_UPRIGHT
    local move = (is_near or name == self.planned_for) and self:step_toward(name, pickup, LOOT_EFFORT)
    if move then return move end
  end

  local waypoints = self.waypoints
  while waypoints[1] do
    local goal = waypoints[#waypoints]
    local name = ("route %.0f %.0f"):format(goal.x, goal.y)
    if not (planner.has_reached(own, goal) or own.x > goal.x + PASSED_BY) then
      local was_tried = self:ignores(name)
      local move = self:step_toward(name, goal, ROUTE_EFFORT)
      if move or was_tried or not waypoints[2] then return move end
    end
    table.remove(waypoints)
  end
  local last_screen = query.map_size() - LAST_STRETCH
  if own.x < last_screen then
    return self:step_toward("onward", { x = math.min(own.x, last_screen) + ONWARD }, LOOT_EFFORT)
  end
end

---@return userdata? threats nil when there are none, or it is not looking
function Runner:look_out()
  if random.draw(self.stream) > self.attention then return nil end
  local has_threats
  self.threats, has_threats = forecast.make(self.threats)
  return has_threats and self.threats or nil
end

---@param session Session
---@return Move
function Runner:decide(session)
  local x, y, facing = query.player()
  local own, outlook, threats = { x = x, y = y }, session:ask "outlook", self:look_out()
  self:note_progress(outlook.foes, own)
  local foe = self:choose_foe(outlook.foes, own)
  local daring = math.max(query.tick() - self.got_on_at - PATIENCE_TICKS, 0) * DARING
  if not foe then
    local planned = self:travel(outlook.loot, own) or moves.STAND
    local is_possible = forecast.try(nil, planned)
    if is_possible and (not threats or tactics.risk_of(planned, threats) <= daring) then return planned end
  end

  self.plan = nil
  local wish = foe and tactics.against(foe, own, facing) or tactics.toward(own)
  return tactics.best_of(moves.ALL, wish, threats) or moves.STAND
end

---In the air it keeps to its jump, unless that has turned out to be a bad one.
function Runner:reconsider()
  local rest, threats = moves.rest_of(self.move, self.played), self:look_out()
  local lands, risk, x, y = forecast.try(nil, rest, threats)
  if lands and risk == 0 then return end
  local own_x, own_y = query.player()
  local landing = lands and { x = x, y = y } or { x = own_x, y = own_y }
  local best = tactics.best_of(tables.joined({ rest }, moves.swerves(rest)), tactics.toward(landing), threats)
  if best and best ~= rest then
    self.move, self.played, self.plan = best, 0, nil
  end
end

---@param session Session
function Runner:play_tick(session)
  local is_grounded = forecast.is_grounded()
  if not self.move or is_grounded and self.played >= self.move.ticks then
    self.move, self.played = is_grounded and self:decide(session) or moves.STAND, 0
  elseif not is_grounded and self.played % GLANCE_TICKS == 0 then
    self:reconsider()
  end

  local x, y, is_jump_held = moves.controls(self.move, self.played)
  if is_jump_held ~= self.is_jump_held then session:command("act", self.course.jump, is_jump_held) end
  self.played, self.is_jump_held = self.played + 1, is_jump_held
  session:step(x, y)
end

return Runner
