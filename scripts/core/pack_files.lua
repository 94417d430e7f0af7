-- Reads a pack out of the file tree, by the same rules for a folder as for an archive. Only the shell does this.

local files = require "native.files"
local manifests = require "core.manifests"
local problems = require "core.problems"
local tables = require "core.tables"

---A pack as it was found.
---@class FoundPack: AssetShelf
---@field name string what messages call it: its id, or its file's name until that is known
---@field manifest Manifest nil when it has a problem that keeps it from loading
---@field label? Manifest the same, even when it cannot load
---@field scripts table<string, string>
---@field stamps table<string, integer> by path
---@field problems Problem[]
---@field is_sorted? boolean every file found its place in `scripts` or `assets`

local pack_files = {}

local SCRIPT_LIMIT, ALL_SCRIPTS_LIMIT = 1 << 20, 16 << 20
local FILE_LIMIT = 65536 -- where a listing stops

---Archives made by code hosts and by "compress folder" put everything inside one more folder.
---@param stamps table<string, integer>
---@return string? manifest the path of the shallowest pack.lua
local function find_manifest(stamps)
  if stamps["pack.lua"] then return "pack.lua" end
  local best, best_depth = nil, 3
  for path in pairs(stamps) do
    local depth = select(2, path:gsub("/", ""))
    if depth < best_depth and ("/" .. path:lower()):find "/pack%.lua$" then
      best, best_depth = path, depth
    end
  end
  return best
end

---@param pack FoundPack
---@param path string
---@param previous? FoundPack
---@return string?
local function read_script(pack, path, previous)
  if previous and previous.stamps[path] == pack.stamps[path] and previous.scripts[path] then
    return previous.scripts[path]
  end
  local source, reason = files.read(pack.root .. "/" .. path)
  if source and #source > SCRIPT_LIMIT then
    source, reason = nil, ("is larger than %d MB, the most for a script"):format(SCRIPT_LIMIT >> 20)
  end
  if not source then table.insert(pack.problems, problems.new(pack.name .. "/" .. path, 0, reason)) end
  return source
end

---@param pack FoundPack
---@param previous? FoundPack
local function sort_files(pack, previous)
  if previous and previous.is_sorted and tables.equal(previous.stamps, pack.stamps) then
    pack.scripts, pack.assets, pack.is_sorted = previous.scripts, previous.assets, true
    return
  end

  local seen, count, script_bytes = {}, 0, 0
  for path in pairs(pack.stamps) do
    local lower = path:lower()
    local asset = lower:match "^assets/(.*)"
    if seen[lower] then
      local message = ("differs from %s only by letter case"):format(seen[lower])
      table.insert(pack.problems, problems.new(pack.name .. "/" .. path, 0, message))
    elseif asset then
      pack.assets[asset] = not asset:find "^source/" and path or nil
    elseif lower:find "%.lua$" then
      pack.scripts[path] = read_script(pack, path, previous)
      script_bytes = script_bytes + #(pack.scripts[path] or "")
    end
    seen[lower], count = path, count + 1

    local excess = count >= FILE_LIMIT and ("%d files or more"):format(FILE_LIMIT)
      or script_bytes > ALL_SCRIPTS_LIMIT and ("more than %d MB of scripts"):format(ALL_SCRIPTS_LIMIT >> 20)
    if excess then return table.insert(pack.problems, problems.new(pack.name, 0, "has " .. excess)) end
  end
  pack.is_sorted = not pack.problems[1]
end

---@param folder string in the file tree
---@param name string
---@param previous? FoundPack the last reading, whose unchanged scripts need not be read again
---@return FoundPack
function pack_files.read(folder, name, previous)
  local pack = { name = name, root = folder, scripts = {}, assets = {}, stamps = {}, problems = {} }
  local listing = files.list(folder)
  local manifest_path = find_manifest(listing)
  if not manifest_path then
    pack.problems[1] = problems.new(name, 0, "has no pack.lua")
    return pack
  end

  local wrapper = manifest_path:sub(1, -#"pack.lua" - 1)
  pack.root = (folder .. "/" .. wrapper):sub(1, -2)
  for path, stamp in tables.each(listing) do
    if path:sub(1, #wrapper) == wrapper then pack.stamps[path:sub(#wrapper + 1)] = stamp end
  end

  manifest_path = manifest_path:sub(#wrapper + 1)
  local source = read_script(pack, manifest_path, previous)
  local manifest, found
  if source then
    manifest, found = manifests.read(name .. "/" .. manifest_path, source)
  end
  tables.append(pack.problems, found or {})
  if not manifest then return pack end

  sort_files(pack, previous)
  pack.name, pack.label = manifest.id, manifest
  pack.manifest = #pack.problems == 0 and manifest or nil
  return pack
end

---The assets that every pack can use.
---@param root string the folder that holds assets/
---@param previous? FoundPack
---@return FoundPack
function pack_files.read_shared(root, previous)
  local shelf = { name = "", root = root, scripts = {}, assets = {}, stamps = {}, problems = {} }
  for _, folder in ipairs { "sprites", "maps", "sounds", "music" } do
    for path, stamp in tables.each(files.list(root .. "/assets/" .. folder)) do
      shelf.stamps["assets/" .. folder .. "/" .. path] = stamp
    end
  end
  sort_files(shelf, previous)
  return shelf
end

---@param pack FoundPack
---@return boolean
function pack_files.is_game(pack)
  return tables.any(tables.keys(pack.scripts), function(path) return path:lower() == "game.lua" end)
end

return pack_files
