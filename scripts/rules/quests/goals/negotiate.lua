-- Negotiate: rounds of choices, each with its price and its sway. Together they must win the other side over.

local rewards = require "rules.quests.rewards"
local talks = require "rules.quests.talks"

---@param goal RunningGoal
---@param is_won_over boolean
local function conclude(goal, is_won_over)
  local saved = goal.saved
  goal.outcomes = { { next = saved.next } }
  saved.round, saved.sway, saved.next = nil, nil, nil
  if is_won_over then return goal:succeed() end
  goal:fail()
end

---The rounds that have been answered are remembered, so that suspending the run neither undoes nor repeats one.
---@param goal RunningGoal
---@param spec table
local function go_on(goal, spec)
  local saved = goal.saved
  local round = spec.rounds[(saved.round or 0) + 1]
  if not round then return conclude(goal, (saved.sway or 0) >= spec.sway) end

  ---@param choice table
  local function on_answer(choice)
    saved.round, saved.sway = (saved.round or 0) + 1, (saved.sway or 0) + choice.sway
    rewards.follow(choice, goal, spec.person)
    saved.next = saved.next or choice.next
    if choice.fails then return conclude(goal, false) end
    go_on(goal, spec)
  end
  talks.open(round.lines, { who = spec.person, choices = round.choices, owner = goal.owner, on_answer = on_answer })
end

---@param goal RunningGoal
---@param spec table
return function(goal, spec)
  goal:meet(goal:person(spec.person, goal:place(spec.place)), { person = spec.person })
  go_on(goal, spec)
end
