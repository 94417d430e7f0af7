-- Talk, and dilemma: a conversation, which may end in a choice.

local Goal = require "rules.quests.goal"
local talks = require "rules.quests.talks"

---@param goal RunningGoal
---@param spec table
return function(goal, spec)
  goal:begin()
  if spec.person or spec.place then
    local place = goal:place(spec.place)
    goal:point_to(spec.person and goal:person(spec.person, place) or place, spec.person and "talk" or "goal")
    goal:await(place, Goal.TALKING_DISTANCE)
  end

  ---@param choice? table
  local function on_answer(choice)
    goal.outcomes = { choice }
    if choice and choice.fails then return goal:fail() end
    goal:succeed()
  end
  talks.open(spec.lines, { who = spec.person, choices = spec.choices, owner = goal.owner, on_answer = on_answer })
end
