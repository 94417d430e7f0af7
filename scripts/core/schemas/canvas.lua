-- What a pack's HUD elements and screens draw with.

local common = require "core.schemas.common"
local data = require "core.schemas.data"
local tables = require "core.tables"
local types = require "core.types"

local optional, required = types.optional, types.required
local PIXELS = types.number(-2000, 2000)

local PLACE = { x = required(PIXELS, "From the screen's left"), y = required(PIXELS, "From the screen's top") }
local BOX = tables.merged(PLACE, {
  width = required(types.number(0, 2000), "Pixels"),
  height = required(types.number(0, 2000), "Pixels"),
})
local COLOR = { color = optional(types.color, "Its colour", 0xFFFFF4D6) }
local WORDS = {
  text = required(types.text, "The words, or their key in `locale/`"),
  values = optional(types.table, "For its `{placeholders}`; `count` chooses the plural form"),
  font = optional(types.choice("small", "body", "bold", "large", "title"), "Its size", "body"),
  align = optional(types.choice("left", "center", "right"), "What `x` is, or how lines lie in their box", "left"),
  outline = optional(types.color, "A line round each letter"),
}

---@param class string
---@param ... table<string, Type>
---@return ArgumentSchema
local function options(class, ...) return { "options", types.record(class, tables.merged(...)) } end

---@type ClassSchema
return {
  doc = "The screen, 640 by 360 pixels, as code in `ui/` sees it.",
  fields = { time = { "number", "Seconds since the window opened" } },
  methods = {
    text = {
      doc = "Writes a line, and returns its width.",
      returns = "integer",
      options("CanvasText", PLACE, COLOR, WORDS, {
        width = optional(types.number(8, 2000), "The room that it has; what is longer is shrunk, then cut"),
      }),
    },
    paragraph = {
      doc = "Fills a box with lines, and returns the height that they took.",
      returns = "number",
      options("CanvasParagraph", BOX, COLOR, WORDS),
    },
    heading = { doc = "Writes a centred title.", { "text", types.text }, { "y", PIXELS, optional = true } },
    binding = {
      doc = "What to press for an action, on the device in use.",
      returns = "string",
      { "action", types.id "action" },
    },
    to_screen = { doc = "Where a place on the map is on the screen.", returns = "Point", { "place", types.point } },
    icon = {
      doc = "Draws a picture no larger than a size, with its middle at the place.",
      options("CanvasIcon", PLACE, {
        sprite = required(common.sprite, "Which"),
        size = optional(types.number(1, 360), "Pixels", 32),
        tint = common.look.tint,
      }),
    },
    rect = { doc = "Fills a rectangle.", options("CanvasRect", BOX, COLOR) },
    panel = {
      doc = "Draws a framed panel, as the game's own screens have.",
      options("CanvasPanel", BOX, {
        sprite = optional(common.sprite, "Stretched in nine slices instead of the usual frame"),
        tint = common.look.tint,
      }),
    },
    plate = {
      doc = "Draws a button's plate. It takes the box that a button's `draw` is handed.",
      { "box", data.ButtonBox },
    },
    purse = { doc = "Shows the profile's currency in the top right corner." },
    bar = {
      doc = "Draws a bar that is partly full. Its frame takes 3 pixels of each side.",
      options("CanvasBar", BOX, COLOR, { share = required(common.any_number, "From 0 to 1") }),
    },
    sprite = {
      doc = "Draws a picture, with its middle at the place.",
      options("CanvasSprite", PLACE, {
        sprite = required(common.sprite, "Which"),
        scale = optional(types.number(0, 16), "Its size", 1),
        tag = optional(types.string, "Which of its animations"),
        time = optional(common.amount, "Seconds into it; by default the canvas's"),
        angle = optional(types.number(-1e6, 1e6), "Degrees"),
        mirrored = optional(types.boolean, "Faces the other way"),
        additive = common.look.additive,
        tint = common.look.tint,
      }),
    },
  },
}
