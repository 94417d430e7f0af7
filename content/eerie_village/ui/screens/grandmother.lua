-- The shaman grandmother, who sells the traits.

local square = require "square"

local PIP_PITCH = 7

---@param canvas Canvas
---@param box ButtonBox
---@param menu Menu
---@param trait table
local function draw_trait(canvas, box, menu, trait)
  local level, middle = menu:upgrade_level(trait.id), box.y + box.height // 2
  local name_color = box.focused and square.GOLD or square.CREAM
  canvas:plate(box)
  canvas:icon { sprite = trait.icon, x = box.x + 19, y = middle, size = 16 }
  canvas:text { text = trait.name, x = box.x + 34, y = middle - 8, width = 116, color = name_color }

  local effect = menu:describe("upgrade", trait.id)
  canvas:text { text = effect, x = box.x + 154, y = middle - 7, width = 160, font = "small", color = square.GREEN }
  for pip = 1, #trait.costs do
    local sprite = pip <= level and "ui/pip_full" or "ui/pip_empty"
    canvas:sprite { sprite = sprite, x = box.x + 316 + PIP_PITCH * pip, y = middle }
  end

  local price = trait.costs[level + 1]
  canvas:text {
    text = price and tostring(price) or "altar.top",
    x = box.x + box.width - 12,
    y = middle - 8,
    align = "right",
    color = not price and square.GOLD or price > menu.currency and square.DIM or square.CREAM,
  }
end

---@param menu Menu
---@param id string
---@return false?
local function buy(menu, id)
  if not menu:buy_upgrade(id) then return false end
  menu:sound "purchase"
end

---@param menu Menu
---@return Text
local function speech_of(menu)
  for _, id in ipairs(menu:list "upgrade") do
    if id == menu.focus then return menu:get("upgrade", id).text end
  end
  return "village.farewell"
end

local NAME = { en = "The Shaman Grandmother", ko = "무당 할머니" }

return screen {
  name = NAME,
  music = "village",
  list = { x = 204, y = 52, width = 424, height = 272, row = 32 },

  buttons = function(menu)
    local buttons = {}
    for index, id in ipairs(menu:list "upgrade") do
      buttons[index] = {
        id = id,
        press = function() return buy(menu, id) end,
        draw = function(canvas, box) draw_trait(canvas, box, menu, menu:get("upgrade", id)) end,
      }
    end
    return buttons
  end,

  draw = function(canvas, menu)
    canvas:sprite { sprite = "scenes/hub", x = 320, y = 180, scale = 2, tint = "#5A6988" }
    canvas:heading(NAME)
    canvas:purse()
    canvas:icon { sprite = "people/grandmother_portrait", x = 102, y = 114, size = 128 }
    canvas:panel { x = 8, y = 176, width = 188, height = 148 }
    canvas:paragraph { text = speech_of(menu), x = 28, y = 194, width = 148, height = 114, color = square.CREAM }
  end,
}
