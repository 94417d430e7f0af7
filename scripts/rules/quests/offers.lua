-- Who and what waits on the map outside any step: the triggers of quests that could start, and people's small talk.

local Goal = require "rules.quests.goal"
local log = require "rules.quests.log"
local state = require "rules.state"
local steps = require "rules.quests.steps"
local tables = require "core.tables"
local talks = require "rules.quests.talks"
local tasks = require "core.tasks"

local offers = {
  ---@type table<string, RunningGoal> by kind and id
  standing = {},
}

local ARRIVING_DISTANCE = 28

---@param quest Definition
---@return boolean
local function is_triggered(quest)
  local trigger = quest.trigger
  if steps.ended[quest.id] or (quest.stage or state.stage.id) ~= state.stage.id then return false end
  if state.time() < (trigger.from or 0) or not log.may_start(state.story, quest) then return false end
  if not trigger.when or offers.standing["quest " .. quest.id] then return true end

  local owner = tasks.owner("trigger " .. quest.id, quest.scope, state.root)
  local _, answer = tasks.start(owner, trigger.when, state.run)
  tasks.finish(owner)
  return answer ~= nil and answer ~= false
end

---@param quest Definition
local function accept(quest)
  talks.open(quest.trigger.lines, { who = quest.trigger.person })
  steps.begin_quest(quest)
end

---@param goal RunningGoal
---@param trigger table
local function await_player(goal, trigger)
  local place = goal:place(trigger.place)
  local figure = trigger.person and goal:person(trigger.person, place)
  if goal.definition.type ~= "hidden" then goal:point_to(figure or place, figure and "talk" or "goal") end
  goal:await(place, figure and Goal.TALKING_DISTANCE or ARRIVING_DISTANCE)
  goal:succeed()
end

---@param goal RunningGoal
---@param chat table
local function make_small_talk(goal, chat)
  local figure = goal:person(goal.definition.id, goal:place(chat.place))
  goal:point_to(figure, "talk")
  while true do
    goal:await(figure, Goal.TALKING_DISTANCE)
    talks.open(chat.lines, { who = goal.definition.id })
    goal.attempt = goal.attempt + 1
  end
end

---Keeps a task running for as long as the same thing is wanted.
---@param definition Definition
---@param wanted? table a trigger or a chat
---@param body fun(goal: RunningGoal, wanted: table)
---@param field string where it is written
local function keep(definition, wanted, body, field)
  local key = definition.kind .. " " .. definition.id
  local goal = offers.standing[key]
  if goal and goal.route == wanted then return end
  if goal then tasks.finish(goal.owner) end
  offers.standing[key] = nil
  if not wanted then return end

  local owner = tasks.owner(key, definition.scope, state.root)
  offers.standing[key] = Goal.new { definition = definition, path = { field }, route = wanted, owner = owner }
  tasks.start(owner, body, offers.standing[key], wanted)
end

---Starts the quests that need nothing more, and sets out the rest.
function offers.refresh()
  for _, quest in ipairs(state.registry:list "quest") do
    local trigger = is_triggered(quest) and quest.trigger or nil
    local waits = trigger and (trigger.person or trigger.place)
    if trigger and not waits then accept(quest) end
    keep(quest, waits and trigger or nil, await_player, "trigger")
  end

  for _, person in ipairs(state.registry:list "person") do
    local function is_due(chat) return chat.stage == state.stage.id and log.holds(state.story, chat.needs) end
    keep(person, tables.find(person.chats, is_due), make_small_talk, "chats")
  end
end

---@return boolean has_started a quest
function offers.resolve()
  local first = nil
  for key, goal in tables.each(offers.standing) do -- this runs every tick, and `pairs` would sort
    if goal.result and (not first or key < first) then first = key end
  end
  if not first then return false end

  local quest = offers.standing[first].definition
  offers.withdraw(first)
  accept(quest)
  return true
end

---@param key string
function offers.withdraw(key)
  tasks.finish(offers.standing[key].owner)
  offers.standing[key] = nil
end

return offers
