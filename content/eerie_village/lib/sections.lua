-- A map's sections, which are its triggers: `opening`, `middle`, `ledge` and `arena`.

local sections = {}

local DOORWAY = 28

---@param name string
---@return Spot?
function sections.named(name)
  for _, trigger in ipairs(run:spots "trigger") do
    if trigger.name == name then return trigger end
  end
end

---@param section? Spot
---@param x number
---@return boolean
function sections.holds(section, x) return section ~= nil and x >= section.x and x < section.x + section.width end

---@param section? Spot
---@return boolean is_inside whether the player is past its first column, where a gate may fall
function sections.is_well_inside(section) return sections.holds(section, run.player.x - DOORWAY) end

return sections
