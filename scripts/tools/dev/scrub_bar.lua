-- The bar that shows where in its recorded time the run is, and that can be dragged.

local app = require "ui.app"
local draw = require "native.draw"
local input = require "ui.input"
local paint = require "ui.paint"
local panel = require "tools.dev.panel"
local text = require "ui.text"
local time = require "core.time"

local scrub_bar = {
  ---The tick at which a loop is to begin, until its end is marked too.
  ---@type integer?
  mark = nil,
}

local STRIP, TRACK = paint.box(0, 303, app.WIDTH, 18), paint.box(196, 309, 388, 6)
local SPAN_TICKS = 3 * 60 * time.TICKS_PER_SECOND

---@param transport Transport
---@return integer first tick on the bar; a recording is shown whole
---@return integer last
local function range_of(transport)
  local _, last = transport:span()
  return transport.is_replay and 0 or math.max(last - SPAN_TICKS, 0), math.max(last, 1)
end

---@return boolean
function scrub_bar.is_pointed_at() return input.pointer.y >= STRIP.y and input.pointer.y < STRIP.y + STRIP.height end

---@param transport Transport
---@return number tick under the pointer
function scrub_bar.pointed_tick(transport)
  local first, last = range_of(transport)
  return first + (last - first) * math.min(math.max((input.pointer.x - TRACK.x) / TRACK.width, 0), 1)
end

---@param transport Transport
---@return string? words nil while the run simply goes on
local function state_of(transport)
  local doing = transport.loop and "pass " .. transport.loop.passes + 1
    or transport.is_replay and "recording"
    or transport.future.ticks > 0 and "again; move to take over"
    or scrub_bar.mark and "] ends the loop"
  local pace = transport.is_paused and "paused" or ("%gx"):format(transport.speed)
  return doing and pace .. " · " .. doing or pace ~= "1x" and pace or nil
end

---@param transport Transport
function scrub_bar.draw(transport)
  local words = state_of(transport)
  if not (words or input.device == "mouse" and scrub_bar.is_pointed_at()) then return end
  local first, last = range_of(transport)
  local function x_at(tick) return TRACK.x + TRACK.width * math.max(tick - first, 0) // (last - first) end
  local now, loop = transport:span(), transport.loop

  draw.rect(STRIP.x, STRIP.y, STRIP.width, STRIP.height, panel.BACKING)
  text.line(words or "1x", 6, STRIP.y + 2, { font = "small", color = paint.GOLD, width = TRACK.x - 12 })
  draw.rect(TRACK.x, TRACK.y, TRACK.width, TRACK.height, 0x50FFFFFF)
  draw.rect(TRACK.x, TRACK.y, x_at(now) - TRACK.x, TRACK.height, 0xC074D0F1)
  for _, moment in ipairs(transport.history.moments) do
    draw.rect(x_at(moment.mark.ticks), TRACK.y + TRACK.height, 1, 2, paint.DIM)
  end

  local from, to = loop and loop.start.mark.ticks or scrub_bar.mark, loop and loop.last or now
  if from then draw.rect(x_at(from), TRACK.y - 3, math.max(x_at(to) - x_at(from), 2), 2, paint.GOLD) end
  draw.rect(x_at(now) - 1, TRACK.y - 3, 3, TRACK.height + 6, paint.CREAM)
  local behind = (last - now) / time.TICKS_PER_SECOND
  local label = behind >= 60 and "-" .. time.format(behind) or behind > 0 and ("-%.2f s"):format(behind) or "now"
  text.line(label, app.WIDTH - 4, STRIP.y + 2, { font = "small", align = "right" })
end

return scrub_bar
