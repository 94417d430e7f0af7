-- Fires shots for weapons, enemies and stages, and runs the scripts that shots carry.

local actors = require "rules.actors"
local api = require "core.api"
local kinds = require "rules.kinds"
local native = require "native.shots"
local places = require "rules.places"
local state = require "rules.state"
local suggest = require "core.suggest"
local tables = require "core.tables"
local tasks = require "core.tasks"

---Whoever fires.
---@class Maker
---@field definition table has `shots`, and perhaps `shot`
---@field defaults table shot fields that its stats give
---@field owner Owner runs its shots' scripts
---@field area? number multiplies their sizes
---@field damage_scale? number
---@field anchor? integer the enemy that they orbit or ride on; otherwise the player
---@field keeper? Owner they end when it does, even in flight
---@field weapon? any
---@field loads? table<string, Load> kept until its stats change

---A shot that is ready to be fired any number of times.
---@class Load
---@field template userdata
---@field spec table
---@field has_scripts boolean
---@field echoes? table<number, userdata> templates of its copies, by their share of its damage
---@field is_lasting boolean it would not end soon by itself, so it ends with the task that fired it

local shots = {}

local NO_OPTIONS = {}
local SLOT_BITS = 0xFFFFFFFF
local PER_SHOT = { shot = true, x = true, y = true, angle = true }
local SIZES = { "radius", "length", "width", "distance", "scale", "growth" }
local PLAIN = { radius = 4, scale = 1, arc = 90 }
local AREA = { speed = 0, pierce = math.huge }
local DAMAGE_ONLY = { reports_hits = false, reports_end = false, knockback = 0, status_seconds = 0 }
local IS_ANCHORED = { orbit = true, attached = true }

---@type table<integer, table>
local scripted = {}
---Who fired the last hostile shot in each slot of the pool.
---@type table<integer, string>
local blamed = {}

---@param handle integer of a hostile shot
---@return string id of the enemy or boss that fired it, or else of the stage
function shots.blame(handle) return blamed[handle & SLOT_BITS] or state.stage.id end

---@param maker Maker
---@param name? string
---@return table?
local function named_spec(maker, name)
  if not name then return maker.definition.shot end
  local spec = maker.definition.shots[name]
  if spec then return spec end
  error(("there is no shot named %s in `shots`%s"):format(name, suggest(name, tables.keys(maker.definition.shots))), 0)
end

---@param maker Maker
---@param options table
---@param is_area? boolean
---@return Load
function shots.prepare(maker, options, is_area)
  local own = tables.merged(named_spec(maker, options.shot), options)
  local stands_still = is_area or IS_ANCHORED[own.motion]
  local spec = tables.merged(PLAIN, maker.defaults, stands_still and AREA or nil, own, kinds.status_fields(own.status))
  for _, size in ipairs(SIZES) do
    spec[size] = spec[size] and spec[size] * (maker.area or 1)
  end

  local has_scripts = (spec.on_hit or spec.on_expire or spec.task) ~= nil
  spec.damage = (spec.damage or 0) * (maker.damage_scale or 1)
  spec.clip = state.registry.assets:clip(spec.sprite)
  spec.reports_hits, spec.reports_end = spec.on_hit ~= nil, has_scripts
  local is_lasting = IS_ANCHORED[spec.motion] or spec.lifetime == math.huge or spec.target == "nothing"
  return { template = native.template(spec), spec = spec, has_scripts = has_scripts, is_lasting = is_lasting }
end

---@param maker Maker
---@param options table
---@param is_area? boolean
---@return Load
local function load_for(maker, options, is_area)
  for key in tables.each(options) do
    if not PER_SHOT[key] then return shots.prepare(maker, options, is_area) end
  end
  if not maker.loads then return shots.prepare(maker, options, is_area) end
  local key = (is_area and "area " or "shot ") .. (options.shot or "")
  maker.loads[key] = maker.loads[key] or shots.prepare(maker, options, is_area)
  return maker.loads[key]
end

