---@meta native.draw
-- Draws on the screen's canvas. Colours are 0xAARRGGBB. Shell only; bind_draw.c.

---@class StampOptions
---@field time? number seconds into its animation
---@field tint? integer
---@field scale? number
---@field angle? number
---@field mirrored? boolean
---@field additive? boolean

local draw = {}

---@param color? integer
function draw.clear(color) end

---@param options { shake?: boolean, numbers?: boolean, flashes?: boolean, own_opacity?: number }
function draw.world(options) end

---@param x number
---@param y number
---@param width number
---@param height number
---@param color? integer
function draw.rect(x, y, width, height, color) end

---Its middle goes at x and y.
---@param clip integer
---@param x number
---@param y number
---@param options? StampOptions
function draw.sprite(clip, x, y, options) end

---Stretches a sprite in nine slices.
---@param clip integer
---@param x number
---@param y number
---@param width number
---@param height number
---@param tint? integer
function draw.frame(clip, x, y, width, height, tint) end

---@param clip integer
---@return integer width
---@return integer height
---@return number seconds
function draw.measure_sprite(clip) end

---@param path string
---@param pixels integer
---@return integer font
function draw.font(path, pixels) end

---@param font integer
---@param text string
---@param x number
---@param y number
---@param color? integer
---@param outline? integer
function draw.text(font, text, x, y, color, outline) end

---@param font integer
---@param text string
---@return integer width
function draw.measure_text(font, text) end

---@param font integer
---@param text string
---@return integer? code_point the first that the font lacks
function draw.missing_character(font, text) end

---@return integer checksum differs for a different picture
function draw.checksum() end

---@param path string
---@return true? is_done
---@return string reason when it has failed
function draw.save_png(path) end

return draw
