-- The Canvas object, with which packs' HUD elements and screens draw.

local api = require "core.api"
local app = require "ui.app"
local arrows = require "ui.arrows"
local draw = require "native.draw"
local input = require "ui.input"
local paint = require "ui.paint"
local text = require "ui.text"

local methods = {}

---@param options table
---@return integer width
function methods.text(_, options)
  return text.line(text.pick(options.text, options.values), options.x, options.y, options)
end

---@param options table
---@return number height
function methods.paragraph(_, options)
  local words = text.pick(options.text, options.values)
  return text.paragraph(words, options, options)
end

---@param words table<string, string>
---@param y? number
function methods.heading(_, words, y) paint.heading(text.pick(words), y or 6) end

---@param options table
function methods.rect(_, options) draw.rect(options.x, options.y, options.width, options.height, options.color) end

---@param options table
function methods.panel(_, options)
  local clip = options.sprite and paint.clip(options.sprite) or paint.ui "panel"
  draw.frame(clip, options.x, options.y, options.width, options.height, options.tint)
end

---@param options table
function methods.plate(_, options) paint.frame(options.focused and "button_focus" or "button", options) end

function methods.purse() paint.counter("shard", app.progress and app.progress.profile.currency or 0, 628, 14) end

---@param options table
function methods.bar(_, options) paint.bar(options, options.share, options.color) end

---@param options table
function methods.sprite(_, options)
  draw.sprite(paint.clip(options.sprite, options.tag and options.tag .. "|*"), options.x, options.y, {
    time = options.time or app.seconds(),
    tint = options.tint,
    scale = options.scale,
    angle = options.angle,
    mirrored = options.mirrored,
    additive = options.additive,
  })
end

---@param options table
function methods.icon(_, options) paint.icon(options.sprite, options.x, options.y, options.size, options.tint) end

---@param action string
---@return string
function methods.binding(_, action) return input.prompt(action) end

---@param place Point
---@return Point
function methods.to_screen(_, place)
  if not app.session then error("to_screen can only be used during a run", 0) end
  local x, y = arrows.on_screen(place.x, place.y)
  return { x = x, y = y }
end

return api.class("Canvas", { getters = { time = app.seconds }, methods = methods }) {}
