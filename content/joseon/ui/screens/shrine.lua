local inn = require "inn"

---@param canvas Canvas
---@param box ButtonBox
---@param menu Menu
---@param upgrade table
local function draw_upgrade(canvas, box, menu, upgrade)
  local level, y = menu:upgrade_level(upgrade.id), box.y + 5
  local price = upgrade.costs[level + 1]
  canvas:plate(box)
  canvas:icon { sprite = upgrade.icon, x = box.x + 17, y = y + 8, size = 16 }
  canvas:text { text = upgrade.name, x = box.x + 30, y = y, width = 150, color = box.focused and inn.GOLD or inn.CREAM }
  canvas:text {
    text = menu:describe("upgrade", upgrade.id),
    x = box.x + 184,
    y = y + 1,
    width = 112,
    font = "small",
    color = inn.GREEN,
  }
  for pip = 1, #upgrade.costs do
    canvas:sprite { sprite = pip <= level and "ui/pip_full" or "ui/pip_empty", x = box.x + 294 + 7 * pip, y = y + 8 }
  end
  local color = not price and inn.GOLD or price > menu.currency and inn.RED or inn.CREAM
  canvas:text {
    text = price and tostring(price) or "altar.top",
    x = box.x + box.width - 10,
    y = y,
    align = "right",
    color = color,
  }
end

---@param menu Menu
---@param id string
---@return false?
local function offer(menu, id)
  if not menu:buy_upgrade(id) then return false end
  menu:sound "purchase"
end

return screen(inn.visit {
  name = { en = "The Shrine", ko = "사당" },
  who = "shrine",
  list = { x = 204, y = 52, width = 424, height = 272, row = 25 },

  speak = function(menu)
    local is_upgrade = menu.focus and menu.focus:find ":"
    return is_upgrade and menu:get("upgrade", menu.focus).text or { en = "Go well.", ko = "잘 다녀오너라." }
  end,

  buttons = function(menu)
    local buttons = {}
    for index, id in ipairs(menu:list "upgrade") do
      buttons[index] = {
        id = id,
        press = function() return offer(menu, id) end,
        draw = function(canvas, box) draw_upgrade(canvas, box, menu, menu:get("upgrade", id)) end,
      }
    end
    return buttons
  end,
})
