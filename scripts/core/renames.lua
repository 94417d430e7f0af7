-- Moves a player's progress from the ids that definitions had `formerly` to the ids that they have now.

local definitions = require "core.schemas.definitions"
local tables = require "core.tables"

local renames = {}

---An id that is still in use is nobody's to take over.
---@param registry Registry
---@return { kind: string, old: string, new: string }[]
local function renames_in(registry)
  local found = {}
  for _, kind in ipairs(definitions.kinds) do
    for id, definition in tables.each(registry.definitions[kind.name]) do
      for _, name in ipairs(definition.formerly or {}) do
        local old = name:find(":", 1, true) and name or definition.scope[1] .. ":" .. name
        if not registry.ids[kind.name][old] then table.insert(found, { kind = kind.name, old = old, new = id }) end
      end
    end
  end
  table.sort(found, function(a, b) return a.new < b.new end)
  return found
end

---@param a number
---@param b number
---@return number
local function sum(a, b) return a + b end

---@param a { level: integer, paid: integer }
---@param b { level: integer, paid: integer }
---@return { level: integer, paid: integer }
local function both_purchases(a, b) return { level = math.max(a.level, b.level), paid = a.paid + b.paid } end

---@param holder? table
---@param old string
---@param new string
---@param combine? function for when there is progress under both; without it the new id's stands
local function move(holder, old, new, combine)
  if not holder or holder[old] == nil then return end
  if holder[new] == nil then
    holder[new] = holder[old]
  elseif combine then
    holder[new] = combine(holder[old], holder[new])
  end
  holder[old] = nil
end

---@param value any
---@param ids table<string, string> new by old
---@return any copy
local function with_new_ids(value, ids)
  if type(value) ~= "table" then return ids[value] or value end
  local copy = {}
  for key, item in tables.each(value) do
    copy[ids[key] or key] = with_new_ids(item, ids)
  end
  return copy
end

---@param registry Registry
---@param profile Profile changed in place
---@param suspended? SuspendedRun
---@return SuspendedRun? suspended
function renames.apply(registry, profile, suspended)
  local holders = {
    upgrade = { profile.upgrades, both_purchases },
    clue = { profile.clues },
    weapon = { profile.recipes },
    boss = { profile.totals.bosses, sum },
    stage = { profile.totals.stages_won, sum },
    setting = { profile.settings },
    character = { profile.totals.characters_won, sum },
    quest = { profile.story.quests },
    ending = { profile.story.endings },
    achievement = { profile.story.achieved },
  }
  local ids = {}
  for _, rename in ipairs(renames_in(registry)) do
    local holder = holders[rename.kind] or {}
    move(holder[1], rename.old, rename.new, holder[2])
    move(rename.kind == "achievement" and profile.bests or nil, rename.old, rename.new, math.max)
    move(profile.unlocked, rename.kind .. " " .. rename.old, rename.kind .. " " .. rename.new)

    -- A suspended run does not say what kind each id is.
    local is_shared = tables.any(definitions.kinds, function(kind) return registry.ids[kind.name][rename.old] end)
    if not is_shared then ids[rename.old] = rename.new end
  end
  return next(ids) and with_new_ids(suspended, ids) or suspended
end

return renames
