-- The shell's view of the installed packs: finds and mounts them, loads those of one game, and reloads them when their
-- files change. A pack that fails keeps its last good version, or is left out together with the packs that need it.

local Registry = require "core.registry"
local disk = require "native.disk"
local files = require "native.files"
local load_bundle = require "core.loader"
local manifests = require "core.manifests"
local pack_files = require "core.pack_files"
local problems = require "core.problems"
local tables = require "core.tables"

---@class Install
---@field version string
---@field root string in the file tree
---@field archive string on disk
---@field checkout? string on disk

---@class Library
---@field install Install
---@field mod_folders string[] folders of packs
---@field extra_packs string[] single packs
---@field game_id? string
---@field game_ids string[] every game that is installed
---@field registry? Registry nil until everything that the game needs has loaded
---@field problems Problem[] what is wrong with the files as they are now
---@field notes string[] what is worth telling, though nothing is wrong
---@field mounts table<string, { point: string, stamp?: integer, is_mounted?: boolean, problem?: Problem }> by disk path
---@field found table<string, FoundPack> by folder in the file tree
---@field in_use table<string, FoundPack> by id
---@field mount_count integer
local Library = {}
Library.__index = Library

local ARCHIVES = { pak = true, zip = true }
local OTHER_ARCHIVES = { rar = true, ["7z"] = true, gz = true, tar = true }

---@param options { install: Install, mod_folders?: string[], extra_packs?: string[], game_id?: string }
---@return Library
function Library.new(options)
  local library = { mod_folders = {}, extra_packs = {}, mounts = {}, found = {}, in_use = {}, mount_count = 0 }
  library.mounts[options.install.archive] = { point = "/archive", stamp = select(2, disk.info(options.install.archive)) }
  return setmetatable(tables.merged(library, options), Library)
end

---@param path string
---@return string
local function file_name(path) return path:match "([^/]*)/*$" end

