local treasure = require "treasure"

local SIDES = { "left", "right", "top", "bottom" }

-- The decree: a wall of subjects marches in from one side.
---@param boss Enemy
---@param count integer
local function decree(boss, count)
  boss:animate "attack"
  run:sound "summon"
  run:burst(boss, { sprite = "bosses/summon_circle", scale = 2, lifetime = 0.9 })
  wait(0.45)
  run:spawn {
    enemy = { tooth_flower = 2, spider_doll = 1 },
    count = count,
    formation = "wall",
    side = SIDES[math.random(#SIDES)],
  }
  boss:summon { enemy = "shadow_cat", count = 4, radius = 40 }
end

-- The king's wrath: rings of force, each with its gaps where the last had none.
---@param boss Enemy
---@param rings integer
local function wrath(boss, rings)
  boss:telegraph { shape = "circle", radius = 52, seconds = 0.8 }
  local angle = boss:angle_to_player()
  for ring = 1, rings do
    boss:animate "attack"
    wait(0.42)
    run:sound "shockwave"
    run:shake(2)
    boss:ring { shot = "shock", count = 18, angle = angle + ring * 10 }
    wait(0.5)
  end
end

---@param boss Enemy
local function charge(boss)
  local angle = boss:angle_to_player()
  boss:telegraph { shape = "line", angle = angle, length = 150, radius = 20, seconds = 0.85 }
  run:sound "dash"
  boss:dash { angle = angle, distance = 150, seconds = 0.6 }
  run:shake(3)
end

return boss {
  name = { en = "Lord Grimholt", ko = "영주 그림홀트" },
  last_words = {
    en = "We signed... so gladly. This town was lost before its first stone was laid...",
    ko = "우리는... 기꺼이 서명했지. 첫 돌을 놓기도 전에 이 마을은 끝나 있었어...",
  },
  sprite = "bosses/grimholt",
  portrait = "bosses/grimholt_portrait",
  light = 60,
  health = 19000,
  speed = 26,
  radius = 20,
  touch_damage = 7,
  experience = 120,
  currency = 50,
  drops = { "chest", "bread" },
  clue = "lords_diary",
  shots = { shock = { sprite = "bosses/shock_orb", radius = 3.5, speed = 62, damage = 6 } },
  phases = {
    {
      id = "decree",
      until_health = 0.6,
      loop = function(boss)
        boss:chase { seconds = 4 }
        decree(boss, 20)
      end,
    },
    {
      id = "wrath",
      until_health = 0.3,
      enter = treasure.supper "wrath",
      loop = function(boss)
        wrath(boss, 3)
        boss:chase { seconds = 3 }
      end,
    },
    {
      id = "charge",
      enter = treasure.supper "charge",
      loop = function(boss)
        charge(boss)
        charge(boss)
        wrath(boss, 1)
        decree(boss, 12)
        boss:chase { seconds = 2, speed = 44 }
      end,
    },
  },
}
