-- The shell's hold on one run. Everything that changes the run goes through here, and is recorded.

local Recording = require "core.recording"
local bundles = require "core.bundle"
local errors = require "core.errors"
local files = require "native.files"
local journal = require "core.journal"
local load_bundle = require "core.loader"
local native = require "native.run"
local problems = require "core.problems"
local tables = require "core.tables"

---Plays a run in a person's place: each call makes any choice that is due and plays one tick.
---@alias Pilot fun(session: Session)

---@class Session
---@field library Library
---@field setup Setup
---@field bundle Bundle what the run has loaded
---@field first_bundle Bundle
---@field recording Recording
---@field activity? "choosing"|"talking"|"won"|"died"|"stopped"
---@field result? table once it is over
---@field on_notice? fun(notice: table)
---@field is_checked? boolean its recording takes a check at every tick
---@field is_journaled? boolean its recording outlasts a crash
---@field is_quiet? boolean it is playing again what has been heard and reported once
local Session = {}
Session.__index = Session

local PICKUP_LIMIT = 1024
local NO_NOTICES = {}
local IS_WAITING = { choosing = true, talking = true }

---Reports the sprites, maps and sounds that have turned out to be unusable.
---@param library Library
function Session.report_asset_problems(library)
  local found = files.take_problems()
  if not found then return end
  for path, reason in pairs(found) do
    errors.add(path, problems.new(library:name_of(path), 0, reason))
  end
end

---@param entry table
function Session:note(entry)
  if self.is_journaled then journal.add(entry) end
end

---@param activity? string
---@param notices? table[]
function Session:take(activity, notices)
  self.activity = activity
  for _, notice in ipairs(notices or NO_NOTICES) do
    if notice.type == "problem" and not self.is_quiet then errors.add("run", notice.problem) end
    if notice.was_stopped then
      self.recording:add_stop(notice.problem)
      self:note { stop = { file = notice.problem.file, line = notice.problem.line } }
    end
    if self.on_notice and not self.is_quiet then self.on_notice(notice) end
  end
  if activity and not IS_WAITING[activity] then self:finish() end
end

---Calls the rules. If a pack has left them no memory, the run ends as it was last seen and the program goes on.
---@param ... any
---@return any answer
function Session:advance(...)
  local is_done, activity, notices, answer = pcall(native.call, ...)
  if is_done then
    if activity or notices or self.activity then self:take(activity, notices) end
    return answer
  end
  if not tostring(activity):find "not enough memory" then error(activity, 0) end
  errors.add(
    "run",
    problems.new(self.setup.game, 0, "the run was ended, as its packs' scripts had used all its memory")
  )
  native.call "release"
  self:take "stopped"
end

---@param library Library
---@param setup Setup one that has been read from a file
---@return string? lack why no run can start from it, in words
function Session.lack_of(library, setup)
  local registry = library.registry
  if registry and setup.originals then
    local found
    registry, found = load_bundle(bundles.changed(registry.bundle, setup.originals), { lenient = true })
    if found[1] then return "holds scripts that do not load: " .. problems.format(found[1]) end
  end
  local needed = tables.merged(setup, { stage = setup.suspended and setup.suspended.stage })
  for _, kind in ipairs { "game", "stage", "character" } do
    local is_loaded = registry and registry:get(kind, needed[kind]) and library.registry:get("game", setup.game)
    if not is_loaded then return ("needs the %s %s, which is not loaded"):format(kind, needed[kind]) end
  end
end

---@class SessionOptions
---@field effects? boolean
---@field on_notice? fun(notice: table)
---@field is_checked? boolean
---@field journal? { label: JournalLabel, path?: string }

---@param library Library
---@param setup Setup
---@param options SessionOptions
---@return Session
function Session.start(library, setup, options)
  local registry = library.registry
  local game = registry:get("game", setup.game) --[[@as Definition]]
  local session = setmetatable({ library = library, setup = setup, bundle = registry.bundle }, Session)
  if setup.originals then session.bundle = bundles.changed(session.bundle, setup.originals) end
  session.first_bundle = session.bundle
  session.recording = Recording.new(library.install.version, session.bundle, setup)
  session.on_notice, session.is_checked = options.on_notice, options.is_checked
  session.is_journaled = options.journal ~= nil
  if options.journal then journal.begin(session.recording, options.journal.label, options.journal.path) end

  errors.set("run", {})
  local world = {
    enemies = game.enemy_limit,
    shots = game.shot_limit,
    pickups = PICKUP_LIMIT,
    width = game.width,
    height = game.height,
    effects = options.effects,
  }
  native.start("rules.main", setup.seed, world)
  session:take(native.call("start", session.bundle, setup))
  Session.report_asset_problems(library)
  return session
end

---Once the run is over this only keeps the picture moving, and is not recorded.
---@param x integer from -127 to 127
---@param y integer
function Session:step(x, y)
  if IS_WAITING[self.activity] then return end
  if self.result then return self:advance("tick", x, y) end
  self.recording:add_input(x, y)
  if self.is_journaled then journal.add_input(x, y) end
  self:advance("tick", x, y)
  if not self.is_checked then return end

  local hash = self:ask "check"
  self.recording:add_check(hash)
  if self.is_journaled then journal.add_check(hash) end
end

---@param name string
---@param ... any
---@return any answer
function Session:command(name, ...)
  if self.result then return end
  if name == "reload" then
    self.bundle = bundles.changed(self.bundle, (...))
    if not self.is_quiet then errors.set("run", {}) end
  end
  self.recording:add_command(name, ...)
  self:note { command = name, arguments = { ... } }
  return self:advance("command", name, ...)
end

---@param _ Session
---@param view string a function of rules/views.lua or rules/probes.lua
---@param ... any
---@return any ...
function Session.ask(_, view, ...) return native.call(view, ...) end

---Hands the run what the library has reloaded.
---@param has_new_assets boolean
---@param is_afresh? boolean every file is run again and all behaviour restarts, whatever has changed
function Session:reload(has_new_assets, is_afresh)
  local bundle = self.library.registry.bundle
  self:command("reload", bundles.change(self.bundle, bundle), has_new_assets, is_afresh == true)
  self.recording.setup.originals = bundles.change(bundle, self.first_bundle)
  self:note { originals = self.recording.setup.originals }
end

---A moment of the run, to go back to.
---@class Moment
---@field snapshot userdata
---@field mark Mark
---@field bundle Bundle
---@field activity? "choosing"|"talking"

---@param reused? Moment one that is no longer wanted
---@return Moment
function Session:remember(reused)
  local snapshot = native.snapshot(reused and reused.snapshot)
  return { snapshot = snapshot, mark = self.recording:mark(), bundle = self.bundle, activity = self.activity }
end

---@param moment Moment
---@return Step[] steps that had been played since
function Session:go_back(moment)
  local steps = self.recording:steps_from(moment.mark)
  self.recording:cut(moment.mark)
  self:note { cut = moment.mark }
  native.restore(moment.snapshot)
  self.bundle, self.activity, self.result = moment.bundle, moment.activity, nil
  return steps
end

---@param is_quiet boolean
function Session:set_quiet(is_quiet)
  self.is_quiet = is_quiet
  native.mute(is_quiet)
end

---Takes the result as it stands.
function Session:finish()
  if self.result then return end
  self.result = self:ask "result"
  self.recording.hash = self.result.hash
end

return Session
