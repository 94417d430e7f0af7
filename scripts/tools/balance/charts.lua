-- Charts as inline SVG.

local html = require "tools.balance.html"
local tables = require "core.tables"

---@class Series
---@field name string
---@field points number[][] each x and y
---@field colour? integer its place in the palette; its own place unless given
---@field is_dashed? boolean

---@class Axis
---@field label string
---@field show? fun(value: number): string
---@field most? number
---@field is_time? boolean
---@field is_logarithmic? boolean

local charts = {}

local element = html.element

local WIDTH, HEIGHT = 520, 280
local LEFT, RIGHT, TOP, BOTTOM = 56, 496, 12, 236
local BAR_LEFT, BAR_RIGHT, BAR_HEIGHT = 235, 470, 24
local PALETTE = { "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#7b5ea7", "#8a8a8a", "#8c564b" }
local ROUND_STEPS, TIME_STEPS = { 1, 2, 5, 10 }, { 10, 30, 60, 120, 300, 600, 1800 }
local MOST_STEPS = 7

---@param index integer
---@return string
local function colour_of(index) return PALETTE[(index - 1) % #PALETTE + 1] end

---@param value number
---@return string
local function show_number(value) return value >= 1000 and ("%gk"):format(value / 1000) or ("%g"):format(value) end

---@param axis Axis
---@param most number
---@return number[] ticks from the axis's start to its end
local function ticks_for(axis, most)
  local ticks = { axis.is_logarithmic and 1 or 0 }
  local unit = 10 ^ math.floor(math.log(most / MOST_STEPS, 10))
  local steps = axis.is_time and TIME_STEPS or tables.map(ROUND_STEPS, function(step) return step * unit end)
  local step = tables.find(steps, function(candidate) return most / candidate <= MOST_STEPS end) or most / MOST_STEPS
  repeat
    table.insert(ticks, axis.is_logarithmic and 10 * ticks[#ticks] or #ticks * step)
  until ticks[#ticks] >= most * 0.9999
  return ticks
end

---@param axis Axis
---@param series Series[]
---@param coordinate integer 1 for x, 2 for y
---@param from number pixels
---@param to number
---@return fun(value: number): number place
---@return number[] ticks
local function scale_for(axis, series, coordinate, from, to)
  local most = 1
  for _, line in ipairs(series) do
    for _, point in ipairs(line.points) do
      most = math.max(most, point[coordinate])
    end
  end
  local ticks = ticks_for(axis, axis.most or most)
  local function warp(value) return axis.is_logarithmic and math.log(math.max(value, 1)) or value end
  return function(value) return from + (to - from) * warp(value) / warp(ticks[#ticks]) end, ticks
end

---@param title string
---@param height number
---@param shapes table
---@param legend? table
---@return Markup
local function figure(title, height, shapes, legend)
  local picture = element("svg", { viewBox = ("0 0 %d %d"):format(WIDTH, height), role = "img", shapes })
  return element("figure", { element("figcaption", { title }), picture, legend or {}, "\n" })
end

---@param title string
---@param across Axis
---@param up Axis
---@param series Series[]
---@return Markup
function charts.lines(title, across, up, series)
  local x_of, x_ticks = scale_for(across, series, 1, LEFT, RIGHT)
  local y_of, y_ticks = scale_for(up, series, 2, BOTTOM, TOP)
  local shapes = {
    element("text", { class = "middle", x = (LEFT + RIGHT) / 2, y = HEIGHT - 6, across.label }),
    element("text", { class = "middle", transform = "rotate(-90)", x = -(TOP + BOTTOM) / 2, y = 12, up.label }),
  }
  for _, tick in ipairs(x_ticks) do
    local label = (across.show or show_number)(tick)
    table.insert(shapes, element("text", { class = "middle", x = x_of(tick), y = BOTTOM + 18, label }))
  end
  for _, tick in ipairs(y_ticks) do
    local y = y_of(tick)
    table.insert(shapes, element("line", { class = "grid", x1 = LEFT, x2 = RIGHT, y1 = y, y2 = y }))
    table.insert(shapes, element("text", { class = "end", x = LEFT - 6, y = y + 4, (up.show or show_number)(tick) }))
  end

  local keys = {}
  for index, line in ipairs(series) do
    local colour = colour_of(line.colour or index)
    local points = tables.map(
      line.points,
      function(point) return ("%.1f,%.1f "):format(x_of(point[1]), y_of(point[2])) end
    )
    local class = (line.is_dashed or not line.colour and index > #PALETTE) and "dashed" or nil
    local hint = element("title", { line.name })
    table.insert(shapes, element("polyline", { class = class, stroke = colour, points = points, hint }))
    keys[index] = element("li", { element("i", { class = class, style = "border-color:" .. colour }), line.name })
  end
  return figure(title, HEIGHT, shapes, element("ul", keys))
end

---@param title string
---@param bars { name: string, value: number, text: string, low?: number, high?: number, colour?: integer }[]
---@param most number the value of a full bar
---@return Markup
function charts.bars(title, bars, most)
  local function x_of(value) return BAR_LEFT + (BAR_RIGHT - BAR_LEFT) * value / most end
  local shapes = tables.map(bars, function(bar, index)
    local y, fill = (index - 0.5) * BAR_HEIGHT, colour_of(bar.colour or 1)
    return {
      element("text", { class = "end", x = BAR_LEFT - 8, y = y + 4, bar.name }),
      element("rect", { class = "track", x = BAR_LEFT, y = y - 8, width = BAR_RIGHT - BAR_LEFT, height = 16 }),
      element("rect", { fill = fill, x = BAR_LEFT, y = y - 8, width = x_of(bar.value) - BAR_LEFT, height = 16 }),
      element("text", { x = BAR_RIGHT + 8, y = y + 4, bar.text }),
      bar.low and element("line", { class = "interval", x1 = x_of(bar.low), x2 = x_of(bar.high), y1 = y, y2 = y }),
    }
  end)
  return figure(title, #bars * BAR_HEIGHT, shapes)
end

return charts
