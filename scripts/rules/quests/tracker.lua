-- What the HUD and the bots may know of the quests, as plain data. Asking changes nothing.

local Goal = require "rules.quests.goal"
local log = require "rules.quests.log"
local offers = require "rules.quests.offers"
local state = require "rules.state"
local steps = require "rules.quests.steps"
local tables = require "core.tables"
local talks = require "rules.quests.talks"
local time = require "core.time"

local tracker = {}

---@param goal RunningGoal
---@return table
local function describe_goal(goal)
  local ends = goal.holds_until or goal.deadline
  return {
    text = talks.spoken(goal.route.text),
    archetype = goal.route.archetype,
    count = goal.count,
    total = goal.total,
    health = goal.health,
    race = goal.race,
    hint = talks.spoken(goal.hint),
    seconds = ends and math.max(ends - state.tick, 0) / time.TICKS_PER_SECOND,
  }
end

---@param id string
---@return RunningGoal[] goals that are still open
local function goals_of(id)
  return tables.filter(steps.playing[id] and steps.playing[id].goals or {}, function(goal) return not goal.result end)
end

---What the player is in the midst of comes first, then the main story, then what can be done on this stage.
---@param quest Definition
---@return integer
local function urgency_of(quest)
  local goals = goals_of(quest.id)
  if tables.any(goals, function(goal) return goal.health or goal.race or goal.deadline end) then return 1 end
  return quest.type == "main" and 2 or goals[1] and 3 or 4
end

---@return Definition[] quests under way, the most urgent first
local function under_way()
  local list = tables.filter(
    state.registry:list "quest",
    function(quest) return (state.story.quests[quest.id] or {}).step end
  )
  table.sort(list, function(a, b) return urgency_of(a) < urgency_of(b) end)
  return list
end

---@return table[] quests each with its open goals, or else the stage or the time that its step waits for
function tracker.quests()
  return tables.map(under_way(), function(quest)
    local step = log.current_step(state.story, quest)
    if not step then return nil end
    local stage = step.stage or quest.stage
    return {
      id = quest.id,
      step = step.id,
      goals = tables.map(goals_of(quest.id), describe_goal),
      stage = stage ~= state.stage.id and stage or nil,
      from = step.from and state.time() < step.from and step.from or nil,
    }
  end)
end

---@param goal RunningGoal
---@param index? integer among its step's open goals; nil for an offer
---@return table[]
local function marks_of(goal, index)
  local quest = goal.definition.kind == "quest" and goal.definition.id or nil
  return tables.map(goal.marks, function(mark)
    if mark.at.alive == false then return nil end
    local label = talks.spoken(mark.label)
    return { x = mark.at.x, y = mark.at.y, style = mark.style, label = label, quest = quest, goal = index }
  end)
end

---@return table[] marks
function tracker.marks()
  local marks = {}
  for _, quest in ipairs(under_way()) do
    for index, goal in ipairs(goals_of(quest.id)) do
      tables.append(marks, marks_of(goal, index))
    end
  end
  for _, goal in pairs(offers.standing) do
    tables.append(marks, marks_of(goal))
  end
  return marks
end

---@param goal RunningGoal
---@return Point? place
local function aim_of(goal)
  if goal.aim then return goal.aim end
  local marks = tables.filter(marks_of(goal), function(mark) return mark.style ~= "label" end)
  table.sort(marks, function(a, b) return Goal.distance_to(a) < Goal.distance_to(b) end)
  return marks[1]
end

---Where someone who follows the marks would go: to a step, or else to whoever has a quest to give.
---@param only? string the id of the one quest to follow
---@return Point? place
function tracker.errand(only)
  local goals = {}
  for _, quest in ipairs(under_way()) do
    tables.append(goals, goals_of(quest.id))
  end
  for _, goal in pairs(offers.standing) do
    goals[#goals + 1] = goal.definition.kind == "quest" and goal or nil
  end

  for _, goal in ipairs(goals) do
    local aim = (only or goal.definition.id) == goal.definition.id and aim_of(goal)
    if aim then return { x = aim.x, y = aim.y } end
  end
end

return tracker
