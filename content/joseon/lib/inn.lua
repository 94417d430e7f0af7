-- The look that the inn's screens share: whoever is being visited on the left, and their business on the right.

local inn =
  { CREAM = "#EAD4AA", GOLD = "#FEE761", DIM = "#8B9BB4", GREEN = "#63C74D", RED = "#F6757A", INK = "#181425" }

---@param canvas Canvas
---@param who string
---@param words Text what they say
---@param values? table
function inn.host(canvas, who, words, values)
  canvas:sprite { sprite = "scenes/hub", x = 320, y = 180, scale = 2, tint = "#5A6988" }
  canvas:panel { x = 8, y = 176, width = 188, height = 148 }
  canvas:icon { sprite = "people/" .. who .. "_portrait", x = 102, y = 114, size = 128 }
  canvas:paragraph { text = words, values = values, x = 28, y = 194, width = 148, height = 114, color = inn.CREAM }
end

---Completes the definition of a screen in which someone is visited.
---@param fields table a screen's, with `who`, and `speak` for what they say
---@return ScreenDef
function inn.visit(fields)
  local who, speak, draw = fields.who, fields.speak, fields.draw
  fields.who, fields.speak, fields.music = nil, nil, "hub"
  function fields.draw(canvas, menu)
    inn.host(canvas, who, speak(menu))
    canvas:heading(fields.name)
    canvas:purse()
    if draw then draw(canvas, menu) end
  end
  return fields
end

return inn
