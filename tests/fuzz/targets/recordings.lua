-- A recording, or the journal that a crash has left, given to `vesper replay --verify`.

local Recording = require "core.recording"
local Session = require "core.session"
local bots = require "tools.bots"
local errors = require "core.errors"
local journal = require "core.journal"
local launch = require "tools.launch"
local log = require "native.log"
local play = require "tools.play"
local tables = require "core.tables"

local kit = ...
local recordings = {}

local PATH = kit.scratch .. "/recording.json"
local JOURNAL = kit.scratch .. "/run.journal"
local SEED_TICKS, MOST_TICKS = 24, 600

local function record(library, more, commands)
  local game = library.registry:get("game", library.game_id)
  local setup = { seed = 1, game = game.id, stage = game.stage, character = game.character }
  local options = { is_checked = true, journal = { label = { run = "1-1", report = "1-001" }, path = JOURNAL } }
  local session = Session.start(library, tables.merged(setup, more), options)
  local pilot = bots.pilot("novice", 1)
  while session.recording.ticks < SEED_TICKS do
    if session.recording.ticks == SEED_TICKS // 2 then commands(session) end
    pilot(session)
  end
  session:finish()
  assert(session.recording:write(PATH))
  journal.close_file()
  return { kit.read(PATH), kit.read(JOURNAL) }, session
end

local function every_choice(session)
  session:command("console", "player:open_chest()")
  for _, name in ipairs { "reroll", "banish", "choose", "skip", "answer" } do
    session:command(name, 1)
  end
  for _, action in ipairs(session.library.registry:list "action") do
    session:command("act", action.id, true)
  end
end

local function edit(session)
  local scripts = { ["lib/new.lua"] = "return {}" }
  local packs = tables.map(session.bundle.packs, function(pack) return { id = pack.id, scripts = scripts } end)
  session:command("reload", { packs = packs }, true, false)
  session:command "freeze"
  session:go_back(session:remember())
  session.recording.setup.originals = { packs = packs }
  session.recording:add_stop { file = "base/lib/new.lua", line = 1 }
end

function recordings.seeds()
  local seeds = {}
  for _, game_id in ipairs(kit.library().game_ids) do
    local library = kit.library(game_id)
    local function first(kind) return (library.registry:list(kind)[1] or {}).id end
    local weapon = { kind = "weapon", id = first "weapon", level = 1 }
    local upgrades = { [first "upgrade" or ""] = 1 }
    local plain, session = record(library, { give = { weapon }, upgrades = upgrades }, every_choice)
    local state, story = session:ask "suspended", session:ask "story"
    tables.append(seeds, plain)
    tables.append(seeds, record(library, { suspended = state }, every_choice))
    tables.append(seeds, record(library, { training = tables.merged(weapon, { against = "horde" }), at = 300 }, edit))
    tables.append(seeds, record(library, { training = { kind = "boss", id = first "boss" }, story = story }, edit))
  end
  return seeds
end

---A long recording is no fault, only slow.
local function is_long(recording) return recording and recording.ticks > MOST_TICKS end

function recordings.try(data)
  kit.write(PATH, data)
  if is_long((journal.is_at(PATH) and journal.read or Recording.read)(PATH)) then return end
  errors.set("output", {})

  -- The packs are loaded once for all inputs, and the report is not wanted.
  local load_library, output = launch.library, log.output
  local _ <close> = setmetatable({}, {
    __close = function()
      launch.library, log.output = load_library, output
    end,
  })
  function launch.library(_, _, wanted)
    return kit.library(tables.find(kit.library().game_ids, function(id) return id == wanted.game_id end))
  end
  function log.output() end
  play.replay({ PATH, verify = true, json = #data % 2 == 0 }, kit.install)
end

return recordings
