-- One route of a step while it is being played: what it shows, the tools that the modules of goals/ share, and the
-- Goal object that a pack's own `script` gets. Everything that it places ends with its owner.

local api = require "core.api"
local chance = require "rules.chance"
local feedback = require "rules.feedback"
local figures = require "rules.figures"
local locate = require "core.locate"
local paths = require "core.paths"
local places = require "rules.places"
local problems = require "core.problems"
local query = require "native.query"
local scenery = require "rules.scenery"
local shots = require "rules.shots"
local state = require "rules.state"
local suggest = require "core.suggest"
local tables = require "core.tables"
local talks = require "rules.quests.talks"
local tasks = require "core.tasks"
local time = require "core.time"

---@class QuestMark
---@field at Point|Enemy it is followed if it moves
---@field style "goal"|"talk"|"foe"|"label"
---@field label? table<string, string>

---@class RunningGoal
---@field definition Definition the quest, or the person who is chatting
---@field path (string|number)[] to its fields in that file
---@field route table
---@field owner Owner
---@field saved table<string, any> progress that outlasts the night
---@field attempt integer
---@field marks QuestMark[]
---@field aim? Point where a bot should go, if not to the nearest mark
---@field count? number
---@field total? number
---@field health? number a share
---@field race? { own: number, rival: number } shares of the course
---@field hint? table<string, string>
---@field deadline? number the tick at which it fails
---@field holds_until? number the tick at which it succeeds
---@field has_begun? boolean the player has arrived, and is in the midst of it
---@field result? "succeeded"|"failed"
---@field outcomes table[] that follow from how it was played
local Goal = { TALKING_DISTANCE = 20, LOOK_SECONDS = 0.05 }
Goal.__index = Goal

local NEARBY = { least = 90, most = 190, tries = 40 }
local RING = { shape = "arc", arc = 360, width = 1.5, fill = 0xE0FFD700 }
local ON_THE_GROUND = { target = "nothing", lifetime = math.huge, underfoot = true }
local STEPPING_BACK = 12

---@param fields table all but what it shows
---@return RunningGoal
function Goal.new(fields)
  return setmetatable(tables.merged({ route = {}, saved = {}, attempt = 1, marks = {}, outcomes = {} }, fields), Goal)
end

---@return Point
function Goal.player()
  local x, y = query.player()
  return { x = x, y = y }
end

---@param place Point
---@return number
function Goal.distance_to(place) return paths.distance(Goal.player(), place) end

---@param from Point
---@param angle number
---@param distance number
---@return Point
function Goal.ahead(from, angle, distance)
  local x, y = places.ahead(from.x, from.y, angle, distance)
  return { x = x, y = y }
end

---@param low number
---@param high number
---@return number
function Goal:between(low, high) return chance.between(tasks.stream_of(self.owner), low, high) end

---@param from Point
---@param least number
---@param most number
---@return Point place on open ground, with a straight way from there to `from` if one is found
function Goal:place_near(from, least, most)
  local open = from
  for _ = 1, NEARBY.tries do
    local place = Goal.ahead(from, self:between(0, 360), self:between(least, most))
    open = query.is_reachable(place.x, place.y) and place or open
    if open == place and paths.is_clear(place, from) then break end
  end
  return open
end

---@param message string
function Goal:complain(message)
  local origin = state.registry.origins[self.definition]
  local unit = origin and origin.units[1]
  if unit then tasks.on_problem(problems.new(unit.file, locate(unit.source, self.path), message)) end
end

---A place that the map lacks is reported, and the quest goes on somewhere nearby.
---@param wanted? string|Point
---@return Point
function Goal:place(wanted)
  if type(wanted) == "table" then
    if query.is_reachable(wanted.x, wanted.y) then return wanted end
    self:complain(("the player cannot reach %g, %g in %s"):format(wanted.x, wanted.y, state.stage.id))
    wanted = nil
  end
  local known = wanted and scenery.of_type "place" or {}
  local spot = tables.find(known, function(each) return each.name == wanted end)
  if spot then return { x = spot.x + spot.width / 2, y = spot.y + spot.height / 2 } end
  if wanted then
    local names = tables.map(known, function(each) return each.name end)
    local hint = suggest(wanted, names)
    if hint == "" and names[1] then hint = "; it has " .. table.concat(names, ", ") end
    self:complain(("the map of %s has no place %s%s"):format(state.stage.id, wanted, hint))
  end
  return self:place_near(Goal.player(), NEARBY.least, NEARBY.most)
