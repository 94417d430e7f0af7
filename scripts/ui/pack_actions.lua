-- The buttons that packs declare: their presses, which go to the run, and their places on the HUD for a mouse.

local app = require "ui.app"
local input = require "ui.input"
local paint = require "ui.paint"
local text = require "ui.text"

local pack_actions = {}

local FIRST = paint.box(526, 332, 80, 22)
local UPWARD = -60

---@param index integer
---@return Box
local function box_of(index) return paint.box(FIRST.x, FIRST.y - (index - 1) * 24, FIRST.width, FIRST.height) end

---@param index integer
---@return boolean
local function is_pointed_at(index)
  local box, pointer = box_of(index), input.pointer
  return pointer.x >= box.x and pointer.x < box.x + box.width and pointer.y >= box.y and pointer.y < box.y + box.height
end

---@return boolean is_on_button so that the pointer's press is not a step
function pack_actions.has_pointer()
  for index in ipairs(app.registry():list "action") do
    if is_pointed_at(index) then return true end
  end
  return false
end

---Tells the run of each that has gone down or up since it was last told. With keys or a mouse, up is a jump too.
---@param session Session
---@param down integer the direction's, from -127 to 127
function pack_actions.send(session, down)
  local declared = app.registry():list "action"
  if not declared[1] then return end
  local held = session:ask "held_actions"
  local side_view = app.definition("stage", (session:ask "stage")).side_view
  local pushed = side_view and input.device ~= "button" and down < UPWARD and side_view.jump
  for index, action in ipairs(declared) do
    local is_down = input.is_held(action.id) or action.id == pushed or input.is_pointer_down and is_pointed_at(index)
    if is_down ~= (held[action.id] == true) then session:command("act", action.id, is_down) end
  end
end

---@param status table
function pack_actions.draw(status)
  for index, action in ipairs(app.registry():list "action") do
    local box, is_prompted = box_of(index), status.prompted[action.id]
    paint.frame(is_prompted and "button_focus" or "button", box)
    local style = { font = "small", align = "center", color = is_prompted and paint.GOLD or paint.DIM, width = 70 }
    text.line(text.pick(action.name), box.x + box.width / 2, box.y + 4, style)
  end
end

return pack_actions
