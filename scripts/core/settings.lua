-- The player's settings, and the file that keeps them.

local types = require "core.types"

---@class Settings
---@field music number
---@field effects number
---@field fullscreen boolean
---@field scale integer 0 fits the desktop
---@field indicators boolean
---@field shake boolean
---@field numbers boolean
---@field own_opacity number
---@field reduced_flashing boolean
---@field language? string nil follows the system
---@field key table<string, string> by action, where they differ from the defaults
---@field button table<string, string>

local optional, share, switch = types.optional, types.number(0, 1), types.boolean
local BINDINGS = optional(types.map(types.string, types.string), "", {})

---@type SaveFormat
return {
  name = "vesper.settings",
  version = 1,
  schema = types.record("Settings", {
    music = optional(share, "", 0.7),
    effects = optional(share, "", 0.8),
    fullscreen = optional(switch, "", false),
    scale = optional(types.integer(0, 16), "", 0),
    indicators = optional(switch, "", true),
    shake = optional(switch, "", true),
    numbers = optional(switch, "", true),
    own_opacity = optional(share, "", 1),
    reduced_flashing = optional(switch, "", false),
    language = optional(types.string, ""),
    key = BINDINGS,
    button = BINDINGS,
  }),
}
