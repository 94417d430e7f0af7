-- The buttons that packs declare. A press is a command, so it is recorded and replayed like a choice of card.

local events = require "rules.events"
local state = require "rules.state"

local actions = {
  ---@type table<string, boolean> by id
  held = {},
  ---@type table<string, boolean> those that a script has said are worth pressing now
  prompted = {},
}

---@param id string
---@param is_down boolean
function actions.take(id, is_down)
  is_down = is_down == true
  if state.outcome or not state.registry:get("action", id) or (actions.held[id] == true) == is_down then return end
  actions.held[id] = is_down or nil
  events.emit("action", { action = id, pressed = is_down })
end

return actions
