-- The objects that scripts are handed during a run. Arguments are checked against this at every call.
-- The largest are in files of their own.

local common = require "core.schemas.common"
local menu = require "core.schemas.menu"
local parts = require "core.schemas.class_parts"
local run = require "core.schemas.run"
local tables = require "core.tables"
local types = require "core.types"

local optional, required, record = types.optional, types.required, types.record
local amount, seconds, object, point = common.amount, common.seconds, types.object, types.point
local options, DATA, DURATION, HIT, WHERE = parts.options, parts.DATA, parts.DURATION, parts.HIT, parts.WHERE

local shot_fields = tables.merged(common.shot_fields, common.place, {
  shot = optional(types.string, "Starts from this one of the definition's `shots`"),
})
local shot_options = record("ShotOptions", shot_fields)
local area = record("Area", tables.merged(common.shape, common.place))

local SHOOT = {
  doc = "Fires a shot. What the options leave out comes from the named shot, then from the maker's stats.",
  returns = "Shot?",
  { "options", shot_options, optional = true },
}
local ZONE = {
  doc = "The same as `shoot`, but it stands still and hits everything that it touches.",
  returns = "Shot?",
  { "options", shot_options, optional = true },
}

local X, Y = { "number", "Pixels from the map's left" }, { "number", "Pixels from the map's top" }
local TELEGRAPH = options("Telegraph", common.shape, common.place, { seconds = required(seconds, "How long") })

---What everything with a place can do.
---@param methods table<string, MethodSchema>
---@return table<string, MethodSchema>
local function placed(methods)
  return tables.merged(methods, {
    angle_to = { doc = "The direction of something, from -180 to 180.", returns = "number", { "target", point } },
    distance_to = { doc = "How far away something is.", returns = "number", { "target", point } },
    ahead = {
      doc = "The point at a distance in a direction.",
      returns = "Point",
      { "angle", common.any_number },
      { "distance", common.any_number },
    },
    nearest_enemy = {
      doc = "The nearest other enemy within a range, by default 200.",
      returns = "Enemy?",
      { "range", amount, optional = true },
    },
    nearest_enemies = {
      doc = "Up to `count` other enemies, nearest first.",
      returns = "Enemy[]",
      { "count", types.number(0, 63) },
      { "range", amount, optional = true },
    },
    enemies_in = {
      doc = "Every enemy that touches a shape, which the stat `area` does not enlarge.",
      returns = "Enemy[]",
      { "area", area },
    },
  })
end

local steering = tables.merged(common.place, {
  speed = common.shot_fields.speed,
  acceleration = common.shot_fields.acceleration,
  turn = common.shot_fields.turn,
  motion = common.shot_fields.motion,
})

---@type table<string, ClassSchema>
local classes = { Canvas = require "core.schemas.canvas", Effect = run.Effect, Menu = menu.class, Run = run.Run }

classes.Weapon = {
  doc = "A weapon that the player holds. It stands where the player does, and has each weapon stat as a field.",
  stats = "weapon",
  fields = {
    x = X,
    y = Y,
    angle = { "number", "The way that the player last moved" },
    level = { "integer", "From 1" },
    definition = { "string", "Its definition's full id" },
    data = DATA,
  },
  methods = placed {
    shoot = SHOOT,
    zone = ZONE,
    aim = {
      doc = "Toward the nearest enemy in range, or else `angle`. It prefers one within `slack` degrees of `angle`.",
      returns = "number",
      { "range", amount },
      { "slack", amount, optional = true },
    },
    hurt = {
      doc = "Damages an enemy directly, and returns the damage dealt, with any overkill.",
      returns = "number",
      { "enemy", object "Enemy" },
      { "hit", HIT, optional = true },
    },
  },
}

classes.Enemy = {
  doc = "One enemy or boss. Once it is gone it keeps its last place, and orders to it do nothing.",
  fields = {
    id = { "integer", "Differs for every enemy of a run" },
    definition = { "string", "Its definition's full id" },
    rank = { '"normal"|"elite"|"scenery"|"boss"', "What sort it is" },
    x = X,
    y = Y,
    health = { "number", "What it has left" },
    max_health = { "number", "What it began with" },
    alive = { "boolean", "False once it is gone" },
    grounded = { "boolean", "Seen from the side, whether it stands on something" },
    visible = { "boolean", "Whether the camera shows it" },
    data = DATA,
  },
  methods = placed {
    angle_to_player = { doc = "The direction of the player.", returns = "number" },
    distance_to_player = { doc = "How far away the player is.", returns = "number" },
    shoot = SHOOT,
    zone = ZONE,
    ring = {
      doc = "Fires shots evenly all round.",
      options("RingOptions", shot_fields, { count = required(types.integer(0, 720), "How many") }),
    },
    telegraph = {
      doc = "Shows a warning on the ground, and waits until it has filled.",
      TELEGRAPH,
    },
    warn = { doc = "The same as `telegraph`, but it does not wait.", TELEGRAPH },
    wind_up = { doc = "The same as `telegraph`, but it stands still and plays its tag `attack`.", TELEGRAPH },
    chase = {
      doc = "Walks toward the player, and waits until the time is up.",
      options("Chase", { seconds = required(seconds, "How long"), speed = optional(amount, "Instead of its own") }),
    },
    dash = {
      doc = "Rushes in a straight line, and waits until it arrives.",
      options("DashOrder", {
        angle = optional(common.any_number, "Toward the player unless given"),
        distance = required(amount, "Pixels"),
        seconds = required(types.number(0.01), "How long it takes"),
      }),
    },
    leap = {
      doc = "Seen from the side, jumps and waits until it has landed. A ghost does nothing.",
      options("Leap", {
        height = required(types.number(0, 1000), "Pixels"),
        across = optional(types.number(-2000, 2000), "Pixels to the right at which it would land on level ground", 0),
      }),
    },
    summon = {
      doc = "Calls enemies up in a circle round itself, or round a place.",
      returns = "Enemy[]",
      options("Summon", {
        enemy = required(common.mix, "An enemy, or a mix by weight"),
        count = common.group_fields.count,
        radius = optional(amount, "Of the circle"),
        x = common.place.x,
        y = common.place.y,
      }),
    },
    animate = { doc = "Plays a tag of its sprite once.", { "tag", types.string } },
    wear = {
      doc = 'Makes its kind use the tags with a suffix, such as `walk_2` for `"_2"`, for as long as it lives.',
      { "suffix", types.string },
    },
    move_to = { doc = "Puts it somewhere else at once.", { "place", point } },
    afflict = { doc = "Applies a status.", { "status", common.status } },
    shield = { doc = "Makes it proof against damage, or ends that.", { "is_shielded", types.boolean } },
    heal = { doc = "Gives health back.", { "amount", amount } },
    remove = { doc = "Takes it away, with no death and no drops." },
  },
}

