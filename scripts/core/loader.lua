-- Turns a bundle into a registry. Given the last registry, it reruns only the files that changed, those that require
-- them, and their patches. Both Lua states load packs with this.

local Registry = require "core.registry"
local changes = require "core.changes"
local definitions = require "core.schemas.definitions"
local locate = require "core.locate"
local pack_data = require "core.pack_data"
local phrases = require "core.phrases"
local problems = require "core.problems"
local sandbox = require "core.sandbox"
local suggest = require "core.suggest"
local tables = require "core.tables"
local tasks = require "core.tasks"
local types = require "core.types"
local units = require "core.units"

---@class Script
---@field pack BundledPack
---@field path string
---@field role string a kind, "patch", "lib" or "locale"
---@field id string

---@class Loader
---@field registry Registry
---@field previous? Registry
---@field lenient? boolean
---@field is_run? boolean the run state leaves `ui/` alone
---@field has_same_names? boolean as the previous registry
---@field trouble table<string, integer> by pack
---@field scripts Script[]
---@field modules table<string, Script>
---@field running table<Script, boolean>
---@field problems Problem[]
local Loader = {}
Loader.__index = Loader

local ROLES = { patches = "patch", lib = "lib", locale = "locale" }

-- A pack is given up after this many problems. A script that had to be stopped cost time, and counts as many.
local TROUBLE_LIMIT, TROUBLE_OF_A_STOP = 200, 40

---@param problem? Problem
function Loader:note(problem)
  local before = problem and self.trouble[problem.pack] or 0
  if not problem or before >= TROUBLE_LIMIT then return end
  table.insert(self.problems, problem)
  self.trouble[problem.pack] = before + (problem.message:find "ran too long" and TROUBLE_OF_A_STOP or 1)
  if self:has_given_up(problem.pack) then
    table.insert(self.problems, problems.new(problem.pack, 0, "has too many problems; the rest of it was not read"))
  end
end

---@param pack string
---@return boolean
function Loader:has_given_up(pack) return (self.trouble[pack] or 0) >= TROUBLE_LIMIT end

---@param file string
---@param line integer
---@param message string
function Loader:complain(file, line, message) self:note(problems.new(file, line, message)) end

---@param pack BundledPack
---@param path string
function Loader:add_script(pack, path)
  local file = pack.id .. "/" .. path
  local is_interface = path:lower():find "^ui/"
  if is_interface and self.is_run then return end
  local folder, name = path:lower():match(is_interface and "^(ui/[^/]+)/(.*)%.lua$" or "^([^/]+)/(.*)%.lua$")
  local kind = definitions.by_folder[folder]
  local script = { pack = pack, path = path, role = kind and kind.name or ROLES[folder], id = name }

  if path:lower() == "game.lua" then
    script.role, script.id = "game", pack.id
  elseif not script.role then
    if is_interface then return self:complain(file, 0, "must be in ui/hud/ or ui/screens/") end
    local folders = tables.append(tables.keys(definitions.by_folder), tables.keys(ROLES))
    return self:complain(file, 0, "is not in a folder that Vesper reads" .. suggest(folder, folders))
  elseif kind then
    name = name:match "[^/]*$"
    if not name:find "^[%w_]+$" then
      return self:complain(file, 0, "gives the id, so its name may have only letters, digits and underscores")
    end
    script.id = Registry.id_of(pack.id, name)
  elseif script.role == "lib" then
    self.modules[pack.id .. ":" .. name] = script
  end

  local ids = self.registry.ids[script.role]
  if ids and ids[script.id] then return self:complain(file, 0, "has the same id as another file") end
  if ids then ids[script.id] = true end
  table.insert(self.scripts, script)
end

---@param name string "shapes", "sub.shapes" or "other_pack:shapes"
---@param scope string[]
---@return Script?
function Loader:find_module(name, scope)
  local wanted_pack, path = name:lower():gsub("%.", "/"):match "^([^:]*):?(.*)$"
  if path == "" then
    wanted_pack, path = nil, wanted_pack
  end
  for _, pack in ipairs(scope) do
    local script = self.modules[pack .. ":" .. path:gsub("^lib/", "")]
    if script and (wanted_pack or pack) == pack then return script end
  end
end

