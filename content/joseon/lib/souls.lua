-- The four heroes' souls: which comes along, how far each has grown, and what every level gives. The one chosen is
-- saved as `soul`, and their experience as `souls`.

local souls = { TOP_LEVEL = 20 }

local EXPERIENCE_STEP = 12

---Each has a weapon of its id, which is its burst.
---@type { id: string, stat: string, each: number, gift: Text }[]
souls.ALL = {
  { id = "yi_sunsin", stat = "damage", each = 0.5, gift = { en = "Damage +{amount}%", ko = "공격력 +{amount}%" } },
  { id = "gang_gamchan", stat = "area", each = 0.5, gift = { en = "Area +{amount}%", ko = "범위 +{amount}%" } },
  { id = "heo_jun", stat = "healing", each = 2, gift = { en = "Healing +{amount}%", ko = "회복량 +{amount}%" } },
  { id = "sejong", stat = "growth", each = 0.75, gift = { en = "Experience +{amount}%", ko = "경험치 +{amount}%" } },
}

---@return { id: string, stat: string, each: number, gift: Text }
function souls.chosen()
  for _, soul in ipairs(souls.ALL) do
    if soul.id == load_data "soul" then return soul end
  end
  return souls.ALL[1]
end

---@param id string
---@return integer level
---@return number share of the way to the next
function souls.level_of(id)
  local steps = math.sqrt(((load_data "souls" or {})[id] or 0) / EXPERIENCE_STEP)
  if steps + 1 >= souls.TOP_LEVEL then return souls.TOP_LEVEL, 1 end
  return math.floor(steps) + 1, steps % 1
end

---@param id string
---@param amount number
function souls.teach(id, amount)
  local experience = load_data "souls" or {}
  experience[id] = (experience[id] or 0) + math.floor(amount)
  save_data("souls", experience)
end

---@param level integer
---@return integer count of the souls that have reached it
function souls.count_at(level)
  local count = 0
  for _, soul in ipairs(souls.ALL) do
    count = count + (souls.level_of(soul.id) >= level and 1 or 0)
  end
  return count
end

return souls
