local moves = require "boss_moves"

local ROAD, MARCHERS = 260, 8
local FIRES, FIRE_DISTANCE = 8, 40

-- His subjects march in file, down roads that cross where the player stands.
---@param boss Enemy
---@param count integer
local function procession(boss, count)
  local roads = {}
  for angle in fan(boss:angle_to_player(), count, 180 / count) do
    table.insert(roads, moves.lane(run.player, angle, ROAD, 7))
    moves.mark(boss, roads[#roads], 1.1)
  end
  moves.wind_up(boss, 1.1)

  run:sound "summon"
  for _ = 1, MARCHERS do
    for _, road in ipairs(roads) do
      boss:shoot { shot = "spectre", x = road.x, y = road.y, angle = road.angle }
    end
    wait(0.16)
  end
  wait(0.8)
end

---@param boss Enemy
local function muster(boss)
  moves.warn(boss, { shape = "arc", arc = 360, radius = 42, width = 12 }, 0.8)
  run:sound "summon"
  boss:summon { enemy = "japgwi", count = 8, radius = 36 }
end

-- Ghost fires are lit round him, and sent at the player one by one.
---@param boss Enemy
local function ghost_fires(boss)
  moves.warn(boss, { shape = "arc", arc = 360, radius = FIRE_DISTANCE + 5, width = 10 }, 0.8)
  local fires = {}
  for angle in fan(boss:angle_to_player() + 180, FIRES) do
    local place = boss:ahead(angle, FIRE_DISTANCE)
    table.insert(fires, boss:shoot { shot = "fire", x = place.x, y = place.y, angle = -90 })
  end
  wait(0.5)
  for _, fire in ipairs(fires) do
    run:sound "enemy_shot"
    fire:steer { angle = fire:angle_to(run.player), speed = 78 }
    wait(0.3)
  end
end

-- Slivers of the red moon wheel outward from him.
---@param boss Enemy
local function red_moon(boss)
  moves.warn(boss, { radius = 46 }, 1)
  run:sound("roar", -3)
  local turn = 32 * moves.either_way()
  for _ = 1, 3 do
    boss:ring { shot = "crescent", count = 5, turn = turn }
    turn = -turn
    wait(1)
  end
  wait(1.6)
end

return boss {
  name = { en = "The Ghost King", ko = "귀왕" },
  last_words = {
    en = "I only took in those for whom no table is set... Who will feed them now?",
    ko = "제삿밥 한 술 못 얻어먹는 것들을 거두었을 뿐이다... 이제 누가 저들을 먹이랴?",
  },
  sprite = "bosses/ghost_king",
  portrait = "bosses/ghost_king_portrait",
  music = "boss_2",
  light = 70,
  health = 10000,
  speed = 28,
  radius = 20,
  touch_damage = 10,
  experience = 120,
  currency = 30,
  drops = { "chest" },
  spawn_factor = 0.4,
  shots = {
    spectre = {
      sprite = "boss_shots/spectre",
      rotates = true,
      radius = 5,
      speed = 120,
      damage = 9,
      lifetime = ROAD / 120,
    },
    fire = { sprite = "boss_shots/flame", rotates = true, radius = 3.5, speed = 0, damage = 8, lifetime = 4.5 },
    crescent = {
      sprite = "boss_shots/crescent",
      spin = 300,
      motion = "orbit",
      distance = 24,
      radius = 6,
      speed = 38,
      damage = 11,
      lifetime = 2.6,
    },
  },
  phases = {
    {
      id = "procession",
      until_health = 0.66,
      loop = function(boss)
        moves.approach(boss, 2)
        procession(boss, 2)
        moves.approach(boss, 1.5)
        muster(boss)
      end,
    },
    {
      id = "ghost_fires",
      until_health = 0.33,
      enter = moves.rage "_2",
      loop = function(boss)
        ghost_fires(boss)
        moves.approach(boss, 2)
        procession(boss, 3)
        moves.approach(boss, 1.5)
      end,
    },
    {
      id = "red_moon",
      enter = moves.rage "_3",
      loop = function(boss)
        red_moon(boss)
        moves.approach(boss, 1.5)
        procession(boss, 3)
        ghost_fires(boss)
        moves.approach(boss, 1.5)
        muster(boss)
      end,
    },
  },
}
