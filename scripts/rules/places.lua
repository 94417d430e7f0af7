-- The fields and methods that every object with a place has.

local actors = require "rules.actors"
local conveniences = require "core.conveniences"
local query = require "native.query"
local tables = require "core.tables"

local places = {}

local DEFAULT_RANGE, AIM_CANDIDATES = 200, 6

---@param x number
---@param y number
---@return number degrees
function places.angle(x, y) return math.deg(math.atan(y, x)) end

---@param x number
---@param y number
---@param angle number degrees
---@param distance number
---@return number x
---@return number y
function places.ahead(x, y, angle, distance)
  local radians = math.rad(angle)
  return x + math.cos(radians) * distance, y + math.sin(radians) * distance
end

---@return number degrees the way that the player last moved
function places.player_angle()
  local _, _, facing_x, facing_y = query.player()
  return places.angle(facing_x, facing_y)
end

---@param range number
---@param slack? number
---@return number degrees
function places.aim(range, slack)
  local x, y = query.player()
  local facing, nearest = places.player_angle(), nil
  for _, handle in ipairs(query.nearest(x, y, range, slack and AIM_CANDIDATES or 1)) do
    local enemy_x, enemy_y = query.enemy(handle)
    local angle = places.angle(enemy_x - x, enemy_y - y)
    if not slack or math.abs(conveniences.turn_between(facing, angle)) <= slack then return angle end
    nearest = nearest or angle
  end
  return nearest or facing
end

---@param position fun(inner: table): number, number
---@param parts ClassParts
---@return ClassParts
function places.with_place(position, parts)
  local function offset(inner, target)
    local x, y = position(inner)
    return target.x - x, target.y - y
  end

  local function nearest_enemies(inner, count, range)
    local x, y = position(inner)
    count = math.floor(count)
    local handles = query.nearest(x, y, range or DEFAULT_RANGE, inner.class == "Enemy" and count + 1 or count)
    if inner.class == "Enemy" then tables.remove(handles, inner.handle) end
    handles[count + 1] = nil
    return actors.objects_of(handles)
  end

  local getters = {
    x = function(inner) return (position(inner)) end,
    y = function(inner)
      local _, y = position(inner)
      return y
    end,
  }

  local methods = {
    angle_to = function(inner, target) return places.angle(offset(inner, target)) end,
    distance_to = function(inner, target)
      local x, y = offset(inner, target)
      return math.sqrt(x * x + y * y)
    end,
    ahead = function(inner, angle, distance)
      local x, y = position(inner)
      x, y = places.ahead(x, y, angle, distance)
      return { x = x, y = y }
    end,
    nearest_enemy = function(inner, range) return nearest_enemies(inner, 1, range)[1] end,
    nearest_enemies = nearest_enemies,
    enemies_in = function(inner, area)
      local x, y = position(inner)
      return actors.objects_of(query.enemies_in(tables.merged({ x = x, y = y }, area)))
    end,
  }

  return {
    getters = tables.merged(getters, parts.getters),
    methods = tables.merged(methods, parts.methods),
    stat = parts.stat,
  }
end

return places
