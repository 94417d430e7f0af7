-- Sums over a profile's totals, for achievements and unlocks.

local tally = {}

---@param by_id table<string, any>
---@return integer
function tally.count(by_id)
  local count = 0
  for _ in pairs(by_id) do
    count = count + 1
  end
  return count
end

---@param by_id table<string, number>
---@return number
function tally.sum(by_id)
  local sum = 0
  for _, amount in pairs(by_id) do
    sum = sum + amount
  end
  return sum
end

---@param totals Totals
---@param quest string one of this pack's
---@return boolean is_done in whole or in part
function tally.is_done(totals, quest)
  local outcome = totals.quests["cursed_night:" .. quest]
  return outcome == "done" or outcome == "partial"
end

return tally
