-- Runs packs' `ui/` code in the shell, under the watchdog. A definition whose code fails is reported once and left out
-- until packs are next loaded. What the code asks of the screens is done after it has returned.

local api = require "core.api"
local app = require "ui.app"
local data = require "core.schemas.data"
local errors = require "core.errors"
local problems = require "core.problems"
local query = require "native.query"
local tables = require "core.tables"
local tasks = require "core.tasks"
local types = require "core.types"

local pack_code = {}

local REQUEST_LIMIT = 32

---@type table<Definition, Owner>
local owners = {}
---What the running code has asked for; nil while it may only read.
---@type function[]?
local requests
---@type Registry?
local registry

local function follow_registry()
  if registry == app.registry() then return end
  registry, api.registry, owners = app.registry(), app.registry(), {}
  errors.set("interface", {})
end

---@param definition Definition
---@return Owner
local function owner_of(definition)
  follow_registry()
  if not owners[definition] then
    owners[definition] = tasks.owner(definition.id, definition.scope)
    owners[definition].is_interface = true
  end
  return owners[definition]
end

---@param definition Definition
---@return boolean
function pack_code.has_failed(definition) return owner_of(definition).has_failed == true end

---@param definition Definition
---@param problem Problem
function pack_code.fail(definition, problem)
  owner_of(definition).has_failed = true
  local origin = app.registry().origins[definition]
  if problem.pack == "scripts" or problem.line < 0 then
    problem = problems.new(origin and origin.units[1].file or definition.scope[1], 1, problem.message)
  end
  errors.add("interface", problem)
end

---Calls a function that may only read and draw.
---@param definition Definition
---@param body? function
---@param ... any
---@return any result
function pack_code.read(definition, body, ...)
  if not body or pack_code.has_failed(definition) then return nil end
  local problem, result = tasks.try(owner_of(definition), body, ...)
  if problem then pack_code.fail(definition, problem) end
  return result
end

---Calls a function that may also change things.
---@param definition Definition
---@param body? function
---@param ... any
---@return any result
function pack_code.act(definition, body, ...)
  local asked = {}
  requests = asked
  local result = pack_code.read(definition, body, ...)
  requests = nil
  for _, request in ipairs(pack_code.has_failed(definition) and {} or asked) do
    request()
  end
  return result
end

---Raises unless the running code may change things.
---@param name string of the method that wants to
---@param request? function called once the code has returned
function pack_code.request(name, request)
  if not requests then error(name .. " cannot be used while drawing or listing buttons", 0) end
  if #requests >= REQUEST_LIMIT then error(name .. ": too much was asked for at once", 0) end
  requests[#requests + 1] = request
end

---@param definition Definition
---@param status table the run's
---@return HudView view a copy, with only what the definition's own pack has published
function pack_code.view_for(definition, status)
  local x, y = query.player()
  local own = {
    time = status.seconds,
    peaceful = status.is_peaceful,
    player = { x = x, y = y },
    published = status.published[definition.scope[1]] or {},
  }
  return types.public_part(data.HudView, tables.merged(status, own))
end

return pack_code
