-- Every kind of definition: the folder that it lives in and the fields that it has.

local common = require "core.schemas.common"
local tables = require "core.tables"
local types = require "core.types"

local optional, required, record = types.optional, types.required, types.record
local number, integer, func, id = types.number, types.integer, types.func, types.id
local amount, sprite, sound = common.amount, common.sprite, common.sound

local NAME = required(types.text, "What players call it")
local TEXT = optional(types.text, "A sentence about it")
local ICON = required(sprite, "Shown on cards; 32 by 32 pixels")
local ORDER = optional(common.any_number, "Its place in lists; then by id", 1000)
local EQUIP = optional(func "fun(player: Player, level: integer)", "Runs when it is gained, and afresh at each level")
local UNLOCK = optional(
  record("Unlock", {
    text = required(types.text, "What the player must do"),
    when = required(func "fun(totals: Totals): boolean", "Asked after each run"),
  }),
  "Keeps it locked until a condition is met"
)

local curve = types.map(types.time, amount)
local ramp = types.shorthand(amount, types.list(amount), function(value) return { value } end)

local drop = types.shorthand(
  id "pickup",
  record("Drop", {
    pickup = required(id "pickup", "What is dropped"),
    chance = optional(common.share, "Luck multiplies any chance below 1", 1),
    value = optional(amount, "Instead of the pickup's own"),
  }),
  function(pickup) return { pickup = pickup, chance = 1 } end
)

---@param entry table
---@param check Check
local function check_timeline_entry(entry, check)
  if (entry.at == nil) == (entry.from == nil) then return types.fail(check, "needs either `at` or `from`") end
  if entry.at then
    if entry.to or entry.per_second or entry.keep_alive then
      types.fail(check, "happens once, `at` a time; `to`, `per_second` and `keep_alive` go with `from`")
    elseif not (entry.spawn or entry.boss or entry.run or entry.bookmark) then
      types.fail(check, "needs `spawn`, `boss`, `run` or `bookmark`")
    end
  elseif entry.boss or entry.run then
    types.fail(check, "lasts `from` a time; `boss` and `run` go with `at`")
  elseif not (entry.spawn and (entry.per_second or entry.keep_alive)) then
    types.fail(check, "needs `spawn`, and `per_second` or `keep_alive`")
  elseif entry.to and entry.to <= entry.from then
    types.fail(check, "must end after it begins")
  elseif #(entry.per_second or { 0 }) == 0 or #(entry.keep_alive or { 0 }) == 0 then
    types.fail(check, "has a ramp with no numbers")
  end
end

local timeline_entry = record(
  "TimelineEntry",
  tables.merged(common.group_fields, {
    at = optional(types.time, "When it happens, once"),
    from = optional(types.time, "When it begins, if it lasts"),
    to = optional(types.time, "When it ends; never unless given"),
    spawn = optional(common.mix, "An enemy, or a mix by weight"),
    per_second = optional(ramp, "Spawns a second, or a ramp such as `{ 1, 4 }`"),
    keep_alive = optional(ramp, "Tops these kinds up to a number, or to a ramp"),
    boss = optional(id "boss", "Arrives after its warning"),
    final = optional(types.boolean, "Killing this boss wins the run"),
    run = optional(func "fun(run: Run)", "A script, which may wait"),
    bookmark = optional(types.string, "A name for `--at`"),
  }),
  check_timeline_entry
)

local creature = tables.merged(common.look, {
  name = NAME,
  sprite = required(sprite, "Faces right; its tags are `walk`, `attack` and `death`"),
  health = required(number(0.001), "Before the stage's `enemy_health`, which bosses ignore"),
  speed = optional(number(0, 3000), "Pixels a second", 0),
  radius = optional(number(1, 256), "Of its body; up to 6 is the fastest to simulate", 6),
  touch_damage = optional(amount, "To the player", 0),
  experience = optional(amount, "The value of the gem that it drops", 0),
  currency = optional(amount, "Given to the player when it dies", 0),
  drops = optional(types.list(drop), "Each is rolled for by itself", {}),
  shots = optional(common.shots, "Its shots, by name", {}),
  aura = optional(types.color, "A ring of light on the ground"),
  death_sound = optional(sound, "Played when it dies"),
  on_death = optional(func "fun(enemy: Enemy)", "Runs where it died"),
})

