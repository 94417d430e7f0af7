-- Hands the events of the core's step to the rules that they concern, in the order in which they happened.

local actors = require "rules.actors"
local feedback = require "rules.feedback"
local loot = require "rules.loot"
local on_death = require "rules.deaths"
local pacing = require "rules.pacing"
local player = require "rules.player"
local shots = require "rules.shots"
local state = require "rules.state"
local world = require "native.world"

local KILL, HIT, EXPIRE, PICKUP, PLAYER_HURT, PLAYER_FELL = 0, 1, 2, 3, 4, 5 -- as EventType in sim/events.h

---An enemy may be gone before the turn of an event that names it: killed later in the step, or by an earlier event's
---script. So each gets its actor before any script runs, the dead first.
---@param count integer
local function remember_enemies(count)
  for index = 0, count - 1 do
    local event, subject, _, x, y, _, kind = world.event(index)
    if event == KILL then actors.depart(subject, kind, x, y) end
  end
  for index = 0, count - 1 do
    local event, subject, other = world.event(index)
    local enemy = event == HIT and other or event == PLAYER_HURT and subject
    if enemy then actors.of(enemy) end
  end
end

---@param count integer how many events wait
return function(count)
  if count == 0 then return actors.forget_departed() end
  local kills_before = state.kills
  remember_enemies(count)
  for index = 0, count - 1 do
    local event, subject, other, x, y, amount, kind, source = world.event(index)
    if event == KILL then
      on_death(actors.of(subject), source)
    elseif event == PICKUP then
      loot.on_pickup(subject, kind, amount)
    elseif event == HIT then
      shots.on_hit(subject, other, x, y, amount)
    elseif event == EXPIRE then
      shots.on_expire(subject, x, y)
    elseif event == PLAYER_HURT and subject then
      local actor = actors.of(subject)
      player.hurt(amount, actor.kind.definition.id, state.objects.Enemy(actor))
    elseif event == PLAYER_HURT then
      player.hurt(amount, shots.blame(other))
    elseif event == PLAYER_FELL then
      pacing.note_fall()
      player.pay_for_fall()
    end
  end
  world.consume_events(count)
  actors.forget_departed()
  feedback.shake_for(state.kills - kills_before)
end
