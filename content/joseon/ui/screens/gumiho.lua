-- The fox tells how her quest stands, and keeps the book of captured spirits.

local inn = require "inn"
local spirits = require "spirits"

local PAGE = { x = 204, y = 52, width = 424, height = 236 }

local WORDS = {
  unasked = {
    en = "You fight well, for a liver. The moon has maddened my kin. Free ten, then get my page from Yeomra. Will you?",
    ko = "간 치고는 잘 싸우더라. 저 달이 내 동족을 미치게 했어. 열 마리를 풀어 주고, 염라에게서 내 명부를 가져와 줄래?",
  },
  foxes = {
    en = "{count} of ten set free. Stand by a fox's spirit until it comes to you. The bamboo is full of them.",
    ko = "열 마리 중 {count}마리. 여우의 혼 곁에 서 있으면 다가올 거야. 대숲에 많아.",
  },
  yeomra = {
    en = "All ten. Now the hard part: five floors down, and the old man at the bottom.",
    ko = "열 마리 모두. 이제 어려운 쪽이야. 다섯 층을 내려가서, 맨 아래의 영감을 꺾어.",
  },
  done = { en = "Choose me tonight. I am dreadfully bored.", ko = "오늘 밤은 나를 골라. 심심해 죽겠어." },
}

---@param menu Menu
---@return boolean
local function is_asked(menu) return menu.totals.flags["joseon:gumiho_asked"] ~= nil end

---@param menu Menu
---@return Text
---@return table
local function speak(menu)
  local quest, count = menu:quest "foxs_favour", menu.totals.flags["joseon:foxes_freed"] or 0
  local standing = quest.outcome and "done"
    or not is_asked(menu) and "unasked"
    or (quest.step or "foxes") == "foxes" and "foxes"
  return WORDS[standing or "yeomra"], { count = math.floor(count) }
end

---@param canvas Canvas
---@param menu Menu
local function draw_codex(canvas, menu)
  local codex = spirits.codex()
  canvas:panel(PAGE)
  for row, family in ipairs(spirits.FAMILIES) do
    local y = PAGE.y + 42 + (row - 1) * 50
    canvas:paragraph {
      text = family.blessing,
      x = PAGE.x + 20,
      y = y - 12,
      width = 66,
      height = 30,
      font = "small",
      color = inn.GREEN,
    }
    for column, kind in ipairs(family.kinds) do
      local x, enemy = PAGE.x + 52 + column * 78, menu:get("enemy", kind)
      canvas:icon { sprite = enemy.sprite, x = x, y = y - 7, tint = not codex[kind] and inn.INK or nil }
      local label = codex[kind] and ("%s %d"):format(enemy.name, codex[kind]) or "?"
      canvas:paragraph {
        text = label,
        x = x - 39,
        y = y + 6,
        width = 78,
        height = 26,
        font = "small",
        align = "center",
      }
    end
  end
end

return screen(inn.visit {
  name = { en = "The Fox's Book of Spirits", ko = "구미호의 요괴 도감" },
  who = "gumiho",
  speak = speak,
  draw = draw_codex,

  buttons = function(menu)
    local accept = { id = "accept", text = { en = "I will do it", ko = "그렇게 하지" }, x = 336, y = 296 }
    function accept.press()
      menu:set_flag("gumiho_asked", true)
      menu:sound "quest_start"
    end
    return { not is_asked(menu) and accept or nil }
  end,
})