---Mounts a pack, or mounts it again if it is an archive that has been replaced.
---@param path string on disk
---@return string? point nil when it has never been readable
function Library:mount(path)
  if not self.mounts[path] then
    self.mount_count = self.mount_count + 1
    self.mounts[path] = { point = "/mods/" .. self.mount_count }
  end

  local mount = self.mounts[path]
  local kind, stamp = disk.info(path)
  if kind and stamp ~= mount.stamp then
    local is_mounted, reason = files.mount(path, mount.point)
    mount.stamp, mount.is_mounted = stamp, mount.is_mounted or is_mounted
    mount.problem = not is_mounted and problems.new(file_name(path), 0, reason) or nil
  end
  self.problems[#self.problems + 1] = mount.problem
  return mount.is_mounted and mount.point or nil
end

---@return string[] paths on disk
function Library:mod_paths()
  local paths = tables.append({}, self.extra_packs)
  for _, folder in ipairs(self.mod_folders) do
    -- People name a pack's own folder as readily as the folder round it.
    local is_pack = disk.info(folder .. "/pack.lua")
    if is_pack then table.insert(paths, folder) end

    for _, name in ipairs(is_pack and {} or disk.list(folder)) do
      local path, extension = folder .. "/" .. name, name:lower():match "%.(%w+)$"
      if disk.info(path) == "folder" or ARCHIVES[extension] then
        table.insert(paths, path)
      elseif OTHER_ARCHIVES[extension] then
        table.insert(self.problems, problems.new(name, 0, "is not a zip archive; unpack it, or pack it again as .zip"))
      end
    end
  end
  return paths
end

---@return { folder: string, name: string, is_loose: boolean }[]
function Library:places()
  local root = self.install.root
  local places = { { folder = root .. "/scripts/base", name = Registry.BASE_PACK, is_loose = true } }
  if not self.install.checkout then self:mount(self.install.archive) end
  for path in pairs(files.list(root .. "/content")) do
    local name = path:match "^([^/]+)/pack%.lua$"
    if name then table.insert(places, { folder = root .. "/content/" .. name, name = name }) end
  end

  local paths = self:mod_paths()
  for _, path in ipairs(paths) do
    local point = self:mount(path)
    if point then table.insert(places, { folder = point, name = file_name(path), is_loose = disk.info(path) == "folder" }) end
  end
  for path in pairs(self.mounts) do
    if path ~= self.install.archive and not tables.index_of(paths, path) then
      files.unmount(path)
      self.mounts[path] = nil
    end
  end
  return places
end

---Of two packs with one id the higher version is used, then a folder before an archive, then the first found.
---@param found table<string, FoundPack> receives every reading, by folder
---@return FoundPack[]
function Library:read_packs(found)
  local chosen, places_by_id, order = {}, {}, {}
  for _, place in ipairs(self:places()) do
    local pack = pack_files.read(place.folder, place.name, self.found[place.folder])
    found[place.folder] = pack
    tables.append(self.problems, pack.problems)
    if not pack.manifest then pack = self:last_good(place.folder) end

    local id = pack and pack.name
    local rival = places_by_id[id]
    if id and not rival then
      table.insert(order, id)
      chosen[id], places_by_id[id] = pack, place
    elseif id == Registry.BASE_PACK then
      table.insert(self.problems, problems.new(place.name .. "/pack.lua", 0, "the id `base` is Vesper's own"))
    elseif id then
      local newer = manifests.compare_versions(pack.manifest.version, chosen[id].manifest.version)
      if newer > 0 or newer == 0 and place.is_loose and not rival.is_loose then
        chosen[id], places_by_id[id], rival = pack, place, rival
      else
        rival = place
      end
      table.insert(self.notes, ("%s is there twice: using %s, not %s"):format(id, places_by_id[id].name, rival.name))
    end
  end
  return tables.map(order, function(id) return chosen[id] end)
end

---@param folder string
---@return FoundPack?
function Library:last_good(folder)
  for _, pack in pairs(self.in_use) do
    if (pack.root .. "/"):sub(1, #folder + 1) == folder .. "/" then return pack end
  end
end

---@param pack FoundPack
---@return boolean
local function is_game(pack)
  return tables.filter(tables.keys(pack.scripts), function(path) return path:lower() == "game.lua" end)[1] ~= nil
end

---Leaves out other games, and the packs that are made for them.
---@param packs FoundPack[]
---@param shared FoundPack
---@return Bundle
---@return Problem[]
function Library:bundle_of(packs, shared)
  local by_id = {}
  for _, pack in ipairs(packs) do
    by_id[pack.name] = pack
  end
  local order, scopes, unmet = manifests.order(tables.map(packs, function(pack) return pack.manifest end))

  local function is_foreign(id) return is_game(by_id[id]) and not tables.index_of(scopes[self.game_id] or {}, id) end
  local bundled = tables.map(order, function(id)
    if tables.filter(scopes[id], is_foreign)[1] then return nil end
    local pack = by_id[id]
    local version = pack.manifest.version
    return { id = id, version = version, scope = scopes[id], root = pack.root, scripts = pack.scripts, assets = pack.assets }
  end)
  return { packs = bundled, shared = { root = shared.root, assets = shared.assets } }, unmet
end

---Tries the packs, then tries again with each that failed put back to its last good version or left out.
---@param packs FoundPack[]
---@param shared FoundPack
function Library:load(packs, shared)
  local bundle, unmet = self:bundle_of(packs, shared)
  local registry, found = load_bundle(bundle, { previous = self.registry })
  tables.append(self.problems, found)

  if #found == 0 then
    tables.append(self.problems, unmet)
    if not registry:get("game", self.game_id) then return end
    self.registry, self.in_use = registry, {}
    for _, pack in ipairs(packs) do
      if registry.globals[pack.name] then self.in_use[pack.name] = pack end
    end
    return
  end

  local has_changed = false
  local remaining = tables.map(packs, function(pack)
    local has_failed = tables.filter(found, function(problem) return problem.pack == pack.name end)[1]
    if not has_failed or self.in_use[pack.name] == pack then return pack end
    has_changed = true
    return self.in_use[pack.name]
  end)
  if has_changed then self:load(remaining, shared) end
end

---@class FileChange
---@field name string as messages show it
---@field path string in the file tree
---@field is_script boolean

---@param before table<string, FoundPack>
---@param after table<string, FoundPack>
---@return FileChange[]
local function changes_between(before, after)
  local changes, nothing = {}, { stamps = {}, scripts = {} }
  for key in pairs(tables.merged(before, after)) do
    local old, new, pack = before[key] or nothing, after[key] or nothing, after[key] or before[key]
    for path in pairs(old == new and {} or tables.merged(old.stamps, new.stamps)) do
      local is_script = (old.scripts[path] or new.scripts[path]) ~= nil
      local is_asset = path:lower():find "^assets/"
      if is_script and old.scripts[path] ~= new.scripts[path] or is_asset and old.stamps[path] ~= new.stamps[path] then
        local name = pack.name == "" and path or pack.name .. "/" .. path
        table.insert(changes, { name = name, path = pack.root .. "/" .. path, is_script = is_script })
      end
    end
  end
  return changes
end

---Reads everything again, and loads whatever has changed.
---@return FileChange[] changes those that have taken effect
function Library:refresh()
  self.problems, self.notes = {}, {}
  local before = tables.merged(self.in_use, { [""] = self.found[""] })
  local found = {}
  local packs = self:read_packs(found)
  found[""] = pack_files.read_shared(self.install.root)
  tables.append(self.problems, found[""].problems)
  self.found = found

  local games = tables.filter(packs, is_game)
  self.game_ids = tables.map(games, function(pack) return pack.name end)
  self.game_id = self.game_id or self.game_ids[1]
  local had_registry = self.registry
  self:load(packs, found[""])

  local changes = had_registry and changes_between(before, tables.merged(self.in_use, { [""] = found[""] })) or {}
  for _, change in ipairs(changes) do
    if not change.is_script then files.forget(change.path) end
  end
  return changes
end

---Has the watcher follow everything that `refresh` reads.
---@return boolean is_watched
function Library:watch()
  local paths = tables.append({}, self.mod_folders)
  for _, folder in ipairs(self.install.checkout and { "content", "assets", "scripts/base" } or {}) do
    table.insert(paths, self.install.checkout .. "/" .. folder)
  end
  tables.append(paths, tables.keys(self.mounts))

  local is_watched = true
  for _, path in ipairs(paths) do
    is_watched = (disk.watch(path) or not disk.info(path)) and is_watched
  end
  return is_watched
end

---Turns a path in the file tree back into a name for messages.
---@param path string
---@return string
function Library:name_of(path)
  for _, pack in pairs(self.in_use) do
    if path:sub(1, #pack.root + 1) == pack.root .. "/" then return pack.name .. path:sub(#pack.root + 1) end
  end
  return path:sub(#self.install.root + 2)
end

return Library
