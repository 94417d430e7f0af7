local lessons = require "lessons"

local HOMECOMING_SHARE = 0.5

return game {
  name = { en = "Eerie Village", ko = "기묘한 고을" },
  character = "exorcist",
  stage = "village_edge",
  weapon_slots = 4,
  passive_slots = 4,
  enemy_limit = 512,
  shot_limit = 1024,

  gem = "bead",
  experience = function() return lessons.LEVEL end,
  fallbacks = { "purse" },
  reward = function(result) return result.outcome == "won" and result.currency * HOMECOMING_SHARE // 1 or 0 end,
  hostile_halo = "#FF0044",
  warning_color = "#FF0044E6",

  particles = {
    hit = { sprite = "particles/hit" },
    kill = { sprite = "particles/ink" },
    level_up = { sprite = "particles/spark", tint = "#FEE761", count = 14, speed = 110, lifetime = 0.6 },
    heal = { sprite = "particles/mote", tint = "#63C74D", count = 5, speed = 25, gravity = -90, lifetime = 0.6 },
    jump = { sprite = "particles/dust" },
    land = { sprite = "particles/dust", count = 2, speed = 25, angle = 270, spread = 170 },
  },

  mix = {
    jump = { priority = 3, cap = 1 },
    land = { cap = 1, volume = 0.7 },
    gem = { priority = 2, variance = 0.05 },
    rock_rumble = { priority = 7 },
    item = { priority = 5, cap = 1, variance = 0 },
  },
  music = { title = "village", boss = "boss", result = "village" },
  screens = { title = "title" },
  pictures = { title = "scenes/title", title_night = "scenes/title", chest = "pickups/chest", icon = "scenes/icon" },
  credits = {
    {
      heading = { en = "Code, words, pictures and music", ko = "프로그램, 글, 그림, 음악" },
      text = { en = "AI models, for the Vesper project", ko = "Vesper 프로젝트의 AI 모델들" },
    },
  },
}
