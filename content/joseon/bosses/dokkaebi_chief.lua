local moves = require "boss_moves"

local CLUB_REACH, CLUB_RADIUS = 56, 22

-- "Out comes gold!" Coins roll from wherever his club comes down.
---@param boss Enemy
local function club(boss)
  local place = boss:ahead(boss:angle_to_player(), math.min(boss:distance_to_player(), CLUB_REACH))
  moves.strike(boss, { x = place.x, y = place.y, radius = CLUB_RADIUS }, 12, 1)
  moves.wind_up(boss, 1)
  run:sound "slam"
  run:shake(3)
  run:burst(place, { sprite = "boss_shots/blast" })
  wait(0.2)
  run:sound "coin"
  boss:ring { shot = "coin", count = 8, x = place.x, y = place.y, angle = math.random() * 360 }
  wait(0.6)
end

-- He creeps up in his cap of invisibility. As in the tale, the red patch on it gives him away.
---@param boss Enemy
local function creep(boss)
  moves.puff(boss)
  boss:wear "_unseen"
  boss:chase { seconds = 2.5, speed = 42 }
  moves.puff(boss)
  boss:wear ""
  moves.strike(boss, { x = boss.x, y = boss.y, radius = 44 }, 14, 1.1)
  moves.wind_up(boss, 1.1)
  run:sound "slam"
  run:shake(4)
  boss:summon { enemy = "wisp", count = 4 }
  wait(0.8)
end

return boss {
  name = { en = "The Dokkaebi Chief", ko = "도깨비 대장" },
  last_words = {
    en = "You hooked my left leg, Mr Kim! Best of three... and bring buckwheat jelly...",
    ko = "왼다리를 걸다니, 김 서방! 삼세판이다... 메밀묵도 가져오고...",
  },
  sprite = "bosses/dokkaebi_chief",
  portrait = "bosses/dokkaebi_chief_portrait",
  music = "boss_1",
  light = 70,
  health = 10000,
  speed = 30,
  radius = 14,
  touch_damage = 8,
  experience = 120,
  currency = 30,
  drops = { "chest" },
  shots = { coin = { sprite = "boss_shots/coin", radius = 3, speed = 44, damage = 6, lifetime = 2.5 } },
  phases = {
    {
      id = "club",
      until_health = 0.5,
      loop = function(boss)
        moves.approach(boss, 2)
        club(boss)
      end,
    },
    {
      id = "cap",
      enter = moves.rage(),
      loop = function(boss)
        creep(boss)
        moves.approach(boss, 1.5)
        club(boss)
        club(boss)
      end,
    },
  },
}
