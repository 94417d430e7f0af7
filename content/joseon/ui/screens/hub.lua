local curses = require "curses"
local gear = require "gear"
local inn = require "inn"
local souls = require "souls"

local FEET = 256

local INHABITANTS = {
  { id = "granny", x = 80, name = { en = "Souls", ko = "영혼" } },
  { id = "smith", x = 200, name = { en = "Equipment", ko = "장비" } },
  { id = "shrine", x = 320, name = { en = "Shrine", ko = "사당" } },
  { id = "reaper", x = 440, name = { en = "Curses", ko = "저주" } },
  { id = "gumiho", x = 560, name = { en = "The fox", ko = "구미호" } },
}

---She comes to the inn once she has been beaten in the bamboo forest.
---@param menu Menu
---@param id string
---@return boolean
local function is_present(menu, id) return id ~= "gumiho" or menu.totals.bosses["joseon:gumiho"] ~= nil end

---@param menu Menu
---@param who table
---@return Button
local function visiting_button(menu, who)
  local is_here = is_present(menu, who.id)
  return {
    id = who.id,
    x = who.x - 44,
    y = FEET - 68,
    width = 88,
    height = 96,
    disabled = not is_here,
    press = function() menu:open(who.id) end,
    draw = function(canvas, box)
      local plate = { x = box.x, y = FEET + 4, width = box.width, height = 22, focused = box.focused }
      local sprite = "people/" .. who.id
      canvas:sprite { sprite = sprite, x = who.x, y = FEET - 32, scale = 2, tint = not is_here and "#18142590" or nil }
      canvas:plate(plate)
      local color = box.focused and inn.GOLD or inn.CREAM
      canvas:text { text = is_here and who.name or "? ? ?", x = who.x, y = FEET + 7, align = "center", color = color }
    end,
  }
end

---@param menu Menu
local function set_out(menu)
  menu:confirm_new_run(function() menu:open "characters" end)
end

---@param menu Menu
---@return Button[]
local function list_buttons(menu)
  local function bar_button(id, text, x, width, press)
    return { id = id, text = text, x = x, y = 316, width = width, press = press }
  end
  local buttons = {
    bar_button(
      "set_out",
      { en = "Into the night", ko = "밤길을 나선다" },
      244,
      152,
      function() set_out(menu) end
    ),
    bar_button("back", "menu.back", 12, 84, function() menu:close() end),
    bar_button("library", "title.library", 104, 132, function() menu:open "library" end),
    bar_button("achievements", "title.achievements", 404, 124, function() menu:open "achievements" end),
    bar_button("journal", "title.journal", 536, 92, function() menu:open "journal" end),
  }
  for _, who in ipairs(INHABITANTS) do
    table.insert(buttons, visiting_button(menu, who))
  end
  return buttons
end

return screen {
  name = { en = "The Inn on the Pass", ko = "고갯마루 주막" },
  framed = false,
  music = "hub",
  buttons = list_buttons,

  open = function(menu)
    local count = gear.unpack()
    if count > 0 then menu:toast({ en = "New equipment: {count}", ko = "새 장비 {count}개" }, { count = count }) end
  end,

  draw = function(canvas, menu)
    local soul, share, count = souls.chosen().id, curses.reward()
    local values = { soul = menu:get("weapon", soul).name, level = souls.level_of(soul), count = count }
    values.percent = math.floor(share * 100 + 0.5)
    local summary = {
      en = "Soul: {soul}, level {level}    Curses: {count} (+{percent}%)",
      ko = "영혼: {soul} Lv {level}    저주: {count}개 (+{percent}%)",
    }
    canvas:sprite { sprite = "scenes/hub", x = 320, y = 180, scale = 2 }
    canvas:heading { en = "The Inn on the Pass", ko = "고갯마루 주막" }
    canvas:text { text = summary, values = values, x = 320, y = 294, align = "center", outline = inn.INK }
    canvas:purse()
  end,
}
