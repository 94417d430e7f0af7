-- The jobs that a worker plays: one night, one trial on the training ground, or one step of a quest.
-- They go through the same session and bots as `vesper sim`.

local Progress = require "core.progress"
local Session = require "core.session"
local bots = require "tools.bots"
local json = require "native.json"
local tables = require "core.tables"
local time = require "core.time"

local plays = { SAMPLE_SECONDS = 30 }

local TRIAL_SECONDS, TRIAL_WARM_UP_SECONDS = 40, 8
local LONGEST_STEP = 3 * 60

---@param library Library
---@param job table
---@param more table
---@return Setup
local function setup_for(library, job, more)
  local setup = { game = library.game_id, seed = job.seed, stage = job.stage, character = job.character }
  return tables.merged(setup, more)
end

---@param session Session
---@param pilot Pilot
---@param seconds number of play, counted from the run's start
function plays.play_until(session, pilot, seconds)
  local last_tick, recording = time.ticks(seconds), session.recording
  while not session.result and recording.ticks < last_tick do
    pilot(session)
  end
end

---@param registry Registry
---@param share number
---@return table<string, integer>
local function upgrades_for(registry, share)
  local levels = {}
  for _, upgrade in ipairs(registry:list "upgrade") do
    levels[upgrade.id] = math.floor(#upgrade.costs * share)
  end
  return levels
end

---Each slot counts the same, and is full at its top level.
---@param library Library
---@param status table
---@return number
local function build_share(library, status)
  local registry, filled = library.registry, 0
  for kind, held in pairs { weapon = status.weapons, passive = status.passives } do
    for _, item in ipairs(held) do
      filled = filled + item.level / registry:get(kind, item.id).max_level
    end
  end
  local game = registry:get("game", library.game_id) --[[@as Definition]]
  return filled / (game.weapon_slots + game.passive_slots)
end

---A fight lasts from the boss's warning to its death or the run's end.
---@param session Session
---@return { id: string, began: number, ended?: number }[] fights which fills as the run goes on
local function watch_bosses(session)
  local fights = json.array {}
  function session.on_notice(notice)
    local now = session.recording.ticks / time.TICKS_PER_SECOND
    if notice.type == "warning" then table.insert(fights, { id = notice.boss, began = now }) end
    if notice.type ~= "boss_death" then return end
    local fight = tables.find(fights, function(other) return other.id == notice.boss and not other.ended end)
    if fight then fight.ended = now end
  end
  return fights
end

---@param library Library
---@param job table with bot, altar, character, stage, seed, longest and perhaps saved
---@return table
function plays.night(library, job)
  local progress = Progress.open(library)
  local start =
    tables.merged(progress:for_run(), { upgrades = upgrades_for(library.registry, job.altar), saved = job.saved })
  local session, pilot = Session.start(library, setup_for(library, job, start), {}), bots.pilot(job.bot, job.seed)
  local fights, samples, first_level = watch_bosses(session), { session:ask "vitals" }, nil

  for second = 1, math.ceil(job.longest) do
    plays.play_until(session, pilot, math.min(second, job.longest))
    if session.result then break end
    first_level = first_level or session:ask("status").level > 1 and second or nil
    if second % plays.SAMPLE_SECONDS == 0 then table.insert(samples, session:ask "vitals") end
  end
  session:finish()

  local result = session.result --[[@as table]]
  return {
    seed = job.seed,
    outcome = result.outcome,
    seconds = result.seconds,
    level = result.level,
    kills = result.kills,
    killed_by = result.killed_by,
    hash = result.hash,
    income = result.currency + progress:reward_for(result),
    first_level = first_level,
    build_share = build_share(library, session:ask "status"),
    fights = fights,
    samples = samples,
  }
end

---@param library Library
---@param job table a night's, with `tries`
---@return { nights: table[] }
function plays.nights_until_won(library, job)
  local played = {}
  repeat
    table.insert(played, plays.night(library, tables.merged(job, { seed = job.seed + #played })))
  until #played == job.tries or played[#played].outcome == "won"
  return { nights = played }
end

---@param library Library
---@param job { character: string, stage: string, seed: integer, give: table[], against: string }
---@return { per_second: number }
function plays.trial(library, job)
  local training = { kind = "weapon", id = job.give[1].id, level = job.give[1].level, against = job.against }
  local setup = setup_for(library, job, { training = training, give = table.move(job.give, 2, #job.give, 1, {}) })
  local session, pilot = Session.start(library, setup, {}), bots.pilot("expert", job.seed)
  plays.play_until(session, pilot, TRIAL_WARM_UP_SECONDS)
  local before = session:ask("vitals").damage
  plays.play_until(session, pilot, TRIAL_WARM_UP_SECONDS + TRIAL_SECONDS)
  return { per_second = (session:ask("vitals").damage - before) / TRIAL_SECONDS }
end

---@param library Library
---@param job { character: string, stage: string, seed: integer, quest: string, step: string, at: number }
---@return { seconds?: number } # how long it took, if the first try passed
function plays.step(library, job)
  local session = Session.start(library, setup_for(library, job, { at = job.at }), {})
  local pilot, event = bots.pilot("seeker", job.seed, { quest = job.quest }), nil
  function session.on_notice(notice)
    if notice.quest == job.quest and notice.step == job.step then event = event or notice.event end
  end
  session:command("console", ("quest(%q, %q)"):format(job.quest, job.step))
  while not (event or session.result) and session.recording.ticks < time.ticks(LONGEST_STEP) do
    pilot(session)
  end
  return { seconds = event == "step" and session.recording.ticks / time.TICKS_PER_SECOND or nil }
end

return plays
