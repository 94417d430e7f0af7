local furnish = require "furnish"
local graveyard = require "graveyard"
local horde = require "horde"
local treasure = require "treasure"

local ELITES = { venom_flower = 1, frenzied_doll = 1, blazing_candle = 1 }
local EARLY = { tooth_flower = 1, shadow_cat = 1 }
local MIDDLE = { tooth_flower = 3, shadow_cat = 2, spider_doll = 3, candle_ghost = 2 }
local LATE = { tooth_flower = 4, shadow_cat = 2, spider_doll = 4, candle_ghost = 2, twisted_bread = 1 }
local HAUNTED = { tooth_flower = 5, shadow_cat = 2, spider_doll = 4, candle_ghost = 1, mirror_ghost = 2 }

return stage {
  name = { en = "The Twisted Cemetery", ko = "뒤틀린 묘지" },
  text = {
    en = "Behind the chapel the fog never lifts, and nobody stays buried for long.",
    ko = "성당 뒤편에는 안개가 걷히는 법이 없고, 묻힌 이들은 오래 누워 있지 않습니다.",
  },
  order = 2,
  difficulty = 3,
  pin = { x = 470, y = 110 },
  map = "cemetery",
  music = "cemetery",
  ambient = "#9098C0",
  unlock = {
    text = {
      en = "Defeat the Witch's Herald in the town square",
      ko = "마을 광장에서 마녀의 사자를 쓰러뜨리세요",
    },
    when = function(totals) return totals.stages_won["cursed_night:town_square"] ~= nil end,
  },
  enemy_health = {
    ["0:00"] = 1,
    ["2:00"] = 1.3,
    ["5:00"] = 3.2,
    ["10:00"] = 9,
    ["13:00"] = 27,
    ["15:00"] = 38,
    ["20:00"] = 74,
  },
  enemy_damage = { ["0:00"] = 1, ["1:00"] = 1, ["5:00"] = 1.4, ["11:30"] = 1.5, ["12:30"] = 2.1, ["20:00"] = 2.2 },
  setup = furnish,

  loop = function(run)
    graveyard.fog()
    run:start(graveyard.graves)
    run:start(graveyard.roots)
    run:start(graveyard.lightning)
    horde.hunt()
  end,

  timeline = {
    { from = "0:05", to = "2:00", spawn = EARLY, per_second = { 0.7, 1.6 } },

    { from = "2:00", to = "5:00", spawn = MIDDLE, per_second = { 1.6, 2.6 }, keep_alive = { 20, 45 } },
    { at = "2:00", spawn = "candle_ghost", count = 10, formation = "wall" },
    { at = "3:00", spawn = "shadow_cat", count = 16, formation = "ring" },
    { at = "3:30", run = treasure.nearby },
    { at = "4:15", spawn = "candle_ghost", count = 24, formation = "ring" },

    { at = "5:00", spawn = ELITES, count = 7, bookmark = "elites" },
    { at = "5:00", spawn = "spider_doll", count = 40, formation = "ring" },
    { from = "5:00", to = "10:00", spawn = LATE, per_second = { 2.6, 4 }, keep_alive = { 55, 110, 85 } },
    { from = "5:00", to = "10:00", spawn = "bookworm", per_second = { 0.12, 0.25 } },
    { at = "6:30", spawn = "bookworm", count = 6, formation = "wall" },
    { at = "7:30", spawn = ELITES, count = 2 },
    { at = "8:30", run = treasure.nearby },
    { at = "9:00", spawn = "candle_ghost", count = 40, formation = "ring" },
    { at = "9:45", run = treasure.supper "grimholt" },

    { at = "10:00", boss = "grimholt", bookmark = "grimholt" },
    { from = "10:00", to = "11:00", spawn = HAUNTED, keep_alive = 60 },
    { from = "11:00", to = "12:00", spawn = MIDDLE, keep_alive = 70 }, -- a breath
    { from = "12:00", to = "14:45", spawn = HAUNTED, per_second = 4, keep_alive = { 120, 300 } },
    { from = "12:00", spawn = "bookworm", keep_alive = 4 },
    { at = "12:30", spawn = ELITES, count = 2 },
    { at = "13:00", run = treasure.nearby },
    { at = "13:30", spawn = "mirror_ghost", count = 30, formation = "ring" },

    { at = "15:00", spawn = ELITES, count = 10, bookmark = "horde" },
    { from = "14:45", spawn = HAUNTED, keep_alive = 450 },
    { at = "16:30", spawn = "twisted_bread", count = 24, formation = "wall" },
    { at = "17:30", spawn = ELITES, count = 3 },
    { at = "18:00", run = treasure.nearby },
    { at = "19:00", spawn = "mirror_ghost", count = 44, formation = "ring" },

    { at = "20:00", boss = "sexton", final = true, bookmark = "sexton" },
  },
}
