-- Each pack's saved data, its settings, and what it publishes to its HUD. The shell works on the profile's own tables.
-- A run works on the copy in its setup and lists its changes, which reach the profile when the run is paid for.

local suggest = require "core.suggest"
local tables = require "core.tables"

---@alias PackStores table<string, table<string, any>> by pack and key

---@class PackData
---@field registry? Registry nil until there is a run or a profile
---@field saved PackStores
---@field settings table<string, any> by full id
---@field changes? PackStores in a run; each is `{ value = ... }`
---@field published? PackStores in a run
---@field is_changed? boolean
---@field is_loading? boolean files must load alike for every player, so none of this can be used meanwhile
local pack_data = { saved = {}, settings = {} }

local DEPTH_LIMIT, SIZE_LIMIT = 8, 64 << 10
local VALUE_SIZE = 8

---@param value any
---@param room { bytes: integer } what is left
---@param depth integer
---@return any copy it raises unless a saved file can hold the value exactly
local function plain_copy(value, room, depth)
  local kind = type(value)
  room.bytes = room.bytes - VALUE_SIZE - (kind == "string" and #value or 0)
  if room.bytes < 0 then error(("a pack can keep at most %d KB of data"):format(SIZE_LIMIT >> 10), 0) end
  if kind == "number" and value - value ~= 0 then error("data cannot hold NaN or infinity", 0) end
  if kind == "string" and (not utf8.len(value) or value:find("\0", 1, true)) then
    error("data can hold only UTF-8 text", 0)
  end
  if kind == "number" or kind == "string" or kind == "boolean" or kind == "nil" then return value end
  if kind ~= "table" then error("data can hold only booleans, numbers, text and tables, not a " .. kind, 0) end
  if depth > DEPTH_LIMIT then error(("data can be at most %d tables deep"):format(DEPTH_LIMIT), 0) end

  local copy, count, names = {}, 0, 0
  for key, item in tables.each(value) do
    count, names = count + 1, names + (type(key) == "string" and 1 or 0)
    copy[plain_copy(key, room, depth + 1)] = plain_copy(item, room, depth + 1)
  end
  for index = 1, names < count and count or 0 do
    if copy[index] == nil then error("a table in data must be a plain list, or have only names for keys", 0) end
  end
  return copy
end

---@param stores PackStores
---@param pack string
---@param key any
---@param value any
local function store(stores, pack, key, value)
  if type(key) ~= "string" then error("a key must be a string, not a " .. type(key), 0) end
  local changed = tables.merged(stores[pack])
  changed[key] = value
  stores[pack] = plain_copy(changed, { bytes = SIZE_LIMIT }, 0)
end

---A stored value that no longer suits the setting counts as its default.
---@param setting Definition
---@param value any
---@return any
function pack_data.setting_value(setting, value)
  local is_good = type(value) == type(setting.default)
  if is_good and type(value) == "number" then is_good = value >= setting.min and value <= setting.max end
  if is_good and type(value) == "string" then
    is_good = tables.any(setting.choices, function(choice) return choice.value == value end)
  end
  if is_good then return value end
  return setting.default
end

---@param saved PackStores
---@param changes? PackStores
function pack_data.apply(saved, changes)
  for pack, by_key in tables.each(changes or {}) do
    saved[pack] = saved[pack] or {}
    for key, change in tables.each(by_key) do
      saved[pack][key] = change.value
    end
  end
end

---@param name string
---@return Registry
local function require_ready(name)
  if pack_data.is_loading or not pack_data.registry then
    error(name .. " can only be used inside functions, not while a file loads", 0)
  end
  return pack_data.registry
end

---@param pack string
---@return table<string, function> globals that reach this pack's data and no other's
function pack_data.globals_for(pack)
  local globals = {}

  function globals.load_data(key)
    require_ready "load_data"
    return tables.deep_copy((pack_data.saved[pack] or {})[key])
  end

  function globals.save_data(key, value)
    require_ready "save_data"
    store(pack_data.saved, pack, key, value)
    pack_data.is_changed = true
    local changes = pack_data.changes
    if not changes then return end
    changes[pack] = changes[pack] or {}
    changes[pack][key] = { value = pack_data.saved[pack][key] }
  end

  function globals.publish(key, value)
    require_ready "publish"
    if not pack_data.published then error("publish can only be used during a run, not in ui/", 0) end
    store(pack_data.published, pack, key, value)
  end

  function globals.get_setting(name)
    local registry = require_ready "get_setting"
    if type(name) ~= "string" then error("get_setting takes the name of a file in settings/", 0) end
    local setting = registry:get("setting", registry:find_id("setting", name, { pack }))
    if not setting then
      error(("there is no setting %s%s"):format(name, suggest(name, registry:known_names("setting", { pack }))), 0)
    end
    return pack_data.setting_value(setting, pack_data.settings[setting.id])
  end

  return globals
end

return pack_data
