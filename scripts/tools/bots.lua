-- The bots. They see what a player could, through the core's queries, and give only what a player can: a direction,
-- an action, a choice of card and an answer. They decide ten times a second. Moving is left to `roamer` and `runner`.

local Errand = require "tools.errand"
local Roamer = require "tools.roamer"
local Runner = require "tools.runner"
local options = require "tools.options"
local random = require "native.random"
local tables = require "core.tables"

---@class Temperament
---@field lag integer decisions between seeing and acting
---@field foresight number seconds that it looks ahead
---@field caution number how much danger outweighs where it wants to go
---@field prudence number how much more cautious it is when it has no health left
---@field clumsiness number noise in its judgement
---@field attention number the chance that it looks out for threats before a move, from the side
---@field appeal fun(card: Card, stream: userdata, session: Session): number

local bots = {}

local TICKS_PER_DECISION = 6
local PATIENCE, CHOICES_AT_ONCE = 30, 20000

---@param session Session
---@param passive string
---@return boolean
local function evolves_a_held_weapon(session, passive)
  local held = session:ask("status").weapons
  return tables.any(session.library.registry:list "weapon", function(weapon)
    local recipe = weapon.evolves_from
    return recipe and recipe.passive == passive and tables.any(held, function(own) return own.id == recipe.weapon end)
  end)
end

---Evolutions and new weapons first, then weapons' levels and the passives that evolve them, then other passives.
---@param card Card
---@param stream userdata
---@param session Session
---@return number
local function expert_appeal(card, stream, session)
  local is_new = card.from == 0
  local worth = { weapon = is_new and 4.5 or 3, passive = is_new and 1 or 2, pickup = 0 }
  if card.kind == "passive" and is_new and evolves_a_held_weapon(session, card.id) then worth.passive = 3 end
  return worth[card.kind] + 1.5 * random.draw(stream)
end

---@type table<string, Temperament>
local TEMPERAMENTS = {
  expert = {
    lag = 0,
    foresight = 0.45,
    caution = 1.2,
    prudence = 4,
    clumsiness = 0.05,
    attention = 1,
    appeal = expert_appeal,
  },
  novice = {
    lag = 2,
    foresight = 0.55,
    caution = 0.5,
    prudence = 0,
    clumsiness = 0.5,
    attention = 0.5,
    appeal = function(_, stream) return random.draw(stream) end,
  },
}

TEMPERAMENTS.seeker = TEMPERAMENTS.expert

---@param session Session
---@param appeal fun(card: Card, session: Session): number
local function choose_card(session, appeal)
  local best, chosen = -math.huge, 1
  for index, card in ipairs(session:ask("offer").cards) do
    local worth = appeal(card, session)
    if worth > best then
      best, chosen = worth, index
    end
  end
  session:command("choose", chosen)
end

---In a conversation it takes the first choice that is open and, if that goes round in circles, each in turn.
---@param session Session
---@param appeal fun(card: Card, session: Session): number
local function make_choices(session, appeal)
  for made = 1, CHOICES_AT_ONCE do
    if session.activity == "talking" then
      session:command("answer", made > PATIENCE and made % 5 + 1 or nil)
    elseif session.activity == "choosing" then
      choose_card(session, appeal)
    else
      return
    end
  end
  session:command "give_up"
end

---Presses each action that is prompted, and lets go of it at the next decision.
---@param session Session
---@param jump? string the action that is worked elsewhere
local function work_actions(session, jump)
  local declared = session.library.registry:list "action"
  if not declared[1] then return end
  local held, prompted = session:ask "held_actions"
  for _, action in ipairs(declared) do
    local is_due = action.id ~= jump and (held[action.id] or prompted[action.id])
    if is_due then session:command("act", action.id, not held[action.id]) end
  end
end

---@type Pilot
local function idle(session)
  make_choices(session, function() return 0 end)
  session:step(0, 0)
end

---@param name string
---@param seed integer
---@param orders? { quest?: string, route?: string } the only quest that the seeker follows, and the route to take
---@return Pilot
function bots.pilot(name, seed, orders)
  orders = orders or {}
  if name == "idle" then return idle end
  local temperament = TEMPERAMENTS[name] or options.refuse "--bot must be idle, novice, expert or seeker"
  local stream = random.stream(seed, "bot")
  local roamer = Roamer.new(stream, temperament, name == "seeker" and Errand.new(orders.quest) or nil)
  local runner = Runner.new(stream, temperament.attention, orders.route)
  local side_view, map_version
  local x, y = 0, 0

  local function appeal(card, session) return temperament.appeal(card, stream, session) end

  ---@param session Session
  local function follow_stage(session)
    local stage, version = session:ask "stage"
    if version == map_version then return end
    side_view, map_version = (session.library.registry:get("stage", stage) or {}).side_view, version
    if side_view then runner:take_course { jump = side_view.jump, routes = session:ask "routes" } end
  end

  return function(session)
    make_choices(session, appeal)
    local is_due = session.recording.ticks % TICKS_PER_DECISION == 0
    if is_due or not map_version then follow_stage(session) end
    if is_due then work_actions(session, side_view and side_view.jump) end
    if side_view then return runner:play_tick(session) end
    if is_due then
      x, y = roamer:next_input(session)
    end
    session:step(x, y)
  end
end

return bots
