-- The inventory: what is worn, above the bag. The button between them says whether a press wears a piece or melts it.

local gear = require "gear"
local gear_names = require "gear_names"
local inn = require "inn"

local LEFT, CELL, COLUMNS = 208, 42, 10
local WORN_TOP, BAG_TOP = 66, 138
local DETAILS = { x = 204, y = 268, width = 424, height = 74 }

---@param canvas Canvas
---@param box ButtonBox
---@param item? Gear
local function draw_cell(canvas, box, item)
  canvas:plate(box)
  if not item then return end
  canvas:rect {
    x = box.x + 5,
    y = box.y + box.height - 6,
    width = box.width - 10,
    height = 2,
    color = gear.COLORS[item.grade],
  }
  canvas:icon { sprite = ("gear/%s_%d"):format(item.slot, item.grade), x = box.x + 20, y = box.y + 19 }
end

---@param id string
---@param index integer its place in rows of cells
---@param top number
---@param item? Gear
---@param press function
---@return Button
local function cell(id, index, top, item, press)
  return {
    id = id,
    x = LEFT + (index - 1) % COLUMNS * CELL,
    y = top + (index - 1) // COLUMNS * CELL,
    width = CELL - 2,
    height = CELL - 2,
    press = press,
    draw = function(canvas, box) draw_cell(canvas, box, item) end,
  }
end

---@param menu Menu
---@param slot string
---@return false?
local function reforge(menu, slot)
  if not gear.reforge(slot) then return false end
  menu:sound "anvil"
  menu:unlock("achievement", "smith")
  if gear.count_worn(gear.LEGENDARY) == #gear.SLOTS then menu:unlock("achievement", "full_set") end
end

---Melting what is rare asks first.
---@param menu Menu
---@param index integer
local function use(menu, index)
  if not menu.data.is_melting then return gear.wear(index) end
  if gear.bag()[index].grade < 4 then return gear.melt(index) end
  menu:confirm(
    { en = "Melt this down for good?", ko = "이 장비를 정말 녹일까요?" },
    function() gear.melt(index) end
  )
end

---@param menu Menu
---@return Button[]
local function list_buttons(menu)
  local buttons, worn = {}, gear.worn()
  for index, slot in ipairs(gear.SLOTS) do
    buttons[index] = cell(slot, index, WORN_TOP, worn[slot], function() return reforge(menu, slot) end)
  end
  table.insert(buttons, {
    id = "mode",
    text = menu.data.is_melting and { en = "Bag: melt", ko = "가방: 녹이기" }
      or { en = "Bag: wear", ko = "가방: 착용" },
    x = LEFT,
    y = BAG_TOP - 28,
    width = 124,
    press = function() menu.data.is_melting = not menu.data.is_melting end,
  })
  for index, item in ipairs(gear.bag()) do
    table.insert(buttons, cell("bag " .. index, index, BAG_TOP, item, function() use(menu, index) end))
  end
  return buttons
end

---@param menu Menu
---@return Gear? item in focus
---@return boolean is_worn
local function focused_item(menu)
  local index = tonumber((menu.focus or ""):match "^bag (%d+)")
  return index and gear.bag()[index] or gear.worn()[menu.focus or ""], index == nil
end

---@param menu Menu
---@param item Gear
---@return string
local function effects_of(menu, item)
  local parts = {}
  for index, effect in ipairs(gear.effects_of(item)) do
    parts[index] = ("%s +%g%%"):format(menu:get("stat", effect.stat).name, effect.percent)
  end
  return table.concat(parts, ", ")
end

---@param canvas Canvas
---@param menu Menu
local function draw(canvas, menu)
  local iron = { en = "Iron: {count}", ko = "쇠: {count}" }
  canvas:text {
    text = iron,
    values = { count = gear.iron() },
    x = 626,
    y = 78,
    font = "bold",
    align = "right",
    outline = inn.INK,
  }
  canvas:text {
    text = ("%d / %d"):format(#gear.bag(), gear.BAG_SIZE),
    x = 626,
    y = BAG_TOP - 22,
    align = "right",
    outline = inn.INK,
  }
  canvas:text { text = { en = "Worn", ko = "착용 중" }, x = LEFT, y = WORN_TOP - 17, outline = inn.INK }

  local item, is_worn = focused_item(menu)
  if not item then return end
  local x, y, width = DETAILS.x + 20, DETAILS.y + 13, DETAILS.width - 40
  local name = ("%s (%s)"):format(menu:words(gear_names.of(item)), menu:words(gear_names.GRADES[item.grade]))
  canvas:panel(DETAILS)
  canvas:text { text = name, x = x, y = y, font = "bold", color = gear.COLORS[item.grade], width = width }
  canvas:text { text = effects_of(menu, item), x = x, y = y + 18, font = "small", color = inn.GREEN, width = width }

  local rival = not is_worn and gear.worn()[item.slot]
  local words, values =
    { en = "Worn now: {effects}", ko = "지금 착용: {effects}" }, { effects = rival and effects_of(menu, rival) }
  if rival then
    canvas:text { text = words, values = values, x = x, y = y + 33, font = "small", color = inn.DIM, width = width }
  end
end

---@param menu Menu
---@return Text
---@return table?
local function speak(menu)
  local item, is_worn = focused_item(menu)
  if item and is_worn and item.grade == gear.LEGENDARY then
    return {
      en = "I could not better that. Nobody could.",
      ko = "그건 나도 더는 못 벼리네. 누구도 못 해.",
    }
  elseif item and is_worn then
    local words =
      { en = "I can raise that a grade for {count} iron.", ko = "쇠 {count}개면 한 등급 올려 주지." }
    return words, { count = gear.REFORGING[item.grade] }
  elseif item then
    local words = {
      en = "Wear it, or I will melt it into {count} iron.",
      ko = "입든가, 아니면 녹여서 쇠 {count}개로 해 주지.",
    }
    return words, { count = gear.IRON[item.grade] }
  end
  return {
    en = "The big ones drop things. Bring them here. What you do not wear is iron.",
    ko = "큰 놈들은 뭘 떨어뜨리지. 이리 가져오게. 안 입는 건 다 쇠야.",
  }
end

return screen(inn.visit {
  name = { en = "The Smithy", ko = "대장간" },
  who = "smith",
  speak = speak,
  buttons = list_buttons,
  draw = draw,
})
