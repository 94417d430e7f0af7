local horde = require "horde"
local treasure = require "treasure"

local SAFE_RADIUS = 30
local DARKNESS_DAMAGE = 6

-- Crows close in from all sides on where the player stood.
---@param boss Enemy
---@param count integer
local function crows(boss, count)
  boss:animate "attack"
  run:sound "crow"
  wait(0.4)
  for angle in fan(math.random() * 360, count) do
    local from = run.player:ahead(angle, 185)
    boss:shoot { shot = "crow", x = from.x, y = from.y, angle = angle + 180 + math.random(-9, 9) }
  end
end

-- Hands burst from under the player's feet, one after another.
---@param boss Enemy
---@param count integer
local function hands(boss, count)
  boss:animate "attack"
  run:sound "hands"
  for _ = 1, count do
    boss:zone { shot = "hand", x = run.player.x, y = run.player.y }
    local stray = run.player:ahead(math.random() * 360, math.random(35, 70))
    boss:zone { shot = "hand", x = stray.x, y = stray.y }
    wait(0.5)
  end
end

---Three places on open ground, a short run away.
---@return Point[]
local function choose_refuges()
  local refuges = {}
  for angle in fan(math.random() * 360, 3) do
    local place = run.player:ahead(angle, 58)
    if run:is_open(place) then table.insert(refuges, place) end
  end
  return refuges[1] and refuges or { run.player:ahead(0, 0) }
end

---@param refuges Point[]
---@return boolean
local function is_sheltered(refuges)
  for _, refuge in ipairs(refuges) do
    if run.player:distance_to(refuge) <= SAFE_RADIUS then return true end
  end
  return false
end

-- The veil of night: the lights come first, then the dark that hurts everywhere else.
---@param boss Enemy
local function veil(boss)
  local warning, seconds = 2.2, 5
  local refuges = choose_refuges()
  boss:animate "attack"
  run:sound "darkness"
  run:darken { ambient = "#504068", seconds = warning }
  for _, refuge in ipairs(refuges) do
    run:light { x = refuge.x, y = refuge.y, radius = SAFE_RADIUS * 1.6, refuge = true, seconds = warning + seconds }
    boss:zone { shot = "refuge", x = refuge.x, y = refuge.y, lifetime = warning + seconds }
  end
  wait(warning)

  run:darken { ambient = "#1C1230", seconds = seconds }
  for _ = 1, seconds * 2 do
    if not is_sheltered(refuges) then run.player:hurt(DARKNESS_DAMAGE) end
    wait(0.5)
  end
end

return boss {
  name = { en = "The Witch's Herald", ko = "마녀의 사자" },
  last_words = {
    en = "Go, then... to the tower's top. She has waited... so very long...",
    ko = "가거라... 탑 꼭대기로. 그분은 아주 오래... 기다리고 계신다...",
  },
  sprite = "bosses/herald",
  portrait = "bosses/herald_portrait",
  music = "final_boss",
  light = 80,
  glow = "#FF6BD6",
  health = 66000,
  speed = 28,
  radius = 26,
  touch_damage = 10,
  experience = 200,
  currency = 50,
  drops = { "chest" },
  clue = "witchs_seal",
  spawn_factor = 0.3,
  shots = {
    crow = { sprite = "bosses/crow", rotates = true, radius = 4, speed = 72, damage = 8, lifetime = 5.2 },
    hand = {
      sprite = "bosses/cursed_hand",
      fill = "#FF3D8BE6",
      radius = 13,
      damage = 12,
      delay = 0.85,
      lifetime = 1.25,
    },
    refuge = { shape = "arc", arc = 360, width = 1.5, radius = SAFE_RADIUS, fill = "#C8F4F7", damage = 0 },
  },
  phases = {
    {
      id = "crows",
      until_health = 0.66,
      enter = horde.make_way,
      loop = function(boss)
        boss:chase { seconds = 2.2 }
        crows(boss, 12)
      end,
    },
    {
      id = "hands",
      until_health = 0.33,
      enter = treasure.supper "hands",
      loop = function(boss)
        hands(boss, 6)
        boss:chase { seconds = 2 }
        crows(boss, 8)
      end,
    },
    {
      id = "veil",
      enter = treasure.supper "veil",
      loop = function(boss)
        veil(boss)
        hands(boss, 3)
        boss:chase { seconds = 2.5 }
        crows(boss, 12)
        wait(1.5)
      end,
    },
  },
}
