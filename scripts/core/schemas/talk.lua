-- The types of conversations, of the flags that they read and set, and of what follows from them.

local common = require "core.schemas.common"
local tables = require "core.tables"
local types = require "core.types"

local optional, required, record, list, id = types.optional, types.required, types.record, types.list, types.id

local talk = {}

local MOST_CHOICES = 4
local FLAG_VALUES = { boolean = types.boolean, number = common.any_number, string = types.string }

---A bare name is the pack's own.
---@type Type
talk.flag = {
  lua = "string",
  check = function(value, check)
    local is_name = type(value) == "string" and (value:find "^[%w_]+$" or value:find "^[%w_]+:[%w_]+$")
    if not is_name then return types.fail(check, 'must be the name of a flag, such as "bell_rung"') end
    return value:find ":" and value or check.scope[1] .. ":" .. value
  end,
}

---@type Type
talk.flag_value = {
  lua = "boolean|number|string",
  check = function(value, check)
    local wanted = FLAG_VALUES[type(value)]
    if not wanted then return types.fail(check, "must be true, false, a number or a string") end
    return wanted.check(value, check)
  end,
}

local flags = types.map(talk.flag, talk.flag_value)
talk.needs = optional(flags, "Flags that must be set, unset (`false`), at least a number, or equal to a string")
talk.sets = optional(flags, "Flags that it sets")

local person = id "person"

---@type Type
local speaker = {
  lua = "string",
  check = function(value, check)
    return (value == "player" or value == "narrator") and value or person.check(value, check)
  end,
}

talk.lines = list(record("Line", {
  who = optional(speaker, "A person, `player` or `narrator`; by default, whoever is being talked to"),
  text = required(types.text, "What is said"),
  needs = talk.needs,
}))

talk.gift_fields = {
  currency = optional(types.integer(0), "Added to what the run has earned"),
  experience = optional(common.amount, "Given to the player"),
  pickup = optional(id "pickup", "Dropped beside the player"),
  clue = optional(id "clue", "A page for the library"),
}

talk.outcome_fields = {
  lines = optional(talk.lines, "Said afterwards"),
  sets = talk.sets,
  adds = optional(types.map(talk.flag, common.any_number), "Flags that it counts up"),
  next = optional(types.string, 'The id of the step that follows, or `"end"`; by default the next in the list'),
  reward_factor = optional(types.number(1, 1.5), "Multiplies the quest's currency; the best that is earned counts"),
  gift = optional(record("Gift", talk.gift_fields), "Given at once"),
  ending = optional(id "ending", "Wins the run, and is then shown"),
}

talk.outcome = record("Outcome", talk.outcome_fields)

local price = record("Price", {
  currency = optional(types.integer(0), "Of what this run has earned"),
  health = optional(types.number(0, 0.9), "A share of the health that the player has left"),
})

local choice_fields = tables.merged(talk.outcome_fields, {
  text = required(types.text, "What the player says or does, in up to about 70 letters"),
  needs = talk.needs,
  price = optional(price, "Paid for choosing it"),
  sway = optional(common.any_number, "In a negotiation, how far it wins the other side over", 0),
  fails = optional(types.boolean, "Choosing it fails the step"),
})

local choices = list(record("Choice", choice_fields))

---One that is always open keeps the player from being trapped in the conversation.
---@type Type
talk.choices = tables.merged(choices, {
  check = function(value, check)
    local normal = choices.check(value, check)
    if not normal then return nil end
    if #normal < 2 or #normal > MOST_CHOICES then
      return types.fail(check, ("must have from 2 to %d choices"):format(MOST_CHOICES))
    end
    local function is_always_open(choice) return not (choice.needs or choice.price and choice.price.currency) end
    if tables.any(normal, is_always_open) then return normal end
    return types.fail(check, "needs a choice that has no `needs` and costs no currency")
  end,
})

---@type Type
talk.place = {
  lua = "string|Point",
  check = function(value, check)
    local wanted = type(value) == "table" and types.point or types.string
    return wanted.check(value, check)
  end,
}

return talk
