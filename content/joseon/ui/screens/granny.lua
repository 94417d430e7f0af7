local inn = require "inn"
local souls = require "souls"

---@param canvas Canvas
---@param box ButtonBox
---@param soul table
---@param weapon table
local function draw_soul(canvas, box, soul, weapon)
  local level, share = souls.level_of(soul.id)
  local x, right, is_chosen = box.x + 74, box.x + box.width - 12, souls.chosen() == soul
  canvas:plate(box)
  canvas:icon {
    sprite = weapon.icon,
    x = box.x + 36,
    y = box.y + 33,
    size = 64,
    tint = not is_chosen and "#8B9BB4" or nil,
  }
  canvas:text { text = weapon.name, x = x, y = box.y + 5, font = "bold", color = is_chosen and inn.GOLD or inn.CREAM }
  canvas:text { text = "hud.level", values = { level = level }, x = right - 86, y = box.y + 5, align = "right" }
  canvas:bar { x = right - 80, y = box.y + 8, width = 80, height = 10, share = share, color = "#0099DB" }
  canvas:paragraph { text = weapon.text, x = x, y = box.y + 21, width = right - x, height = 26, font = "small" }

  local values = { amount = ("%g"):format(soul.each * level) }
  canvas:text { text = soul.gift, values = values, x = x, y = box.y + 47, font = "small", color = inn.GREEN }
  if not is_chosen then return end
  local words = { en = "Comes with you", ko = "동행 중" }
  canvas:text { text = words, x = right, y = box.y + 47, font = "small", align = "right", color = inn.GOLD }
end

return screen(inn.visit {
  name = { en = "Granny's Souls", ko = "할멈의 영혼들" },
  who = "granny",
  list = { x = 204, y = 52, width = 424, height = 272, row = 66 },

  speak = function()
    return {
      en = "Take one along, they do so like an outing. Call when he is ready, and he grows the more for it.",
      ko = "한 분 모시고 가거라, 나들이를 퍽 좋아하셔. 기운이 차거든 불러 드리고. 부를수록 강해지신단다.",
    }
  end,

  buttons = function(menu)
    local buttons = {}
    for index, soul in ipairs(souls.ALL) do
      buttons[index] = {
        id = soul.id,
        press = function() save_data("soul", soul.id) end,
        draw = function(canvas, box) draw_soul(canvas, box, soul, menu:get("weapon", soul.id)) end,
      }
    end
    return buttons
  end,
})
