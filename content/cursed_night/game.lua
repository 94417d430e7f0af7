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

  mix = {
    gem = { priority = 2, cap = 3, variance = 0.05 },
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
