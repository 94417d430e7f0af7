-- The people and things that quests and scripts put on the map. Each fades away when its owner ends.

local effects = require "native.effects"
local paths = require "core.paths"
local query = require "native.query"
local state = require "rules.state"
local tables = require "core.tables"
local tasks = require "core.tasks"
local time = require "core.time"

---@class PlacedFigure: Point
---@field sprite string
---@field tag? string instead of `idle`
---@field lift? number pixels above the ground
---@field light number
---@field tint? integer
---@field mirrored? boolean
---@field faces_player? boolean while it stands
---@field way? Point[] what it has still to walk
---@field speed? number
---@field is_walking? boolean
---@field hurt_until? integer a tick
---@field fade? integer ticks since its owner ended
---@field shown? table what the core was last told

local figures = {}

local LIMIT = 64 -- as FIGURE_LIMIT in sim/world.h
local MOST = 1024
local FADE_TICKS, HURT_TICKS = 30, 14
local LIGHT, HURT_TINT, PLAIN_TINT = 40, 0xFFFF6070, 0xFFFFFFFF

---@type table<integer, PlacedFigure> by the core's index
local placed = {}

---Past the limit it still works, unseen.
---@param sprite string
---@param place Point
---@param owner Owner
---@return PlacedFigure
function figures.add(sprite, place, owner)
  local figure = { sprite = sprite, x = place.x, y = place.y, light = state.is_dark() and LIGHT or 0 }
  local index = 0
  if placed[MOST - 1] then error(("there can be at most %d figures at once"):format(MOST), 0) end
  while placed[index] do
    index = index + 1
  end
  placed[index] = figure
  tasks.on_finish(owner, function() figures.remove(figure) end)
  return figure
end

---@param id string
---@param place Point
---@param owner Owner
---@return PlacedFigure
function figures.add_person(id, place, owner)
  local person = state.registry:get("person", id)
  local figure = figures.add(person and person.sprite, place, owner)
  figure.faces_player = true
  return figure
end

---@param figure PlacedFigure
function figures.remove(figure)
  figure.fade, figure.way = figure.fade or 0, nil
end

---@param figure PlacedFigure
function figures.flinch(figure) figure.hurt_until = state.tick + HURT_TICKS end

---It sets off round the walls, and its `way` is nil once it has arrived.
---@param figure PlacedFigure
---@param to Point
---@param speed number
function figures.send(figure, to, speed)
  figure.way, figure.speed = paths.find(figure, to), speed
end

---@param figure PlacedFigure
local function walk(figure)
  local way, left = figure.way or {}, figure.speed / time.TICKS_PER_SECOND
  while way[1] and left > 0 do
    local to = way[#way]
    local distance = paths.distance(figure, to)
    local share = distance > left and left / distance or 1
    if math.abs(to.x - figure.x) > 0.5 then figure.mirrored = to.x < figure.x end
    figure.x, figure.y = figure.x + (to.x - figure.x) * share, figure.y + (to.y - figure.y) * share
    if share == 1 then table.remove(way) end
    left = left - distance
  end
  figure.way = way[1] and way or nil
end

---@param index integer
---@param figure PlacedFigure
local function show(index, figure)
  local is_walking = figure.way or figure.is_walking
  if figure.faces_player and not is_walking then figure.mirrored = query.player() < figure.x end
  local tag = is_walking and "walk" or figure.tag or "idle"
  local presence = 1 - (figure.fade or 0) / FADE_TICKS
  local tint = state.tick < (figure.hurt_until or 0) and HURT_TINT or figure.tint or PLAIN_TINT
  tint = math.floor((tint >> 24) * presence) << 24 | tint & 0xFFFFFF

  local look, light = figure.shown or {}, figure.light * presence
  local is_in_place = look.x == figure.x and look.y == figure.y and look.lift == figure.lift
  local is_alike = look.tag == tag and look.tint == tint and look.light == light and look.mirrored == figure.mirrored
  if is_in_place and is_alike then return end

  if look.tag ~= tag then look.clip = state.registry.assets:clip(figure.sprite, tag .. "|idle|*") end
  look.tag, look.tint, look.lift, look.mirrored = tag, tint, figure.lift, figure.mirrored
  look.x, look.y, look.light, figure.shown = figure.x, figure.y, light, look
  effects.set_figure(index, look, figure.x, figure.y)
end

function figures.step()
  for index, figure in tables.each(placed) do
    if figure.way then walk(figure) end
    figure.fade = figure.fade and figure.fade + 1
    if figure.fade == FADE_TICKS then
      placed[index] = nil
      if index < LIMIT then effects.set_figure(index, {}, 0, 0) end
    elseif index < LIMIT then
      show(index, figure)
    end
  end
end

---Looks their pictures up again.
function figures.reload()
  for _, figure in tables.each(placed) do
    figure.shown = nil
  end
end

return figures
