-- The definitions of what the player fights.

local common = require "core.schemas.common"
local tables = require "core.tables"
local types = require "core.types"

local optional, required, record = types.optional, types.required, types.record
local number, func, id = types.number, types.func, types.id
local amount, sprite, sound = common.amount, common.sprite, common.sound

local rank = types.choice("normal", "elite", "scenery")
local movement = types.choice("chase", "straight", "swarm", "keep_distance", "dash", "orbit", "still")

local creature = tables.merged(common.look, {
  name = common.name,
  sprite = required(sprite, "Faces right; its tags are `walk`, `attack` and `death`"),
  health = required(number(0.001), "Before the stage's `enemy_health`, which bosses ignore"),
  speed = optional(number(0, 3000), "Pixels a second", 0),
  radius = optional(number(1, 256), "Of its body; up to 6 is the fastest to simulate", 6),
  touch_damage = optional(amount, "To the player", 0),
  experience = optional(amount, "The value of the gem that it drops", 0),
  currency = optional(amount, "Given to the player when it dies", 0),
  drops = optional(types.list(common.drop), "Each is rolled for by itself", {}),
  shots = optional(common.shots, "Its shots, by name", {}),
  aura = optional(types.color, "A ring of light on the ground"),
  death_sound = optional(sound, "Played when it dies"),
  on_death = optional(func "fun(enemy: Enemy)", "Runs where it died"),
})

local dash = record("Dash", {
  wind_up = optional(amount, "Seconds that it stands and aims", 0.5),
  speed = required(number(0, 3000), "Pixels a second"),
  seconds = required(amount, "How long it rushes"),
  rest = optional(amount, "Seconds that it only walks afterwards", 1),
})

local phase = record("Phase", {
  id = required(types.string, "Names the phase, which is how it is found again after a reload"),
  until_health = optional(common.share, "The share of health at which the next begins", 0),
  enter = optional(func "fun(boss: Enemy)", "Runs once, before the loop; its effects last for the phase"),
  loop = optional(func "fun(boss: Enemy)", "Runs again and again"),
})

---@param boss table
---@param check Check
local function check_boss(boss, check)
  if #boss.phases == 0 then types.fail(check, "needs at least one phase") end
  for index = 2, #boss.phases do
    if boss.phases[index].until_health >= boss.phases[index - 1].until_health then
      types.fail(check, ("phases[%d] needs an until_health above the next phase's"):format(index - 1))
    end
  end

  local is_taken = {}
  for _, each in ipairs(boss.phases) do
    if is_taken[each.id] then types.fail(check, "has two phases with the id " .. each.id) end
    is_taken[each.id] = true
  end
end

---@type table<string, KindSchema>
local kinds = {}

kinds.enemy = {
  folder = "enemies",
  doc = "A member of the horde, an elite, or something breakable.",
  fields = tables.merged(creature, {
    rank = optional(rank, "Scenery is hit but not aimed at or counted", "normal"),
    movement = optional(movement, "How it moves", "chase"),
    range = optional(amount, "The distance that it keeps, circles at or dashes from", 80),
    dash = optional(dash, "For the movement `dash`"),
    ghost = optional(types.boolean, "Passes through walls, and seen from the side it flies"),
    jump_height = optional(number(0, 1000), "Seen from the side, it jumps so high at a wall in its way", 0),
    knockback_factor = optional(number(0, 10), "Multiplies a push; at 0 the crowd cannot move it either", 1),
    loop = optional(func "fun(enemy: Enemy)", "Runs again and again for each one alive"),
  }),
}

kinds.boss = {
  folder = "bosses",
  doc = "Stands still unless its script moves it.",
  fields = tables.merged(creature, {
    phases = required(types.list(phase), "In order"),
    ghost = optional(types.boolean, "Passes through walls, and seen from the side it flies", true),
    faces_player = optional(types.boolean, "Its picture turns round toward the player"),
    portrait = optional(sprite, "Shown with its warning"),
    music = optional(common.music, "Plays while it lives"),
    last_words = optional(types.text, "Said when it dies"),
    clue = optional(id "clue", "Found when it dies"),
    spawn_factor = optional(amount, "Multiplies the timeline's spawns while it lives", 1),
  }),
  finish = check_boss,
}

kinds.status = {
  folder = "statuses",
  doc = "A passing effect on an enemy.",
  fields = {
    name = common.name,
    speed_factor = optional(number(0, 4), "Multiplies its speed"),
    damage_factor = optional(number(0, 100), "Multiplies the damage that it deals"),
    harm_factor = optional(number(0, 100), "Multiplies the damage that it takes"),
    pulse = optional(amount, "Seconds between pulses of damage"),
    tint = optional(types.color, "Multiplied into its picture"),
    sprite = optional(sprite, "A mark above it"),
  },
}

return kinds
