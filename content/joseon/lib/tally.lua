-- Sums over a profile's totals, for achievements.

local tally = {}

---@param totals Totals
---@param stage string the id of its short night
---@return number wins in nights of either length
function tally.wins_at(totals, stage)
  return (totals.stages_won["joseon:" .. stage] or 0) + (totals.stages_won["joseon:" .. stage .. "_long"] or 0)
end

---@param totals Totals
---@return number stages that have been cleared in thirty minutes
function tally.long_nights(totals)
  local count = 0
  for id in pairs(totals.stages_won) do
    count = count + (id:find "^joseon:.*_long$" and 1 or 0)
  end
  return count
end

return tally
