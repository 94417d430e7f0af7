local inn = require "inn"

local LEFT, WIDTH, PITCH, BOTTOM = 240, 160, 27, 336

---@param menu Menu
---@return Button[]
local function list_buttons(menu)
  local buttons = {
    { id = "start", text = "title.start", press = function() menu:open "hub" end },
    { id = "settings", text = "menu.settings", press = function() menu:open "settings" end },
    { id = "quit", text = "title.quit", press = function() menu:quit() end },
  }
  if menu.resumable then
    local text = { en = "Resume the night", ko = "이어 하기" }
    table.insert(buttons, 1, { id = "resume", text = text, press = function() menu:resume_run() end })
  end
  for index, button in ipairs(buttons) do
    button.x, button.y, button.width = LEFT, BOTTOM - (#buttons - index + 1) * PITCH, WIDTH
  end
  return buttons
end

return screen {
  name = { en = "The Hon: Joseon", ko = "혼: 조선" },
  framed = false,
  buttons = list_buttons,

  -- A night that has ended leads back to the inn.
  open = function(menu)
    if menu.result and not menu.resumable then menu:open "hub" end
  end,

  draw = function(canvas, menu)
    canvas:sprite { sprite = "scenes/title", x = 320, y = 180, scale = 2 }
    canvas:sprite { sprite = "scenes/logo", tag = menu.language, x = 150, y = 70 }
    local motto = { en = "The old heroes are light sleepers.", ko = "옛 영웅들은 잠귀가 밝다." }
    canvas:text { text = motto, x = 150, y = 118, align = "center", color = inn.CREAM, outline = inn.INK }
  end,
}
