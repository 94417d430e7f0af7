-- Shuts an arena behind the player and fixes the camera on it. As a handler it does so on the training ground too.

local sections = require "sections"

local GATE = { width = 16, height = 160 }

---@param arena Spot
---@param gate Spot
local function shut(arena, gate)
  local camera = run.camera
  local height = camera.bottom - camera.top
  run:bound_camera { x = arena.x, y = arena.y + arena.height - height, width = arena.width, height = height }
  run:platform {
    x = gate.x - GATE.width / 2,
    y = gate.y - GATE.height,
    width = GATE.width,
    height = GATE.height,
    solid = true,
    sprite = gate.properties.sprite,
  }
end

return handler {
  on_start = function(run)
    local arena, gate, shutting
    local function read_map()
      if shutting then shutting:stop() end
      arena, gate, shutting = sections.named "arena", run:spots("gate")[1], nil
    end
    read_map()
    run:on("map", read_map)

    while true do
      local has_entered = run.data.journey and run.data.journey.is_in_arena or sections.is_well_inside(arena)
      if arena and gate and has_entered and not shutting then
        shutting = run:effect(function() shut(arena, gate) end)
      end
      wait()
    end
  end,
}
