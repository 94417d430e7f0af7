-- The training ground. It takes the timeline's place: dummies, chasers or a steady horde for one weapon, or one phase
-- of a boss again and again. The build is frozen, and the player cannot die.

local actors = require "rules.actors"
local bosses = require "rules.bosses"
local enemies = require "native.enemies"
local kinds = require "rules.kinds"
local places = require "rules.places"
local query = require "native.query"
local spawner = require "rules.spawner"
local state = require "rules.state"
local tables = require "core.tables"

---@class Training
---@field kind "weapon"|"boss"
---@field id string
---@field level? integer
---@field against? "dummies"|"horde"|"one"|"crowd"
---@field phase? string

local training = {}

local DUMMY_HEALTH = 1e6
local HORDE_SIZE, HORDE_TOP_UP = 80, 2
local CROWD_SIZE, CROWD_GAP_TICKS = 200, 3
local ARRIVAL_DISTANCE, CHASER_SPEED = 14, 28
local LONE_TOUCH_DAMAGE = 14

---As angles and distances from where the player begins: a near ring, and a row for what pierces.
local DUMMY_PLACES = { { 0, 28 }, { 90, 28 }, { 180, 28 }, { 270, 28 }, { 0, 52 }, { 0, 76 }, { 0, 100 }, { 200, 70 } }

---@type { x: number, y: number, handle?: integer }[]
local dummies = {}
---Handles, in a ring.
---@type table<integer, integer?>
local crowd = {}
---@type Boss?
local boss
---The version of the boss that began its phase.
---@type Definition?
local summoned

---@return table<string, number> weights of the ordinary enemies that the stage sends at the time, or else first
local function stage_mix()
  local function is_wave(entry) return entry.from and entry.spawn end
  local function is_now(entry)
    return is_wave(entry) and entry.from <= (state.setup.at or 0) and (state.setup.at or 0) < (entry.to or math.huge)
  end
  local wave = tables.find(state.stage.timeline, is_now) or tables.find(state.stage.timeline, is_wave)
  if wave then return wave.spawn end
  local any = tables.find(state.registry:list "enemy", function(enemy) return enemy.rank == "normal" end)
  return any and { [any.id] = 1 } or {}
end

---Targets are the stage's own where it has any, so that adding other stages does not change what weapons measure.
---@param models Definition[]
---@return Definition?
local function first_of_stage(models)
  return tables.find(models, function(model)
    local function brings(entry) return entry.boss == model.id or entry.spawn and entry.spawn[model.id] end
    return tables.any(state.stage.timeline, brings)
  end) or models[1]
end

---@return Definition? enemy an ordinary one that has no script
local function plain_enemy()
  local function is_plain(enemy) return enemy.rank == "normal" and not enemy.loop end
  return first_of_stage(tables.filter(state.registry:list "enemy", is_plain))
end

---@param model? Definition an enemy or a boss, which is made all but immortal
---@param x number
---@param y number
---@param damage number multiplies its damage
---@return integer? handle
local function spawn_target(model, x, y, damage)
  if not model then return nil end
  local kind = kinds.creatures:get(model.kind, model.id) --[[@as KindEntry]]
  return spawner.exactly(kind, x, y, DUMMY_HEALTH / model.health, damage)
end

---@param model? Definition
---@param damage number multiplies its damage
---@return integer? handle
local function spawn_chaser(model, damage)
  local x, y = enemies.find_place(state.stream "training", nil, model and model.radius or 0)
  local handle = x and spawn_target(model, x, y, damage)
  if handle then enemies.move(handle, "chase", CHASER_SPEED) end
  return handle
end

---The body of a boss, without its patterns. Unless it is harmless, its touch always hurts the same: a bot stands inside
---a gentler body, where every needle hits and no orbit does, so tuning the boss would change what weapons measure.
local function keep_one()
  if query.alive() > 0 then return end
  local model = first_of_stage(state.registry:list "boss") or plain_enemy()
  if model then spawn_chaser(model, model.touch_damage > 0 and LONE_TOUCH_DAMAGE / model.touch_damage or 1) end
end

---Enemies that cannot die would gather in one heap, so each leaves when it has arrived or has had its time.
local function keep_crowd()
  local player_x, player_y = query.player()
  for _, handle in ipairs(query.enemies_in { x = player_x, y = player_y, radius = ARRIVAL_DISTANCE }) do
    actors.remove(actors.of(handle))
  end
  if state.tick % CROWD_GAP_TICKS ~= 0 then return end

  local place = state.tick // CROWD_GAP_TICKS % CROWD_SIZE
  if crowd[place] and query.enemy(crowd[place]) then actors.remove(actors.of(crowd[place])) end
  crowd[place] = spawn_chaser(plain_enemy(), 1)
end

local function keep_dummies()
  for _, dummy in ipairs(dummies) do
    if not (dummy.handle and query.enemy(dummy.handle)) then
      dummy.handle = spawn_target(plain_enemy(), dummy.x, dummy.y, 0)
    end
    if dummy.handle then
      enemies.move(dummy.handle, "still", 0)
      enemies.place(dummy.handle, dummy.x, dummy.y)
      enemies.set(dummy.handle, { health = DUMMY_HEALTH })
    end
  end
end

local function keep_horde()
  local count = math.min(HORDE_SIZE - query.alive(), HORDE_TOP_UP)
  if count > 0 then spawner.group(state.stream "training", spawner.mix(stage_mix()), { count = count }) end
end

---The phase begins again when it would end, and when the boss's file is saved.
local function keep_boss()
  local wanted = state.setup.training --[[@as Training]]
  local definition = state.registry:get("boss", wanted.id)
  if not definition or boss and boss.arrives then return end
  if boss and definition == summoned then
    local _, _, health, max_health = query.enemy(boss.actor.handle)
    if health and health / max_health > definition.phases[boss.phase].until_health then return end
  end
  for _, actor in ipairs(tables.map(actors.all_handles(), actors.of)) do
    actors.remove(actor)
  end
  boss, summoned = bosses.summon(definition, wanted.phase), definition
end

function training.start()
  spawner.follow_clock()
  if state.setup.training.against ~= "dummies" then return end
  local player_x, player_y = query.player()
  dummies = tables.map(DUMMY_PLACES, function(place)
    local x, y = places.ahead(player_x, player_y, place[1], place[2])
    return query.is_reachable(x, y) and { x = x, y = y } or nil
  end)
end

local KEEPERS = { dummies = keep_dummies, horde = keep_horde, one = keep_one, crowd = keep_crowd }

function training.step()
  local wanted = state.setup.training --[[@as Training]]
  if wanted.kind == "boss" then return keep_boss() end
  KEEPERS[wanted.against]()
end

function training.reload() end

return training
