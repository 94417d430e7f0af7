-- What a player has earned in one game, and the file that keeps it.

local Recording = require "core.recording"
local SaveFile = require "core.saves"
local disk = require "native.disk"
local errors = require "core.errors"
local journal = require "core.journal"
local pack_data = require "core.pack_data"
local problems = require "core.problems"
local renames = require "core.renames"
local rules = require "rules.profile"
local schemas = require "core.schemas.suspended"
local tables = require "core.tables"
local types = require "core.types"

---@class SuspendedRun
---@field id string
---@field setup Setup with the run's state as `suspended`
---@field result table what it has earned so far, in case it is abandoned
---@field has_crashed? boolean and has not been saved in play since

---@class Progress
---@field library Library
---@field profile Profile
---@field file SaveFile
---@field suspended? SuspendedRun
---@field run_file SaveFile
---@field journal_path? string of a run that is under way
---@field has_journal? boolean one that a crash has left, and that has not been looked at
local Progress = {}
Progress.__index = Progress

---@type SaveFormat
local RUN_FORMAT = {
  name = "vesper.run",
  version = 1,
  schema = types.record("SuspendedRun", {
    id = types.required(types.string, ""),
    setup = types.required(types.open(Recording.SETUP), ""),
    result = types.required(schemas.RESULT, ""),
    has_crashed = types.optional(types.boolean, ""),
  }),
}

local NEWS = {
  restored = "was damaged; its backup has been restored, and the damaged file kept beside it",
  lost = "was damaged and had no good backup; it has been kept beside the new one",
  newer = "is from a newer Vesper; it is left as it is, and nothing is saved until you update",
  unreadable = "cannot be read; it is left as it is, and nothing is saved",
}

---Loads a save, and tells the player of anything that was wrong with it.
---@param file SaveFile
---@return table?
function Progress.load_file(file)
  local data, news, damage = file:load()
  local message = damage and ("%s (%s)"):format(NEWS[news], damage) or NEWS[news]
  if message then errors.add("loading saves", problems.new(file.path or "", 0, message)) end
  return data
end

---Saves, and tells the player for as long as that fails.
---@param file SaveFile
---@param data table
function Progress.save_file(file, data)
  local is_saved, reason = file:save(data)
  local failure = not is_saved and not file.is_locked and problems.new(file.path or "", 0, "was not saved: " .. reason)
  errors.set("saving " .. file.format.name, { failure or nil })
end

---@param library Library one whose game has loaded
---@param user_folder? string nil for a fresh profile that is never saved
---@return Progress
function Progress.open(library, user_folder)
  local name = library.game_id .. ".json"
  local function path_in(folder) return user_folder and ("%s/%s/%s"):format(user_folder, folder, name) end
  local progress = setmetatable({ library = library }, Progress)
  progress.file = SaveFile.new(rules.FORMAT, path_in "profiles")
  progress.profile = Progress.load_file(progress.file) or rules.new()

  -- The profile is written before the run's file is removed, so a crash in between leaves a run that has been paid for.
  progress.run_file = SaveFile.new(RUN_FORMAT, path_in "runs")
  local suspended = Progress.load_file(progress.run_file)
  progress.suspended = suspended and suspended.id ~= progress.profile.last_run and suspended or nil
  progress.journal_path = user_folder and ("%s/runs/%s.journal"):format(user_folder, library.game_id)
  progress.has_journal = progress.journal_path and disk.info(progress.journal_path) == "file"
  progress:follow_packs()
  return progress
end

---Brings the profile up to date with the packs that are loaded now, and lets their code in the shell reach its data.
function Progress:follow_packs()
  local profile, registry = self.profile, self.library.registry
  profile.saved, profile.settings = profile.saved or {}, profile.settings or {}
  self.suspended = renames.apply(registry, profile, self.suspended)
  pack_data.registry, pack_data.saved, pack_data.settings = registry, profile.saved, profile.settings
  rules.unlock(profile, registry)
end

---@param id string
---@param session Session
---@param is_midway? boolean play goes on, so it must not wait for the disk
function Progress:suspend(id, session, is_midway)
  local setup = tables.merged(session.setup, { suspended = session:ask "suspended" })
  self.suspended = { id = id, setup = setup, result = session:ask "result" }
  if is_midway and not self.run_file.unsaved then return self.run_file:save_later(self.suspended) end
  Progress.save_file(self.run_file, self.suspended)
end

function Progress:note_crash()
  if not self.suspended or self.suspended.has_crashed then return end
  self.suspended.has_crashed = true
  Progress.save_file(self.run_file, self.suspended)
end

---The run has been suspended or paid for. Its journal stays if that is not on the disk.
function Progress:close_journal()
  journal.close_file()
  if self.journal_path and not (self.has_journal or self.file.unsaved or self.run_file.unsaved) then
    disk.remove(self.journal_path)
  end
end

function Progress:save()
  pack_data.is_changed = false
  Progress.save_file(self.file, self.profile)
  if not (self.suspended or self.file.unsaved or self.file.is_locked) then self.run_file:remove() end
end

---Writes again whatever failed to be written, and what packs have changed.
function Progress:retry()
  self.run_file:settle(true)
  if self.file.unsaved or pack_data.is_changed then self:save() end
  if self.run_file.unsaved and self.suspended then Progress.save_file(self.run_file, self.suspended) end
end

---@return table part of a Setup
function Progress:for_run() return rules.for_run(self.profile, self.library.registry) end

---@param result table
---@return integer reward what the game adds to the currency that the run picked up
function Progress:reward_for(result)
  return rules.reward_for(self.library.registry:get("game", self.library.game_id) --[[@as Definition]], result)
end

---@param result table
---@param id? string the run's, if it could have been suspended
---@return Definition[] unlocked
function Progress:credit(result, id)
  if self.suspended and self.suspended.id == id then self.suspended = nil end
  self.profile.last_run = id or self.profile.last_run
  local unlocked = rules.credit(self.profile, self.library.registry, result, result.currency + self:reward_for(result))
  self:save()
  return unlocked
end

return Progress
