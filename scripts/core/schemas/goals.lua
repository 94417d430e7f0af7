-- What a step of a quest can ask of the player. rules/quests/goals/ has a module for each.

local common = require "core.schemas.common"
local tables = require "core.tables"
local talk = require "core.schemas.talk"
local types = require "core.types"

local optional, required, record, list, id = types.optional, types.required, types.record, types.list, types.id
local count, speed, sprite, text = types.integer(1), types.number(1, 400), common.sprite, types.text

local PLACE = optional(talk.place, "The name of a `place` on the map, or a point; without it, somewhere nearby")
local DESTINATION = required(talk.place, "Where to")
local PERSON = required(id "person", "Who")
local LINES = optional(talk.lines, "Said when the player arrives", {})

---@param item Type
---@param most integer
---@return Type
local function some(item, most)
  local whole = list(item)
  local check_items = whole.check
  function whole.check(value, check)
    local normal = check_items(value, check)
    local is_good = not normal or rawlen(value) >= 1 and rawlen(value) <= most
    return is_good and normal or types.fail(check, ("must have from 1 to %d items"):format(most))
  end
  return whole
end

---@param hunt table
---@param check Check
local function check_hunt(hunt, check)
  if hunt.place and not hunt.enemy then types.fail(check, "has a `place`, so it needs an `enemy`") end
  if hunt.place and hunt.count > 100 then types.fail(check, "can have at most 100 waiting at a place") end
  if hunt.boss and (hunt.enemy or hunt.rank) then types.fail(check, "has a `boss`, so no `enemy` or `rank`") end
end

---@param riddle table
---@param check Check
local function check_riddle(riddle, check)
  local is_known = {}
  for _, option in ipairs(riddle.options) do
    if is_known[option.id] then types.fail(check, "has two options with the id " .. option.id) end
    is_known[option.id] = true
  end
  for _, part in ipairs(riddle.answer) do
    if not is_known[part] then types.fail(check, ("has %s in its answer, which is no option's id"):format(part)) end
  end
end

---@param negotiation table
---@param check Check
local function check_negotiation(negotiation, check)
  local most = 0
  for _, round in ipairs(negotiation.rounds) do
    most = most + math.max(table.unpack(tables.map(round.choices, function(choice) return choice.sway end)))
  end
  if most < negotiation.sway then
    types.fail(check, ("cannot be won: its choices add up to %g at most"):format(most))
  end
end

local hunt = record("HuntGoal", {
  enemy = optional(id "enemy", "Only this kind counts"),
  rank = optional(types.choice("normal", "elite"), "Only this rank counts"),
  boss = optional(id "boss", "Only this boss counts, even if it fell earlier in the night"),
  count = optional(count, "How many", 1),
  place = optional(talk.place, "They wait here, marked, and no others count"),
  health_factor = optional(common.amount, "Multiplies the health of those that wait", 1),
}, check_hunt)

local defend = record("DefendGoal", {
  place = PLACE,
  sprite = optional(sprite, "What is defended"),
  person = optional(id "person", "Who is defended, instead of a `sprite`"),
  lines = LINES,
  seconds = required(types.number(1), "How long it must stand"),
  hits = optional(count, "How many raiders it takes to bring it down", 5),
  raiders = required(common.mix, "They walk straight at it. The rest of the horde leaves it alone."),
  per_second = optional(types.number(0.01, 10), "How many come", 0.5),
})

local chase = record("ChaseGoal", {
  place = PLACE,
  person = PERSON,
  lines = LINES,
  count = optional(count, "How often they must be caught", 3),
  speed = optional(speed, "Of their sprints, between which they rest; a seventh less at each new try", 85),
})

local sight = record("Sight", { place = PLACE, text = optional(text, "Shown on arriving") })

local explore = record("ExploreGoal", {
  places = required(some(sight, 12), "Each must be reached, in any order"),
  radius = optional(types.number(8, 200), "How near counts", 28),
})

local find = record("Find", {
  place = PLACE,
  sprite = optional(sprite, "Instead of the usual one"),
  text = optional(text, "Its small story, shown when it is picked up"),
})

local collect = record("CollectGoal", {
  items = required(some(find, 12), "Each must be picked up"),
  sprite = required(sprite, "What they look like"),
  dropped_by = optional(id "enemy", "They fall from this enemy one by one, instead of lying about"),
  chance = optional(types.number(0.001, 1), "That a kill drops one", 0.2),
})

