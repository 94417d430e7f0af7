-- Equipment: five slots, five grades, and the smith's work. A night only adds to `found`, which the hub empties into
-- the `bag`, so a suspended night and the inventory never overwrite each other. What is worn is in `worn`, by slot.

---@class Gear
---@field slot string
---@field grade integer from 1, plain, to 5, legendary
---@field trait string

local gear = { LEGENDARY = 5, BAG_SIZE = 30 }

gear.SLOTS = { "hat", "robe", "shoes", "charm", "blade" }
gear.COLORS = { "#C0CBDC", "#63C74D", "#0099DB", "#B55088", "#E43B44" }
gear.IRON = { 1, 2, 4, 9, 25 } -- for melting one down, by grade
gear.REFORGING = { 5, 15, 60, 500 } -- the iron that it takes to leave each grade

---Percentages for each grade.
local MAIN = {
  hat = { stat = "growth", each = 3 },
  robe = { stat = "max_health", each = 4 },
  shoes = { stat = "move_speed", each = 2 },
  charm = { stat = "resonance", each = 6 },
  blade = { stat = "damage", each = 3 },
}
local TRAITS = {
  keen = { stat = "damage", each = 1 },
  hardy = { stat = "max_health", each = 1.5 },
  wide = { stat = "area", each = 1 },
  lucky = { stat = "luck", each = 2 },
}
local LEGENDS = {
  hat = { stat = "capture_speed", percent = 200 },
  robe = { stat = "healing", percent = 30 },
  shoes = { stat = "gauge_speed", percent = 40 },
  charm = { stat = "spirit_chance", percent = 60 },
  blade = { stat = "extreme_time", percent = 40 },
}
local TRAIT_IDS = { "keen", "hardy", "wide", "lucky" }
local CHANCES = { 0.37, 0.3, 0.2, 0.1 } -- the rest, 3%, is legendary

---@param more_legendary number a chance that is taken from the plain ones
---@return integer grade
function gear.roll_grade(more_legendary)
  local left = math.random() + more_legendary
  for grade, chance in ipairs(CHANCES) do
    left = left - chance
    if left < 0 then return grade end
  end
  return gear.LEGENDARY
end

---@param grade integer
---@return Gear item which is the player's once the night is paid for
function gear.find(grade)
  local item =
    { slot = gear.SLOTS[math.random(#gear.SLOTS)], grade = grade, trait = TRAIT_IDS[math.random(#TRAIT_IDS)] }
  local found = load_data "found" or {}
  table.insert(found, item)
  save_data("found", found)
  return item
end

---@param item Gear
---@return { stat: string, percent: number }[]
function gear.effects_of(item)
  local main, trait = MAIN[item.slot], TRAITS[item.trait]
  return {
    { stat = main.stat, percent = main.each * item.grade },
    { stat = trait.stat, percent = trait.each * item.grade },
    item.grade == gear.LEGENDARY and LEGENDS[item.slot] or nil,
  }
end

---@return table<string, Gear>
function gear.worn() return load_data "worn" or {} end

---@return Gear[] items the best first
function gear.bag() return load_data "bag" or {} end

---@return integer
function gear.iron() return load_data "iron" or 0 end

---@param grade integer
---@return integer count of the slots that hold so good a piece
function gear.count_worn(grade)
  local count = 0
  for _, item in pairs(gear.worn()) do
    count = count + (item.grade >= grade and 1 or 0)
  end
  return count
end

---What does not fit is melted down, the worst first.
---@param bag Gear[]
local function keep(bag)
  table.sort(bag, function(a, b) return a.grade > b.grade end)
  while bag[gear.BAG_SIZE + 1] do
    save_data("iron", gear.iron() + gear.IRON[table.remove(bag).grade])
  end
  save_data("bag", bag)
end

---What has been found goes on at once if its slot is empty, and otherwise into the bag.
---@return integer count
function gear.unpack()
  local found, worn, bag = load_data "found" or {}, gear.worn(), gear.bag()
  for _, item in ipairs(found) do
    if worn[item.slot] then table.insert(bag, item) end
    worn[item.slot] = worn[item.slot] or item
  end
  save_data("found", nil)
  save_data("worn", worn)
  keep(bag)
  return #found
end

---@param index integer in the bag
function gear.wear(index)
  local worn, bag = gear.worn(), gear.bag()
  local item = table.remove(bag, index)
  bag[#bag + 1], worn[item.slot] = worn[item.slot], item
  save_data("worn", worn)
  keep(bag)
end

---@param index integer in the bag
function gear.melt(index)
  local bag = gear.bag()
  save_data("iron", gear.iron() + gear.IRON[table.remove(bag, index).grade])
  keep(bag)
end

---Raises what is worn by a grade.
---@param slot string
---@return boolean is_done
function gear.reforge(slot)
  local worn = gear.worn()
  local price = worn[slot] and gear.REFORGING[worn[slot].grade]
  if not price or price > gear.iron() then return false end
  worn[slot].grade = worn[slot].grade + 1
  save_data("iron", gear.iron() - price)
  save_data("worn", worn)
  return true
end

return gear