end

---@param sprite string
---@param place Point
---@return PlacedFigure
function Goal:thing(sprite, place) return figures.add(sprite, place, self.owner) end

---@param id string
---@param place Point
---@return PlacedFigure
function Goal:person(id, place) return figures.add_person(id, place, self.owner) end

---Paints a shape on the ground. It must be called from one of the goal's tasks.
---@param place Point
---@param shape table shot fields
---@return any shot
function Goal:paint(place, shape)
  local maker = { definition = { shots = {} }, defaults = ON_THE_GROUND, owner = self.owner }
  return shots.fire(maker, { x = place.x, y = place.y, angle = 0 }, shape, true)
end

---@param place Point
---@param radius number
---@return any shot
function Goal:ring(place, radius) return self:paint(place, tables.merged(RING, { radius = radius })) end

---@param place? Point nil takes the marks away
---@param style? "goal"|"talk"
function Goal:point_to(place, style) self.marks = { place and { at = place, style = style or "goal" } } end

---Waits until the player is near. At a new try they must first step away, or it would begin under their feet.
---@param place Point
---@param radius number
function Goal:await(place, radius)
  while self.attempt > 1 and not self.has_begun and Goal.distance_to(place) < radius + STEPPING_BACK do
    self.aim = self.aim or self:place_near(place, 2 * radius + STEPPING_BACK, 3 * radius + STEPPING_BACK)
    tasks.wait(Goal.LOOK_SECONDS)
  end
  self.aim = nil
  while Goal.distance_to(place) > radius do
    tasks.wait(Goal.LOOK_SECONDS)
  end
end

---Starts the route's time limit. What has been spent of it is kept with the progress.
function Goal:begin()
  local seconds = not self.has_begun and self.route.seconds
  self.has_begun = true
  if not seconds then return end
  local saved = self.saved
  self.deadline = state.tick + time.ticks(seconds - (saved.spent or 0))
  tasks.start(self.owner, function()
    while state.tick < self.deadline do
      tasks.wait(Goal.LOOK_SECONDS)
      saved.spent = seconds - (self.deadline - state.tick) / time.TICKS_PER_SECOND
    end
    self:fail()
  end)
end

---Marks a place, waits for the player to come and to hear the lines, and begins.
---@param place Point
---@param spec { lines?: table[], person?: string }
---@param radius? number
function Goal:meet(place, spec, radius)
  self:point_to(place, spec.person and "talk" or "goal")
  self:await(place, radius or Goal.TALKING_DISTANCE)
  self:point_to(nil)
  local is_heard = false
  local function on_answer() is_heard = true end
  talks.open(self.attempt == 1 and spec.lines or nil, { who = spec.person, owner = self.owner, on_answer = on_answer })
  while not is_heard do
    tasks.wait()
  end
  self:begin()
end

---@param text? table<string, string>
function Goal.announce(text)
  if text then state.notify { type = "banner", text = text, key = talks.spoken(text).key } end
end

---Shows that a part of it is done.
---@param count number
---@param text? table<string, string>
function Goal:advance(count, text)
  self.count = count
  feedback.moment "quest_progress"
  Goal.announce(text)
end

---The first result stands.
---@param outcome? table
function Goal:succeed(outcome)
  if self.result then return end
  self.result = "succeeded"
  self.outcomes[#self.outcomes + 1] = outcome
end

function Goal:fail() self.result = self.result or "failed" end

state.objects.Goal = api.class("Goal", {
  getters = {
    attempt = function(goal) return goal.attempt end,
    count = function(goal) return goal.saved.count or 0 end,
  },
  methods = {
    set_progress = function(goal, count, total)
      goal.saved.count, goal.count, goal.total = count, count, total
    end,
    place = function(goal, wanted) return tables.merged(goal:place(wanted)) end,
    mark = function(goal, place) goal:point_to(place) end,
    figure = function(goal, options) goal:thing(options.sprite, options) end,
    succeed = function(goal) goal:succeed() end,
    fail = Goal.fail,
  },
})

return Goal
