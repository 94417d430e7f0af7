-- The handlers that packs add with `run:on`. Each lasts as long as its owner.

local tables = require "core.tables"
local tasks = require "core.tasks"

local events = {}

---The lists are replaced, never changed, so that a handler may add or end one while they are being called.
---@type table<string, { owner: Owner, handler: function }[]>
local handlers = {}

---@param name string
---@param owner Owner
---@param handler function
function events.listen(name, owner, handler)
  local entry = { owner = owner, handler = handler }
  handlers[name] = tables.joined(handlers[name], { entry })
  tasks.on_finish(owner, function()
    local rest = tables.filter(handlers[name], function(other) return other ~= entry end)
    handlers[name] = rest[1] and rest or nil
  end)
end

---@param name string
---@return boolean
function events.is_heard(name) return handlers[name] ~= nil end

---@param name string
---@param event table
function events.emit(name, event)
  for _, entry in ipairs(handlers[name] or {}) do
    tasks.start(entry.owner, entry.handler, event)
  end
end

return events
