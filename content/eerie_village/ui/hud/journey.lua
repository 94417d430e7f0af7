-- The equipment slot, and which stage this is.

local SLOT = { x = 232, y = 13, size = 30 }
local STAGES = 5

return hud {
  draw = function(canvas, view)
    local worn, leg = view.published.equipment, view.published.leg
    local tint = worn and "#FEE761" or "#FEE76170"
    canvas:panel { sprite = "ui/slot", x = SLOT.x, y = SLOT.y, width = SLOT.size, height = SLOT.size, tint = tint }
    if worn then canvas:icon { sprite = "icons/" .. worn, x = SLOT.x + SLOT.size / 2, y = SLOT.y + SLOT.size / 2 } end
    if not leg then return end

    for number = 1, STAGES do
      local pip = number <= leg.number and "ui/pip_full" or "ui/pip_empty"
      canvas:sprite { sprite = pip, x = 436 + 12 * number, y = 24 }
    end
  end,
}
