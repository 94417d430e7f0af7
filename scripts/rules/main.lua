-- The run state's entry: the shell calls these functions and no others. Those that change the run return what it is
-- now doing ("choosing", "talking", an outcome, or nothing) and the notices that have gathered.

local actions = require "rules.actions"
local actors = require "rules.actors"
local api = require "core.api"
local bosses = require "rules.bosses"
local bundles = require "core.bundle"
local cards = require "rules.cards"
local console = require "rules.console"
local feedback = require "rules.feedback"
local figures = require "rules.figures"
local handle_events = require "rules.aftermath"
local handlers = require "rules.handlers"
local items = require "rules.items"
local kinds = require "rules.kinds"
local lighting = require "rules.lighting"
local load_bundle = require "core.loader"
local memory = require "rules.memory"
local pacing = require "rules.pacing"
local pack_data = require "core.pack_data"
local player = require "rules.player"
local probes = require "rules.probes"
local query = require "native.query"
local quests = require "rules.quests"
local sandbox = require "core.sandbox"
local scenery = require "rules.scenery"
local side_view = require "native.side_view"
local stages = require "rules.stages"
local state = require "rules.state"
local stats = require "rules.stats"
local suspend = require "rules.suspend"
local tables = require "core.tables"
local talks = require "rules.quests.talks"
local tasks = require "core.tasks"
local time = require "core.time"
local timeline = require "rules.timeline"
local training = require "rules.training"
local triggers = require "rules.triggers"
local views = require "rules.views"
local weapons = require "rules.weapons"
local world = require "native.world"

require "rules.enemy_class"
require "rules.figure_class"
require "rules.player_class"
require "rules.run_class"
sandbox.provide("run", state.run)

local main = tables.merged(views, probes, { suspended = suspend.save })

local INPUT_FULL = 127

---What brings the enemies in.
---@type { start: fun(is_resumed: boolean), step: fun(), reload: fun(has_stage_changed: boolean) }
local director

---@param problem Problem
---@param was_stopped? boolean
function tasks.on_problem(problem, was_stopped)
  state.notify { type = "problem", problem = problem, was_stopped = was_stopped }
  memory.note(problem)
end

---@return string? activity
---@return table[]? notices
local function settle()
  memory.settle()
  stages.settle()
  local is_talking = quests.settle()
  if not is_talking then handlers.settle() end
  stats.settle()
  cards.settle()
  local notices = state.notices
  state.notices = nil
  return is_talking and "talking" or state.outcome or cards.offer and "choosing", notices
end

---The shell has loaded the same files already, so a problem here is rare.
---@param bundle Bundle
---@param is_afresh? boolean
---@return boolean is_loaded
local function load(bundle, is_afresh)
  local previous = not is_afresh and state.registry or nil
  collectgarbage "restart" -- otherwise it steps only between calls, and the arena keeps the size that it has reached
  local registry, found = load_bundle(bundle, { previous = previous, lenient = true, is_run = true })
  collectgarbage "stop"
  for _, problem in ipairs(found) do
    tasks.on_problem(problem)
  end
  if found[1] and state.registry then return false end
  state.registry, api.registry, pack_data.registry = registry, registry, registry
  return true
end

---@param setup Setup
local function give_first_build(setup)
  local trained = setup.training and setup.training.kind == "weapon" and setup.training
  cards.grant {
    kind = "weapon",
    id = trained and trained.id or player.character.weapon,
    to = trained and trained.level or 1,
  }
  for _, gift in ipairs(setup.give or {}) do
    cards.grant { kind = gift.kind, id = gift.id, to = gift.level }
  end
  if not (trained or setup.give and setup.give[1]) then cards.take_typical(player.level - 1) end
end