---@param unit? Unit
---@param script Script
---@return boolean
function Loader:is_current(unit, script)
  if not unit or unit.source ~= script.pack.scripts[script.path] then return false end
  if not tables.equal(unit.pack.scope, script.pack.scope) then return false end
  for name, used in pairs(unit.uses) do
    local module = self:find_module(name, script.pack.scope)
    if not module or self.running[module] or self:unit_of(module) ~= used then return false end
  end
  return true
end

---@param script Script
---@return Unit
function Loader:unit_of(script)
  local pack, file = script.pack, script.pack.id .. "/" .. script.path
  if self.registry.units[file] then return self.registry.units[file] end

  self.running[script] = true
  local unit = self.previous and self.previous.units[file]
  if not self:is_current(unit, script) then
    unit = { file = file, pack = pack, source = pack.scripts[script.path], uses = {} }
    units.run(unit, self.registry.globals[pack.id], function(name)
      local module = self:find_module(name, pack.scope)
      if not module then error(("there is no module %s in lib/"):format(name), 0) end
      if self.running[module] then error(("the module %s requires this file in turn"):format(name), 0) end
      return self:unit_of(module)
    end)
    self:note(unit.problem)
  end
  self.running[script] = nil
  self.registry.units[file] = unit
  return unit --[[@as Unit]]
end

---@param script Script
---@return Unit? unit nil unless the file ran and returned what its folder calls for
function Loader:declared_unit(script)
  if self:has_given_up(script.pack.id) then return nil end
  local unit = self:unit_of(script)
  if unit.declared and unit.declared.kind == script.role then return unit end
  if not unit.problem then
    local form = script.role == "patch" and "patch(...)" or script.role .. " { ... }"
    self:complain(unit.file, locate(unit.source, {}), "a file here must end with `return " .. form .. "`")
  end
end

---Checking runs under the watchdog too, since a field may be an object with metamethods.
---@param schema Type
---@param value any
---@param unit Unit the file to blame
---@param scope string[]
---@return table? normal
---@return Lookup[]? lookups
function Loader:checked(schema, value, unit, scope)
  local context = { registry = self.registry, scope = scope, lenient = self.lenient, lookups = {} }
  local normal, faults
  local problem = tasks.try(tasks.owner(unit.file, scope), function()
    normal, faults = types.check(schema, value, context)
  end)
  if problem then return self:complain(unit.file, 1, problem.message) end
  for _, fault in ipairs(faults) do
    if self:has_given_up(unit.pack.id) then break end
    self:complain(unit.file, locate(unit.source, fault.path), fault.message)
  end
  return #faults == 0 and normal or nil, context.lookups
end

---A patch lies idle when its pack can do without the target's, or when the target has been deleted during play.
---@param patch Unit
---@return boolean
function Loader:may_lack_target(patch)
  local target_pack = patch.declared.target:match "^[^:]*"
  if patch.pack.optional[target_pack] and not self.registry.globals[target_pack] then return true end
  return self.lenient or self.previous ~= nil and self.previous.units[patch.file] == patch
end

---@return table<string, Unit[]> patches by kind and id, in load order
function Loader:gather_patches()
  local patches = {}
  for _, script in ipairs(self.scripts) do
    local unit = script.role == "patch" and self:declared_unit(script)
    if unit then
      local kind, target = unit.declared.target_kind, unit.declared.target
      local is_game = kind == "game" and self.registry.ids.game[target]
      local id = is_game and target or self.registry:find_id(kind, target, unit.pack.scope)
      if id then
        patches[kind .. " " .. id] = tables.append(patches[kind .. " " .. id] or {}, { unit })
        if not unit.declared.change then table.insert(self.registry.removals, { kind = kind, id = id, unit = unit }) end
      elseif not self:may_lack_target(unit) then
        local hint = suggest(target, self.registry:known_names(kind, unit.pack.scope))
        local change = unit.declared.change
        local line = change and debug.getinfo(change, "S").linedefined or locate(unit.source, { "remove" })
        self:complain(unit.file, line, ("there is no %s %s to patch%s"):format(kind, target, hint))
      end
    end
  end
  return patches
end

