-- The definitions of a story: quests, the people in them, endings and achievements.

local common = require "core.schemas.common"
local goals = require "core.schemas.goals"
local suggest = require "core.suggest"
local tables = require "core.tables"
local talk = require "core.schemas.talk"
local types = require "core.types"

local optional, required, record, list, id = types.optional, types.required, types.record, types.list, types.id
local text, sprite = types.text, common.sprite

local GOAL_NAMES = tables.keys(goals)

---Notes which goal it has as `archetype`.
---@param route table
---@param check Check
local function check_route(route, check)
  local given = tables.filter(GOAL_NAMES, function(name) return route[name] ~= nil end)
  route.archetype = given[1]
  if route.defend and route.defend.seconds >= (route.seconds or math.huge) then
    types.fail(check, "would always run out of `seconds` before its defence ends")
  end
  if #given ~= 1 then types.fail(check, "needs exactly one of " .. table.concat(GOAL_NAMES, ", ")) end
end

local route_fields = tables.merged(goals, talk.outcome_fields, {
  text = required(text, "What the player must do, for the tracker"),
  seconds = optional(types.number(1), "It fails after so long, counted from when it [begins](quests.md#steps)"),
})

local route = record("QuestRoute", tables.merged(route_fields, { needs = talk.needs }), check_route)

local failure = record("Failure", {
  result = optional(
    types.choice("retry", "partial", "lasting"),
    "`retry`: the step begins again. `partial`: the quest goes on, for half its currency. `lasting`: it is lost for "
      .. "good or, with `next`, goes on another way.",
    "retry"
  ),
  lines = talk.outcome_fields.lines,
  sets = talk.sets,
  next = optional(types.string, "The step that follows a `partial` or `lasting` failure"),
}, function(fields, check)
  if fields.next and fields.result == "retry" then types.fail(check, "has a `next`, so its result cannot be retry") end
end)

local step_fields = tables.merged(route_fields, {
  id = required(types.string, "Names the step, which is how progress finds it again after an edit"),
  formerly = optional(list(types.string), "Its earlier ids, whose progress it takes over"),
  stage = optional(id "stage", "Where it is played; the quest's unless given"),
  from = optional(types.time, "Not before this time of the night"),
  needs = optional(talk.needs, "It is skipped unless these flags hold"),
  routes = optional(list(route), "Other ways through. The first to succeed counts, and the step fails if all do.", {}),
  failure = optional(failure, "Instead of the quest's"),
})

local trigger = record("Trigger", {
  from = optional(types.time, "Not before this time of the night"),
  person = optional(id "person", "Waits to be walked up to"),
  place = optional(talk.place, "Where they wait; with no person, reaching it starts the quest"),
  lines = optional(talk.lines, "Said as it starts", {}),
  when = optional(types.func "fun(run: Run): boolean", "Asked twice a second"),
})

local chance = record(
  "RandomGift",
  tables.merged(talk.gift_fields, { weight = optional(types.number(0.001), "Its share of the chances", 1) })
)

local reward = record(
  "Reward",
  tables.merged(talk.gift_fields, {
    currency = optional(types.integer(0), "Instead of minutes x the game's `quest_rate` x the difficulty's factor"),
    one_of = optional(list(chance), "Random: one of these is given too"),
    paid_with = optional(id "quest", "Delayed: all of it is held back until that quest has ended"),
    bonus = optional(common.bonus, "Cumulative: as a passive's, in every run from then on"),
  })
)

