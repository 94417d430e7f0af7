-- Plays the step that each quest under way has reached, and moves the quest on when that succeeds or fails.

local Goal = require "rules.quests.goal"
local feedback = require "rules.feedback"
local log = require "rules.quests.log"
local rewards = require "rules.quests.rewards"
local state = require "rules.state"
local tables = require "core.tables"
local tasks = require "core.tasks"
local time = require "core.time"
local world = require "native.world"

---@class Playing
---@field quest Definition the version that it is playing
---@field step table
---@field owner Owner
---@field goals RunningGoal[]

local steps = {
  ---@type table<string, Playing> by quest
  playing = {},
  ---@type table<string, boolean> the quests that have ended in this run, and so do not repeat in it
  ended = {},
}

local RETRY_SECONDS, SAFE_SECONDS = 4, 1
local STARTS_OVER = { chase = true, defend = true, escort = true, race = true, sneak = true }

---@type table<string, fun(goal: RunningGoal, spec: any)>
local GOALS = {
  chase = require "rules.quests.goals.chase",
  collect = require "rules.quests.goals.collect",
  defend = require "rules.quests.goals.defend",
  deliver = require "rules.quests.goals.deliver",
  dilemma = require "rules.quests.goals.talk",
  escort = require "rules.quests.goals.escort",
  explore = require "rules.quests.goals.explore",
  hunt = require "rules.quests.goals.hunt",
  negotiate = require "rules.quests.goals.negotiate",
  race = require "rules.quests.goals.race",
  riddle = require "rules.quests.goals.riddle",
  sneak = require "rules.quests.goals.sneak",
  survive = require "rules.quests.goals.survive",
  talk = require "rules.quests.goals.talk",
}

---@type table<string, number> the tick before which a quest's step is not tried again
local resting_until = {}

---@param quest Definition
---@param event string
---@param step? table
local function tell(quest, event, step)
  feedback.moment("quest_" .. event)
  state.notify { type = "quest", event = event, quest = quest.id, step = step and step.id }
end

---@param id string
function steps.stop(id)
  if steps.playing[id] then tasks.finish(steps.playing[id].owner) end
  steps.playing[id] = nil
end

---Progress is kept under what the goal is about, so that it follows its route through edits and passes to no other.
---@param playing Playing
---@param route table
---@return string
local function key_of(playing, route)
  local function subject_of(other)
    local spec = type(other[other.archetype]) == "table" and other[other.archetype] or {}
    local place = type(spec.place) == "string" and spec.place or nil
    return other.archetype
      .. " "
      .. (spec.enemy or spec.boss or spec.rank or spec.dropped_by or spec.person or place or "")
  end
  local subject = subject_of(route)
  local alike = tables.filter(log.routes_of(playing.step), function(other) return subject_of(other) == subject end)
  return subject .. " " .. tables.index_of(alike, route)
end

---@param playing Playing
---@param route table
---@param index integer
---@return RunningGoal
local function start_goal(playing, route, index)
  local quest, record = playing.quest, state.story.quests[playing.quest.id]
  local key, path = key_of(playing, route), { "steps", log.index_of_step(quest, playing.step.id) }
  record.progress[key] = record.progress[key] or {}
  if STARTS_OVER[route.archetype] then record.progress[key].spent = nil end
  local goal = Goal.new {
    definition = quest,
    path = tables.joined(path, index > 1 and { "routes", index - 1 } or nil, { route.archetype }),
    route = route,
    owner = tasks.part_of(playing.owner),
    saved = record.progress[key],
    attempt = record.attempt,
  }
  if route.script then
    goal:begin()
    tasks.start(goal.owner, route.script, state.objects.Goal(goal))
  else
    tasks.start(goal.owner, GOALS[route.archetype], goal, route[route.archetype])
  end
  return goal
end

---@param quest Definition
---@param outcome "done"|"partial"|"failed"
local function finish(quest, outcome)
  local record, was_done = state.story.quests[quest.id], log.is_done(state.story, quest.id)
  record.step, record.progress, steps.ended[quest.id] = nil, {}, true
  if outcome ~= "failed" then rewards.set_flags(quest.sets) end
  if not was_done then
    record.outcome = outcome
    if outcome ~= "failed" then rewards.earn(quest, record) end
  end
  tell(quest, outcome == "failed" and "lost" or "done")
  rewards.pay_owed()
end

---@param quest Definition
---@param step? table nil ends the quest
function steps.go_to(quest, step)
  local record = state.story.quests[quest.id]
  steps.stop(quest.id)
  if not step then return finish(quest, record.is_partial and "partial" or "done") end
  record.step, record.progress, record.attempt, resting_until[quest.id] = step.id, {}, 1, nil
end

---@param quest Definition
---@param first? table a step; the first that is not skipped unless given
function steps.begin_quest(quest, first)
  local old = state.story.quests[quest.id] or {}
  local kept = log.is_done(state.story, quest.id) and { outcome = old.outcome, owed = old.owed } or nil
  local fresh = { passed = {}, progress = {}, attempt = 1, bonus = 1, rewarded = old.rewarded }
  state.story.quests[quest.id] = tables.merged(kept, fresh)
  tell(quest, "started")
  steps.go_to(quest, first or log.step_from(state.story, quest, 1))
