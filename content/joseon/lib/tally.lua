-- Sums over a profile's totals, for achievements.

local tally = {}

---@param by_id table<string, any>
---@param worth? fun(id: string, value: any): number what each counts for; 1 unless given
---@return number
function tally.count(by_id, worth)
  local count = 0
  for id, value in pairs(by_id) do
    count = count + (worth and worth(id, value) or 1)
  end
  return count
end

---@param by_id table<string, number>
---@return number
function tally.sum(by_id)
  return tally.count(by_id, function(_, value) return value end)
end

---@param totals Totals
---@param stage string the id of its short night
---@return number wins in nights of either length
function tally.wins_at(totals, stage)
  return (totals.stages_won["joseon:" .. stage] or 0) + (totals.stages_won["joseon:" .. stage .. "_long"] or 0)
end

---@param totals Totals
---@return number stages that have been cleared in thirty minutes
function tally.long_nights(totals)
  return tally.count(totals.stages_won, function(id) return id:find "^joseon:.*_long$" and 1 or 0 end)
end

return tally
