-- Choosing where to go, and for how long. Mods' stages follow the game's own.

local inn = require "inn"

local DETAILS = { x = 256, y = 52, width = 372, height = 232 }

---@param menu Menu
---@param id string a stage that is listed
---@return string id of the one that would be played
local function chosen_stage(menu, id)
  for _, other in ipairs(load_data "is_long" and menu:list "stage" or {}) do
    if other == id .. "_long" then return other end
  end
  return id
end

---@param menu Menu
---@return Button[]
local function list_buttons(menu)
  local buttons = {}
  for _, id in ipairs(menu:list "stage") do
    local button = { id = id, text = menu:get("stage", id).name, disabled = not menu:is_unlocked("stage", id) }
    function button.press() menu:start_run { character = menu.data.character, stage = chosen_stage(menu, id) } end
    buttons[#buttons + 1] = not id:find "_long$" and button or nil
  end

  table.insert(buttons, {
    id = "length",
    text = { en = "Night", ko = "밤의 길이" },
    value = load_data "is_long" and { en = "30 minutes", ko = "30분" } or { en = "15 minutes", ko = "15분" },
    adjust = function() save_data("is_long", not load_data "is_long") end,
  })
  return buttons
end

---@param canvas Canvas
---@param menu Menu
---@param id string
local function draw_details(canvas, menu, id)
  local stage, is_open = menu:get("stage", id), menu:is_unlocked("stage", id)
  local middle, own = DETAILS.x + DETAILS.width / 2, id:match "^joseon:(.*)"
  canvas:panel(DETAILS)
  if own then
    canvas:sprite {
      sprite = "scenes/stage_" .. own,
      x = middle,
      y = 124,
      scale = 2,
      tint = not is_open and "#3A4466" or nil,
    }
  end
  if not is_open then canvas:sprite { sprite = "ui/lock", x = middle, y = 124, scale = 2 } end
  for level = 1, 5 do
    canvas:sprite {
      sprite = "ui/skull",
      x = middle + (level - 3) * 18,
      y = 192,
      tint = level > stage.difficulty and "#3A4466" or nil,
    }
  end

  local words = is_open and stage.text or not is_open and stage.unlock.text or ""
  local color = is_open and inn.CREAM or inn.RED
  canvas:paragraph {
    text = words,
    x = DETAILS.x + 24,
    y = 208,
    width = 324,
    height = 52,
    align = "center",
    color = color,
  }
end

return screen {
  name = { en = "Where to?", ko = "어디로 갈까" },
  framed = true,
  list = { x = 12, y = 56, width = 236, height = 228, row = 30 },
  buttons = list_buttons,

  open = function(menu) menu.data.shown = menu:list("stage")[1] end,
  update = function(menu) menu.data.shown = menu.focus and menu.focus:find ":" and menu.focus or menu.data.shown end,

  draw = function(canvas, menu)
    canvas:sprite { sprite = "scenes/map", x = 320, y = 180, scale = 2 }
    canvas:heading { en = "Where to?", ko = "어디로 갈까" }
    if menu.data.shown then draw_details(canvas, menu, menu.data.shown) end
  end,
}
