-- What a suspended run and its result must look like before the rules are given them. Refusing a save that the game has
-- written would lose a night, so the ranges are only those that the rules depend on, and other fields pass unread.

local log = require "rules.quests.log"
local talk = require "core.schemas.talk"
local types = require "core.types"

local suspended = {}

local list, map, text, switch = types.list, types.map, types.string, types.boolean

---@param base Type
---@return Type
local function needed(base) return types.required(base, "") end

---@param base Type
---@return Type
local function maybe(base) return types.optional(base, "") end

---@param fields table<string, Type>
---@return Type
local function record(fields) return types.open(types.record("table", fields)) end

local NUMBER, SIZE = types.number(-math.huge, math.huge), types.number(0, math.huge)
local COUNT, LEVEL, PLACE = types.integer(0, 1e15), types.integer(1), types.number()
local NAME, NAMES, FLAGS = needed(text), needed(list(text)), needed(map(text, switch))
local REASON = types.choice("level", "chest")

local STORY_CHANGES = types.record("table", {
  quests = maybe(map(text, types.or_false(log.RECORD))),
  flags = maybe(map(text, talk.flag_value)),
  endings = maybe(map(text, switch)),
  achieved = maybe(map(text, switch)),
})

local DATA_CHANGES = map(text, map(text, types.table))

local PASSIVES = needed(list(record { id = NAME, level = needed(LEVEL) }))

local WEAPONS = needed(list(record {
  id = NAME,
  level = needed(LEVEL),
  damage = needed(NUMBER),
  seconds = needed(NUMBER),
  gained = needed(COUNT),
  lost = maybe(COUNT),
  cooldown = needed(NUMBER),
  notes = maybe(types.table),
}))

local SIZES = list(SIZE)

---@type Type
local SCALES = {
  lua = "number[]",
  check = function(value, check)
    local scales = SIZES.check(value, check)
    return scales and #scales == 2 and scales or types.fail(check, "must be two numbers")
  end,
}

local ENEMY =
  record { id = NAME, x = needed(PLACE), y = needed(PLACE), share = needed(NUMBER), scales = needed(SCALES) }
local PICKUP = record { id = NAME, x = needed(PLACE), y = needed(PLACE), value = needed(NUMBER) }

local BOSS = types.open(types.record("table", {
  id = NAME,
  final = maybe(switch),
  health_factor = maybe(SIZE),
  place = maybe(record { x = needed(PLACE), y = needed(PLACE) }),
  x = maybe(PLACE),
  y = maybe(PLACE),
  share = maybe(NUMBER),
  phase = maybe(text),
}, function(boss, check)
  if boss.x and not (boss.y and boss.share) then types.fail(check, "needs y and share, as it has an x") end
end))

local CARD = record {
  kind = needed(types.choice("weapon", "passive", "pickup")),
  id = NAME,
  from = needed(types.integer(0)),
  to = needed(LEVEL),
}

local OFFER =
  types.open(types.record("table", { reason = needed(REASON), cards = needed(list(CARD)) }, function(offer, check)
    if not offer.cards[1] then types.fail(check, "has no cards") end
  end))

local LINE = record { who = NAME, text = needed(record { words = needed(map(text, text)), key = maybe(text) }) }

---What rules/suspend.lua saves.
suspended.STATE = record {
  x = needed(PLACE),
  y = needed(PLACE),
  stage = maybe(text),
  stage_began = maybe(types.integer(-1e15, 1e15)),
  map = maybe(text),
  level = needed(LEVEL),
  weapons = WEAPONS,
  passives = PASSIVES,
  enemies = needed(list(ENEMY)),
  pickups = needed(list(PICKUP)),
  bosses = needed(list(BOSS)),
  saved = maybe(DATA_CHANGES),
  streams = needed(map(text, types.integer(-math.huge, math.huge))),
  notes = needed(record { run = needed(types.table), player = needed(types.table) }),
  quests = maybe(record {
    changes = maybe(STORY_CHANGES),
    talks = needed(list(record { lines = needed(list(LINE)) })),
    ended = FLAGS,
    ending = maybe(text),
    is_won = maybe(switch),
  }),
  counters = needed(record {
    clock = needed(COUNT),
    kills = needed(COUNT),
    currency = needed(types.number(0, 1e15)),
    peak_enemies = needed(COUNT),
    bosses_killed = NAMES,
    clues = NAMES,
  }),
  player = needed(record {
    health = needed(NUMBER),
    experience = needed(NUMBER),
    revivals_used = needed(COUNT),
    first_fall = maybe(types.number(0, 1e15)),
    waiting = needed(list(REASON)),
  }),
  cards = needed(record {
    offer = maybe(OFFER),
    banished = FLAGS,
    used = needed(record { rerolls = needed(COUNT), skips = needed(COUNT), banishes = needed(COUNT) }),
  }),
}

---What is paid out if the run is abandoned.
suspended.RESULT = record {
  outcome = needed(types.choice("won", "died", "stopped")),
  stage = NAME,
  character = NAME,
  seconds = needed(types.number(0, 1e15)),
  life = needed(types.number(0, 1e15)),
  level = needed(LEVEL),
  kills = needed(COUNT),
  currency = needed(COUNT),
  weapons = WEAPONS,
  passives = PASSIVES,
  bosses_killed = NAMES,
  clues = NAMES,
  story = maybe(STORY_CHANGES),
  saved = maybe(DATA_CHANGES),
}

return suspended
