local black_rain = require "black_rain"
local furnish = require "furnish"
local horde = require "horde"
local treasure = require "treasure"

local ELITES = { venom_flower = 1, frenzied_doll = 1, blazing_candle = 1 }
local EARLY = { black_tear = 2, tooth_flower = 1 }
local MIDDLE = { black_tear = 5, tooth_flower = 3, shadow_cat = 1, candle_ghost = 1 }
local LATE = { black_tear = 6, tooth_flower = 4, shadow_cat = 1, spider_doll = 2, candle_ghost = 1 }
local GRIEVING = { black_tear = 7, tooth_flower = 4, spider_doll = 2, mirror_ghost = 2 }

return stage {
  name = { en = "The Witch's Tower", ko = "마녀의 탑" },
  text = {
    en = "The door is bolted from the outside. Somewhere above, someone has been crying for a very long time.",
    ko = "빗장은 바깥에서 걸려 있습니다. 저 위 어딘가에서 누군가 아주 오래 울고 있습니다.",
  },
  order = 4,
  difficulty = 5,
  pin = { x = 552, y = 198 },
  map = "witchs_tower",
  music = "witchs_tower",
  ambient = "#D0C4E8",
  unlock = {
    text = { en = "Defeat the Archivist in the library", ko = "도서관에서 기록관을 쓰러뜨리세요" },
    when = function(totals) return totals.stages_won["cursed_night:silent_library"] ~= nil end,
  },
  enemy_health = {
    ["0:00"] = 1,
    ["2:00"] = 1.3,
    ["5:00"] = 3.4,
    ["10:00"] = 10,
    ["13:00"] = 27,
    ["15:00"] = 42,
    ["20:00"] = 86,
  },
  enemy_damage = { ["0:00"] = 1, ["1:00"] = 1, ["5:00"] = 1.4, ["11:30"] = 1.6, ["14:00"] = 2.1, ["20:00"] = 2.6 },
  setup = furnish,

  loop = function(run)
    run:start(black_rain.fall)
    horde.hunt()
  end,

  timeline = {
    { from = "0:05", to = "2:00", spawn = EARLY, per_second = { 0.7, 1.6 } },
    { from = "0:40", to = "10:00", spawn = "cauldron_crab", per_second = { 0.05, 0.3 } },

    { from = "2:00", to = "5:00", spawn = MIDDLE, per_second = { 1.6, 2.6 }, keep_alive = { 20, 45 } },
    { from = "2:00", to = "10:00", spawn = "briar_maid", per_second = { 0.06, 0.2 } },
    { at = "2:00", spawn = "black_tear", count = 14, formation = "wall" },
    { from = "3:00", to = "10:00", spawn = "hourglass_owl", per_second = { 0.05, 0.12 } },
    { at = "3:30", run = treasure.nearby },
    { at = "4:15", spawn = "cauldron_crab", count = 5, formation = "cluster" },

    { at = "5:00", spawn = ELITES, count = 7, bookmark = "elites" },
    { at = "5:00", spawn = "black_tear", count = 40, formation = "ring" },
    { from = "5:00", to = "10:00", spawn = LATE, per_second = { 2.6, 4 }, keep_alive = { 55, 110, 85 } },
    { at = "6:30", spawn = "briar_maid", count = 6, formation = "ring" },
    { at = "7:30", spawn = ELITES, count = 2 },
    { at = "8:30", run = treasure.nearby },
    { at = "9:00", spawn = "mirror_ghost", count = 24, formation = "ring" },
    { at = "9:45", run = treasure.supper "herald" },

    { at = "10:00", boss = "herald", health_factor = 0.34, bookmark = "herald" },
    { from = "10:00", to = "12:00", spawn = MIDDLE, keep_alive = 60 }, -- his fight, and a breath after it
    { from = "12:00", to = "14:45", spawn = GRIEVING, per_second = 4, keep_alive = { 90, 260 } },
    { from = "12:00", spawn = "briar_maid", keep_alive = 5 },
    { from = "12:00", to = "15:30", spawn = "cauldron_crab", per_second = 0.3 },
    { from = "15:30", spawn = "cauldron_crab", keep_alive = 8 },
    { from = "12:00", spawn = "hourglass_owl", keep_alive = 2 },
    { at = "12:30", spawn = ELITES, count = 2 },
    { at = "13:00", run = treasure.nearby },
    { at = "13:30", spawn = "black_tear", count = 60, formation = "ring" },

    { at = "15:00", spawn = ELITES, count = 10, bookmark = "horde" },
    { from = "14:45", spawn = GRIEVING, keep_alive = 450 },
    { at = "16:30", spawn = "cauldron_crab", count = 14, formation = "wall" },
    { at = "17:30", spawn = ELITES, count = 3 },
    { at = "18:00", run = treasure.nearby },
    { at = "19:00", spawn = "mirror_ghost", count = 44, formation = "ring" },

    { at = "20:00", boss = "morgana", final = true, bookmark = "morgana" },
  },
}
