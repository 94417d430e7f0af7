-- The shell's view of one game: loads the packs that belong to it, and reloads them when their files change. A pack
-- that fails keeps its last good version, or is left out together with the packs that need it.

local Finder = require "core.finder"
local changes_of = require "core.changes"
local errors = require "core.errors"
local files = require "native.files"
local load_bundle = require "core.loader"
local pack_files = require "core.pack_files"
local problems = require "core.problems"
local requirements = require "core.requirements"
local tables = require "core.tables"

---@class Install
---@field version string
---@field root string in the file tree
---@field archive string on disk
---@field checkout? string on disk

---@class LibraryOptions
---@field install Install
---@field mod_folders? string[] folders of packs
---@field extra_packs? string[] single packs
---@field game_id? string
---@field mounts? table<string, Mount> those of a library that this one replaces
---@field choices? ModChoices
---@field is_safe? boolean no mod is loaded

---@class Library
---@field install Install
---@field finder Finder
---@field game_id string the first that is installed, unless one was asked for
---@field game_ids string[] every game that is installed
---@field registry Registry nil until everything that the game needs has loaded
---@field problems Problem[] what is wrong with the files as they are now
---@field notes string[] what is worth telling, though nothing is wrong
---@field in_use table<string, FoundPack> by id
---@field choices? ModChoices
---@field is_safe? boolean
---@field held_game_id? string the game that the player wants, while safe mode keeps it from loading
---@field mods Mod[] in the player's order
---@field packs FoundPack[] those that can be read and are switched on
---@field clashes Clash[]
---@field shared FoundPack the assets that every pack can use
local Library = {}
Library.__index = Library

---@param options LibraryOptions
---@return Library
function Library.new(options)
  local library = { install = options.install, game_id = options.game_id, in_use = {} }
  library.choices, library.is_safe = options.choices, options.is_safe
  library.finder = Finder.new(
    options,
    function(file) return library.is_safe or library.choices ~= nil and library.choices:skips(file) end
  )
  return setmetatable(library, Library)
end

---Leaves out other games, and the packs that are made for them.
---@param packs FoundPack[]
---@return Bundle
---@return Problem[]
function Library:bundle_of(packs)
  local by_id = {}
  for _, pack in ipairs(packs) do
    by_id[pack.name] = pack
  end
  local order, scopes, unmet = requirements.order(tables.map(packs, function(pack) return pack.manifest end))

  local function is_foreign(id)
    return pack_files.is_game(by_id[id]) and not tables.index_of(scopes[self.game_id] or {}, id)
  end
  local function shelves_lent_to(pack)
    local shelves = {}
    for id in pairs(pack.manifest.borrows) do
      shelves[id] = { root = by_id[id].root, assets = by_id[id].assets }
    end
    return next(shelves) and shelves or nil
  end
  local bundled = tables.map(order, function(id)
    if tables.any(scopes[id], is_foreign) then return nil end
    local pack = by_id[id]
    return {
      id = id,
      version = pack.manifest.version,
      scope = scopes[id],
      optional = pack.manifest.optional,
      borrowed = shelves_lent_to(pack),
      root = pack.root,
      scripts = pack.scripts,
      assets = pack.assets,
    }
  end)
  return { packs = bundled, shared = { root = self.shared.root, assets = self.shared.assets } }, unmet
end

---Tries the packs, then tries again with each that failed put back to its last good version or left out.
---@param packs FoundPack[]
function Library:load(packs)
  local bundle, unmet = self:bundle_of(packs)
  local registry, found = load_bundle(bundle, { previous = self.registry })
  tables.append(self.problems, found)

  if #found == 0 then
    tables.append(self.problems, unmet)
    if not registry:get("game", self.game_id) then
      local is_deleted = self.registry and not self.problems[1]
      if is_deleted then table.insert(self.problems, problems.new(self.game_id .. "/game.lua", 0, "is missing")) end
      return
    end
    self.registry, self.in_use = registry, {}
    for _, pack in ipairs(packs) do
      if registry.assets.shelves[pack.name] then self.in_use[pack.name] = pack end
    end
    return
  end

  local has_changed, has_failed = false, {}
  for _, problem in ipairs(found) do
    has_failed[problem.pack] = true
  end
  local remaining = tables.map(packs, function(pack)
    if not has_failed[pack.name] or self.in_use[pack.name] == pack then return pack end
    has_changed = true
    return self.in_use[pack.name]
  end)
  if has_changed then self:load(remaining) end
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
    local is_untouched = old.scripts == new.scripts -- a reading shares them with the last only if no file has changed
    for path in pairs(is_untouched and {} or tables.merged(old.stamps, new.stamps)) do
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

