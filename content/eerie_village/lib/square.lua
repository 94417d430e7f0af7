-- The look that the screens of the village square share.

local square = {
  CREAM = "#EAD4AA",
  GOLD = "#FEE761",
  DIM = "#8B9BB4",
  GREEN = "#63C74D",
  INK = "#181425",
}

---@param canvas Canvas
---@param menu Menu
function square.purse(canvas, menu)
  local amount = tostring(menu.currency)
  local width = canvas:text { text = amount, x = 628, y = 14, font = "bold", align = "right", outline = square.INK }
  canvas:sprite { sprite = "ui/shard", x = 616 - width, y = 22 }
end

---@param canvas Canvas
---@param box ButtonBox
function square.plate(canvas, box)
  local sprite = box.focused and "ui/button_focus" or "ui/button"
  canvas:panel { sprite = sprite, x = box.x, y = box.y, width = box.width, height = box.height }
end

return square
