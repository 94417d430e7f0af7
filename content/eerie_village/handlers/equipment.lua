-- Puts the equipment slot into effect.

local equipment = require "equipment"

---@param item Equipment
local function wear(item)
  if item.bonus then run.player:boost { bonus = item.bonus } end
  if item.wear then item.wear(run.player) end
end

return handler {
  on_start = function(run)
    local worn, effect
    while true do
      if equipment.BY_ID[run.data.found] then equipment.take(run.data.found) end
      run.data.found = nil
      local item = equipment.BY_ID[run.data.equipment]
      if item ~= worn then
        if effect then effect:stop() end
        worn, effect = item, item and run:effect(function() wear(item) end)
        publish("equipment", run.data.equipment)
      end
      wait()
    end
  end,
}
