-- The village square, where every run begins and ends. Places are those of the picture scenes/hub, doubled.

local square = require "square"

local GROUND, CAPTION_Y, BAR_Y = 272, 281, 328
local GRANDMOTHER_X, EXORCIST_X = 140, 300
local STAGES = { "village_edge", "mountain_temple", "bone_valley", "ruined_house", "graveyard" }
-- The foot of each lantern on the road: one for each stage's boss.
local LANTERNS = {
  { x = 430, y = 272 },
  { x = 482, y = 260 },
  { x = 526, y = 246 },
  { x = 570, y = 230 },
  { x = 614, y = 212 },
}

---@return integer count the most bosses beaten in one run
local function lanterns_lit()
  local furthest = tonumber(load_data "furthest") or 0
  return math.floor(math.max(0, math.min(furthest, #LANTERNS)))
end

---@param canvas Canvas
---@param menu Menu
local function draw_road(canvas, menu)
  local lit = lanterns_lit()
  for index, foot in ipairs(LANTERNS) do
    local tag, time = index <= lit and "lit" or "dark", canvas.time + index * 0.17
    canvas:sprite { sprite = "scenes/lantern", tag = tag, time = time, x = foot.x, y = foot.y - 32, scale = 2 }
  end

  local values = { lit = lit, total = #LANTERNS, stage = menu:get("stage", STAGES[math.min(lit + 1, #STAGES)]).name }
  local color = lit > 0 and square.GOLD or square.DIM
  canvas:text { text = "village.lanterns", values = values, x = 628, y = CAPTION_Y, align = "right", color = color }
  if lit == 0 then return end
  canvas:text { text = "village.furthest", values = values, x = 350, y = CAPTION_Y, align = "center", color = color }
end

---@param canvas Canvas
---@param box ButtonBox
local function draw_grandmother(canvas, box)
  canvas:sprite { sprite = "people/grandmother", x = GRANDMOTHER_X, y = GROUND - 26, scale = 2 }
  canvas:plate({ x = box.x, y = CAPTION_Y - 3, width = box.width, height = 22, focused = box.focused })
  local color = box.focused and square.GOLD or square.CREAM
  canvas:text { text = "village.traits", x = GRANDMOTHER_X, y = CAPTION_Y, align = "center", color = color }
end

---@param menu Menu
local function set_out(menu)
  menu:confirm_new_run(function() menu:start_run() end)
end

---@param menu Menu
---@return Button[]
local function list_buttons(menu)
  local buttons = {
    { id = "set_out", text = "village.set_out", x = 240, y = BAR_Y, press = function() set_out(menu) end },
    { id = "back", text = "menu.back", x = 12, y = BAR_Y, width = 84, press = function() menu:close() end },
    {
      id = "grandmother",
      x = GRANDMOTHER_X - 56,
      y = GROUND - 54,
      width = 112,
      height = 82,
      press = function() menu:open "grandmother" end,
      draw = draw_grandmother,
    },
  }
  if menu.resumable then
    local function resume() menu:resume_run() end
    table.insert(
      buttons,
      1,
      { id = "resume", text = "village.resume", x = 104, y = BAR_Y, width = 128, press = resume }
    )
  end
  return buttons
end

return screen {
  name = { en = "The Village Square", ko = "고을 마당" },
  framed = false,
  music = "village",
  buttons = list_buttons,

  draw = function(canvas, menu)
    canvas:sprite { sprite = "scenes/hub", x = 320, y = 180, scale = 2 }
    canvas:sprite { sprite = "characters/exorcist", tag = "idle", x = EXORCIST_X, y = GROUND - 22, scale = 2 }
    draw_road(canvas, menu)
    canvas:purse()

    local news = "village.news." .. lanterns_lit()
    canvas:text { text = news, x = 300, y = 14, align = "center", color = square.CREAM, outline = square.INK }
    local keys = { jump = canvas:binding "jump" }
    canvas:text { text = "village.controls", values = keys, x = 320, y = 307, width = 616, align = "center" }
  end,
}
