-- The player's health and experience. The core moves the body and reports harm; what lands is decided here.

local chance = require "rules.chance"
local curves = require "rules.curves"
local effects = require "native.effects"
local events = require "rules.events"
local feedback = require "rules.feedback"
local poses = require "rules.poses"
local query = require "native.query"
local state = require "rules.state"
local stats = require "rules.stats"
local tables = require "core.tables"
local tasks = require "core.tasks"
local time = require "core.time"
local world = require "native.world"

---@class PlayerState
---@field character Definition
---@field values table<string, number> the stats
---@field last_hurt_by? string
---@field first_fall? number seconds on the night's clock
---@field waiting ("level"|"chest")[] offers of cards that have been earned
local player = {
  health = 0,
  level = 1,
  experience = 0,
  needed = 1,
  revivals_used = 0,
  damage_taken = 0,
  values = {},
  waiting = {},
}

local HEAD_HEIGHT = 20
local REVIVAL_SHARE = 0.5
local REVIVAL_SAFE_SECONDS = 3
local LEVELS_AT_ONCE = 1000

---@param amount number
---@param style "heal"|"hurt"
local function show_number(amount, style)
  local x, y = query.player()
  effects.number(x, y - HEAD_HEIGHT, amount, style)
end

---@param level integer
function player.set_level(level)
  local problem, needed = tasks.try(tasks.owner("experience", state.game.scope), state.game.experience, level)
  if problem then tasks.on_problem(problem) end
  player.level = level
  player.needed = type(needed) == "number" and needed >= 1 and math.min(needed, 1e9) or 10 * level
end

---@return integer level that a player usually has at this time of the night
function player.typical_level()
  local own = curves.at(state.stage.typical_level, state.stage_clock() / time.TICKS_PER_SECOND)
  local level = own or curves.at(state.game.typical_level, state.time()) or 1
  return math.max(math.floor(level), 1)
end

---Health keeps its share of a maximum that has changed.
local function take_new_stats()
  local share = player.values.max_health and player.health / player.values.max_health or 1
  player.values = stats.sheet("player", function(stat) return player.character.stats[stat.id] end)
  player.health = share * player.values.max_health
  local values = player.values
  world.set_player { speed = values.move_speed, magnet = values.magnet, jump_height = values.jump_height }
  poses.dress(player.character.sprite)
end

stats.on_change(take_new_stats)

---@param amount number
function player.heal(amount)
  amount = amount * player.values.healing
  if state.outcome or amount == 0 then return end
  player.health = math.min(player.health + amount, player.values.max_health)
  show_number(amount, "heal")
  feedback.moment("heal", query.player())
end

local function collapse()
  if state.is_frozen then
    player.health = player.values.max_health
    return
  end
  player.first_fall = player.first_fall or state.time()
  if player.revivals_used >= player.values.revivals then
    player.health = 0
    feedback.moment "death"
    return state.finish "died"
  end
  player.revivals_used = player.revivals_used + 1
  player.health = player.values.max_health * REVIVAL_SHARE
  world.protect_player(REVIVAL_SAFE_SECONDS)
  feedback.moment "revive"
  feedback.burst(state.game.particles.level_up, query.player())
  state.notify { type = "revival" }
end

local is_being_hurt = false

---@param amount number
---@param attacker? any the enemy that touched them
---@return number amount what the handlers have left of it
local function after_handlers(amount, attacker)
  if is_being_hurt or not events.is_heard "player_hurt" then return amount end
  local event = { amount = amount, enemy = attacker }
  is_being_hurt = true
  events.emit("player_hurt", event)
  is_being_hurt = false
  local changed = rawget(event, "amount")
  return type(changed) == "number" and changed > 0 and math.min(changed, 1e9) or 0
end

---@param amount number
---@param cause string the id of the enemy, boss or stage that did it
---@param attacker? any
function player.hurt(amount, cause, attacker)
  world.protect_player(player.values.safe_seconds)
  if state.outcome or state.is_invincible and not state.is_frozen then return end
  if player.values.dodge > 0 and chance.roll(state.stream "dodge", player.values.dodge) then
    feedback.moment "dodge"
    return state.notify { type = "dodge" }
  end

  amount = after_handlers(amount, attacker)
  if amount <= 0 then return end
  amount = math.max(amount - player.values.armor, math.min(amount, 1))
  player.health, player.damage_taken = player.health - amount, player.damage_taken + amount
  player.last_hurt_by = cause
  poses.flinch()
  show_number(amount, "hurt")
  effects.flash_player()
  effects.shake(2)
  feedback.moment "hurt"
  if player.health <= 0 then collapse() end
end

---The core has put them back on the ledge already.
function player.pay_for_fall()
  feedback.moment "fall"
  if player.values.fall_damage > 0 then player.hurt(player.values.fall_damage, state.stage.id) end
end

---@param amount number
function player.gain_experience(amount)
  if state.is_frozen then return end
  player.experience = player.experience + amount * player.values.growth
  for _ = 1, LEVELS_AT_ONCE do
    if player.experience < player.needed then break end
    player.experience = player.experience - player.needed
    player.set_level(player.level + 1)
    table.insert(player.waiting, "level")
    feedback.moment("level_up", query.player())
    events.emit("level_up", { level = player.level })
  end
end

---@param which { clue?: string, group?: string }
---@return boolean is_new
function player.find_clue(which)
  for _, clue in ipairs(state.registry:list "clue") do
    local is_meant = clue.id == which.clue or which.group ~= nil and clue.group == which.group
    if is_meant and not (state.setup.clues or {})[clue.id] and not tables.index_of(state.clues, clue.id) then
      table.insert(state.clues, clue.id)
      feedback.moment "clue"
      state.notify { type = "clue", clue = clue.id }
      return true
    end
  end
  return false
end

---@param x number the input
---@param y number
function player.step(x, y)
  local values = player.values
  if values.regeneration > 0 and not state.outcome then
    local mended = values.regeneration * values.healing / time.TICKS_PER_SECOND
    player.health = math.min(player.health + mended, values.max_health)
  end
  poses.step(x, y)
end

return player
