local credits = require "credits"

local SHARDS_PER_MINUTE = 5
local SHARDS_FOR_VICTORY = 50

return game {
  name = { en = "Cursed Night", ko = "저주받은 밤" },
  character = "rosie",
  stage = "town_square",

  gem = "gem",
  experience = function(level) return math.floor(2 + 3 * level + level * level * (0.08 + 0.0013 * level)) end,
  typical_level = { ["0:00"] = 1, ["2:30"] = 12, ["5:00"] = 23, ["10:00"] = 46, ["15:00"] = 58, ["20:00"] = 73 },

  drops = {
    { pickup = "shard", chance = 0.03 },
    { pickup = "bread", chance = 0.001 },
    { pickup = "magnet", chance = 0.0005 },
    { pickup = "bell", chance = 0.0005 },
  },
  fallbacks = { "bread", "purse" },
  reward = function(result)
    if result.stage == "cursed_night:everhollow_day" then return 0 end
    return result.seconds // 60 * SHARDS_PER_MINUTE + (result.outcome == "won" and SHARDS_FOR_VICTORY or 0)
  end,

  credits = credits,

  particles = {
    hit = { sprite = "particles/hit" },
    kill = { sprite = "particles/drop", count = 2, speed = 70, gravity = 160, lifetime = 0.4 },
    kill_extra = { sprite = "particles/heart", count = 1, speed = 60, lifetime = 0.45 },
    level_up = { sprite = "particles/spark", count = 18, speed = 130, lifetime = 0.6 },
    summon = { sprite = "bosses/summon_circle", scale = 0.6, lifetime = 0.6 },
    heal = { sprite = "particles/mote", tint = "#7DFF6A", count = 6, speed = 30, gravity = -90, lifetime = 0.6 },
  },

  sounds = {
    hit = "hit",
    critical = "critical",
    kill = "kill",
    hurt = "hurt",
    dodge = "dodge",
    heal = "heal",
    death = "death",
    revive = "revive",
    level_up = "level_up",
    card = "card_pick",
    evolve = "evolve",
    chest = "chest_open",
    clue = "clue",
    warning = "warning",
    telegraph = "telegraph",
    boss_death = "boss_death",
    countdown = "countdown",
    night_falls = "night_falls",
    victory = "victory",
    quest_started = "quest_start",
    quest_progress = "chime_2",
    quest_step = "quest_step",
    quest_harm = "break_pot",
    quest_failed = "quest_fail",
    quest_lost = "quest_fail",
    quest_done = "quest_done",
    alarm = "alarm",
    achievement = "achievement",
    talk = "talk",
    move = "ui_move",
    confirm = "ui_confirm",
    back = "ui_back",
    denied = "ui_denied",
    purchase = "purchase",
    page = "page",
  },
  mix = {
    hit = { priority = 0, cap = 3, variance = 1.5 },
    kill = { priority = 0, cap = 3, variance = 2 },
    gem = { priority = 2, cap = 3, variance = 0.05 },
    hurt = { priority = 6 },
    telegraph = { priority = 7 },
    level_up = { priority = 5, cap = 1, variance = 0 },
    warning = { priority = 9, cap = 1, variance = 0 },
    boss_death = { priority = 9, cap = 1, variance = 0 },
    death = { priority = 9, cap = 1, variance = 0 },
    victory = { priority = 9, cap = 1, variance = 0 },
  },
  music = { title = "title", stage = "town_square", boss = "boss", result = "results" },
  pictures = {
    title = "scenes/title_day",
    title_night = "scenes/title_night",
    chest = "pickups/chest",
    logo = "scenes/logo",
    map = "scenes/village_map",
    altar = "scenes/altar",
    icon = "ui/window_icon",
  },
}