---@param mod Mod
---@return boolean
function Library:is_on(mod) return not (self.is_safe or self.choices and not self.choices:is_on(mod)) end

---Puts the mods after the shipped packs, in the player's order. One that is switched off has no problems.
---@param found FoundPack[]
---@return FoundPack[]
function Library:chosen(found)
  self.mods = self.choices and self.choices:arranged(self.finder.mods) or self.finder.mods
  local is_mod, is_silenced, mods = {}, {}, {}
  for _, mod in ipairs(self.mods) do
    is_mod[mod.pack or mod] = true
    if self:is_on(mod) and mod.pack and mod.pack.manifest then table.insert(mods, mod.pack) end
    for _, problem in ipairs(mod.problems) do
      is_silenced[problem] = not self:is_on(mod)
    end
  end
  self.problems = tables.filter(self.problems, function(problem) return not is_silenced[problem] end)
  return tables.append(tables.filter(found, function(pack) return not is_mod[pack] end), mods)
end

---Loads afresh, with no last good versions to fall back on. If the game does not load, all stays as it was.
---@param game_id? string the first that is installed unless given
---@return boolean is_loaded
function Library:start_over(game_id)
  local old = { game_id = self.game_id, registry = self.registry, in_use = self.in_use }
  ---@diagnostic disable-next-line: assign-type-mismatch
  self.game_id, self.registry, self.in_use = game_id, nil, {}
  self.finder.idle = {}
  self:refresh()
  if self.registry then return true end
  self.game_id, self.registry, self.in_use = old.game_id, old.registry, old.in_use
  return false
end

---Reads everything again, and loads whatever has changed.
---@return FileChange[] changes those that have taken effect
function Library:refresh()
  local before = tables.merged(self.in_use, { [""] = self.shared })
  local packs = self.finder:search(self.in_use)
  self.shared = pack_files.read_shared(self.install.root, self.shared)
  self.problems, self.notes = tables.joined(self.finder.problems, self.shared.problems), self.finder.notes
  packs = self:chosen(packs)
  self.packs = packs

  local games = tables.filter(packs, pack_files.is_game)
  self.game_ids = tables.map(games, function(pack) return pack.name end)
  self.game_id = self.game_id or self.game_ids[1]
  local had_registry = self.registry
  self:load(packs)
  self.clashes = self.registry and changes_of.clashes(self.registry) or {}
  tables.append(self.notes, tables.map(self.clashes, changes_of.describe))

  local changes = had_registry and changes_between(before, tables.merged(self.in_use, { [""] = self.shared })) or {}
  for _, change in ipairs(changes) do
    if not change.is_script then
      files.forget(change.path)
      errors.set(change.path, {})
    end
  end
  if self.registry and self.finder:put_away(self.in_use) then tables.append(changes, self:refresh()) end
  return changes
end

---Has the watcher follow everything that `refresh` reads.
---@return boolean is_watched
function Library:watch() return self.finder:watch() end

---@param path string on disk
---@return FoundPack? pack nil unless its scripts are loaded, which a lender's are not
function Library:pack_at(path)
  local mount = self.finder.mounts[path]
  local pack = mount and self.finder.readings[mount.point]
  return pack and self.in_use[pack.name] and self.registry.globals[pack.name] and pack
end

---@param id string of a pack that is in use
---@return string[] ids of it, and of all the packs that it needs
function Library:scope_of(id)
  local _, scopes = requirements.order(tables.map(self.packs, function(pack) return pack.manifest end))
  return scopes[id]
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
