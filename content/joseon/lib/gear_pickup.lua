-- A piece of equipment on the ground. There is a pickup for each grade, so that its light tells what it is worth.

local feats = require "feats"
local gear = require "gear"
local gear_names = require "gear_names"

local gear_pickup = {}

---@param grade integer
function gear_pickup.take(grade)
  local item = gear.find(grade)
  local names = { grade = gear_names.GRADES[grade], name = gear_names.of(item) }
  run:announce({ en = "Found: {name} ({grade})", ko = "장비 획득: {name} ({grade})" }, names)
  run:sound(grade == gear.LEGENDARY and "legendary" or "equipment")
  feats.note "gear"
  if grade == gear.LEGENDARY then run:achieve "legendary" end
end

---@param grade integer
---@return PickupDef
function gear_pickup.of_grade(grade)
  return {
    name = gear_names.GRADES[grade],
    sprite = "pickups/gear",
    light = 16 + 8 * grade,
    glow = gear.COLORS[grade],
    radius = 8,
    marked = true,
    on_collect = function()
      for index, lying in ipairs(run.data.lying or {}) do
        if lying == grade then
          table.remove(run.data.lying, index)
          break
        end
      end
      gear_pickup.take(grade)
    end,
  }
end

return gear_pickup
