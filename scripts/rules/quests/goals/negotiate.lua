-- Negotiate: rounds of choices, each with its price and its sway. Together they must win the other side over.

local rewards = require "rules.quests.rewards"
local talks = require "rules.quests.talks"

---The rounds that have been answered are remembered, so that suspending the run neither undoes nor repeats one.
---@param goal RunningGoal
---@param spec table
local function go_on(goal, spec)
  local saved = goal.saved
  local round = spec.rounds[(saved.round or 0) + 1]
  if not round then
    local is_won_over = (saved.sway or 0) >= spec.sway
    saved.round, saved.sway = nil, nil
    if is_won_over then return goal:succeed() end
    return goal:fail()
  end

  ---@param choice table
  local function on_answer(choice)
    saved.round, saved.sway = (saved.round or 0) + 1, (saved.sway or 0) + choice.sway
    rewards.follow(choice, goal, spec.person)
    if choice.next then table.insert(goal.outcomes, { next = choice.next }) end
    if not choice.fails then return go_on(goal, spec) end
    saved.round, saved.sway = nil, nil
    goal:fail()
  end
  talks.open(round.lines, { who = spec.person, choices = round.choices, owner = goal.owner, on_answer = on_answer })
end

---@param goal RunningGoal
---@param spec table
return function(goal, spec)
  goal:meet(goal:person(spec.person, goal:place(spec.place)), { person = spec.person })
  go_on(goal, spec)
end