---@param ids string[]
---@return Type walker that complains of each `next` in a value which is none of the ids
local function nexts_among(ids)
  local walker = { lua = "any" }
  function walker.check(value, check)
    if check.path[#check.path] == "next" and type(value) == "string" and not tables.index_of(ids, value) then
      types.fail(check, ("is %q, which is no step's id%s"):format(value, suggest(value, ids)))
    end
    if type(value) ~= "table" or check.path[#check.path] == "text" then return end
    for key, item in tables.each(value) do
      if key == "next" or type(item) == "table" then types.check_part(walker, key, item, check) end
    end
  end
  return walker
end

---@param quest table
---@param check Check
local function check_quest(quest, check)
  local ids = { "end" }
  for index, step in ipairs(quest.steps) do
    local complaint = step.id == "end" and 'cannot have the id "end", which `next` uses for the end of the quest'
      or tables.index_of(ids, step.id) and "has the id of an earlier step"
    if complaint then types.fail(tables.merged(check, { path = { "steps", index } }), complaint) end
    table.insert(ids, step.id)
  end
  if not quest.steps[1] then types.fail(check, "needs at least one step") end
  nexts_among(ids).check({ steps = quest.steps, failure = quest.failure }, check)
end

local chat = record("Chat", {
  stage = required(id "stage", "Where"),
  place = required(talk.place, "Where they stand"),
  needs = talk.needs,
  lines = required(talk.lines, "Said each time that the player walks up"),
})

local page = record("EndingPage", {
  picture = optional(sprite, "Fills the screen; the last page's unless given"),
  text = required(text, "Up to about 240 letters"),
})

---@type table<string, KindSchema>
local kinds = {}

kinds.quest = {
  folder = "quests",
  doc = "Steps that the player follows through one night or many. [Quests](quests.md) explains them.",
  fields = {
    name = common.name,
    text = required(text, "For the journal"),
    epilogue = optional(text, "What was learned, for the journal once it has ended"),
    order = common.order,
    type = optional(types.choice("main", "side", "hidden"), "A hidden one is not shown until it has started", "side"),
    chapter = optional(types.integer(1, 99), "Its part of the story", 1),
    challenge = optional(types.number(0, 100), "How hard it is beside the others, for the difficulty curve", 1),
    difficulty = optional(
      types.choice("easy", "normal", "hard"),
      "Multiplies its currency by 0.8, 1 or 1.5; a hidden quest's factor is 2",
      "normal"
    ),
    minutes = optional(common.amount, "How long it should take, for its currency", 3),
    after = optional(list(id "quest"), "Quests that must have been done, in whole or in part", {}),
    needs = talk.needs,
    stage = optional(id "stage", "Where it starts and is played; anywhere unless given"),
    trigger = optional(trigger, "What starts it; without it, it starts as soon as it can", { lines = {} }),
    one_night = optional(
      types.boolean,
      "If the night ends first, it fails as a whole; `retry` is then from its trigger"
    ),
    repeats = optional(types.boolean, "It can be played again on a later night, for no reward"),
    steps = required(list(record("QuestStep", step_fields, check_route)), "From three to seven"),
    failure = optional(failure, "What a failed step leads to", { result = "retry" }),
    sets = optional(talk.sets, "Flags that it sets when it is done, in whole or in part"),
    reward = optional(reward, "Given once, when it is done", {}),
  },
  finish = check_quest,
}

kinds.person = {
  folder = "people",
  doc = "Someone to talk to. Weapons and enemies pass through them.",
  fields = {
    name = common.name,
    sprite = required(sprite, "Faces right; its tags are `idle` and `walk`"),
    portrait = optional(sprite, "64 by 64 pixels; the sprite unless given"),
    chats = optional(list(chat), "Small talk outside quests: on each stage, the first whose `needs` hold", {}),
  },
}

kinds.ending = {
  folder = "endings",
  doc = "Pages that close the story, followed by the game's credits. The journal shows it again once it has been seen.",
  fields = {
    name = common.name,
    order = common.order,
    music = optional(common.music, "Plays under it and the credits"),
    pages = required(list(page), "In order"),
  },
  finish = function(ending, check)
    if not ending.pages[1] then types.fail(check, "needs at least one page") end
  end,
}

kinds.achievement = {
  folder = "achievements",
  doc = "Earned once and kept. Its full id is the name by which a store's own achievements can be attached.",
  fields = {
    name = common.name,
    text = required(text, "What the player must do"),
    icon = common.icon,
    order = common.order,
    hidden = optional(types.boolean, "Its name and text are secret until it is earned"),
    goal = optional(types.number(0.001), "The progress that earns it; `true` counts as 1", 1),
    of_totals = optional(types.func "fun(totals: Totals): number|boolean|nil", "Its progress, from the profile"),
    of_run = optional(
      types.func "fun(result: Result): number|boolean|nil",
      "Its progress, from one run; the best is kept"
    ),
  },
}

return kinds
