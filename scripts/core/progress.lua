-- What a player has earned in one game, and the file that keeps it.

local SaveFile = require "core.saves"
local errors = require "core.errors"
local problems = require "core.problems"
local rules = require "rules.profile"

---@class Progress
---@field library Library
---@field profile Profile
---@field file SaveFile
local Progress = {}
Progress.__index = Progress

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
  local data, news = file:load()
  if news then errors.add("loading saves", problems.new(file.path or "", 0, NEWS[news])) end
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
  local file = SaveFile.new(rules.FORMAT, user_folder and ("%s/profiles/%s.json"):format(user_folder, library.game_id))
  local profile = Progress.load_file(file) or rules.new()
  rules.unlock(profile, library.registry)
  return setmetatable({ library = library, file = file, profile = profile }, Progress)
end

function Progress:save() Progress.save_file(self.file, self.profile) end

---@return { upgrades: table<string, integer>, clues: table<string, boolean> }
function Progress:for_run() return rules.for_run(self.profile, self.library.registry) end

---@param result table
---@return integer reward what the game adds to the currency that the run picked up
function Progress:reward_for(result)
  return rules.reward_for(self.library.registry:get("game", self.library.game_id) --[[@as Definition]], result)
end

---@param result table
---@return Definition[] unlocked
function Progress:credit(result)
  local unlocked = rules.credit(self.profile, self.library.registry, result, result.currency + self:reward_for(result))
  self:save()
  return unlocked
end

return Progress
