local hazards = require "boss_hazards"
local moves = require "arena_moves"

local LANDING = 7

---@param boss Enemy
local function headbutt(boss)
  moves.approach(boss, 2.4)
  moves.swipe(boss, { damage = 6, seconds = 1 })
end

---@param boss Enemy
local function stamp(boss) moves.leap(boss, { x = run.player.x, damage = LANDING, crouch = 0.7, tag = "leap" }) end

return boss {
  name = { en = "The Uprooted Jangseung", ko = "뿌리 뽑힌 장승" },
  last_words = {
    en = "I barred the road three hundred years. But the funeral... was one of our own.",
    ko = "삼백 년 이 길을 막아섰다. 허나 그 상여는... 우리 고을 사람이었느니라.",
  },
  sprite = "bosses/jangseung",
  portrait = "bosses/jangseung_portrait",
  ghost = false,
  faces_player = true,
  music = "boss",
  health = 9300,
  speed = 30,
  radius = 22,
  shots = {
    splinter = { sprite = "boss_shots/splinter", rotates = true, radius = 3, speed = 120, damage = 6, lifetime = 2.6 },
    quake = { sprite = "boss_shots/quake", rotates = true, radius = 5, speed = 100, damage = 6, lifetime = 3 },
    root = { sprite = "boss_shots/root", damage = 6 },
  },
  phases = {
    {
      id = "guard",
      until_health = 0.55,
      loop = function(boss)
        headbutt(boss)
        wait(0.8)
        stamp(boss)
        moves.rest(boss, 3)
        headbutt(boss)
        moves.withdraw(boss, LANDING, "leap")
        moves.volley(boss, "splinter", { "low", "low" })
        moves.rest(boss, 2.4)
      end,
    },
    {
      id = "split",
      enter = moves.rage "_2",
      loop = function(boss)
        hazards.pursue(boss, "root", 3)
        headbutt(boss)
        stamp(boss)
        moves.quake(boss)
        moves.rest(boss, 3)
        moves.withdraw(boss, LANDING, "leap")
        moves.charge(boss, { damage = 9, speed = 190, length = 36, seconds = 1.2 })
        moves.rest(boss, 3.6)
      end,
    },
  },
}
