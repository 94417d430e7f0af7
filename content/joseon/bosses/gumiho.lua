local moves = require "boss_moves"

local TAILS = 9
local TAIL_ROOT = 26 -- where her lashes start, so that they do not hide her face
local BEAD_SPEED, BEAD_SLOWING = 150, 90
local BEAD_REACH = BEAD_SPEED ^ 2 / (2 * BEAD_SLOWING)

-- She breathes out her bead and draws it in again, with whatever life it has touched.
---@param boss Enemy
local function bead(boss)
  local angle = boss:angle_to_player()
  moves.warn(boss, { shape = "line", angle = angle, length = BEAD_REACH, radius = 7 }, 0.8)
  run:sound "chime"
  boss:shoot { shot = "bead", angle = angle }
  wait(1.2)
end

-- A flame from each tail.
---@param boss Enemy
local function fox_fire(boss)
  local angle = boss:angle_to_player()
  moves.warn(boss, { shape = "arc", angle = angle, arc = 200, radius = 44 }, 0.8)
  run:sound "enemy_shot"
  for way in fan(angle, TAILS, 25) do
    boss:shoot { shot = "flame", angle = way }
  end
  wait(0.9)
end

-- A fox changes shape by turning three somersaults with a skull on its head. After the third there are more of her.
---@param boss Enemy
local function somersaults(boss)
  for _ = 1, 3 do
    local place = run.player:ahead(0, 0)
    moves.strike(boss, { x = place.x, y = place.y, radius = 24 }, 12, 1)
    moves.wind_up(boss, 1)
    moves.puff(boss)
    boss:move_to(place)
    run:sound "slam"
    run:shake(2)
    wait(0.15)
  end

  local away = boss:angle_to_player() + 180
  moves.warn(boss, { shape = "arc", angle = away, arc = 200, radius = 40 }, 0.6)
  run:sound "summon"
  for angle in fan(away, 3, 90) do
    boss:shoot { shot = "double", angle = angle }
  end
  boss:summon { enemy = "fox", count = 3, radius = 16 }
end

-- All nine tails come down at once, and then again between their own marks.
---@param boss Enemy
local function lashes(boss)
  local first = boss:angle_to_player()
  for lash = 0, 2 do
    for angle in fan(first + lash * 180 / TAILS, TAILS) do
      local root = boss:ahead(angle, TAIL_ROOT)
      moves.strike(boss, { shape = "line", x = root.x, y = root.y, angle = angle, length = 125, radius = 4 }, 12, 0.9)
    end
    moves.wind_up(boss, 0.9)
    run:sound("dash", -3)
    run:shake(2)
    wait(0.25)
  end
end

return boss {
  name = { en = "The Gumiho", ko = "구미호" },
  last_words = {
    en = "One more night... one more night, and I would have been a person.",
    ko = "하룻밤만... 딱 하룻밤만 더 지났으면 사람이 되었을 것을.",
  },
  sprite = "bosses/gumiho",
  portrait = "bosses/gumiho_portrait",
  music = "boss_2",
  light = 70,
  health = 10000,
  speed = 34,
  radius = 20,
  touch_damage = 10,
  experience = 120,
  currency = 30,
  drops = { "chest" },
  spawn_factor = 0.4,
  shots = {
    bead = {
      sprite = "boss_shots/bead",
      spin = 400,
      motion = "return",
      acceleration = -BEAD_SLOWING,
      pierce = math.huge,
      radius = 6,
      speed = BEAD_SPEED,
      damage = 11,
    },
    flame = { sprite = "boss_shots/flame", rotates = true, radius = 3, speed = 58, damage = 7, lifetime = 2.6 },
    double = {
      sprite = "boss_shots/fox_shade",
      rotates = true,
      motion = "home",
      turn = 90,
      radius = 5,
      speed = 50,
      damage = 9,
      lifetime = 4,
    },
  },
  phases = {
    {
      id = "bead",
      until_health = 0.66,
      loop = function(boss)
        moves.approach(boss, 1.5)
        bead(boss)
        moves.approach(boss, 2)
        fox_fire(boss)
      end,
    },
    {
      id = "somersaults",
      until_health = 0.33,
      enter = moves.rage "_2",
      loop = function(boss)
        somersaults(boss)
        wait(1.5)
        moves.approach(boss, 2)
        bead(boss)
        fox_fire(boss)
      end,
    },
    {
      id = "nine_tails",
      enter = moves.rage "_3",
      loop = function(boss)
        lashes(boss)
        moves.approach(boss, 1.5)
        bead(boss)
        somersaults(boss)
        wait(1.5)
        moves.approach(boss, 2)
      end,
    },
  },
}
