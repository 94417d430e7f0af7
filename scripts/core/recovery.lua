-- Brings the suspended run up to date from the journal that a crash has left, by playing that again. It stops short of
-- the crash, and a journal is tried only once. If it does not play as it did, the last save stands.

local Session = require "core.session"
local Tape = require "core.tape"
local clock = require "native.clock"
local crashes = require "core.crashes"
local disk = require "native.disk"
local journal = require "core.journal"
local log = require "native.log"
local tables = require "core.tables"
local time = require "core.time"

---@class Recovery
---@field progress Progress
---@field is_repeat boolean the run had crashed before, and not been saved since
---@field kept_journal? string its path among the crashes
---@field id string the run's
---@field recording Recording
---@field session Session
---@field tape? Tape nil when there is nothing more to play
local Recovery = {}
Recovery.__index = Recovery

local TICKS_LEFT_OUT = 3 * time.TICKS_PER_SECOND

---@param reason any
local function give_up(reason) log.line("vesper: the last save stands, as the run's journal " .. tostring(reason)) end

---A process that was killed has written no report, so its journal is moved to where that would be.
---@param user_folder string
---@param report? string
function Recovery:put_journal_away(user_folder, report)
  local path = self.progress.journal_path --[[@as string]]
  local kept = crashes.path(user_folder, report, "journal")
  if kept and not disk.info(kept) and disk.make_folders(crashes.folder(user_folder)) then disk.rename(path, kept) end
  disk.remove(path)
  self.kept_journal, self.progress.has_journal = kept and disk.info(kept) and kept, false
end

---@param recording Recording
function Recovery:start_playing(recording)
  local last_tick, library = recording.ticks - TICKS_LEFT_OUT, self.progress.library
  if last_tick <= 0 then return end
  local lack = Session.lack_of(library, recording.setup)
  if lack then return give_up(lack) end

  local commands = tables.filter(recording.commands, function(command) return command.tick < last_tick end)
  recording:cut { ticks = last_tick, commands = #commands }
  self.recording, self.session = recording, Session.start(library, recording.setup, { is_checked = true })
  local difference = recording:differences_in_making(self.session.recording)[1]
  if difference then return give_up("cannot be played: " .. difference) end
  self.session:set_quiet(true)
  self.tape = Tape.new(recording:steps_from())
end

---@param progress Progress
---@param user_folder string
---@return Recovery
function Recovery.begin(progress, user_folder)
  local suspended = progress.suspended
  local recovery = setmetatable({ progress = progress, is_repeat = suspended and suspended.has_crashed }, Recovery)
  if not progress.has_journal then return recovery end

  local recording, label = journal.read(progress.journal_path --[[@as string]])
  recovery:put_journal_away(user_folder, recording and label.report)
  progress:note_crash()
  if not recording then
    give_up("is damaged: " .. tostring(label))
  elseif label.run and label.run ~= progress.profile.last_run and (not suspended or suspended.id == label.run) then
    recovery.id = label.run
    recovery:start_playing(recording)
  end
  return recovery
end

function Recovery:keep()
  local session, progress = self.session, self.progress
  if session.result or self.recording:first_difference(session.recording) then
    return give_up "does not play as it did"
  end
  if progress.suspended and progress.suspended.result.seconds >= session:ask("result").seconds then return end
  session.setup = tables.merged(session.setup)
  session.setup.originals = nil -- it goes on under the scripts that there are now
  progress:suspend(self.id, session)
  progress:note_crash()
end

---@param seconds number the most to spend
function Recovery:work(seconds)
  local deadline = clock.now() + seconds
  while self.tape and clock.now() < deadline do
    if not self.tape:play(self.session) then
      self.tape = nil
      self.session:set_quiet(false)
      self:keep()
    end
  end
end

---@return number? share that has been played; nil once it is done
function Recovery:share_done() return self.tape and 1 - self.tape.ticks / self.recording.ticks end

return Recovery