local phase = record("Phase", {
  id = required(types.string, "Names the phase, which is how it is found again after a reload"),
  until_health = optional(common.share, "The share of health at which the next begins", 0),
  enter = optional(func "fun(boss: Enemy)", "Runs once, before the loop; its effects last for the phase"),
  loop = optional(func "fun(boss: Enemy)", "Runs again and again"),
})

---@param weapon table
---@param check Check
local function check_weapon(weapon, check)
  weapon.max_level = 1
  for level in pairs(weapon.levels) do
    if level ~= weapon.max_level + 1 then return types.fail(check, ("levels lacks [%d]"):format(weapon.max_level + 1)) end
    weapon.max_level = level
  end
  if not (weapon.fire or weapon.equip) then types.fail(check, "needs the field fire or equip") end
end

---@param boss table
---@param check Check
local function check_boss(boss, check)
  if #boss.phases == 0 then types.fail(check, "needs at least one phase") end
  for index = 2, #boss.phases do
    if boss.phases[index].until_health >= boss.phases[index - 1].until_health then
      types.fail(check, ("phases[%d] needs an until_health above the next phase's"):format(index - 1))
    end
  end
end

---@class Kind
---@field name string
---@field folder? string nil for the one file named after the kind
---@field doc string
---@field schema Type

