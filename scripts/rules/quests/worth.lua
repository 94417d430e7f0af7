-- The currency that a quest pays: minutes x the game's rate x the factor of its difficulty x its bonus.

local FACTORS = { easy = 0.8, normal = 1, hard = 1.5, hidden = 2 }
local PARTIAL_SHARE = 0.5

---@param quest Definition
---@param game Definition
---@param record? QuestRecord without it, the worth of a plain success
---@return integer
return function(quest, game, record)
  local factor = FACTORS[quest.type] or FACTORS[quest.difficulty]
  local worth = quest.reward.currency or quest.minutes * game.quest_rate * factor
  if record then worth = worth * record.bonus * (record.is_partial and PARTIAL_SHARE or 1) end
  return math.floor(math.min(worth, 1e9) + 0.5)
end
