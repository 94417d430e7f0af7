-- The Run object, and the Effect objects that it hands out.

local actions = require "rules.actions"
local actors = require "rules.actors"
local api = require "core.api"
local bosses = require "rules.bosses"
local effects = require "native.effects"
local enemies = require "native.enemies"
local events = require "rules.events"
local feedback = require "rules.feedback"
local figures = require "rules.figures"
local kinds = require "rules.kinds"
local lighting = require "rules.lighting"
local loot = require "rules.loot"
local places = require "rules.places"
local platforms = require "rules.platforms"
local player = require "rules.player"
local query = require "native.query"
local scenery = require "rules.scenery"
local shots = require "rules.shots"
local side_view = require "native.side_view"
local spawner = require "rules.spawner"
local stages = require "rules.stages"
local state = require "rules.state"
local tables = require "core.tables"
local talks = require "rules.quests.talks"
local tasks = require "core.tasks"

---@param options table
---@return any[]
local function spawn(_, options)
  if (options.x == nil) ~= (options.y == nil) then error("spawn: give both x and y, or neither", 0) end
  if options.x and (options.formation ~= "scatter" or options.side) then
    error("spawn: `formation` and `side` are for enemies that come from off screen, not at an x and y", 0)
  end
  local stream, mix = tasks.stream_of(tasks.current_owner()), spawner.mix(options.enemy)
  local handles = options.x and spawner.circle(stream, mix, tables.merged(options, { radius = 0 }))
    or spawner.group(stream, mix, options)
  return actors.objects_of(tables.filter(handles, query.enemy))
end

---@param options table
---@return any shot
local function hazard(_, options)
  local x, y = query.player()
  local defaults = { target = "player", lifetime = 1 }
  local maker = { definition = { shots = {} }, defaults = defaults, owner = tasks.current_owner() }
  return shots.fire(maker, { x = x, y = y, angle = 0 }, options, true)
end

---@param options table
---@return any figure
local function place_figure(_, options)
  local figure = figures.add(options.sprite, options, tasks.lasting(options.seconds))
  figure.tint, figure.light = options.tint, options.light
  return state.objects.Figure(figure)
end

---@param rank? string
---@return any[]
local function enemies_of_rank(_, rank)
  local function is_wanted(handle)
    local definition = kinds.creatures:numbered((select(5, query.enemy(handle)))).definition
    return not rank or (definition.rank or "boss") == rank
  end
  return actors.objects_of(tables.filter(actors.all_handles(), is_wanted))
end

---@param angle number
---@param distance number
---@return Point
local function open_place(_, angle, distance)
  local player_x, player_y = query.player()
  for turn = 0, 330, 30 do
    local x, y = places.ahead(player_x, player_y, angle + turn, distance)
    if query.is_reachable(x, y) then return { x = x, y = y } end
  end
  return { x = player_x, y = player_y }
end

---@param options table
local function spawn_boss(_, options)
  if (options.x == nil) ~= (options.y == nil) then error("spawn_boss: give both x and y, or neither", 0) end
  local place = options.x and { x = options.x, y = options.y }
  bosses.announce(options.boss, { final = options.final, health_factor = options.health_factor, place = place })
end

---@param options table
local function place_platform(_, options)
  local complaint = platforms.add(options, tasks.lasting())
  if complaint then error("the platform " .. complaint, 0) end
end

local effect_object = api.class("Effect", {
  getters = { alive = function(effect) return effect.owner.alive end },
  methods = { stop = function(effect) tasks.finish(effect.owner) end },
})

---@param task function
---@return any effect
local function begin_effect(_, task)
  local owner = tasks.lasting()
  tasks.start(owner, task)
  return effect_object { owner = owner }
end

---@param options { lines: table[], choices: table[] }
---@return integer
local function ask(_, options)
  if #options.choices < 2 or #options.choices > 4 then error("ask: give from 2 to 4 choices", 0) end
  local choices, answer = tables.map(options.choices, function(text) return { text = text } end), nil
  local function on_answer(choice) answer = tables.index_of(choices, choice) end
  talks.open(options.lines, { choices = choices, owner = tasks.current_owner(), on_answer = on_answer })
  while not answer do
    tasks.wait()
  end
  return answer
end

---@param id string
local function achieve(_, id)
  if state.story.achieved[id] then return end
  state.story.achieved[id] = true
  feedback.moment "achievement"
  state.notify { type = "achievement", achievement = id }
end

local run_object = api.class("Run", {
  getters = {
    time = state.time,
    player = function() return state.objects.Player(player) end,
    kills = function() return state.kills end,
    currency = function() return math.floor(state.currency) end,
    stage = function() return state.stage.id end,
    character = function() return player.character.id end,
    training = function() return state.setup.training ~= nil end,
    camera = function()
      local left, top, right, bottom = query.view()
      return { left = left, top = top, right = right, bottom = bottom }
    end,
  },
  methods = {
    spawn = spawn,
    hazard = hazard,
    drop = function(_, options) loot.drop(options.pickup, options.x, options.y, options.value) end,
    hurt = function(_, actor, hit)
      return enemies.hurt(actor.handle, tables.merged(hit, kinds.status_fields(hit.status)))
    end,
    figure = place_figure,
    change_map = function(_, map) stages.change_map(map) end,
    change_stage = function(_, id) stages.change(id) end,
    spawn_boss = spawn_boss,
    platform = place_platform,
    ask = ask,
    effect = begin_effect,
    bound_camera = function(_, options) scenery.bound_camera(options) end,
    ground_below = function(_, place) return (side_view.ground_below(place.x, place.y)) end,
    is_held = function(_, id) return actions.held[id] == true end,
    prompt = function(_, id, is_wanted) actions.prompted[id] = is_wanted or nil end,
    enemies = enemies_of_rank,
    open_place = open_place,
    spots = function(_, wanted) return tables.deep_copy(scenery.of_type(wanted)) end,
    is_open = function(_, place) return query.is_reachable(place.x, place.y) end,
    start = function(_, task) tasks.start(tasks.current_owner(), task) end,
    on = function(_, name, handler) events.listen(name, tasks.current_owner(), handler) end,
    darken = function(_, options) lighting.darken(options) end,
    light = function(_, options) lighting.light(options) end,
    burst = function(_, place, burst) feedback.burst(burst, place.x, place.y) end,
    sound = function(_, sound, semitones) feedback.sound(sound, semitones) end,
    shake = function(_, pixels) effects.shake(pixels) end,
    flash = function(_, color) state.notify { type = "flash", color = color } end,
    announce = function(_, text, values) state.notify { type = "banner", text = text, values = values } end,
    win = function() state.finish "won" end,
    say = function(_, lines) talks.open(lines) end,
    flag = function(_, name) return state.story.flags[name] end,
    set_flag = function(_, name, value) state.story.flags[name] = value or nil end,
    achieve = achieve,
  },
})

state.run = run_object {}