end

---@param quest Definition
---@param step table
---@param wanted? string
local function go_past(quest, step, wanted)
  local index = wanted and log.index_of_step(quest, wanted) or log.index_of_step(quest, step.id) + 1
  local record = state.story.quests[quest.id]
  record.passed[step.id], record.last = true, step.id
  record.rewarded = tables.merged(record.rewarded, { [step.id] = true })
  steps.go_to(quest, wanted ~= "end" and log.step_from(state.story, quest, index) or nil)
end

---@param goal RunningGoal
---@param outcomes table[]
---@return string? next the first that is given
local function follow(goal, outcomes)
  local spec, wanted = goal.route[goal.route.archetype], nil
  for _, outcome in ipairs(outcomes) do
    rewards.follow(outcome, goal, type(spec) == "table" and spec.person or nil)
    wanted = wanted or outcome.next
  end
  return wanted
end

---@param playing Playing
---@param goal RunningGoal
local function succeed(playing, goal)
  local wanted = follow(goal, tables.joined(goal.outcomes, { goal.route }))
  tell(playing.quest, "step", playing.step)
  go_past(playing.quest, playing.step, wanted)
end

---A riddle's hints are all that a new try keeps.
---@param record QuestRecord
local function begin_again(record)
  record.attempt = record.attempt + 1
  for key, saved in tables.each(record.progress) do
    record.progress[key] = { hints = saved.hints }
  end
end

---@param playing Playing
---@param goal RunningGoal the last to fail
local function fail(playing, goal)
  local quest, step = playing.quest, playing.step
  local failure, record = step.failure or quest.failure, state.story.quests[quest.id]
  local wanted = follow(goal, tables.joined(goal.outcomes, { failure }))
  tell(quest, "failed", step)
  steps.stop(quest.id)

  if failure.result == "retry" and not wanted then
    begin_again(record)
    resting_until[quest.id] = state.tick + time.ticks(RETRY_SECONDS)
  elseif failure.result == "lasting" and (wanted or "end") == "end" then
    finish(quest, "failed")
  else
    record.is_partial = record.is_partial or failure.result == "partial" or nil
    go_past(quest, step, wanted)
  end
end

---@return boolean
local function has_any_result()
  for _, playing in tables.each(steps.playing) do
    for _, goal in ipairs(playing.goals) do
      if goal.result then return true end
    end
  end
  return false
end

---@return boolean has_moved whether any quest has
function steps.resolve()
  if not has_any_result() then return false end -- as in nearly every tick
  for id, playing in pairs(steps.playing) do
    local winner = tables.find(playing.goals, function(goal) return goal.result == "succeeded" end)
    local is_lost = not tables.any(playing.goals, function(goal) return goal.result ~= "failed" end)
    for _, goal in ipairs(playing.goals) do
      if goal.result then tasks.finish(goal.owner) end
    end

    if winner or is_lost then
      world.protect_player(SAFE_SECONDS)
      steps.stop(id)
      if winner then
        succeed(playing, winner)
      else
        fail(playing, playing.goals[#playing.goals])
      end
      return true
    end
  end
  return false
end

---@param quest Definition
---@param step table
---@return boolean
local function belongs_here(quest, step) return (step.stage or quest.stage or state.stage.id) == state.stage.id end

---A script is not started again on a new stage, since it may be what has led there.
---@param playing Playing
---@return boolean
function steps.can_travel(playing)
  local has_script = tables.any(playing.goals, function(goal) return goal.route.script ~= nil end)
  return has_script and belongs_here(playing.quest, playing.step)
end

---Starts the quest's step if this is the stage and the time for it.
---@param quest Definition one that is under way
function steps.play(quest)
  local step, record = log.current_step(state.story, quest), state.story.quests[quest.id]
  if step and tables.index_of(step.formerly or {}, record.step) then record.step = step.id end
  if not step or step.id ~= record.step then steps.go_to(quest, step) end
  if not step or steps.playing[quest.id] or state.tick < (resting_until[quest.id] or 0) then return end
  if not belongs_here(quest, step) or state.time() < (step.from or 0) then return end

  local owner = tasks.owner(("quest %s %s %d"):format(quest.id, step.id, record.attempt), quest.scope, state.root)
  local playing = { quest = quest, step = step, owner = owner, goals = {} }
  steps.playing[quest.id] = playing
  for index, route in ipairs(log.routes_of(step)) do
    local is_open = index == 1 or log.holds(state.story, route.needs)
    playing.goals[#playing.goals + 1] = is_open and start_goal(playing, route, index) or nil
  end
end

---A quest of one night that is still under way has failed as a whole.
---@param quest Definition
function steps.cut_short(quest)
  local record, failure = state.story.quests[quest.id], quest.failure
  steps.stop(quest.id)
  rewards.set_flags(failure.sets)
  if failure.result == "retry" then
    record.step, record.progress = nil, {}
  else
    record.is_partial = true
    finish(quest, failure.result == "partial" and "partial" or "failed")
  end
end

return steps
