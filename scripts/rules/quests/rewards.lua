-- What quests and their steps give: flags, gifts, endings, and the reward at the end.

local chance = require "rules.chance"
local log = require "rules.quests.log"
local loot = require "rules.loot"
local places = require "rules.places"
local player = require "rules.player"
local query = require "native.query"
local state = require "rules.state"
local stats = require "rules.stats"
local tables = require "core.tables"
local talks = require "rules.quests.talks"
local tasks = require "core.tasks"
local worth = require "rules.quests.worth"

local rewards = {}

local DROP_DISTANCE = 26
local COUNT_LIMIT = 1e9

---@type Owner?
local bonus_owner

---@param gift? table
local function give(gift)
  if not gift then return end
  state.currency = state.currency + (gift.currency or 0)
  if gift.experience then player.gain_experience(gift.experience) end
  if gift.clue then player.find_clue { clue = gift.clue } end
  if gift.pickup then
    local x, y = query.player()
    loot.drop(gift.pickup, places.ahead(x, y, places.player_angle() + 180, DROP_DISTANCE))
  end
end

---@param sets? table<string, boolean|number|string>
function rewards.set_flags(sets)
  for flag, value in tables.each(sets or {}) do
    state.story.flags[flag] = value or nil
  end
end

---Does all that an outcome says, except where the quest goes next. Gifts and counts cannot be had again by playing a
---step again, or by failing it again.
---@param outcome table
---@param goal RunningGoal
---@param who? string says the lines that name nobody
function rewards.follow(outcome, goal, who)
  local flags, record = state.story.flags, state.story.quests[goal.definition.id]
  local is_first = not (record.rewarded or {})[record.step] and (goal.result == "succeeded" or goal.attempt == 1)
  rewards.set_flags(outcome.sets)
  for flag, amount in tables.each(is_first and outcome.adds or {}) do
    local sum = (type(flags[flag]) == "number" and flags[flag] or 0) + amount
    flags[flag] = math.max(math.min(sum, COUNT_LIMIT), -COUNT_LIMIT)
  end
  record.bonus = math.max(record.bonus, outcome.reward_factor or 1)
  if is_first then give(outcome.gift) end
  talks.open(outcome.lines, { who = who })
  if outcome.ending then
    state.ending, state.story.endings[outcome.ending] = outcome.ending, true
    state.finish "won"
  end
end

---Gives the player the bonuses of every reward that has been paid.
function rewards.refresh_bonuses()
  tasks.finish(bonus_owner)
  bonus_owner = tasks.owner("quests", {}, state.root)
  for _, quest in ipairs(state.registry:list "quest") do
    local is_paid = log.is_done(state.story, quest.id) and not state.story.quests[quest.id].owed
    if is_paid and quest.reward.bonus then stats.add_bonus(bonus_owner, quest.reward.bonus, 1) end
  end
end

---@param quest Definition
---@param record QuestRecord
local function pay(quest, record)
  local reward, currency = quest.reward, record.owed
  record.owed = nil
  give(tables.merged(reward, { currency = currency }))
  local lucky = reward.one_of and chance.pick(state.stream "quests", reward.one_of)
  give(lucky)
  if reward.bonus then rewards.refresh_bonuses() end
  currency = currency + (lucky and lucky.currency or 0)
  state.notify { type = "quest", event = "paid", quest = quest.id, currency = currency }
end

---Pays what is owed and no longer held back. If the quest that it waits for is gone, it waits no more.
function rewards.pay_owed()
  for _, quest in ipairs(state.registry:list "quest") do
    local record, awaited = state.story.quests[quest.id], quest.reward.paid_with
    local is_held = state.registry:get("quest", awaited) and not (state.story.quests[awaited] or {}).outcome
    if record and record.owed and not is_held then pay(quest, record) end
  end
end

---@param quest Definition
---@param record QuestRecord of its first success
function rewards.earn(quest, record) record.owed = worth(quest, state.game, record) end

return rewards
