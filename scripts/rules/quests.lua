-- The quests' part in a run. The run changes only its own copy of the story; what has changed reaches the profile when
-- the run is paid for.

local log = require "rules.quests.log"
local offers = require "rules.quests.offers"
local rewards = require "rules.quests.rewards"
local state = require "rules.state"
local steps = require "rules.quests.steps"
local tables = require "core.tables"
local talks = require "rules.quests.talks"

local quests = {}

local REFRESH_TICKS = 30
local MOVES_AT_ONCE = 64 -- steps that succeed at once could otherwise go round for ever

local is_running = false

---@param quest Definition
---@return boolean
local function is_under_way(quest) return (state.story.quests[quest.id] or {}).step ~= nil end

local function refresh()
  if not state.outcome then offers.refresh() end
  for _, quest in ipairs(state.registry:list "quest") do
    if is_under_way(quest) then steps.play(quest) end
  end
end

local function end_night()
  for _, quest in ipairs(state.registry:list "quest") do
    if quest.one_night and is_under_way(quest) then steps.cut_short(quest) end
  end
end

---Comes before anything else that reads the story.
---@param setup Setup
function quests.take_story(setup)
  local saved = setup.suspended and setup.suspended.quests
  state.story = tables.deep_copy(setup.story or log.new())
  if saved then
    log.apply(state.story, saved.changes)
    talks.restore(saved.talks)
    steps.ended, state.ending = saved.ended, saved.ending
    if saved.is_won then state.finish "won" end
  end
  rewards.refresh_bonuses()
end

---@param is_resumed boolean
function quests.start(is_resumed)
  is_running = true
  if not is_resumed then end_night() end -- the last run may have been abandoned
  rewards.pay_owed()
  refresh()
end

function quests.step()
  if is_running and not state.outcome and state.tick % REFRESH_TICKS == 0 then refresh() end
end

---Moves every quest on as far as it can go now. A victory leaves them time to have their say.
---@return boolean is_talking
function quests.settle()
  local has_life = (state.outcome or "won") == "won"
  for _ = 1, is_running and has_life and MOVES_AT_ONCE or 0 do
    if not (steps.resolve() or not state.outcome and offers.resolve()) then break end
    refresh()
  end

  if not has_life then talks.clear() end
  if talks.current() then return true end
  if state.outcome and is_running then
    is_running = false
    end_night()
  end
  return false
end

---What stood on the last stage's map is taken away, and set out again if it belongs on this one. What had just been
---achieved there still counts.
function quests.change_stage()
  repeat
    local has_moved = steps.resolve() or offers.resolve()
  until not has_moved

  for _, id in ipairs(tables.keys(steps.playing)) do
    if not steps.can_travel(steps.playing[id]) then steps.stop(id) end
  end
  for _, key in ipairs(tables.keys(offers.standing)) do
    offers.withdraw(key)
  end
  if is_running then refresh() end
end

---The run is over, whatever was still to be said.
function quests.give_up()
  for _, id in ipairs(tables.keys(steps.playing)) do
    steps.stop(id)
  end
  talks.clear()
end

---A quest keeps its step and its progress, and the step starts again if its file has changed.
function quests.reload()
  rewards.refresh_bonuses()
  for _, id in ipairs(tables.keys(steps.playing)) do
    local playing = steps.playing[id]
    if state.registry:get("quest", id) ~= playing.quest or playing.owner.has_failed then steps.stop(id) end
  end
  for _, key in ipairs(tables.keys(offers.standing)) do
    local definition = offers.standing[key].definition
    if state.registry:get(definition.kind, definition.id) ~= definition then offers.withdraw(key) end
  end
  if is_running then refresh() end
end

---Puts a quest at a step, whatever came before it.
---@param quest Definition
---@param step table
function quests.jump(quest, step)
  steps.begin_quest(quest, step)
  for index = 1, log.index_of_step(quest, step.id) - 1 do
    state.story.quests[quest.id].passed[quest.steps[index].id] = true
  end
  is_running = true
  refresh()
end

---@return table? changes to the story since the run began
function quests.changes() return log.changes(state.setup.story or log.new(), state.story) end

---@return table saved
function quests.save()
  local is_won = state.outcome == "won"
  return {
    changes = quests.changes(),
    talks = talks.save(),
    ended = steps.ended,
    ending = state.ending,
    is_won = is_won,
  }
end

return quests
