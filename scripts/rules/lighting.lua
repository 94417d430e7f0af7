-- The stage's light. Darkness and placed lights belong to an owner, and go when it does.

local effects = require "native.effects"
local state = require "rules.state"
local tables = require "core.tables"
local tasks = require "core.tasks"

local lighting = {}

local LIGHT_LIMIT = 32 -- as in sim/world.h
local FADE_TICKS = 45

---@type { ambient: integer }[] the last one holds
local darknesses = {}
---@type table<integer, table> by the core's index
local lights = {}
local dark_ambient, fade = 0, 0

---@param from integer
---@param to integer
---@param share number
---@return integer
local function blend(from, to, share)
  local color = 0
  for shift = 0, 24, 8 do
    local one, other = from >> shift & 0xFF, to >> shift & 0xFF
    color = color | math.floor(one + (other - one) * share) << shift
  end
  return color
end

function lighting.show()
  local share = fade / FADE_TICKS
  effects.set_scenery { ambient = blend(state.stage.ambient, dark_ambient, share), lamps = 1 - share }
end

---@param options { ambient: integer, seconds?: number }
function lighting.darken(options)
  table.insert(darknesses, options)
  tasks.on_finish(tasks.lasting(options.seconds), function() tables.remove(darknesses, options) end)
end

---@param options { x: number, y: number, radius: number, color: integer, seconds?: number }
function lighting.light(options)
  for index = 0, LIGHT_LIMIT - 1 do
    if not lights[index] then
      lights[index] = options
      effects.set_light(index, options.x, options.y, options.radius, options.color)
      return tasks.on_finish(tasks.lasting(options.seconds), function()
        lights[index] = nil
        effects.set_light(index, 0, 0, 0, 0)
      end)
    end
  end
end

---@return { x: number, y: number, radius: number }[]
function lighting.refuges()
  return tables.map(tables.keys(lights), function(index)
    local light = lights[index]
    return light.refuge and { x = light.x, y = light.y, radius = light.radius } or nil
  end)
end

function lighting.step()
  local darkness = darknesses[#darknesses]
  local is_settled = fade == (darkness and FADE_TICKS or 0) and (not darkness or darkness.ambient == dark_ambient)
  if is_settled then return end
  dark_ambient = darkness and darkness.ambient or dark_ambient
  fade = math.min(fade + (darkness and 1 or -1), FADE_TICKS)
  lighting.show()
end

return lighting
