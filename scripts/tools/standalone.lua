-- `vesper pack --standalone`: builds a game.pak that holds one game, and only what that game needs.

local Registry = require "core.registry"
local disk = require "native.disk"
local files = require "native.files"
local launch = require "tools.launch"
local log = require "native.log"
local tables = require "core.tables"
local used_assets = require "tools.used_assets"

local RUNTIME_FOLDERS = { "scripts", "fonts" }

---@param library Library
---@return FoundPack[] packs the game and those that it needs
local function packs_of(library)
  return tables.map(
    library:scope_of(library.game_id),
    function(id) return id ~= Registry.BASE_PACK and library.in_use[id] or nil end
  )
end

---Of a pack that only lends, nothing is taken but its pack.lua and these assets.
---@param sources table<string, string>
---@param lender FoundPack
---@param paths table<string, string>
local function add_lent(sources, lender, paths)
  local is_shared = lender.name == ""
  local folder = is_shared and "" or "content/" .. lender.name .. "/"
  if not is_shared then sources[folder .. "pack.lua"] = lender.root .. "/pack.lua" end
  for lower, path in pairs(paths) do
    sources[folder .. path] = lender.root .. "/" .. path
    local is_everyones = is_shared and lower:find "^sprites/ui/"
    if not is_everyones then log.line("takes in " .. folder .. path) end
  end
end

---@param library Library
---@return table<string, string> sources paths in the file tree, by the name in the archive
local function contents_of(library)
  local root, sources = library.install.root, {}
  for _, folder in ipairs(RUNTIME_FOLDERS) do
    for path in pairs(files.list(root .. "/" .. folder)) do
      sources[folder .. "/" .. path] = root .. "/" .. folder .. "/" .. path
    end
  end

  local packs = packs_of(library)
  for _, pack in ipairs(packs) do
    for path in pairs(pack.stamps) do
      local is_source = path:lower():find "^assets/source/"
      sources["content/" .. pack.name .. "/" .. path] = not is_source and pack.root .. "/" .. path or nil
    end
    if pack.name ~= library.game_id then log.line("takes in the pack " .. pack.name) end
  end
  for id, paths in pairs(used_assets(library, packs)) do
    add_lent(sources, id == "" and library.shared or library.in_use[id], paths)
  end
  return sources
end

---@param library Library
---@param folder string
---@param written string[] gains each path
---@return true? is_done
---@return string reason when it has failed
local function lay_out(library, folder, written)
  for name, source in pairs(contents_of(library)) do
    local bytes, reason = files.read(source)
    if not bytes then return nil, name .. " " .. reason end
    table.insert(written, name)
    local is_written, why_not = disk.write(folder .. "/" .. name, bytes)
    if not is_written then return nil, why_not end
  end
  table.insert(written, launch.OWN_GAME_FILE)
  return disk.write(folder .. "/" .. launch.OWN_GAME_FILE, library.game_id)
end

---A folder can be removed only once it is empty, so each goes with its last file.
---@param folder string
---@param written string[]
local function clear_away(folder, written)
  for _, name in ipairs(written) do
    local rest = name
    while rest and disk.remove(folder .. "/" .. rest) do
      rest = rest:match "^(.*)/"
    end
  end
  disk.remove(folder)
end

---@param library Library with the game loaded
---@param output string
---@return true? is_done
---@return string reason when it has failed
return function(library, output)
  local folder, written = output .. ".tmp", {}
  if disk.info(folder) then return nil, folder .. " is in the way" end
  local is_done, reason = lay_out(library, folder, written)
  if is_done then
    is_done, reason = disk.zip(folder, output)
  end
  clear_away(folder, written)
  return is_done, reason
end
