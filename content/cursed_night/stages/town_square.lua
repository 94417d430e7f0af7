local furnish = require "furnish"
local horde = require "horde"
local treasure = require "treasure"

local ELITES = { venom_flower = 1, frenzied_doll = 1, blazing_candle = 1 }
local EARLY = { tooth_flower = 3, shadow_cat = 1 }
local MIDDLE = { tooth_flower = 4, shadow_cat = 2, spider_doll = 3, candle_ghost = 1 }
local LATE = { tooth_flower = 5, shadow_cat = 2, spider_doll = 4, candle_ghost = 2, twisted_bread = 1 }

return stage {
  name = { en = "Everhollow Town Square", ko = "에버홀로우 마을 광장" },
  text = {
    en = "By day, flower stalls and a fountain. By night, the flowers bite and the fountain runs red.",
    ko = "낮에는 꽃가게와 분수가 있는 광장. 밤이면 꽃이 물어뜯고 분수가 붉게 솟습니다.",
  },
  order = 1,
  pin = { x = 250, y = 190 },
  map = "town_square",
  music = "town_square",
  enemy_health = {
    ["0:00"] = 1,
    ["2:00"] = 1.2,
    ["5:00"] = 3,
    ["10:00"] = 9,
    ["13:00"] = 29,
    ["15:00"] = 38,
    ["20:00"] = 68,
  },
  enemy_damage = { ["0:00"] = 1, ["1:00"] = 1, ["5:00"] = 1.35, ["11:00"] = 1.45, ["13:00"] = 1.8, ["20:00"] = 2.2 },
  setup = furnish,
  loop = horde.hunt,

  timeline = {
    { from = "0:05", to = "2:00", spawn = EARLY, per_second = { 0.7, 1.6 } },

    { from = "2:00", to = "5:00", spawn = MIDDLE, per_second = { 1.6, 2.6 }, keep_alive = { 20, 45 } },
    { at = "2:00", spawn = "spider_doll", count = 12, formation = "cluster" },
    { at = "3:00", spawn = "candle_ghost", count = 12, formation = "wall" },
    { at = "3:30", run = treasure.nearby },
    { at = "4:00", spawn = "spider_doll", count = 20, formation = "cluster" },

    { at = "5:00", spawn = "venom_flower", count = 2, bookmark = "elites" },
    { at = "5:00", spawn = "frenzied_doll", count = 2 },
    { at = "5:00", spawn = "blazing_candle", count = 2 },
    { at = "5:00", spawn = "tooth_flower", count = 44, formation = "ring" },
    { from = "5:00", to = "10:00", spawn = LATE, per_second = { 2.6, 4 }, keep_alive = { 60, 120, 90 } },
    { at = "6:30", spawn = "twisted_bread", count = 10, formation = "wall" },
    { at = "7:30", spawn = ELITES, count = 2 },
    { at = "8:00", spawn = "shadow_cat", count = 36, formation = "ring" },
    { at = "8:30", run = treasure.nearby },
    { at = "9:00", spawn = "candle_ghost", count = 28, formation = "wall" },
    { at = "9:45", run = treasure.supper "grimholt" },

    { at = "10:00", boss = "grimholt", bookmark = "grimholt" },
    { from = "10:00", to = "12:00", spawn = MIDDLE, keep_alive = 70 }, -- his fight, and a breath after it
    { from = "12:00", to = "14:45", spawn = LATE, per_second = 4, keep_alive = { 120, 340 } },
    { at = "12:30", spawn = ELITES, count = 2 },
    { at = "13:00", run = treasure.nearby },
    { at = "13:30", spawn = "spider_doll", count = 60, formation = "cluster" },

    { at = "15:00", spawn = "venom_flower", count = 3, bookmark = "horde" },
    { at = "15:00", spawn = "frenzied_doll", count = 3 },
    { at = "15:00", spawn = "blazing_candle", count = 3 },
    { from = "14:45", to = "20:00", spawn = LATE, keep_alive = 450 },
    { at = "17:00", spawn = "candle_ghost", count = 56, formation = "ring" },
    { at = "17:30", spawn = ELITES, count = 3 },
    { at = "18:00", run = treasure.nearby },
    { at = "18:30", spawn = "twisted_bread", count = 30, formation = "wall" },

    { at = "20:00", boss = "herald", final = true, bookmark = "herald" },
    { from = "20:00", spawn = LATE, keep_alive = 500 },
  },
}
