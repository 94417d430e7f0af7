-- The bots. They see what a player could, through the core's queries, and give only what a player can: a direction,
-- an action, a choice of card and an answer. They decide ten times a second.

local Errand = require "tools.errand"
local Runner = require "tools.runner"
local options = require "tools.options"
local query = require "native.query"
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
local DIRECTIONS, STANDING = 16, 17
local FULL_TILT = 127
local PATIENCE, CHOICES_AT_ONCE = 30, 20000
local STEADINESS, SHELTER_URGE, ERRAND_URGE = 0.35, 10, 4
local BOSS_DISTANCE, ENEMY_DISTANCE = 56, 26
local STUCK_DECISIONS, STUCK_DISTANCE, DETOUR_DECISIONS = 30, 10, 15

local WAY_X, WAY_Y = { [STANDING] = 0 }, { [STANDING] = 0 }
for way = 1, DIRECTIONS do
  local radians = (way - 1) * 2 * math.pi / DIRECTIONS
  WAY_X[way], WAY_Y[way] = math.cos(radians), math.sin(radians)
end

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

---@param x number
---@param y number
---@param places { x: number, y: number }[]
---@return table? nearest
---@return number distance
local function nearest_of(x, y, places)
  local nearest, least = nil, math.huge
  for _, place in ipairs(places) do
    local distance = math.sqrt((place.x - x) * (place.x - x) + (place.y - y) * (place.y - y))
    if distance < least then
      nearest, least = place, distance
    end
  end
  return nearest, least
end

---@param x number
---@param y number
---@param boss? table
---@param refuges table[]
---@param errand? Point
---@return number x
---@return number y
---@return number urge
local function goal_of(x, y, boss, refuges, errand)
  local refuge, distance = nearest_of(x, y, refuges)
  if refuge then return refuge.x, refuge.y, distance > refuge.radius / 3 and SHELTER_URGE or 0.5 end
  if boss and boss.x and select(2, nearest_of(x, y, { boss })) > BOSS_DISTANCE then return boss.x, boss.y, 1.5 end
  if errand and not boss then return errand.x, errand.y, ERRAND_URGE end

  local pickup_x, pickup_y = query.best_pickup()
  if pickup_x then return pickup_x, pickup_y, 1 end

  local enemy = query.nearest(x, y, 160, 1)[1]
  if enemy then
    local enemy_x, enemy_y = query.enemy(enemy)
    return assert(enemy_x), enemy_y, query.nearest(x, y, ENEMY_DISTANCE, 1)[1] and 0.3 or 1
  end
  local width, height = query.map_size()
  return width / 2, height / 2, 0.5
end

---@class Bot
---@field temperament Temperament
---@field stream userdata
---@field dangers number[]
---@field freedoms number[]
---@field way integer its last decision
---@field decisions integer
---@field mark { x: number, y: number } where it was at the last check for being stuck
---@field errand? Errand the seeker's
---@field detour? { way: integer, ends: integer }
local Bot = {}
Bot.__index = Bot

---A bot that has got nowhere for a while, behind a wall say, tries some other way for a moment.
---@param x number
---@param y number
---@return integer? way
function Bot:detour_way(x, y)
  self.decisions = self.decisions + 1
  if self.decisions % STUCK_DECISIONS == 0 then
    if select(2, nearest_of(x, y, { self.mark })) < STUCK_DISTANCE then
      self.detour = { way = random.draw(self.stream, DIRECTIONS), ends = self.decisions + DETOUR_DECISIONS }
    end
    self.mark = { x = x, y = y }
  end
  return self.detour and self.decisions < self.detour.ends and self.detour.way or nil
end

---@param session Session
---@return integer way
function Bot:decide(session)
  local temperament, dangers, freedoms = self.temperament, self.dangers, self.freedoms
  local x, y = query.player()
  local health, boss, refuges = session:ask "bearings"
  local goal_x, goal_y, urge = goal_of(x, y, boss, refuges, self.errand and self.errand:next_place(session))
  local caution = temperament.caution * (1 + (urge < SHELTER_URGE and temperament.prudence * (1 - health) or 0))
  local pull = urge / math.max(math.sqrt((goal_x - x) * (goal_x - x) + (goal_y - y) * (goal_y - y)), 4)
  local wish_x, wish_y = (goal_x - x) * pull, (goal_y - y) * pull
  local detour = self:detour_way(x, y)
  if detour and urge <= 1.5 then
    wish_x, wish_y = WAY_X[detour], WAY_Y[detour]
  end

  wish_x = wish_x + WAY_X[self.way] * STEADINESS + temperament.clumsiness * (2 * random.draw(self.stream) - 1)
  wish_y = wish_y + WAY_Y[self.way] * STEADINESS + temperament.clumsiness * (2 * random.draw(self.stream) - 1)
  query.outlook(temperament.foresight, dangers, freedoms)

  local best = -math.huge
  for way = 1, STANDING do
    local freedom = freedoms[way]
    local score = (WAY_X[way] * wish_x + WAY_Y[way] * wish_y) * freedom + freedom - dangers[way] * caution
    if score > best then
      best, self.way = score, way
    end
  end
  return self.way
end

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
  local bot = { temperament = temperament, stream = random.stream(seed, "bot"), dangers = {}, freedoms = {} }
  bot = setmetatable(bot, Bot)
  bot.way, bot.decisions, bot.mark = STANDING, 0, { x = 0, y = 0 }
  bot.errand = name == "seeker" and Errand.new(orders.quest) or nil

  local function appeal(card, session) return temperament.appeal(card, bot.stream, session) end
  local planned, x, y = {}, 0, 0
  local runner, side_view, map_version = Runner.new(bot.stream, temperament.attention, orders.route), nil, nil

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
      table.insert(planned, bot:decide(session))
      local way = #planned > temperament.lag and table.remove(planned, 1) or STANDING
      x, y = math.floor(WAY_X[way] * FULL_TILT + 0.5), math.floor(WAY_Y[way] * FULL_TILT + 0.5)
    end
    session:step(x, y)
  end
end

return bots
