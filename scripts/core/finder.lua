-- Finds the installed packs: the base pack, the shipped ones, games that stand beside game.pak, and those in folders of
-- mods, which it mounts. It gives one pack for each id.

local Registry = require "core.registry"
local disk = require "native.disk"
local files = require "native.files"
local pack_files = require "core.pack_files"
local problems = require "core.problems"
local tables = require "core.tables"
local versions = require "core.versions"

---@class Mount
---@field point string in the file tree
---@field stamp? integer
---@field is_mounted? boolean
---@field put_away? FoundPack what it holds, while it is unmounted until its game is wanted
---@field problem? Problem

---Where a pack may be.
---@class PackPlace
---@field folder string in the file tree
---@field name string
---@field is_loose? boolean
---@field must_be_game? boolean any other pack is passed over there
---@field path? string on disk, of a mod

---A pack that the player has installed, whether or not it can be read.
---@class Mod
---@field name string its id, or its file's name
---@field path string on disk
---@field file string its path's last part
---@field pack? FoundPack
---@field unused string[] the names of other copies of it
---@field problems Problem[] in reading it

---@alias Candidate { pack: FoundPack, place: PackPlace, unused?: string[] }

---@class Finder
---@field install Install
---@field mod_folders string[] folders of packs
---@field extra_packs string[] single packs
---@field mounts table<string, Mount> by disk path
---@field readings table<string, FoundPack> by folder in the file tree
---@field idle table<string, boolean> by folder: games that are not being played, which are not read again
---@field skips fun(file: string): boolean whether a mod is not so much as opened
---@field mods Mod[] of the last search
---@field problems Problem[] of the last search
---@field notes string[] of the last search
local Finder = {}
Finder.__index = Finder

local ARCHIVES = { pak = true, zip = true }
local OTHER_ARCHIVES = { rar = true, ["7z"] = true, gz = true, tar = true }
local MACOS_LEFTOVERS = "__MACOSX"
local EDITED_FOLDERS = { "content", "scripts/base", "assets/sprites", "assets/maps", "assets/sounds", "assets/music" }

---@param options LibraryOptions
---@param skips fun(file: string): boolean
---@return Finder
function Finder.new(options, skips)
  local _, stamp = disk.info(options.install.archive)
  local finder = {
    install = options.install,
    mod_folders = options.mod_folders or {},
    extra_packs = options.extra_packs or {},
    mounts = tables.merged({ [options.install.archive] = { point = "/archive", stamp = stamp } }, options.mounts),
    readings = {},
    idle = {},
    skips = skips,
  }
  for _, mount in pairs(finder.mounts) do
    finder.readings[mount.point] = mount.put_away
    finder.idle[mount.point] = mount.put_away and mount.put_away.name ~= options.game_id or nil
  end
  return setmetatable(finder, Finder)
end

---@param path string
---@return string
local function file_name(path) return path:match "([^/]*)/*$" end

---@param path string
---@param fields table what is known of it
function Finder:add_mod(path, fields)
  local mod = { name = file_name(path), file = file_name(path), path = path, problems = {}, unused = {} }
  table.insert(self.mods, tables.merged(mod, fields))
end

