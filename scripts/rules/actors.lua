-- The Lua side of single enemies. Most enemies never have one: an actor is made when a script first needs it.

local enemies = require "native.enemies"
local kinds = require "rules.kinds"
local query = require "native.query"
local state = require "rules.state"
local tables = require "core.tables"
local tasks = require "core.tasks"

---@class Actor
---@field handle integer
---@field kind KindEntry
---@field x number where it was last seen
---@field y number
---@field owner? Owner ends when it does
---@field is_final? boolean a boss whose death wins the run
---@field is_dressed? boolean it has changed its kind's tags
---@field behaviour? Owner runs its loop
---@field running? Definition the version whose loop that is

local actors = {}

local EVERYWHERE = { radius = 1e5 }

---@type table<integer, Actor>
local by_handle = {}
---@type Actor[]
local departed = {}

---@param handle integer of a living enemy, or of one that died in this batch of events
---@return Actor
function actors.of(handle)
  local actor = by_handle[handle]
  if not actor then
    local x, y, _, _, kind = query.enemy(handle)
    actor = { handle = handle, kind = kinds.creatures:numbered(kind), x = assert(x), y = y }
    by_handle[handle] = actor
  end
  return actor
end

---@param handle integer
---@return Actor? actor nil if no script has needed one
function actors.find(handle) return by_handle[handle] end

---@param handles integer[]
---@return any[] objects
function actors.objects_of(handles)
  return tables.map(handles, function(handle) return state.objects.Enemy(actors.of(handle)) end)
end

---@return integer[] handles of every enemy, scenery too
function actors.all_handles() return query.enemies_in(EVERYWHERE) end

---@param actor Actor
---@return number x
---@return number y
function actors.position(actor)
  local x, y = query.enemy(actor.handle)
  if x then
    actor.x, actor.y = x, y
  end
  return actor.x, actor.y
end

---@param actor Actor
---@return "normal"|"elite"|"scenery"|"boss"
function actors.rank(actor) return actor.kind.definition.rank or "boss" end

---@param actor Actor
---@return Owner
function actors.owner_of(actor)
  if not actor.owner then
    local kind = actor.kind
    kind.spawned = kind.spawned + 1
    actor.owner = tasks.owner(kind.definition.id .. " " .. kind.spawned, kind.definition.scope, state.root)
    actor.owner.blame = kind.definition.id
    if not query.enemy(actor.handle) then tasks.finish(actor.owner) end
  end
  return actor.owner
end

---Undoes any order to move.
---@param actor Actor
function actors.move_as_usual(actor)
  local definition = actor.kind.definition
  local movement = definition.rank ~= "scenery" and definition.movement or "still"
  enemies.move(actor.handle, movement, definition.speed)
end

---Starts its definition's loop, afresh if it had one.
---@param actor Actor
function actors.start_loop(actor)
  local definition = actor.kind.definition
  tasks.finish(actor.behaviour)
  actor.behaviour, actor.running = nil, definition
  if definition.loop then
    actor.behaviour = tasks.part_of(actors.owner_of(actor))
    actor.behaviour.scope = definition.scope
    tasks.loop(actor.behaviour, definition.loop, state.objects.Enemy(actor))
  end
end

---It is gone. Events of this batch may still name it, so it is remembered until `forget_departed`.
---@param handle integer
---@param kind integer
---@param x number
---@param y number
---@return Actor
function actors.depart(handle, kind, x, y)
  local actor = by_handle[handle] or { handle = handle, kind = kinds.creatures:numbered(kind) }
  by_handle[handle], actor.x, actor.y = actor, x, y
  departed[#departed + 1] = actor
  tasks.finish(actor.owner)
  return actor
end

---@param actor Actor
function actors.remove(actor)
  local x, y = query.enemy(actor.handle)
  if not x then return end
  enemies.remove(actor.handle)
  actors.depart(actor.handle, actor.kind.number, x, y)
end

function actors.forget_departed()
  for index = #departed, 1, -1 do
    by_handle[departed[index].handle], departed[index] = nil, nil
  end
end

---Restarts the loops that have changed or failed. Bosses have phases instead.
function actors.reload()
  for _, actor in ipairs(tables.map(actors.all_handles(), actors.of)) do
    local definition = actor.kind.definition
    local has_changed = actor.running ~= definition and (definition.loop or actor.behaviour)
    if has_changed or actor.behaviour and actor.behaviour.has_failed then
      actors.move_as_usual(actor)
      actors.start_loop(actor)
    end
  end
end

return actors
