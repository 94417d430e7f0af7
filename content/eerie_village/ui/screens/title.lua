local square = require "square"

local LEFT, WIDTH, PITCH, BOTTOM = 240, 160, 27, 354
local LOGO_X = 210

---@param menu Menu
---@return Button[]
local function list_buttons(menu)
  local buttons = {
    { id = "start", text = "title.start", press = function() menu:open "hub" end },
    { id = "settings", text = "menu.settings", press = function() menu:open "settings" end },
    { id = "quit", text = "title.quit", press = function() menu:quit() end },
  }
  if menu.resumable then
    table.insert(buttons, 1, { id = "resume", text = "village.resume", press = function() menu:resume_run() end })
  end
  for index, button in ipairs(buttons) do
    button.x, button.y, button.width = LEFT, BOTTOM - (#buttons - index + 1) * PITCH, WIDTH
  end
  return buttons
end

return screen {
  name = { en = "Eerie Village", ko = "기묘한 고을" },
  framed = false,
  buttons = list_buttons,

  -- A run that has ended leads back to the square.
  open = function(menu)
    if menu.result and not menu.resumable then menu:open "hub" end
  end,

  draw = function(canvas, menu)
    canvas:sprite { sprite = "scenes/title", x = 320, y = 180, scale = 2 }
    canvas:sprite { sprite = "scenes/logo", tag = menu.language, x = LOGO_X, y = 66 }
    canvas:text {
      text = "village.motto",
      x = LOGO_X,
      y = 114,
      align = "center",
      color = square.CREAM,
      outline = square.INK,
    }
  end,
}
