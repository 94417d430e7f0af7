-- Which pack's patch changed which field, where two changed the same one, and what a removal would break.

local problems = require "core.problems"
local tables = require "core.tables"

---@class FieldChange
---@field pack string
---@field unit Unit the patch
---@field field string such as "stats.damage"
---@field path (string|number)[]

---@class Clash
---@field definition Definition
---@field field string
---@field earlier FieldChange
---@field later FieldChange

local changes = {}

---The fields without which a run cannot start, by the kind that has them.
local ESSENTIAL = {
  game = { character = "character", stage = "stage", gem = "pickup" },
  character = { weapon = "weapon" },
}

---@param before any
---@param after any
---@param path (string|number)[]
---@param found (string|number)[][]
local function find_differences(before, after, path, found)
  if type(before) ~= "table" or type(after) ~= "table" then
    found[#found + 1] = before ~= after and path or nil
    return
  end
  for key in pairs(tables.merged(before, after)) do
    if before[key] ~= after[key] then find_differences(before[key], after[key], tables.joined(path, { key }), found) end
  end
end

---@param before table a definition
---@param after table
---@param patch Unit
---@return FieldChange[]
function changes.made_by(before, after, patch)
  local paths = {}
  find_differences(before, after, {}, paths)
  return tables.map(
    paths,
    function(path) return { pack = patch.pack.id, unit = patch, path = path, field = table.concat(path, ".") } end
  )
end

---@param registry Registry
---@return { definition: Definition, changes: FieldChange[] }[] patched by kind and id
function changes.all(registry)
  local patched = {}
  for definition, origin in tables.each(registry.origins) do
    if origin.changes[1] then
      table.insert(
        patched,
        { definition = definition, key = definition.kind .. definition.id, changes = origin.changes }
      )
    end
  end
  table.sort(patched, function(a, b) return a.key < b.key end)
  return patched
end

---Each change is set against the last one to the same field, or to a table that holds it.
---@param registry Registry
---@return Clash[]
function changes.clashes(registry)
  local clashes = {}
  for _, patched in ipairs(changes.all(registry)) do
    local last_of, last_within = {}, {}
    for _, change in ipairs(patched.changes) do
      local earlier = last_within[change.field]
      for depth = 1, #change.path do
        local field = table.concat(change.path, ".", 1, depth)
        earlier, last_within[field] = earlier or last_of[field], change
      end
      last_of[change.field] = change
      if earlier and earlier.pack ~= change.pack then
        table.insert(
          clashes,
          { definition = patched.definition, field = change.field, earlier = earlier, later = change }
        )
      end
    end
  end
  return clashes
end

---@param clash Clash
---@return string
function changes.describe(clash)
  local template = "warning: %s and %s both change %s of %s; %s comes later"
  local later = clash.later.pack
  return problems.clean(template:format(clash.earlier.pack, later, clash.field, clash.definition.id, later))
end

---@param registry Registry
---@param kind string
---@param id string
---@return string? user what cannot do without the definition
function changes.needed_by(registry, kind, id)
  if kind == "game" or not id:find(":", 1, true) then return "Vesper" end
  local users = {}
  for definition, origin in tables.each(registry.origins) do
    for field, wanted in tables.each(ESSENTIAL[definition.kind] or {}) do
      if wanted == kind and definition[field] == id then
        table.insert(users, definition.kind .. " " .. definition.id)
      end
    end
    if kind == "stat" and tables.any(origin.lookups, function(lookup) return lookup.id == id end) then
      table.insert(users, definition.kind .. " " .. definition.id)
    end
  end
  table.sort(users)
  return users[1] and "the " .. users[1]
end

return changes
