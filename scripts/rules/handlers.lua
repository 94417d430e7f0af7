-- What packs add to every run: their handlers, and the run's copy of their saved data and settings.

local events = require "rules.events"
local pack_data = require "core.pack_data"
local state = require "rules.state"
local tables = require "core.tables"
local tasks = require "core.tasks"

local handlers = {}

local EVENTS = { "kill", "level_up", "player_hurt" }

---@type table<string, { definition: Definition, owner: Owner }> by id
local running = {}

---@param setup Setup
function handlers.take_data(setup)
  pack_data.saved, pack_data.settings = setup.saved or {}, setup.settings or {}
  pack_data.changes, pack_data.published = setup.suspended and setup.suspended.saved or {}, {}
  pack_data.apply(pack_data.saved, pack_data.changes)
end

---@param definition Definition
local function start(definition)
  local owner = tasks.owner("handler " .. definition.id, definition.scope, state.root)
  running[definition.id] = { definition = definition, owner = owner }
  for _, name in ipairs(EVENTS) do
    if definition["on_" .. name] then events.listen(name, owner, definition["on_" .. name]) end
  end
  if definition.on_start then tasks.start(owner, definition.on_start, state.run) end
end

---Starts those that are new, changed or have failed, and ends those that have gone.
function handlers.refresh()
  for _, id in ipairs(tables.keys(running)) do
    local handler = running[id]
    if state.registry:get("handler", id) ~= handler.definition or handler.owner.has_failed then
      tasks.finish(handler.owner)
      running[id] = nil
    end
  end
  for _, definition in ipairs(state.registry:list "handler") do
    if not running[definition.id] then start(definition) end
  end
end

local has_ended = false

---Tells them, once, that the run has its outcome.
function handlers.settle()
  if has_ended or not state.outcome then return end
  has_ended = true
  for _, definition in ipairs(state.registry:list "handler") do
    local handler = definition.on_end and running[definition.id]
    if handler then tasks.start(handler.owner, definition.on_end, state.run, state.outcome) end
  end
end

return handlers
