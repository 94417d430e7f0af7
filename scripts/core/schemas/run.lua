-- The global `run`, and the effects that it begins.

local common = require "core.schemas.common"
local parts = require "core.schemas.class_parts"
local talk = require "core.schemas.talk"
local types = require "core.types"

local optional, required = types.optional, types.required
local amount, seconds, object, point = common.amount, common.seconds, types.object, types.point
local options, DATA, DURATION, HIT, WHERE = parts.options, parts.DATA, parts.DURATION, parts.HIT, parts.WHERE

local RECTANGLE = {
  x = required(common.any_number, "Its left"),
  y = required(common.any_number, "Its top"),
  width = required(amount, "Pixels"),
  height = required(amount, "Pixels"),
}

---@type Type
local VALUE = {
  lua = "number|Text",
  check = function(value, check)
    local wanted = type(value) == "number" and common.any_number or types.text
    return wanted.check(value, check)
  end,
}

---@type table<string, ClassSchema>
local classes = {}

classes.Run = {
  doc = "The run itself: the global `run`.",
  fields = {
    time = { "number", "Seconds on the night's clock" },
    player = { "Player", "The player" },
    camera = { "{ left: number, top: number, right: number, bottom: number }", "The edges of what it shows" },
    kills = { "integer", "So far" },
    currency = { "integer", "Gained so far" },
    stage = { "string", "Its full id" },
    character = { "string", "Its full id" },
    training = { "boolean", "Whether this is the training ground, where a weapon or a boss is measured alone" },
    data = DATA,
  },
  methods = {
    spawn = {
      doc = "Brings enemies in from off screen, or at a place.",
      returns = "Enemy[]",
      options("Spawn", common.group_fields, {
        enemy = required(common.mix, "An enemy, or a mix by weight"),
        x = optional(common.any_number, "With `y`, exactly where"),
        y = common.place.y,
      }),
    },
    drop = {
      doc = "Puts a pickup on the ground.",
      options("DropOrder", WHERE, {
        pickup = required(types.id "pickup", "Which"),
        value = optional(amount, "Instead of the pickup's own"),
      }),
    },
    hazard = {
      doc = "Places an area that hurts the player and belongs to no enemy.",
      returns = "Shot?",
      options("HazardOptions", common.shot_fields, common.place),
    },
    hurt = {
      doc = "Damages an enemy with no weapon credited, and returns the damage dealt, with any overkill.",
      returns = "number",
      { "enemy", object "Enemy" },
      { "hit", HIT },
    },
    figure = {
      doc = "Stands a picture on the map.",
      returns = "Figure",
      options("FigureOrder", WHERE, {
        sprite = required(common.sprite, "Faces right; its tags are `idle` and `walk`"),
        tint = common.look.tint,
        light = optional(types.number(0, 250), "Radius of the light that it casts", 0),
        seconds = DURATION,
      }),
    },
    change_map = {
      doc = "Moves the run to the start of another map. Bosses and pickups come along, and other enemies stay behind.",
      { "map", types.asset "map" },
    },
    change_stage = {
      doc = "At the end of this tick, goes on to another stage, whose timeline begins. Only gems come along.",
      { "stage", types.id "stage" },
    },
    spawn_boss = {
      doc = "Brings a boss in after its warning, from off screen or at a place.",
      options("BossSpawn", {
        boss = required(types.id "boss", "Which"),
        x = optional(common.any_number, "With `y`, exactly where"),
        y = common.place.y,
        health_factor = optional(amount, "Multiplies its health", 1),
        final = optional(types.boolean, "Killing it wins the run"),
      }),
    },
    platform = {
      doc = "Places something to stand on in a stage that is seen from the side, while the owner lasts.",
      options("PlatformOrder", RECTANGLE, {
        sprite = optional(common.sprite, "Its top is in line with the platform's"),
        solid = optional(types.boolean, "It is a wall from every side, and cannot move"),
        dx = optional(common.any_number, "How far it goes to the right, and back"),
        dy = optional(common.any_number, "How far it goes down, and back"),
        period = optional(seconds, "Seconds that it takes there and back"),
        phase = optional(common.share, "The share of `seconds` by which it is ahead"),
      }),
    },
    bound_camera = {
      doc = "Keeps the camera inside a rectangle, or fixed on one that is no larger than the view.",
      options("CameraBounds", RECTANGLE, { seconds = DURATION }),
    },
    ground_below = {
      doc = "The `y` of the first tile to stand on at or below a place; nothing over a pit.",
      returns = "number?",
      { "place", point },
    },
    ask = {
      doc = "Opens a conversation that ends in a choice, waits for it, and returns its number.",
      returns = "integer",
      options("Question", {
        lines = required(talk.lines, "What is said first"),
        choices = required(types.list(types.text), "From two to four; bots take the first"),
      }),
    },
    is_held = { doc = "Whether an action's button is down.", returns = "boolean", { "action", types.id "action" } },
    prompt = {
      doc = "Says whether an action is worth pressing now. Its button lights up, and bots press it.",
      { "action", types.id "action" },
      { "is_wanted", types.boolean },
    },
    enemies = {
      doc = "Every enemy on the map, or those of one rank.",
      returns = "Enemy[]",
      { "rank", types.choice("normal", "elite", "scenery", "boss"), optional = true },
    },
    open_place = {
      doc = "Open ground so far from the player, in a direction or the next clockwise; or else their own place.",
      returns = "Point",
      { "angle", common.any_number },
      { "distance", amount },
    },
    spots = { doc = "The map's objects of a type, except `light`.", returns = "Spot[]", { "type", types.string } },
    is_open = { doc = "Whether the player could walk to a place.", returns = "boolean", { "place", point } },
    start = { doc = "Runs a function beside this task, with the same owner.", { "task", types.func "fun()" } },
    effect = {
      doc = "As `start`, but the function has an owner of its own, which can be ended sooner.",
      returns = "Effect",
      { "task", types.func "fun()" },
    },
    on = {
      doc = "Calls a function at each event, while the owner lasts. `map` is when one is changed or reloaded.",
      { "event", types.choice("player_hurt", "kill", "level_up", "action", "enter", "leave", "map") },
      { "handler", types.func "fun(event: RunEvent)" },
    },
    darken = {
      doc = "Dims the light everywhere and puts out the map's lamps.",
      options("Darkness", { ambient = required(types.color, "The light that is left"), seconds = DURATION }),
    },
    light = {
      doc = "Places a light that shows through darkness.",
      options("LightOrder", WHERE, {
        radius = required(types.number(1, 250), "How far it reaches"),
        color = optional(types.color, "Its colour", 0xFFFFF3D8),
        refuge = optional(types.boolean, "Tells bots that it is a place to go to"),
        seconds = DURATION,
      }),
    },
    burst = {
      doc = "Throws particles.",
      { "place", point },
      { "burst", common.burst },
    },
    sound = {
      doc = "Plays a sound.",
      { "sound", common.sound },
      { "semitones", types.number(-24, 24), optional = true },
    },
    shake = { doc = "Shakes the screen, by up to 8 pixels.", { "pixels", amount } },
    flash = { doc = "Flashes the screen, at most three times a second.", { "color", types.color } },
    announce = {
      doc = "Shows a banner. A value that is a text is shown in the player's language.",
      { "text", types.text },
      { "values", types.map(types.string, VALUE), optional = true },
    },
    win = { doc = "Ends the run in victory." },
    say = { doc = "Opens a conversation at the end of this tick.", { "lines", talk.lines } },
    flag = {
      doc = "The value of one of the story's flags.",
      returns = "boolean|number|string|nil",
      { "name", talk.flag },
    },
    set_flag = {
      doc = "Sets one of the story's flags, or with `false` unsets it.",
      { "name", talk.flag },
      { "value", talk.flag_value },
    },
    achieve = { doc = "Earns an achievement.", { "id", types.id "achievement" } },
  },
}

classes.Effect = {
  doc = "What `run:effect` has begun.",
  fields = { alive = { "boolean", "False once it has been stopped, or its owner has ended" }, data = DATA },
  methods = { stop = { doc = "Ends its tasks, and all that they have placed or given for as long as their owner." } },
}

return classes