---Checks the definition again after each patch, so that the right file is blamed.
---@param script Script
---@param sources Unit[] its own file, then its patches
---@return Definition?
---@return Origin?
function Loader:build(script, sources)
  local schema = definitions.by_name[script.role].schema
  local scope = tables.joined(script.pack.scope)
  local fields = sources[1].declared.fields
  local definition, lookups = self:checked(schema, fields, sources[1], scope)
  local changed = {}

  for index = 2, #sources do
    if not definition then return nil end
    local patch = sources[index]
    tables.append(scope, tables.filter(patch.pack.scope, function(pack) return not tables.index_of(scope, pack) end))
    fields = tables.deep_copy(fields)
    local problem = tasks.try(tasks.owner(patch.file, scope), patch.declared.change, fields)
    if problem then
      local line = problem.file == patch.file and problem.line or 1
      return self:complain(patch.file, line, problem.message)
    end
    local before = definition
    definition, lookups = self:checked(schema, fields, patch, scope)
    if definition and not self.is_run then tables.append(changed, changes.made_by(before, definition, patch)) end
  end
  if not definition then return nil end
  definition.id, definition.kind, definition.scope = script.id, script.role, scope
  return definition, { units = sources, lookups = lookups, changes = changed }
end

---A definition stands while its files do and no new file has taken over a name in it. A name may lose its file.
---@param definition Definition
---@param origin Origin
---@param sources Unit[]
---@return boolean
function Loader:still_stands(definition, origin, sources)
  for index = 1, math.max(#origin.units, #sources) do
    if origin.units[index] ~= sources[index] then return false end
  end
  if self.has_same_names then return true end
  return not tables.any(origin.lookups, function(lookup)
    local id = self.registry:resolve(lookup.kind, lookup.name, definition.scope)
    return id and id ~= lookup.id
  end)
end

---@param script Script
---@param patches Unit[]
function Loader:define(script, patches)
  local unit = self:declared_unit(script)
  if not unit or tables.any(patches, function(patch) return not patch.declared.change end) then return end
  local sources = tables.append({ unit }, patches)
  local definition = self.previous and self.previous:get(script.role, script.id)
  ---@type Origin?
  local origin = definition and self.previous.origins[definition]
  if not (definition and origin and self:still_stands(definition, origin, sources)) then
    definition, origin = self:build(script, sources)
  end
  if definition then
    self.registry.definitions[script.role][script.id] = definition
    self.registry.origins[definition] = origin
  end
end

---@param script Script
function Loader:add_strings(script)
  local unit = self:unit_of(script)
  local strings = not unit.problem and self:checked(phrases.FILE, unit.value, unit, unit.pack.scope)
  if not strings then return end
  local language = self.registry.strings[script.id] or {}
  self.registry.strings[script.id] = language
  for key, phrase in tables.each(strings) do
    language[key] = phrase
  end
end

function Loader:check_removals()
  for _, removal in ipairs(self.registry.removals) do
    local user, unit = changes.needed_by(self.registry, removal.kind, removal.id), removal.unit
    if user then
      local message = ("%s cannot be removed while %s needs it"):format(removal.id, user)
      self:complain(unit.file, locate(unit.source, { "remove" }), message)
    end
  end
end

---@param bundle Bundle
---@param options? { previous?: Registry, lenient?: boolean, is_run?: boolean }
---@return Registry registry not to be used if there are problems
---@return Problem[]
return function(bundle, options)
  local fresh = { registry = Registry.new(bundle), scripts = {}, modules = {}, running = {}, problems = {} }
  local loader = setmetatable(tables.merged(options, fresh, { trouble = {} }), Loader)
  pack_data.is_loading = true
  for _, pack in ipairs(bundle.packs) do
    local kept = loader.previous and loader.previous.globals[pack.id]
    loader.registry.globals[pack.id] = kept or sandbox.new_globals(pack.id)
    for path in pairs(pack.scripts) do
      if path:lower() ~= "pack.lua" then loader:add_script(pack, path) end
    end
  end

  loader.has_same_names = loader.previous and loader.registry:has_names_of(loader.previous)
  local patches = loader:gather_patches()
  for _, script in ipairs(loader.scripts) do
    local role = not loader:has_given_up(script.pack.id) and script.role
    if role == "lib" then
      loader:unit_of(script)
    elseif role == "locale" then
      loader:add_strings(script)
    elseif role and role ~= "patch" then
      loader:define(script, patches[script.role .. " " .. script.id] or {})
    end
  end
  loader:check_removals()
  pack_data.is_loading = false
  return loader.registry, loader.problems
end
