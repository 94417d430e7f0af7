local horde = require "horde"
local seals = require "seals"
local treasure = require "treasure"

local HEM = 22 -- where her tears start, so that they do not hide her face
local BRIAR_WARNING = 1
local SEALS, SEAL_DISTANCE, SEAL_SECONDS = 3, 62, 10
local FOUNDERS, TABLE_RADIUS, CHAIR_DISTANCE, GRACE = 12, 44, 56, 1.8

-- Her tears wind outward in three arms.
---@param boss Enemy
---@param sobs integer
local function weep(boss, sobs)
  local angle, turn = boss:angle_to_player(), math.random(2) == 1 and 17 or -17
  boss:telegraph { radius = 48, seconds = 0.9 }
  boss:animate "attack"
  run:sound "morgana_cry"
  for sob = 0, sobs - 1 do
    for way in fan(angle + sob * turn, 3) do
      local from = boss:ahead(way, HEM)
      boss:shoot { shot = "tear", x = from.x, y = from.y, angle = way }
    end
    wait(0.17)
  end
end

-- Hedges grow outward from her, ring after ring. Where one has just sunk is safe from the next.
---@param boss Enemy
local function hedges(boss)
  boss:animate "attack"
  run:sound "hands"
  for radius = 44, 134, 30 do
    for angle in fan(boss:angle_to_player(), radius // 4.5) do
      local place = boss:ahead(angle, radius)
      boss:zone { shot = "briar", x = place.x, y = place.y }
    end
    wait(0.7)
  end
  wait(0.6)
end

-- A few slow tears that follow the player.
---@param boss Enemy
local function plead(boss)
  boss:telegraph { radius = 36, seconds = 0.7 }
  boss:animate "attack"
  run:sound "enemy_shot"
  for angle in fan(boss:angle_to_player(), 3, 60) do
    boss:shoot { shot = "longing", angle = angle }
  end
end

-- The founders' seals shut her away from all harm, until the player has broken them or they have faded.
---@param boss Enemy
local function sealed(boss)
  local whole = SEALS
  boss:shield(true)
  run:announce { en = "Tread on the seals to break them!", ko = "봉인을 밟아 깨뜨리세요!" }
  local ward = boss:zone { shot = "ward" }
  for angle in fan(boss:angle_to_player(), SEALS, 75) do
    run:start(function()
      seals.await(run:open_place(angle, SEAL_DISTANCE), SEAL_SECONDS)
      whole = whole - 1
      if whole > 0 then return end
      boss:shield(false)
      if ward then ward:remove() end
    end)
  end

  while whole > 0 do
    plead(boss)
    wait(1.2)
  end
end

-- The feast is laid round the player: a table, twelve places of thorns, and a thirteenth that is left empty.
---@param boss Enemy
local function feast(boss)
  local chair = run:open_place(boss:angle_to_player() + math.random(-90, 90), CHAIR_DISTANCE)
  local first = run.player:angle_to(chair)
  boss:animate "attack"
  run:sound "morgana_cry"
  run:light { x = chair.x, y = chair.y, radius = 30, refuge = true, seconds = GRACE + 0.4 }
  boss:zone { shot = "chair", x = chair.x, y = chair.y }
  boss:zone { shot = "table", x = run.player.x, y = run.player.y }
  for founder = 1, FOUNDERS do
    local place = run.player:ahead(first + 360 * founder / (FOUNDERS + 1), CHAIR_DISTANCE)
    boss:zone { shot = "briar", x = place.x, y = place.y, delay = GRACE, lifetime = GRACE + 0.4 }
  end
  wait(GRACE)
  run:sound "shockwave"
  run:shake(4)
  wait(0.6)
end

return boss {
  name = { en = "Morgana", ko = "모르가나" },
  last_words = {
    en = "Enough... let me sit a moment. All those stairs, and you came up them... Is it supper time?",
    ko = "그만... 잠깐만 앉아 있을게요. 그 많은 계단을 올라와 주었군요... 저녁 먹을 시간인가요?",
  },
  sprite = "bosses/morgana",
  portrait = "bosses/morgana_portrait",
  music = "morgana",
  light = 90,
  glow = "#D8B8FF",
  health = 64000,
  speed = 26,
  radius = 24,
  touch_damage = 10,
  experience = 300,
  currency = 50,
  drops = { "chest" },
  clue = "contract",
  spawn_factor = 0.3,
  shots = {
    tear = { sprite = "bosses/tear", rotates = true, radius = 3.5, speed = 56, damage = 8, lifetime = 3.5 },
    longing = {
      sprite = "bosses/tear",
      rotates = true,
      motion = "home",
      turn = 50,
      radius = 3.5,
      speed = 44,
      damage = 10,
      lifetime = 3.5,
    },
    briar = {
      sprite = "bosses/briar",
      fill = "#FF3D8BE6",
      radius = 11,
      damage = 13,
      delay = BRIAR_WARNING,
      lifetime = BRIAR_WARNING + 0.4,
    },
    ward = {
      shape = "arc",
      arc = 360,
      width = 2,
      radius = 44,
      fill = "#FFD870",
      motion = "attached",
      damage = 0,
      lifetime = math.huge,
    },
    table = { radius = TABLE_RADIUS, fill = "#FF3D8BE6", damage = 20, delay = GRACE, lifetime = GRACE + 0.15 },
    chair = {
      shape = "arc",
      arc = 360,
      width = 1.5,
      radius = 11,
      fill = "#C8F4F7",
      damage = 0,
      lifetime = GRACE + 0.4,
    },
  },
  phases = {
    {
      id = "tears",
      until_health = 0.75,
      enter = horde.make_way,
      loop = function(boss)
        boss:chase { seconds = 2.5 }
        weep(boss, 14)
      end,
    },
    {
      id = "briars",
      until_health = 0.5,
      enter = treasure.supper "briars",
      loop = function(boss)
        hedges(boss)
        boss:chase { seconds = 2 }
        plead(boss)
        boss:chase { seconds = 1.5 }
      end,
    },
    {
      id = "seals",
      until_health = 0.28,
      enter = treasure.supper "seals",
      loop = function(boss)
        sealed(boss)
        for _ = 1, 3 do
          boss:chase { seconds = 2.5 }
          weep(boss, 9)
        end
      end,
    },
    {
      id = "feast",
      enter = function(boss)
        boss:shield(false) -- the last phase may have ended just as the seals closed
        treasure.supper "feast"()
      end,
      loop = function(boss)
        feast(boss)
        boss:chase { seconds = 1.5 }
        weep(boss, 9)
        feast(boss)
        hedges(boss)
        boss:chase { seconds = 1.5 }
      end,
    },
  },
}
