-- Counts that are kept from night to night, for achievements.

local feats = {}

---@param name string
---@return number
function feats.count(name) return (load_data "feats" or {})[name] or 0 end

---@param name string
function feats.note(name)
  local counts = load_data "feats" or {}
  counts[name] = (counts[name] or 0) + 1
  save_data("feats", counts)
end

return feats
