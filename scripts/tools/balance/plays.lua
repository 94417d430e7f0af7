-- The jobs that a worker plays: one night, one trial on the training ground, one step of a quest, or one career from a
-- fresh profile to a full altar. They go through the same session and bots as `vesper sim`.

local Progress = require "core.progress"
local Session = require "core.session"
local bots = require "tools.bots"
local json = require "native.json"
local profile = require "rules.profile"
local tables = require "core.tables"
local time = require "core.time"

local plays = { SAMPLE_SECONDS = 30 }

local TRIAL_SECONDS, TRIAL_WARM_UP_SECONDS = 40, 8
local LONGEST_STEP = 3 * 60
local LONGEST_CAREER, SEEDS_PER_CAREER = 150, 1000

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
local function play_until(session, pilot, seconds)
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
---@param job { bot: string, altar: number, character: string, stage: string, seed: integer, longest: number }
---@return table
function plays.night(library, job)
  local progress = Progress.open(library)
  local start = tables.merged(progress:for_run(), { upgrades = upgrades_for(library.registry, job.altar) })
  local session, pilot = Session.start(library, setup_for(library, job, start), {}), bots.pilot(job.bot, job.seed)
  local fights, samples, first_level = watch_bosses(session), { session:ask "vitals" }, nil

  for second = 1, math.ceil(job.longest) do
    play_until(session, pilot, math.min(second, job.longest))
    if session.result then break end
    first_level = first_level or session:ask("status").level > 1 and second or nil
    if second % plays.SAMPLE_SECONDS == 0 then table.insert(samples, session:ask "vitals") end
  end
  session:finish()

  local result = session.result --[[@as table]]
  return {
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
---@param job { character: string, stage: string, seed: integer, give: table[], against: string }
---@return { per_second: number }
function plays.trial(library, job)
  local training = { kind = "weapon", id = job.give[1].id, level = job.give[1].level, against = job.against }
  local setup = setup_for(library, job, { training = training, give = table.move(job.give, 2, #job.give, 1, {}) })
  local session, pilot = Session.start(library, setup, {}), bots.pilot("expert", job.seed)
  play_until(session, pilot, TRIAL_WARM_UP_SECONDS)
  local before = session:ask("vitals").damage
  play_until(session, pilot, TRIAL_WARM_UP_SECONDS + TRIAL_SECONDS)
  return { per_second = (session:ask("vitals").damage - before) / TRIAL_SECONDS }
end

---@param library Library
---@param job { character: string, stage: string, seed: integer, quest: string, step: string, at: number }
---@return { seconds?: number } # how long it took, if the first try passed
function plays.step(library, job)
  local session = Session.start(library, setup_for(library, job, { at = job.at }), {})
  local pilot, event = bots.pilot("seeker", job.seed, job.quest), nil
  function session.on_notice(notice)
    if notice.quest == job.quest and notice.step == job.step then event = event or notice.event end
  end
  session:command("console", ("quest(%q, %q)"):format(job.quest, job.step))
  while not (event or session.result) and session.recording.ticks < time.ticks(LONGEST_STEP) do
    pilot(session)
  end
  return { seconds = event == "step" and session.recording.ticks / time.TICKS_PER_SECOND or nil }
end

---Buys the cheapest upgrade for as long as the money lasts.
---@param data Profile
---@param registry Registry
---@return boolean is_full
local function spend(data, registry)
  while true do
    local wanted = tables.filter(registry:list "upgrade", function(upgrade) return profile.price_of(data, upgrade) end)
    table.sort(wanted, function(a, b) return profile.price_of(data, a) < profile.price_of(data, b) end)
    if not (wanted[1] and profile.buy(data, wanted[1])) then return not wanted[1] end
  end
end

---@param library Library
---@param job { character: string, stage: string, seed: integer, longest: number }
---@return { is_full: boolean, spent: integer[] } # what had been spent after each night
function plays.career(library, job)
  local progress, spent = Progress.open(library), {}
  for night = 1, LONGEST_CAREER do
    local setup = setup_for(library, job, progress:for_run())
    setup.seed = job.seed * SEEDS_PER_CAREER + night
    local session = Session.start(library, setup, {})
    play_until(session, bots.pilot("novice", setup.seed), job.longest)
    session:finish()
    progress:credit(session.result)

    local is_full = spend(progress.profile, library.registry)
    spent[night] = profile.refund_value(progress.profile)
    if is_full then return { is_full = true, spent = spent } end
  end
  return { is_full = false, spent = spent }
end

return plays
