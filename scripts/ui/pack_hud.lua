-- Packs' HUD elements, and the parts of the usual HUD that they stand in for.

local app = require "ui.app"
local canvas = require "ui.canvas"
local pack_code = require "ui.pack_code"

local pack_hud = {}

---A part comes back if what replaced it has failed.
---@return table<string, boolean> is_replaced by part
function pack_hud.replaced()
  local parts = {}
  for _, element in ipairs(app.registry():list "hud") do
    for _, part in ipairs(pack_code.has_failed(element) and {} or element.replaces) do
      parts[part] = true
    end
  end
  return parts
end

---@param status table
function pack_hud.draw(status)
  for _, element in ipairs(app.registry():list "hud") do
    pack_code.read(element, element.draw, canvas, pack_code.view_for(element, status))
  end
end

return pack_hud