---@param owner Owner|{ shots?: integer[], shots_to_tidy: integer }
---@param handle integer
local function end_with(owner, handle)
  if not owner.shots then
    owner.shots, owner.shots_to_tidy = {}, 16
    tasks.on_finish(owner, function()
      for _, kept in ipairs(owner.shots) do
        native.remove(kept)
      end
    end)
  elseif #owner.shots >= owner.shots_to_tidy then
    owner.shots = tables.filter(owner.shots, native.get)
    owner.shots_to_tidy = 2 * #owner.shots + 16
  end
  table.insert(owner.shots, handle)
  if not owner.alive then native.remove(handle) end
end

---@param maker Maker
---@param load Load
---@param x number
---@param y number
---@param angle number
---@return any shot nil when the pool is full
function shots.launch(maker, load, x, y, angle)
  local handle = native.fire(load.template, x, y, angle, maker.anchor)
  if not handle then return nil end
  local keeper = load.is_lasting and tasks.current_owner() or maker.keeper
  if keeper then end_with(keeper, handle) end
  if load.spec.target == "player" then blamed[handle & SLOT_BITS] = maker.definition.id or maker.owner.blame end

  local shot = { handle = handle, x = x, y = y, angle = angle, spec = load.spec, maker = maker }
  local object = state.objects.Shot(shot)
  if load.has_scripts then scripted[handle] = shot end
  if load.spec.task then
    shot.owner = tasks.part_of(maker.owner)
    tasks.start(shot.owner, load.spec.task, object)
  end
  return object
end

---@param maker Maker
---@param from { x: number, y: number, angle: number } used where the options give none
---@param options? table
---@param is_area? boolean
---@return any shot
function shots.fire(maker, from, options, is_area)
  options = options or NO_OPTIONS
  local load = load_for(maker, options, is_area)
  return shots.launch(maker, load, options.x or from.x, options.y or from.y, options.angle or from.angle)
end

---Fires plain copies of a shot, without its scripts, from other places. One that stays with its maker is not copied.
---@param maker Maker
---@param from { x: number, y: number, angle: number } where the maker is
---@param options? table
---@param echo { from: PlacedFigure[], damage_factor: number }
function shots.echo(maker, from, options, echo)
  options = options or NO_OPTIONS
  local original = load_for(maker, options)
  if original.is_lasting then return end

  original.echoes = original.echoes or {}
  original.echoes[echo.damage_factor] = original.echoes[echo.damage_factor]
    or native.template(
      tables.merged(original.spec, DAMAGE_ONLY, { damage = original.spec.damage * echo.damage_factor })
    )
  local aside_x, aside_y = (options.x or from.x) - from.x, (options.y or from.y) - from.y
  for _, place in ipairs(echo.from) do
    local template, angle = original.echoes[echo.damage_factor], options.angle or from.angle
    if not place.fade then native.fire(template, place.x + aside_x, place.y + aside_y, angle) end
  end
end

---@param handle integer
---@param enemy integer
---@param x number
---@param y number
---@param damage number
function shots.on_hit(handle, enemy, x, y, damage)
  local shot = scripted[handle]
  shot.x, shot.y = x, y
  tasks.start(shot.maker.owner, shot.spec.on_hit, shot.object, state.objects.Enemy(actors.of(enemy)), damage)
end

---@param handle integer
---@param x number
---@param y number
function shots.on_expire(handle, x, y)
  local shot = scripted[handle]
  scripted[handle], shot.x, shot.y = nil, x, y
  tasks.finish(shot.owner)
  if shot.spec.on_expire then tasks.start(shot.maker.owner, shot.spec.on_expire, shot.object) end
end

---@param shot table
---@return number x
---@return number y
local function position(shot)
  local x, y, angle = native.get(shot.handle)
  if x then
    shot.x, shot.y, shot.angle = x, y, angle
  end
  return shot.x, shot.y
end

local parts = places.with_place(position, {
  getters = {
    id = function(shot) return shot.handle end,
    alive = function(shot) return native.get(shot.handle) ~= nil end,
    weapon = function(shot) return shot.maker.weapon end,
    angle = function(shot)
      position(shot)
      return shot.angle
    end,
  },
  methods = {
    steer = function(shot, changes)
      local x, y = position(shot)
      native.steer(shot.handle, changes.x or x, changes.y or y, changes.angle or shot.angle, changes)
    end,
    remove = function(shot)
      position(shot)
      native.remove(shot.handle)
    end,
  },
})

state.objects.Shot = api.class("Shot", parts)

return shots
