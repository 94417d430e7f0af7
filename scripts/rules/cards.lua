-- The cards that a level or a chest offers. While an offer stands the run does not advance.

local chance = require "rules.chance"
local feedback = require "rules.feedback"
local items = require "rules.items"
local kinds = require "rules.kinds"
local loot = require "rules.loot"
local player = require "rules.player"
local state = require "rules.state"
local tables = require "core.tables"
local weapons = require "rules.weapons"

---@class Card
---@field kind "weapon"|"passive"|"pickup"
---@field id string
---@field from integer the level that is held; 0 for something new
---@field to integer
---@field weight? number

---@class Offer
---@field reason "level"|"chest"
---@field cards Card[]

local cards = {
  ---@type Offer?
  offer = nil,
  ---@type table<string, boolean> by kind and id
  banished = {},
  used = { rerolls = 0, skips = 0, banishes = 0 },
}

local CARDS_PER_OFFER = 3
local LEVELS = { level = 1, chest = 2 }
local WEIGHT_HELD, WEIGHT_NEW = 3, 2

---@param definition Definition
---@return integer level 0 when it is not held
local function held_level(definition)
  local held = definition.kind == "weapon" and weapons.find(definition.id) or items.find(definition.kind, definition.id)
  return held and held.level or 0
end

---@param definition Definition
---@return boolean
local function may_be_gained(definition)
  if definition.kind == "passive" then return #items.passives < state.game.passive_slots end
  local was_replaced = weapons.find(definition.id, weapons.used)
  return #weapons.in_slots() < state.game.weapon_slots and not definition.evolves_from and not was_replaced
end

---@param levels integer how many a card gives
---@return Card[]
local function possible_cards(levels)
  local every = tables.joined(state.registry:list "weapon", state.registry:list "passive")
  return tables.map(every, function(definition)
    local from = held_level(definition)
    local is_possible = from > 0 and from < definition.max_level or from == 0 and may_be_gained(definition)
    if not is_possible or definition.innate or cards.banished[definition.kind .. " " .. definition.id] then
      return nil
    end
    local to, weight = math.min(from + levels, definition.max_level), from > 0 and WEIGHT_HELD or WEIGHT_NEW
    return { kind = definition.kind, id = definition.id, from = from, to = to, weight = weight }
  end)
end

---@return Card[]
local function ready_evolutions()
  return tables.map(state.registry:list "weapon", function(definition)
    local recipe = definition.evolves_from
    local base = recipe and weapons.find(recipe.weapon)
    local is_ready = base and base.level >= base.definition.max_level and items.find("passive", recipe.passive)
    return is_ready and { kind = "weapon", id = definition.id, from = 0, to = 1 } or nil
  end)
end

---@param reason "level"|"chest"
---@return Offer? offer nil when there is nothing at all to give
local function deal(reason)
  local dealt = reason == "chest" and table.move(ready_evolutions(), 1, CARDS_PER_OFFER, 1, {}) or {}
  local deck = possible_cards(LEVELS[reason])
  while #dealt < CARDS_PER_OFFER and deck[1] do
    table.insert(dealt, table.remove(deck, (select(2, chance.pick(state.stream "cards", deck)))))
  end

  for _, id in ipairs(state.game.fallbacks) do
    if #dealt < CARDS_PER_OFFER and state.registry:get("pickup", id) then
      table.insert(dealt, { kind = "pickup", id = id, from = 0, to = LEVELS[reason] })
    end
  end
  return dealt[1] and { reason = reason, cards = dealt } or nil
end

---Deals the next offer that has been earned, if none stands.
function cards.settle()
  while not cards.offer and player.waiting[1] and not (state.outcome or state.is_frozen) do
    cards.offer = deal(table.remove(player.waiting, 1))
  end
end

---@param card { kind: string, id: string, to: integer }
function cards.grant(card)
  local definition = state.registry:get(card.kind, card.id)
  if not definition then return end
  if card.kind == "weapon" then
    weapons.give(definition, card.to)
  elseif card.kind == "pickup" then
    local kind = kinds.pickups:get("pickup", card.id) --[[@as KindEntry]]
    loot.collect(kind, definition.value * card.to)
  else
    items.give(definition, card.to)
  end
end

---Gives a player who has no weapon their character's own, unless the stage is peaceful.
function cards.arm()
  if weapons.in_slots()[1] or state.stage.peaceful then return end
  cards.grant { kind = "weapon", id = player.character.weapon, to = 1 }
end

---@param index integer
function cards.choose(index)
  local card = cards.offer and cards.offer.cards[index]
  if not card then return end
  local definition = state.registry:get(card.kind, card.id)
  feedback.moment(definition and definition.evolves_from and card.from == 0 and "evolve" or "card")
  cards.offer = nil
  cards.grant(card)
end

---@param stat "rerolls"|"skips"|"banishes"
---@return integer
function cards.left(stat) return math.max(math.floor(player.values[stat]) - cards.used[stat], 0) end

---@param stat "rerolls"|"skips"|"banishes"
---@return boolean is_spent
local function spend(stat)
  if not cards.offer or cards.left(stat) == 0 then return false end
  cards.used[stat] = cards.used[stat] + 1
  return true
end

function cards.reroll()
  if spend "rerolls" then cards.offer = deal(cards.offer.reason) end
end

function cards.skip()
  if spend "skips" then cards.offer = nil end
end

---@param card Card
---@return boolean
function cards.may_banish(card)
  local definition = state.registry:get(card.kind, card.id)
  return definition ~= nil and card.kind ~= "pickup" and not definition.evolves_from
end

---It is not offered again in this run, and the cards are dealt afresh.
---@param index integer
function cards.banish(index)
  local card = cards.offer and cards.offer.cards[index]
  if not (card and cards.may_banish(card) and spend "banishes") then return end
  cards.banished[card.kind .. " " .. card.id] = true
  cards.offer = deal(cards.offer.reason)
end

---An offer of something that no longer exists is dealt again.
function cards.reload()
  for _, card in ipairs(cards.offer and cards.offer.cards or {}) do
    local definition = state.registry:get(card.kind, card.id)
    if not definition or card.to > (definition.max_level or card.to) then
      cards.offer = deal(cards.offer.reason)
      return
    end
  end
end

---Takes a card for each level as a sensible player might, weapons first.
---@param count integer
function cards.take_typical(count)
  for _ = 1, count do
    local offer = deal "level"
    if not offer or offer.cards[1].kind == "pickup" then return end
    cards.grant(tables.find(offer.cards, function(card) return card.kind == "weapon" end) or offer.cards[1])
  end
end

return cards
