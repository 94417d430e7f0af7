-- Questions about a profile's totals, for achievements and unlocks.

local tally = {}

---@param totals Totals
---@param quest string one of this pack's
---@return boolean is_done in whole or in part
function tally.is_done(totals, quest)
  local outcome = totals.quests["cursed_night:" .. quest]
  return outcome == "done" or outcome == "partial"
end

return tally
