local curses = require "curses"
local inn = require "inn"

---@param canvas Canvas
---@param box ButtonBox
---@param curse Curse
local function draw_curse(canvas, box, curse)
  local is_on, x = curses.in_force()[curse.id], box.x + 46
  canvas:plate(box)
  canvas:icon { sprite = "curses/" .. curse.id, x = box.x + 24, y = box.y + 21, tint = not is_on and "#5A6988" or nil }
  canvas:text { text = curse.name, x = x, y = box.y + 5, font = "bold", color = is_on and inn.RED or inn.CREAM }
  canvas:text { text = curse.text, x = x, y = box.y + 23, font = "small", color = inn.DIM, width = box.width - 56 }
  canvas:text {
    text = is_on and { en = "Borne: +{percent}% flames", ko = "받는 중: 혼백 +{percent}%" } or "+{percent}%",
    values = { percent = math.floor(curse.reward * 100 + 0.5) },
    x = box.x + box.width - 12,
    y = box.y + 5,
    align = "right",
    color = is_on and inn.GOLD or inn.DIM,
  }
end

---@param menu Menu
---@return Text
---@return table?
local function speak(menu)
  local holds, lines = curses.in_force(), {}
  for _, combination in ipairs(curses.COMBINATIONS) do
    if holds[combination.id] then
      table.insert(lines, menu:words(combination.name) .. ": " .. menu:words(combination.text))
    end
  end
  if lines[1] then return table.concat(lines, "\n") end
  return {
    en = "Not your turn yet. But I pay well for a worse night. Some of these keep strange company in threes.",
    ko = "아직 네 차례는 아니다. 허나 더 험한 밤에는 값을 후히 쳐주지. 셋이 모이면 묘해지는 것들도 있고.",
  }
end

return screen(inn.visit {
  name = { en = "The Reaper's Curses", ko = "저승사자의 저주" },
  who = "reaper",
  list = { x = 204, y = 52, width = 424, height = 272, row = 43 },
  speak = speak,

  buttons = function()
    local buttons = {}
    for index, curse in ipairs(curses.ALL) do
      buttons[index] = {
        id = curse.id,
        press = function() curses.toggle(curse.id) end,
        draw = function(canvas, box) draw_curse(canvas, box, curse) end,
      }
    end
    return buttons
  end,
})
