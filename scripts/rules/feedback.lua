-- What moments look and sound like, as the game's definition gives them.

local effects = require "native.effects"
local state = require "rules.state"
local tables = require "core.tables"

local feedback = {}

local MASS_KILL = 8
local MASS_KILL_GAP_TICKS = 90

local last_mass_kill = -MASS_KILL_GAP_TICKS

---@param burst? table
---@return table?
local function with_clip(burst)
  return burst and tables.merged(burst, { clip = state.registry.assets:clip(burst.sprite) })
end

---@param burst? table
---@param x number
---@param y number
function feedback.burst(burst, x, y)
  local shown = with_clip(burst)
  if shown then effects.burst(shown, x, y) end
end

---@param sound? string
---@param semitones? number
function feedback.sound(sound, semitones)
  if sound then effects.sound(state.registry.assets:sound(sound), semitones) end
end

---@param moment string
---@param x? number
---@param y? number
function feedback.moment(moment, x, y)
  feedback.sound(state.game.sounds[moment])
  if x and y then feedback.burst(state.game.particles[moment], x, y) end
end

---@param kills integer in this tick
function feedback.shake_for(kills)
  if kills < MASS_KILL or state.tick - last_mass_kill < MASS_KILL_GAP_TICKS then return end
  last_mass_kill = state.tick
  effects.shake(math.min(kills / 5, 3))
end

---Tells the core what every hit and kill shows.
function feedback.configure()
  local assets, particles, sounds = state.registry.assets, state.game.particles, state.game.sounds
  effects.set_feedback {
    hit = with_clip(particles.hit),
    kill = with_clip(particles.kill),
    kill_extra = with_clip(particles.kill_extra),
    hostile_halo = state.game.hostile_halo,
    hit_sound = assets:sound(sounds.hit),
    critical_sound = assets:sound(sounds.critical),
    kill_sound = assets:sound(sounds.kill),
    digits = assets:clip(assets:find("sprite", "ui/digits", state.game.scope)),
  }
end

return feedback
