-- Plays each of a pack's definitions briefly, and those that it patches, so that its scripts get to fail here.

local Progress = require "core.progress"
local Session = require "core.session"
local app = require "ui.app"
local bots = require "tools.bots"
local definitions = require "core.schemas.definitions"
local errors = require "core.errors"
local log = require "rules.quests.log"
local of_pack = require "ui.screens.of_pack"
local screens = require "ui.screens"
local tables = require "core.tables"
local time = require "core.time"
local ui = require "ui.main"

---One short run.
---@class Trial
---@field setup? table what it has besides the game's usual
---@field steps (string|number)[] console lines, and seconds of play

local WEAPON_SECONDS, PHASE_SECONDS, EVENT_SECONDS, BRIEF_SECONDS = 8, 20, 10, 3
local KILL_ALL = "for _, each in ipairs(player:enemies_in { radius = 1e4 }) do run:hurt(each, { damage = 1e9 }) end"

---@param flags? table<string, any>
---@param done? string[] quests
---@return Story
local function story_with(flags, done)
  local story = tables.merged(log.new(), { flags = flags })
  for _, id in ipairs(done or {}) do
    story.quests[id] = { outcome = "done", passed = {}, progress = {}, attempt = 1, bonus = 1 }
  end
  return story
end

---@type table<string, fun(definition: Definition, registry: Registry): Trial[]>
local TRIALS = {}

function TRIALS.weapon(weapon)
  local steps = { WEAPON_SECONDS, ("give(%q, %d)"):format(weapon.id, weapon.max_level), WEAPON_SECONDS }
  return { { setup = { training = { kind = "weapon", id = weapon.id, against = "horde" } }, steps = steps } }
end

function TRIALS.boss(boss)
  local steps = {}
  for _, phase in ipairs(boss.phases) do
    tables.append(steps, { ("boss(%q, %q)"):format(boss.id, phase.id), PHASE_SECONDS, KILL_ALL, 0.5 })
  end
  return { { steps = steps } }
end

---Its start, then each later entry that has a script; the others have been checked as data.
function TRIALS.stage(stage)
  local steps = { EVENT_SECONDS }
  for _, entry in ipairs(stage.timeline) do
    if entry.run and entry.at >= EVENT_SECONDS / 2 and entry.at < 100 * 3600 then
      tables.append(steps, { ("jump(%f)"):format(entry.at), EVENT_SECONDS })
    end
  end
  return { { setup = { stage = stage.id }, steps = steps } }
end

---Each step begins once on each stage where it can, so that the places that it names are looked for.
function TRIALS.quest(quest, registry)
  local trials = tables.map(registry:list "stage", function(stage)
    local steps = {}
    for _, step in ipairs(quest.steps) do
      local jump = ("quest(%q, %q)"):format(quest.id, step.id)
      if (step.stage or quest.stage or stage.id) == stage.id then
        tables.append(steps, { jump, step.script and EVENT_SECONDS or 0.1 })
      end
    end
    return steps[1] and { setup = { stage = stage.id }, steps = steps } or nil
  end)

  local trigger = quest.trigger
  if not (trigger.place or trigger.when) then return trials end
  local setup = { stage = quest.stage, at = trigger.from, story = story_with(quest.needs, quest.after) }
  return tables.append(trials, { { setup = setup, steps = { 1 } } })
end

function TRIALS.person(person)
  return tables.map(
    person.chats,
    function(chat) return { setup = { stage = chat.stage, story = story_with(chat.needs) }, steps = { 0.1 } } end
  )
end

function TRIALS.enemy(enemy)
  return { { steps = { ("spawn(%q, 3)"):format(enemy.id), EVENT_SECONDS / 2, KILL_ALL, 1 } } }
end

function TRIALS.pickup(pickup)
  return { { steps = { ("run:drop { pickup = %q, x = player.x, y = player.y }"):format(pickup.id), 1 } } }
end

---@param setup? table
---@param first? string
---@return Trial[] trials in which each kind of event happens
local function eventful(setup, first)
  local steps = { first or "", 1, "invincible(false) player:hurt(1) invincible(true)", "player:gain_experience(100)" }
  return { { setup = setup, steps = tables.append(steps, { "jump(120)", BRIEF_SECONDS, KILL_ALL, 1 }) } }
end

function TRIALS.character(character) return eventful { character = character.id } end

function TRIALS.passive(passive) return passive.equip and eventful(nil, ("give(%q)"):format(passive.id)) or {} end

TRIALS.upgrade = TRIALS.passive

function TRIALS.handler() return eventful() end

function TRIALS.achievement(achievement)
  return (achievement.of_totals or achievement.of_run) and { { steps = {} } } or {}
end

TRIALS.hud, TRIALS.screen, TRIALS.game = TRIALS.handler, TRIALS.handler, TRIALS.handler

---@param definition Definition
local function show_screen(definition)
  screens.reset { name = "trial", draw = function() end }
  screens.push(of_pack.new(definition))
  screens.update() -- opens it
  screens.update()
  screens.draw()
end

---@param library Library
---@param definition Definition
---@param trial Trial
local function play(library, definition, trial)
  local game = library.registry:get("game", library.game_id) --[[@as Definition]]
  local usual = { seed = 1, game = game.id, stage = game.stage, character = game.character, invincible = true }
  local session = Session.start(library, tables.merged(usual, trial.setup), {})
  local pilot = bots.pilot("expert", 1)
  for _, step in ipairs(trial.steps) do
    if type(step) == "string" then session:command("console", step) end
    for _ = 1, type(step) == "number" and time.ticks(step) or 0 do
      if not session.result then pilot(session) end
    end
    if definition.kind == "hud" then ui.draw_still(library, session) end
  end
  session:command "give_up"

  if definition.kind == "achievement" then Progress.open(library):credit(session.result) end
  if definition.kind ~= "screen" then return end
  app.progress = Progress.open(library)
  ui.draw_still(library, session)
  show_screen(definition)
end

---@param library Library
---@param pack string
---@return integer count of the runs
return function(library, pack)
  local registry, count = library.registry, 0
  for _, kind in ipairs(definitions.kinds) do
    for _, definition in ipairs(TRIALS[kind.name] and registry:list(kind.name) or {}) do
      local is_concerned = tables.any(
        registry.origins[definition].units,
        function(unit) return unit.pack.id == pack end
      )
      for _, trial in ipairs(is_concerned and TRIALS[kind.name](definition, registry) or {}) do
        play(library, definition, trial)
        errors.keep "run"
        count = count + 1
      end
    end
  end
  return count
end
