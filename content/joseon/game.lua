local wages = require "wages"

local IN_KEY = { priority = 5, cap = 1, variance = 0 }

return game {
  name = { en = "The Hon: Joseon", ko = "혼: 조선" },
  character = "yeon",
  stage = "hanyang",

  gem = "gem",
  experience = function(level) return math.floor(2 + 3 * level + level * level * (0.06 + 0.0012 * level)) end,
  typical_level = { ["0:00"] = 1, ["2:30"] = 14, ["5:00"] = 27, ["7:30"] = 39, ["15:00"] = 64, ["30:00"] = 100 },
  hostile_halo = "#FF0044",
  warning_color = "#FF0044E6",

  drops = {
    { pickup = "soul", chance = 0.02 },
    { pickup = "rice_cake", chance = 0.001 },
    { pickup = "magnet", chance = 0.0006 },
  },
  fallbacks = { "rice_cake", "purse" },
  reward = function(result) return wages(result.seconds, result.outcome) end,

  particles = {
    hit = { sprite = "particles/hit" },
    kill = { sprite = "particles/ink" },
    level_up = { sprite = "particles/spark", tint = "#FEE761", count = 18, speed = 130, lifetime = 0.6 },
    heal = { sprite = "particles/mote", tint = "#63C74D", count = 6, speed = 30, gravity = -90, lifetime = 0.6 },
    summon = { sprite = "particles/summon" },
  },

  sounds = { clue = "quest_step" },
  mix = {
    gem = { priority = 2, cap = 3, variance = 0.05 },
    evolve = IN_KEY,
    quest_start = IN_KEY,
    quest_step = IN_KEY,
    quest_done = IN_KEY,
    achievement = IN_KEY,
    legendary = IN_KEY,
    chest_open = IN_KEY,
    revive = IN_KEY,
    night_falls = IN_KEY,
    yin = IN_KEY,
    yang = IN_KEY,
  },
  music = { title = "title", boss = "boss_1", result = "result" },
  screens = { title = "title", stages = "departure" },
  pictures = {
    title = "scenes/title",
    title_night = "scenes/title",
    chest = "pickups/chest",
    icon = "ui/window_icon",
  },
  credits = require "credits",
}
