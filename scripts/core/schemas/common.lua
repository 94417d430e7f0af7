-- Types and fields that several schemas use.

local tables = require "core.tables"
local types = require "core.types"

local optional, required, number = types.optional, types.required, types.number

local common = {
  amount = number(0),
  any_number = number(),
  seconds = number(0, math.huge),
  share = number(0, 1),
  sprite = types.asset "sprite",
  sound = types.asset "sound",
  music = types.asset "music",
}

---@type Type
local bonus_value = {
  lua = "number|string",
  check = function(value, check)
    if type(value) ~= "string" then return { flat = common.any_number.check(value, check) } end
    local percent, factor = tonumber(value:match "^([+-]?[%d.]+)%%$" or ""), tonumber(value:match "^x([%d.]+)$" or "")
    if percent or factor then return { percent = percent and percent / 100, factor = factor } end
    return types.fail(check, 'must be a number, a percentage such as "+10%" or a multiplier such as "x1.5"')
  end,
}

common.bonus = types.map(types.id "stat", bonus_value)
common.stats = types.map(types.id "stat", common.any_number)

common.look = {
  tint = optional(types.color, "Multiplied into the picture; its last two digits are the opacity"),
  scale = optional(number(0, 64), "Size of the picture"),
  additive = optional(types.boolean, "Adds light instead of covering"),
  light = optional(number(0, 250), "Radius of the light that it casts"),
  glow = optional(types.color, "The colour of its `light`"),
}

common.shape = {
  shape = optional(types.choice("circle", "arc", "line"), "A circle unless given, even with `arc` or `length`"),
  radius = optional(number(0, 1e4), "Of a circle or arc; half a line's thickness"),
  length = optional(number(0, 1e4), "Of a line"),
  arc = optional(number(0, 360), "Degrees that an arc spans"),
  width = optional(number(0, 1e4), "Makes an arc a band of this width"),
}

common.place = {
  x = optional(common.any_number, "Where it is; by default, where its maker is"),
  y = optional(common.any_number, "See `x`"),
  angle = optional(common.any_number, "Degrees: 0 is right and 90 is down"),
}

common.status = types.record("StatusHit", {
  id = required(types.id "status", "Which status"),
  seconds = required(common.seconds, "How long it lasts"),
  power = optional(common.amount, "Damage of each pulse", 0),
})

local walls = types.choice("pass", "stop", "bounce")

common.shot_fields = tables.merged(common.look, common.shape, {
  sprite = optional(common.sprite, "Its picture, which points right"),
  fill = optional(types.color, "Paints the shape itself: always if it has no sprite, else during its delay"),
  rotates = optional(types.boolean, "The picture points where it is going"),
  spin = optional(common.any_number, "Degrees a second that the picture turns"),
  underfoot = optional(types.boolean, "Lies under the creatures"),
  motion = optional(types.choice("straight", "home", "return", "orbit", "attached"), "Straight unless given"),
  speed = optional(common.any_number, "Pixels a second; outward, for an orbit"),
  acceleration = optional(common.any_number, "Added to its speed each second; a returning shot needs a negative one"),
  gravity = optional(common.any_number, "Added to its downward speed each second"),
  turn = optional(common.any_number, "Degrees a second that it homes, orbits or curves"),
  distance = optional(common.any_number, "From its maker, when it orbits or is attached"),
  growth = optional(common.any_number, "Added to its radius each second"),
  walls = optional(walls, "It passes unless given; it bounces off the screen's edge too"),
  bounces = optional(number(0, math.huge), "How often it may bounce"),
  lifetime = optional(common.seconds, "Seconds; `math.huge` lasts as long as its owner"),
  delay = optional(common.seconds, "Seconds of its lifetime before it can hit"),
  damage = optional(common.amount, "Damage of a hit"),
  pierce = optional(number(0, math.huge), "Enemies that it passes through before one stops it"),
  rehit = optional(common.seconds, "Seconds before it may hit the same enemy again; without it, never"),
  knockback = optional(common.any_number, "Pixels"),
  status = optional(common.status, "A status that its hits apply"),
  on_hit = optional(types.func "fun(shot: Shot, enemy: Enemy, damage: number)", "After each hit on an enemy"),
  on_expire = optional(types.func "fun(shot: Shot)", "When it ends, for any reason"),
  task = optional(types.func "fun(shot: Shot)", "Runs beside the shot and ends with it"),
})

common.shot = types.record("ShotSpec", common.shot_fields)
common.shots = types.map(types.string, common.shot)

local burst_fields = tables.merged(common.look, {
  sprite = required(common.sprite, "Its animation plays once"),
  count = optional(types.integer(0, 256), "How many particles", 1),
  speed = optional(common.amount, "The fastest, in pixels a second"),
  gravity = optional(common.any_number, "Downward pull"),
  lifetime = optional(number(0, 10), "Seconds; by default the animation's"),
  angle = optional(common.any_number, "The middle of the spread"),
  spread = optional(number(0, 360), "Degrees; all round unless given"),
})

common.burst = types.record("Burst", burst_fields)

common.mix = types.shorthand(
  types.id "enemy",
  types.map(types.id "enemy", common.amount),
  function(id) return { [id] = 1 } end
)

common.group_fields = {
  count = optional(types.integer(0, 5000), "How many", 1),
  formation = optional(types.choice("scatter", "ring", "wall", "cluster"), "How they stand, off screen", "scatter"),
  side = optional(types.choice("left", "right", "top", "bottom"), "Where they come from; any unless given"),
  health_factor = optional(common.amount, "Multiplies their health", 1),
}

common.name = required(types.text, "What players call it")
common.text = optional(types.text, "A sentence about it")
common.icon = required(common.sprite, "Shown on cards; 32 by 32 pixels")
common.order = optional(common.any_number, "Its place in lists; then by id", 1000)
common.curve = types.map(types.time, common.amount)

local unlock = types.record("Unlock", {
  text = required(types.text, "What the player must do"),
  when = required(types.func "fun(totals: Totals): boolean", "Asked after each run"),
})
common.unlock = optional(unlock, "Keeps it locked until a condition is met")

local drop = types.record("Drop", {
  pickup = required(types.id "pickup", "What is dropped"),
  chance = optional(common.share, "Luck multiplies any chance below 1", 1),
  value = optional(common.amount, "Instead of the pickup's own"),
})
common.drop = types.shorthand(types.id "pickup", drop, function(pickup) return { pickup = pickup, chance = 1 } end)

return common