---@param bundle Bundle
---@param setup Setup
---@return string? activity
---@return table[]? notices
function main.start(bundle, setup)
  state.setup, tasks.seed = setup, setup.seed
  state.is_invincible, state.is_frozen = setup.invincible, setup.training ~= nil
  load(bundle)
  handlers.take_data(setup)
  state.root = tasks.owner("run", {})
  state.game = assert(state.registry:get("game", setup.game), "the game did not load")
  local stage = setup.suspended and setup.suspended.stage or setup.stage
  state.stage = assert(state.registry:get("stage", stage), "the stage did not load")
  player.character = assert(state.registry:get("character", setup.character), "the character did not load")
  state.clock = math.floor(time.ticks(setup.at or 0))

  feedback.configure()
  state.map = setup.suspended and setup.suspended.map
  scenery.load_map()
  if not setup.suspended then timeline.take_place() end
  quests.take_story(setup)
  player.set_level(player.typical_level())
  items.give(player.character, 1)
  for id, level in pairs(setup.upgrades or {}) do
    if level > 0 then cards.grant { kind = "upgrade", id = id, to = level } end
  end
  if setup.suspended then
    suspend.restore(setup.suspended)
  elseif not state.stage.peaceful then
    give_first_build(setup)
  end
  director = setup.training and training or timeline
  handlers.refresh()
  director.start(setup.suspended ~= nil)
  if not setup.training then quests.start(setup.suspended ~= nil) end
  player.step(0, 0)
  return settle()
end

---A tick is input, tasks, the core's step, and one batch of events. Once there is an outcome the world goes on moving
---for the screen's sake, but the clock has stopped.
---@param x integer the input, from -127 to 127
---@param y integer
---@return string? activity
---@return table[]? notices
function main.tick(x, y)
  if memory.is_spent then return state.outcome end
  if talks.current() or cards.offer and not state.outcome then return settle() end
  local is_over = state.outcome ~= nil
  x, y = is_over and 0 or x / INPUT_FULL, is_over and 0 or y / INPUT_FULL

  tasks.step(state.tick)
  if not is_over then
    director.step()
    bosses.step()
    weapons.step()
  end
  lighting.step()
  local physics = state.stage.side_view
  if physics then side_view.hold_jump(actions.held[physics.jump] and not is_over or false) end
  handle_events(world.step(x, y))
  player.step(x, y)
  triggers.step()
  if physics then pacing.step() end
  quests.step()
  figures.step()

  state.tick = state.tick + 1
  if not is_over then state.clock = state.clock + 1 end
  state.peak_enemies = math.max(state.peak_enemies, query.alive())
  return settle()
end

main.release = memory.release

local commands = { choose = cards.choose, reroll = cards.reroll, skip = cards.skip, banish = cards.banish }

commands.console, commands.answer, commands.act = console.run, talks.answer, actions.take

function commands.give_up()
  quests.give_up()
  state.finish "stopped"
end

function commands.freeze()
  state.is_frozen, cards.offer = true, nil
end

---State stays, definitions are replaced, and what has changed or failed starts again.
---@param change BundleChange
---@param has_new_assets boolean
---@param is_afresh? boolean
function commands.reload(change, has_new_assets, is_afresh)
  if not load(bundles.changed(state.registry.bundle, change), is_afresh) then return end
  local old_stage = state.stage
  state.game, state.stage = state.newest(state.game), state.newest(state.stage)
  tasks.unpark()

  feedback.configure()
  scenery.reload(old_stage, has_new_assets)
  kinds.reload(has_new_assets)
  weapons.reload()
  items.reload()
  stats.mark_stale()
  player.set_level(player.level)
  actors.reload()
  bosses.reload()
  director.reload(state.stage ~= old_stage)
  handlers.refresh()
  figures.reload()
  quests.reload()
  cards.reload()
  tasks.sweep()
end

---@param name string
---@param ... any
---@return string? activity
---@return table[]? notices
---@return any answer
function main.command(name, ...)
  local answer = assert(commands[name], "there is no such command")(...)
  local activity, notices = settle()
  return activity, notices, answer
end

return main