classes.Shot = {
  doc = "One shot. Once it has ended it keeps the place last read or, with `on_expire`, the one where it ended.",
  fields = {
    id = { "integer", "Differs for every shot of a run" },
    x = X,
    y = Y,
    angle = { "number", "Where it is heading, or its place in its orbit" },
    alive = { "boolean", "False once it has ended" },
    weapon = { "Weapon", "The weapon that fired it; nil for an enemy's shot or a hazard" },
    data = DATA,
  },
  methods = placed {
    steer = {
      doc = "Changes its flight.",
      { "changes", record("Steering", steering) },
    },
    remove = { doc = "Ends it." },
  },
}

classes.Figure = {
  doc = "A picture that stands among the creatures. Nothing touches it, and it fades when its owner ends.",
  fields = { x = X, y = Y, walking = { "boolean", "Until it has arrived" }, data = DATA },
  methods = placed {
    move_to = { doc = "Puts it somewhere else at once.", { "place", point } },
    walk_to = { doc = "Sends it round the walls, with its tag `walk`.", { "place", point }, { "speed", amount } },
    remove = { doc = "Lets it fade." },
  },
}

classes.Player = {
  doc = "The player, with each player stat as a field.",
  stats = "player",
  fields = {
    x = X,
    y = Y,
    angle = { "number", "The way that they last moved" },
    health = { "number", "What they have left" },
    grounded = { "boolean", "False while they jump or fall" },
    level = { "integer", "From 1" },
    data = DATA,
  },
  methods = placed {
    heal = { doc = "Gives health back.", { "amount", amount } },
    hurt = { doc = "Harms them as an enemy's hit would, even just after another.", { "amount", amount } },
    gain_experience = { doc = "Their `growth` multiplies it.", { "amount", amount } },
    gain_currency = { doc = "Adds to what the run has earned.", { "amount", amount } },
    attract = { doc = "Pulls in the magnetic pickups within a range, or all.", { "range", amount, optional = true } },
    move_to = { doc = "Puts them somewhere else at once.", { "place", point } },
    open_chest = { doc = "Offers a chest's cards." },
    find_clue = {
      doc = "Finds a clue, and returns false if there was none left to find.",
      returns = "boolean",
      {
        "which",
        record("ClueChoice", {
          clue = optional(types.id "clue", "This one"),
          group = optional(types.string, "Or the next of this group"),
        }),
      },
    },
    give = {
      doc = "Gives a weapon, or raises it to a level, even if the slots are full.",
      options("WeaponGift", {
        weapon = required(types.id "weapon", "Which"),
        level = optional(types.integer(1, 99), "Its top level at most", 1),
      }),
    },
    echo = {
      doc = "Repeats every free-flying shot of the player's weapons from other places. Copies do nothing but damage.",
      options("Echo", {
        from = required(types.list(object "Figure"), "Each fires a copy"),
        damage_factor = optional(amount, "Multiplies the copies' damage", 1),
        seconds = DURATION,
      }),
    },
    boost = {
      doc = "Adds a bonus for a time. The stats show it from the next tick.",
      options("Boost", { bonus = required(common.bonus, "As a passive's"), seconds = DURATION }),
    },
  },
}

classes.Goal = {
  doc = "A step of a quest that has a `script`, while it is being played. What it shows goes when it ends.",
  fields = {
    attempt = { "integer", "From 1; each failure adds one" },
    count = { "number", "What `set_progress` was last given, even on an earlier night" },
    data = { "table", "The script's own notes, until the step starts again" },
  },
  methods = {
    set_progress = { doc = "Shows a count in the tracker, and keeps it.", { "count", amount }, { "total", amount } },
    place = {
      doc = "A `place` of the map by its name or, with none, somewhere nearby.",
      returns = "Point",
      { "name", types.string, optional = true },
    },
    mark = { doc = "Points the player to a place, or to none.", { "place", point, optional = true } },
    figure = {
      doc = "Stands a picture on the map.",
      options("GoalFigure", { sprite = required(common.sprite, "Which") }, WHERE),
    },
    succeed = { doc = "Passes the step." },
    fail = { doc = "Fails the step." },
  },
}

return classes