local option = record("RiddleOption", {
  id = required(types.string, "For the answer"),
  name = required(text, "Written over it"),
  sprite = required(sprite, "What it looks like"),
  sound = optional(common.sound, "Played when it is chosen"),
})

local riddle = record("RiddleGoal", {
  place = PLACE,
  lines = LINES,
  options = required(some(option, 6), "They stand in a circle, and the player chooses one by standing at it"),
  answer = required(some(types.string, 12), "Their ids, in order"),
  hints = optional(list(text), "Each plainer than the last. After them all, the right option is marked.", {}),
  hint_seconds = optional(types.number(1), "From one hint to the next; a mistake brings it at once", 20),
  mistakes = optional(count, "So many fail the step; without it, none do"),
  guards = optional(common.mix, "A few are called up by each mistake"),
}, check_riddle)

local escort = record("EscortGoal", {
  place = PLACE,
  person = PERSON,
  lines = LINES,
  to = DESTINATION,
  hits = optional(count, "How many touches they can bear. One is mended after each quiet five seconds.", 5),
})

local round = record("Round", {
  lines = required(talk.lines, "What the other side says"),
  choices = required(talk.choices, "Each has its `sway`"),
})

local negotiate = record("NegotiateGoal", {
  place = PLACE,
  person = PERSON,
  rounds = required(some(round, 12), "In order"),
  sway = required(common.any_number, "What the choices must add up to"),
}, check_negotiation)

local ambush = record("Ambush", {
  enemy = required(common.mix, "Who"),
  count = optional(types.integer(1, 200), "How many, in a ring off screen", 12),
  text = optional(text, "Its banner"),
})

local deliver = record("DeliverGoal", {
  sprite = required(sprite, "What is carried"),
  place = optional(talk.place, "Where it is picked up; without it, the player has it already"),
  to = DESTINATION,
  person = optional(id "person", "Who waits there"),
  hits = optional(count, "So many hits on the player break it; without it, none do"),
  slowdown = optional(types.number(0, 0.9), "The share of the player's speed that it takes", 0),
  ambush = optional(ambush, "Springs halfway"),
})

local sneak = record("SneakGoal", {
  place = PLACE,
  sprite = required(sprite, "The prize"),
  guards = required(id "enemy", "They circle it, looking ahead. Once one sees the player, all must be killed."),
  count = optional(types.integer(1, 6), "How many guards", 3),
  health_factor = optional(common.amount, "Multiplies theirs", 4),
  unseen = optional(talk.outcome, "Follows if the prize is taken with no alarm"),
  seen = optional(talk.outcome, "Follows if the prize is taken after an alarm"),
})

local race = record("RaceGoal", {
  place = PLACE,
  person = PERSON,
  lines = LINES,
  through = required(some(talk.place, 12), "The flags, in order; the last is the finish"),
  sprite = optional(sprite, "Stands at each flag"),
  speed = optional(speed, "The rival's; a tenth less at each new try", 50),
})

---@param name string
---@param choices Type
---@return Type
local function conversation(name, choices)
  return record(name, {
    place = PLACE,
    person = optional(id "person", "Who waits to be walked up to; with neither this nor a place, it begins at once"),
    lines = required(talk.lines, "What is said"),
    choices = choices,
  })
end

return {
  hunt = optional(hunt, "Kill something"),
  defend = optional(defend, "Keep raiders from something"),
  chase = optional(chase, "Catch someone, who must not get too far away"),
  explore = optional(explore, "Reach places"),
  collect = optional(collect, "Gather things"),
  riddle = optional(riddle, "Choose things in the right order"),
  escort = optional(escort, "Lead someone, who keeps pace, to a place"),
  negotiate = optional(negotiate, "Win someone over"),
  deliver = optional(deliver, "Carry something to a place"),
  sneak = optional(sneak, "Take something from under its guards' noses"),
  race = optional(race, "Pass flags before a rival"),
  dilemma = optional(conversation("DilemmaGoal", required(talk.choices, "What can be done")), "Make a choice"),
  talk = optional(conversation("TalkGoal", optional(talk.choices, "What can be answered")), "Hear someone out"),
  survive = optional(types.time, "Be alive at this time of the night"),
  script = optional(
    types.func "fun(goal: Goal)",
    "Anything else. The step lasts until it calls `succeed` or `fail`, even after it has returned."
  ),
}
