local furnish = require "furnish"
local horde = require "horde"
local silence = require "silence"
local treasure = require "treasure"

local ELITES = { venom_flower = 1, frenzied_doll = 1, blazing_candle = 1 }
local EARLY = { ink_blot = 3, shadow_cat = 1 }
local MIDDLE = { ink_blot = 5, shadow_cat = 2, flying_tome = 2, spider_doll = 2 }
local LATE = { ink_blot = 6, shadow_cat = 2, flying_tome = 2, spider_doll = 3, candle_ghost = 1 }
local OVERDUE = { ink_blot = 6, shadow_cat = 2, flying_tome = 3, spider_doll = 3, mirror_ghost = 1 }
local SCRIBES = { bookworm = 1, quill_imp = 1 }

return stage {
  name = { en = "The Silent Library", ko = "침묵의 도서관" },
  text = {
    en = "One name has been cut out of every book, and the books have taken it badly. Please do not run.",
    ko = "모든 책에서 이름 하나가 오려졌고, 책들은 단단히 화가 났습니다. 뛰지 마세요.",
  },
  order = 3,
  difficulty = 4,
  pin = { x = 96, y = 160 },
  map = "silent_library",
  music = "silent_library",
  ambient = "#C8C0DC",
  unlock = {
    text = { en = "Defeat the Sexton in the cemetery", ko = "묘지에서 묘지기를 쓰러뜨리세요" },
    when = function(totals) return totals.stages_won["cursed_night:cemetery"] ~= nil end,
  },
  enemy_health = {
    ["0:00"] = 1,
    ["2:00"] = 1.3,
    ["5:00"] = 3.3,
    ["10:00"] = 9.5,
    ["13:00"] = 28,
    ["15:00"] = 40,
    ["20:00"] = 82,
  },
  enemy_damage = { ["0:00"] = 1, ["1:00"] = 1, ["5:00"] = 1.4, ["11:30"] = 1.6, ["13:00"] = 2, ["20:00"] = 2.4 },
  setup = furnish,

  loop = function(run)
    run:start(silence.keep)
    horde.hunt()
  end,

  timeline = {
    { from = "0:05", to = "2:00", spawn = EARLY, per_second = { 0.7, 1.6 } },
    { at = "0:45", spawn = "flying_tome", count = 6, formation = "ring" },

    { from = "2:00", to = "5:00", spawn = MIDDLE, per_second = { 1.6, 2.6 }, keep_alive = { 20, 45 } },
    { from = "2:00", to = "10:00", spawn = "paper_knight", per_second = { 0.06, 0.25 } },
    { at = "2:00", spawn = "paper_knight", count = 3, formation = "wall" },
    { from = "3:00", to = "10:00", spawn = SCRIBES, per_second = { 0.08, 0.25 } },
    { at = "3:30", run = treasure.nearby },
    { at = "4:15", spawn = "ink_blot", count = 24, formation = "cluster" },

    { at = "5:00", spawn = ELITES, count = 7, bookmark = "elites" },
    { at = "5:00", spawn = "flying_tome", count = 30, formation = "ring" },
    { from = "5:00", to = "10:00", spawn = LATE, per_second = { 2.6, 4 }, keep_alive = { 55, 110, 85 } },
    { at = "6:30", spawn = "paper_knight", count = 10, formation = "wall" },
    { at = "7:30", spawn = ELITES, count = 2 },
    { at = "8:30", run = treasure.nearby },
    { at = "9:00", spawn = "candle_ghost", count = 36, formation = "ring" },
    { at = "9:45", run = treasure.supper "sexton" },

    { at = "10:00", boss = "sexton", health_factor = 0.36, bookmark = "sexton" },
    { from = "10:00", to = "12:00", spawn = MIDDLE, keep_alive = 80 }, -- his fight, and a breath after it
    { from = "12:00", to = "14:45", spawn = OVERDUE, per_second = 4, keep_alive = { 100, 280 } },
    { from = "12:00", spawn = SCRIBES, keep_alive = 5 },
    { from = "12:00", spawn = "paper_knight", keep_alive = 4 },
    { from = "15:45", to = "19:45", spawn = "paper_knight", keep_alive = 14 },
    { at = "12:30", spawn = ELITES, count = 2 },
    { at = "13:00", run = treasure.nearby },
    { at = "13:30", spawn = "flying_tome", count = 44, formation = "ring" },

    { at = "15:00", spawn = ELITES, count = 10, bookmark = "horde" },
    { from = "14:45", spawn = OVERDUE, keep_alive = 450 },
    { at = "16:30", spawn = "paper_knight", count = 12, formation = "wall" },
    { at = "17:30", spawn = ELITES, count = 3 },
    { at = "18:00", run = treasure.nearby },
    { at = "19:00", spawn = "flying_tome", count = 50, formation = "ring" },

    { at = "20:00", boss = "archivist", final = true, bookmark = "archivist" },
  },
}
