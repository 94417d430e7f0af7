-- The overlay that draws a stage's timeline: what it keeps alive and spawns over time, and its single events.

local app = require "ui.app"
local curves = require "rules.curves"
local draw = require "native.draw"
local paint = require "ui.paint"
local panel = require "tools.dev.panel"
local text = require "ui.text"
local time = require "core.time"

local chart = {}

local BOX, PLOT = paint.box(4, 196, 632, 104), paint.box(12, 226, 616, 58)
local ALIVE, RATE, GROUP, SCRIPT = 0x9074D0F1, paint.MINT, 0xFFFF9F43, paint.WITCH
local SHORTEST_SECONDS = 120

---@param stage Definition
---@return number seconds that the chart spans
local function length_of(stage)
  local latest = SHORTEST_SECONDS
  for _, entry in ipairs(stage.timeline) do
    latest = math.max(latest, (entry.at or entry.to or entry.from) * 1.05)
  end
  return math.ceil(latest / 60) * 60
end

---@param stage Definition
---@param field "keep_alive"|"per_second"
---@return number[] totals for each column of pixels
---@return number largest
local function series_of(stage, field)
  local totals, largest, length = {}, 0, length_of(stage)
  for column = 1, PLOT.width do
    local seconds, total = (column - 0.5) / PLOT.width * length, 0
    for _, entry in ipairs(stage.timeline) do
      local to = entry.to or math.huge
      if entry[field] and seconds >= entry.from and seconds < to then
        local amount = curves.ramp(entry[field], (seconds - entry.from) / (to - entry.from))
        total = total + amount * (field == "per_second" and entry.count or 1)
      end
    end
    totals[column], largest = total, math.max(largest, total)
  end
  return totals, largest
end

---@type { stage?: Definition, alive: number[], most_alive: number, rates: number[], top_rate: number }
local plotted = { alive = {}, most_alive = 0, rates = {}, top_rate = 0 }

local function draw_series()
  local bottom = PLOT.y + PLOT.height
  for column = 1, PLOT.width do
    local height = math.ceil(PLOT.height * plotted.alive[column] / math.max(plotted.most_alive, 1))
    draw.rect(PLOT.x + column - 1, bottom - height, 1, height, ALIVE)
    local rise = PLOT.height * plotted.rates[column] / math.max(plotted.top_rate, 0.01)
    if rise > 0 then draw.rect(PLOT.x + column - 1, bottom - rise, 1, 2, RATE) end
  end

  local x = PLOT.x
  for _, key in ipairs {
    { ("kept alive, up to %.0f"):format(plotted.most_alive), ALIVE | 0xFF000000 },
    { ("spawns a second, up to %.3g"):format(plotted.top_rate), RATE },
    { "group", GROUP },
    { "script", SCRIPT },
    { "boss", paint.BLOOD },
  } do
    if not key[1]:find "up to 0$" then
      x = x + 14 + text.line(key[1], x, BOX.y + 2, { font = "small", color = key[2] })
    end
  end
end

---@param entry table
---@param x number
local function draw_event(entry, x)
  local height = entry.boss and PLOT.height or entry.spawn and math.min(4 + entry.count // 3, PLOT.height) or 8
  if entry.at then
    draw.rect(
      x,
      PLOT.y + PLOT.height - height,
      2,
      height,
      entry.boss and paint.BLOOD or entry.spawn and GROUP or SCRIPT
    )
  end
  local label = entry.bookmark or entry.boss and entry.boss:match "[^:]*$"
  if label then text.line(label, x, PLOT.y - 13, { font = "small", align = "center" }) end
end

function chart.draw()
  local stage = app.registry():get("stage", (app.session:ask "stage"))
  if not stage then return end
  if plotted.stage ~= stage then
    plotted.alive, plotted.most_alive = series_of(stage, "keep_alive")
    plotted.rates, plotted.top_rate = series_of(stage, "per_second")
    plotted.stage = stage
  end
  local length = length_of(stage)
  local function x_at(seconds) return PLOT.x + PLOT.width * math.min(seconds / length, 1) end

  draw.rect(BOX.x, BOX.y, BOX.width, BOX.height, panel.BACKING)
  for seconds = 0, length - 1, math.ceil(length / 12 / 60) * 60 do
    draw.rect(x_at(seconds), PLOT.y, 1, PLOT.height + 3, 0x30FFFFFF)
    text.line(time.format(seconds), x_at(seconds), PLOT.y + PLOT.height + 2, { font = "small", color = paint.DIM })
  end
  draw_series()
  for _, entry in ipairs(stage.timeline) do
    draw_event(entry, x_at(entry.at or entry.from))
  end
  draw.rect(x_at(app.session:ask("status").seconds), PLOT.y - 2, 1, PLOT.height + 4, paint.WHITE)
end

return chart