---@type Kind[]
local kinds = {
  {
    name = "weapon",
    folder = "weapons",
    doc = "Attacks by itself. Its stats are read as `w.damage` and so on, with levels and bonuses applied.",
    schema = record("WeaponDef", {
      name = NAME,
      text = TEXT,
      icon = ICON,
      order = ORDER,
      stats = optional(common.stats, "Its values at level 1", {}),
      levels = optional(types.map(integer(2, 99), common.stats), "What each level from 2 adds", {}),
      shot = optional(common.shot, "What `shoot` fires", {}),
      shots = optional(common.shots, "Other shots, by name", {}),
      fire = optional(func "fun(w: Weapon)", "Runs once each cooldown, but not while the last is still running"),
      equip = optional(func "fun(w: Weapon)", "Runs when it is gained, and afresh whenever its stats change"),
      on_kill = optional(func "fun(w: Weapon, place: Point)", "After each of its kills"),
      sound = optional(sound, "Played when it shoots"),
      evolves_from = optional(
        record("Recipe", {
          weapon = required(id "weapon", "Must be at its top level, and is replaced"),
          passive = required(id "passive", "Must be owned"),
        }),
        "Makes it an evolution, which only a chest offers"
      ),
    }, check_weapon),
  },
  {
    name = "passive",
    folder = "passives",
    doc = "An item that changes stats.",
    schema = record("PassiveDef", {
      name = NAME,
      text = TEXT,
      icon = ICON,
      order = ORDER,
      max_level = optional(integer(1, 99), "Its top level", 5),
      bonus = optional(common.bonus, 'For each level: a flat number, `"+10%"` or `"x1.5"`', {}),
      equip = EQUIP,
    }),
  },
  {
    name = "enemy",
    folder = "enemies",
    doc = "A member of the horde, an elite, or something breakable.",
    schema = record(
      "EnemyDef",
      tables.merged(creature, {
        rank = optional(types.choice("normal", "elite", "scenery"), "Scenery is hit but not aimed at or counted", "normal"),
        movement = optional(
          types.choice("chase", "straight", "swarm", "keep_distance", "dash", "orbit", "still"),
          "How it moves",
          "chase"
        ),
        range = optional(amount, "The distance that it keeps, circles at or dashes from", 80),
        dash = optional(
          record("Dash", {
            wind_up = optional(amount, "Seconds that it stands and aims", 0.5),
            speed = required(number(0, 3000), "Pixels a second"),
            seconds = required(amount, "How long it rushes"),
            rest = optional(amount, "Seconds that it only walks afterwards", 1),
          }),
          "For the movement `dash`"
        ),
        ghost = optional(types.boolean, "Passes through walls"),
        knockback = optional(number(0, 10), "The share of a push that it takes; at 0 the crowd cannot move it", 1),
        loop = optional(func "fun(enemy: Enemy)", "Runs again and again for each one alive"),
      })
    ),
  },
  {
    name = "boss",
    folder = "bosses",
    doc = "Stands still unless its script moves it, and passes through walls.",
    schema = record(
      "BossDef",
      tables.merged(creature, {
        phases = required(types.list(phase), "In order"),
        portrait = optional(sprite, "Shown with its warning"),
        music = optional(common.music, "Plays while it lives"),
        last_words = optional(types.text, "Said when it dies"),
        clue = optional(id "clue", "Found when it dies"),
        spawn_rate = optional(amount, "Multiplies the timeline's spawns while it lives", 1),
      }),
      check_boss
    ),
  },
  {
    name = "stage",
    folder = "stages",
    doc = "A map and what happens on it.",
    schema = record("StageDef", {
      name = NAME,
      text = TEXT,
      order = ORDER,
      map = required(types.asset "map", "A Tiled map"),
      music = optional(common.music, "The game's unless given"),
      ambient = optional(types.color, "The light where there is no lamp", 0xFFC4C0E0),
      difficulty = optional(integer(1, 5), "Shown when choosing", 1),
      pin = optional(types.point, "Its place on the game's village map, in screen pixels"),
      timeline = required(types.list(timeline_entry), "Its waves and bosses"),
      enemy_health = optional(curve, "A multiplier by time, in straight lines that go on past the last", {}),
      enemy_damage = optional(curve, "The same, for damage", {}),
      setup = optional(func "fun(run: Run)", "Places things, once, when a run begins"),
      loop = optional(func "fun(run: Run)", "Runs again and again: weather, for example"),
      unlock = UNLOCK,
    }),
  },
  {
    name = "character",
    folder = "characters",
    doc = "Someone to play as.",
    schema = record("CharacterDef", {
      name = NAME,
      text = TEXT,
      order = ORDER,
      quote = optional(types.text, "Said when chosen"),
      sprite = required(sprite, "Its tags are `idle`, `walk_down`, `walk_up`, `walk_side`, `hit` and `death`"),
      portrait = optional(sprite, "64 by 64 pixels"),
      weapon = required(id "weapon", "The first weapon"),
      stats = optional(common.stats, "Replaces the defaults of the player's stats", {}),
      bonus = optional(common.bonus, "Applies to the player and to every weapon", {}),
      perk = optional(
        record("Perk", { name = NAME, bonus = optional(common.bonus, "What it gives", {}) }),
        "A named bonus, shown when choosing"
      ),
      equip = EQUIP,
      unlock = UNLOCK,
    }),
  },
  {
    name = "pickup",
    folder = "pickups",
    doc = "Lies on the ground until the player touches it.",
    schema = record(
      "PickupDef",
      tables.merged(common.look, {
        name = NAME,
        text = TEXT,
        icon = optional(sprite, "For when it is offered on a card"),
        sprite = required(sprite, "Its picture"),
        tiers = optional(types.map(amount, sprite), "Up to four other pictures, each from a value upward", {}),
        value = optional(amount, "Unless the drop gives another", 1),
        radius = optional(number(0, 64), "Of its body", 5),
        magnetic = optional(types.boolean, "Flies to a player who comes near"),
        merges = optional(types.boolean, "When there are too many, it adds its value to another"),
        marked = optional(types.boolean, "An arrow points to it while it is off screen"),
        sound = optional(sound, "Played when it is collected"),
        climbs = optional(types.boolean, "The sound climbs a scale while they keep coming"),
        on_collect = required(func "fun(player: Player, value: number)", "What it does"),
      })
    ),
  },
  {
    name = "upgrade",
    folder = "upgrades",
    doc = "Bought between runs, and kept.",
    schema = record("UpgradeDef", {
      name = NAME,
      text = TEXT,
      icon = ICON,
      order = ORDER,
      costs = required(types.list(integer(0)), "The price of each level"),
      bonus = optional(common.bonus, "For each level", {}),
      equip = EQUIP,
    }),
  },
  {
    name = "stat",
    folder = "stats",
    doc = "A number that bonuses change: (base + flat bonuses) x (1 + summed percentages) x multipliers.",
    schema = record("StatDef", {
      name = NAME,
      order = ORDER,
      of = optional(types.choice("weapon", "player"), "Whose it is", "weapon"),
      format = optional(types.choice("number", "whole", "percent", "seconds"), "How it is shown; `whole` rounds down", "number"),
      default = optional(common.any_number, "The base where none is given", 0),
      min = optional(common.any_number, "The least that it can be", 0),
      max = optional(common.any_number, "The most that it can be", 1e9),
    }),
  },
  {
    name = "status",
    folder = "statuses",
    doc = "A passing effect on an enemy.",
    schema = record("StatusDef", {
      name = NAME,
      speed = optional(number(0, 4), "Multiplies its speed"),
      damage_dealt = optional(number(0, 100), "Multiplies the damage that it deals"),
      damage_taken = optional(number(0, 100), "Multiplies the damage that it takes"),
      pulse = optional(amount, "Seconds between pulses of damage"),
      tint = optional(types.color, "Multiplied into its picture"),
      sprite = optional(sprite, "A mark above it"),
    }),
  },
  {
    name = "clue",
    folder = "clues",
    doc = "A page of the story, kept in the library once it is found.",
    schema = record("ClueDef", {
      name = NAME,
      text = required(types.text, "The page"),
      order = ORDER,
      group = optional(types.string, "`player:find_clue { group = ... }` gives the next one of a group"),
      hint = optional(types.text, "Shown until it is found"),
      picture = optional(sprite, "Up to 224 by 160 pixels"),
    }),
  },
  {
    name = "game",
    doc = "Makes its pack a game, with a title and a profile of its own.",
    schema = record("GameDef", {
      name = NAME,
      character = required(id "character", "Played unless another is chosen"),
      stage = required(id "stage", "Played unless another is chosen"),
      width = optional(integer(64, 640), "Of the world's canvas", 320),
      height = optional(integer(64, 360), "Of the world's canvas", 180),
      weapon_slots = optional(integer(1, 12), "How many weapons can be held", 6),
      passive_slots = optional(integer(1, 12), "How many passives can be held", 6),
      experience = required(func "fun(level: integer): number", "What it takes to leave a level"),
      typical_level = optional(curve, "The level by time that `--at` grants", {}),
      gem = required(id "pickup", "Carries an enemy's experience"),
      drops = optional(types.list(drop), "Rolled for by every enemy of normal rank", {}),
      fallbacks = optional(types.list(id "pickup"), "Offered on cards when nothing else is left", {}),
      safe_seconds = optional(amount, "How long the player cannot be hurt after a hit", 0.5),
      reward = optional(func "fun(result: Result): number", "Currency added at the end of a run"),
      particles = optional(
        types.map(types.choice("hit", "kill", "kill_extra", "level_up", "heal"), record("Burst", common.burst_fields)),
        "What these moments look like",
        {}
      ),
      sounds = optional(types.map(types.string, sound), "Sounds for the moments that docs/designing.md lists", {}),
      mix = optional(
        types.map(
          sound,
          record("SoundRules", {
            priority = optional(integer(0, 99), "Takes a channel from a lower one", 1),
            cap = optional(integer(1, 16), "Copies at once", 2),
            variance = optional(number(0, 12), "Semitones of random pitch", 0.5),
            volume = optional(common.share, "Loudness", 1),
          })
        ),
        "How sounds share the sixteen channels",
        {}
      ),
      music = optional(types.map(types.choice("title", "stage", "boss", "result"), common.music), "Its tracks", {}),
      pictures = optional(
        types.map(types.choice("title", "title_night", "logo", "map", "altar", "icon"), sprite),
        "For its screens; a logo may have a tag for each language",
        {}
      ),
    }),
  },
}

local manifest = record("PackDef", {
  id = required(types.string, "Lower-case letters, digits and underscores"),
  version = required(types.string, 'Such as `"1.0.0"`'),
  api = required(integer(1), "The version of this API that it was written for"),
  name = NAME,
  text = TEXT,
  requires = optional(types.map(types.string, types.string), 'Packs that load first, each with a range such as `">=1.0"`', {}),
})

local definitions = { kinds = kinds, manifest = manifest, by_name = {}, by_folder = {} }
for _, kind in ipairs(kinds) do
  definitions.by_name[kind.name] = kind
  if kind.folder then definitions.by_folder[kind.folder] = kind end
end

return definitions
