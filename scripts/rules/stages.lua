-- Takes a run on to another map, or to another stage.

local actors = require "rules.actors"
local bosses = require "rules.bosses"
local cards = require "rules.cards"
local enemies = require "native.enemies"
local loot = require "rules.loot"
local query = require "native.query"
local quests = require "rules.quests"
local scenery = require "rules.scenery"
local state = require "rules.state"
local stats = require "rules.stats"
local tables = require "core.tables"
local timeline = require "rules.timeline"
local world = require "native.world"

local stages = {}

local BOSS_DISTANCE = 80

---@type string?
local next_stage

---@param map? string the stage's own unless given
function stages.change_map(map)
  state.map = map
  scenery.load_map()
  local x, y = query.player()
  world.place_player(x, y) -- the camera must not glide here from bounds that have only now been lifted
  for _, actor in ipairs(tables.map(actors.all_handles(), actors.of)) do
    if actors.rank(actor) == "boss" then
      enemies.place(actor.handle, x, y - BOSS_DISTANCE)
    else
      actors.remove(actor)
    end
  end
  loot.gather_round(x, y)
end

---It waits for the end of the tick, as the script that asks may belong to the stage that ends.
---@param id string
function stages.change(id) next_stage = id end

function stages.settle()
  local stage = next_stage and state.registry:get("stage", next_stage)
  next_stage = nil
  if not stage or state.outcome or state.setup.training then return end
  timeline.stop()
  bosses.dismiss()
  loot.leave_behind()
  state.stage, state.stage_began = stage, state.clock
  stages.change_map()
  stats.mark_stale()
  cards.arm()
  timeline.start(false)
  quests.change_stage()
end

return stages