---Mounts a pack, or mounts it again if it is an archive that has been replaced.
---@param path string on disk
---@return string? point nil when it has never been readable
function Finder:mount(path)
  -- Assets are kept by their place in the tree for as long as the process lasts, so no two packs may share one.
  self.mounts[path] = self.mounts[path] or { point = "/mods/" .. files.checksum(path) }

  local mount = self.mounts[path]
  local kind, stamp = disk.info(path)
  if kind and (stamp ~= mount.stamp or mount.put_away and not self.idle[mount.point]) then
    self.idle[mount.point], mount.put_away = nil, nil
    local is_mounted, reason = files.mount(path, mount.point)
    mount.stamp, mount.is_mounted = stamp, mount.is_mounted or is_mounted
    mount.problem = not is_mounted and problems.new(file_name(path), 0, reason) or nil
  end
  self.problems[#self.problems + 1] = mount.problem
  return mount.is_mounted and mount.point or nil
end

---@return string[] paths on disk
function Finder:mod_paths()
  local paths = tables.append({}, self.extra_packs)
  for _, folder in ipairs(self.mod_folders) do
    -- People name a pack's own folder as readily as the folder round it.
    local is_pack = disk.info(folder .. "/pack.lua")
    if is_pack then table.insert(paths, folder) end

    for _, name in ipairs(is_pack and {} or disk.list(folder)) do
      local path, extension = folder .. "/" .. name, name:lower():match "%.(%w+)$"
      if disk.info(path) == "folder" and name ~= MACOS_LEFTOVERS or ARCHIVES[extension] then
        table.insert(paths, path)
      elseif OTHER_ARCHIVES[extension] then
        local problem = problems.new(name, 0, "is not a zip archive; unpack it, or pack it again as .zip")
        table.insert(self.problems, problem)
        self:add_mod(path, { problems = { problem } })
      end
    end
  end
  return paths
end

---@return string[] paths on disk of the archives beside game.pak; a checkout has their packs in content/ instead
function Finder:neighbour_paths()
  local archive = self.install.archive
  local folder = archive:match "^(.*)/" or "."
  return tables.map(
    self.install.checkout and {} or disk.list(folder),
    function(name) return name:lower():find "%.pak$" and name ~= file_name(archive) and folder .. "/" .. name or nil end
  )
end

---@return PackPlace[]
function Finder:places()
  local root = self.install.root
  local places = { { folder = root .. "/scripts/base", name = Registry.BASE_PACK, is_loose = true } }
  if not self.install.checkout then self:mount(self.install.archive) end
  for path in pairs(files.list(root .. "/content", 1)) do
    local name = path:match "^([^/]+)/pack%.lua$"
    if name then table.insert(places, { folder = root .. "/content/" .. name, name = name }) end
  end

  local is_present = {}
  for _, path in ipairs(self:neighbour_paths()) do
    local point = self:mount(path)
    places[#places + 1] = point and { folder = point, name = file_name(path), must_be_game = true }
    is_present[path] = true
  end
  for _, path in ipairs(self:mod_paths()) do
    local is_skipped, is_loose = self.skips(file_name(path)), disk.info(path) == "folder"
    local point = not is_skipped and self:mount(path)
    if not point then
      self:add_mod(path, { problems = { not is_skipped and self.mounts[path].problem or nil } })
    elseif not is_present[path] then
      table.insert(places, { folder = point, name = file_name(path), is_loose = is_loose, path = path })
    end
    is_present[path] = not is_skipped
  end
  for path in pairs(self.mounts) do
    if path ~= self.install.archive and not is_present[path] then
      files.unmount(path)
      self.mounts[path] = nil
    end
  end
  return places
end

---@param packs table<string, FoundPack>
---@param folder string
---@return FoundPack?
local function pack_under(packs, folder)
  for _, pack in pairs(packs) do
    if (pack.root .. "/"):sub(1, #folder + 1) == folder .. "/" then return pack end
  end
end

---Of two packs with one id, one that was named singly is used; then the higher version, then a folder before an
---archive, then the first found.
---@param first Candidate
---@param second Candidate
---@return Candidate
function Finder:choose(first, second)
  local function is_named(candidate) return tables.index_of(self.extra_packs, candidate.place.path) end
  local newer = versions.compare(second.pack.manifest.version, first.pack.manifest.version)
  local is_better = newer > 0 or newer == 0 and second.place.is_loose and not first.place.is_loose
  if is_named(second) or is_better and not is_named(first) then
    first, second = second, first
  end
  local note = "%s is there twice: using %s, not %s"
  table.insert(self.notes, note:format(first.pack.name, first.place.name, second.place.name))
  first.unused = tables.joined(first.unused, second.unused, { second.place.name })
  return first
end

---@param last_good table<string, FoundPack> by id; each stands in for a version of itself that cannot be read
---@return FoundPack[]
function Finder:search(last_good)
  self.problems, self.notes, self.mods = {}, {}, {}
  local readings, chosen, order = {}, {}, {}
  for _, place in ipairs(self:places()) do
    local previous = self.readings[place.folder]
    local reading = self.idle[place.folder] and previous or pack_files.read(place.folder, place.name, previous)
    readings[place.folder] = reading
    tables.append(self.problems, reading.problems)

    ---@type FoundPack?
    local pack = reading.manifest and reading or pack_under(last_good, place.folder)
    if pack and place.must_be_game and not pack_files.is_game(pack) then pack = nil end
    if place.path and not pack then
      self:add_mod(place.path, { name = reading.name, pack = reading, problems = reading.problems })
    elseif pack and not chosen[pack.name] then
      table.insert(order, pack.name)
      chosen[pack.name] = { pack = pack, place = place }
    elseif pack and pack.name == Registry.BASE_PACK then
      table.insert(self.problems, problems.new(place.name .. "/pack.lua", 0, "the id `base` is Vesper's own"))
    elseif pack then
      chosen[pack.name] = self:choose(chosen[pack.name], { pack = pack, place = place })
    end
  end
  self.readings = readings
  for _, id in ipairs(order) do
    local pack, place = chosen[id].pack, chosen[id].place
    local fields = { name = id, pack = pack, problems = readings[place.folder].problems, unused = chosen[id].unused }
    if place.path then self:add_mod(place.path, fields) end
  end
  return tables.map(order, function(id) return chosen[id].pack end)
end

---Leaves the shipped games that are not in use alone from now on: an archive's copy is many megabytes, and listing a
---folder slows every reload.
---@param in_use table<string, FoundPack> by id
---@return boolean has_woken one that was idle, so that it must be read again
function Finder:put_away(in_use)
  local is_mod, has_woken = {}, false
  for _, mod in ipairs(self.mods) do
    is_mod[mod.name] = true
  end
  for folder, pack in pairs(self.readings) do
    local is_idle = pack.manifest ~= nil and not (in_use[pack.name] or is_mod[pack.name]) and pack_files.is_game(pack)
    has_woken = has_woken or self.idle[folder] and not is_idle or false
    self.idle[folder] = is_idle or nil
  end
  for path, mount in pairs(self.mounts) do
    if self.idle[mount.point] and not mount.put_away then
      files.unmount(path)
      mount.put_away = self.readings[mount.point]
    end
  end
  return has_woken
end

---Has the watcher follow everything that `search` reads.
---@return boolean is_watched
function Finder:watch()
  local paths = tables.append({}, self.mod_folders)
  for _, folder in ipairs(self.install.checkout and EDITED_FOLDERS or {}) do
    table.insert(paths, self.install.checkout .. "/" .. folder)
  end
  tables.append(paths, tables.keys(self.mounts))

  local is_watched = true
  for _, path in ipairs(paths) do
    is_watched = (disk.watch(path) or not disk.info(path)) and is_watched
  end
  return is_watched
end

return Finder
