local moves = require "boss_moves"

local SEAL_WARNING, KARMA_LAG, WEIGHING = 1, 0.9, 1.4 -- seconds
local BEAM_DISTANCE, PAN_DISTANCE = 14, 36

-- His seal comes down on the player, and pages of the register fly from its corners.
---@param boss Enemy
---@param count integer
local function verdicts(boss, count)
  for _ = 1, count do
    local place = run.player:ahead(0, 0)
    boss:zone { shot = "seal", x = place.x, y = place.y }
    moves.wind_up(boss, SEAL_WARNING)
    run:sound "slam"
    run:shake(3)
    boss:ring { shot = "page", count = 4, x = place.x, y = place.y, angle = 45 }
  end
  wait(0.5)
end

---@param boss Enemy
local function bailiffs(boss)
  moves.warn(boss, { shape = "arc", arc = 360, radius = 40, width = 16 }, 0.8)
  run:sound "summon"
  boss:summon { enemy = "ox_guard", count = 2, radius = 32 }
end

-- The mirror of karma shows every step that the player has taken, and what it shows comes after them.
---@param boss Enemy
local function mirror(boss)
  run:announce { en = "The mirror shows your every step!", ko = "업경대가 네 걸음을 낱낱이 비춘다!" }
  boss:animate "attack"
  run:sound("chime", -7)
  for _ = 1, 22 do
    boss:zone { shot = "karma", x = run.player.x, y = run.player.y }
    wait(0.2)
  end
  wait(KARMA_LAG)
end

-- The scales of karma part the world in two, and the player is always found on the heavy side.
---@param boss Enemy
local function scales(boss)
  for _ = 1, 3 do
    local light_side = moves.way_out(boss:angle_to_player() + 90 * moves.either_way(), PAN_DISTANCE)
    if not light_side then return end
    local beam = run.player:ahead(light_side, BEAM_DISTANCE)
    moves.refuge(boss, run.player:ahead(light_side, PAN_DISTANCE), WEIGHING + 0.2)
    local heavy_side = { shape = "arc", arc = 180, x = beam.x, y = beam.y, angle = light_side + 180, radius = 130 }
    moves.strike(boss, heavy_side, 14, WEIGHING)
    moves.wind_up(boss, WEIGHING)
    run:sound("slam", -7)
    run:shake(4)
    wait(0.4)
  end
end

return boss {
  name = { en = "King Yeomra", ko = "염라대왕" },
  last_words = {
    en = "Your name is not on today's page. Go back, and live well. I shall read all of it.",
    ko = "오늘 명부에 네 이름은 없구나. 돌아가 바르게 살아라. 내 한 줄도 빠짐없이 읽을 터이니.",
  },
  sprite = "bosses/yeomra",
  portrait = "bosses/yeomra_portrait",
  music = "boss_3",
  light = 70,
  health = 10000,
  speed = 28,
  radius = 14,
  touch_damage = 12,
  experience = 120,
  currency = 30,
  drops = { "chest" },
  spawn_factor = 0.4,
  shots = {
    seal = {
      sprite = "boss_shots/seal",
      fill = moves.DANGER,
      radius = 18,
      damage = 13,
      delay = SEAL_WARNING,
      lifetime = SEAL_WARNING + 0.4,
    },
    page = { sprite = "boss_shots/page", spin = 200, radius = 3.5, speed = 54, damage = 7, lifetime = 2.4 },
    karma = {
      sprite = "boss_shots/karma",
      fill = moves.DANGER,
      radius = 7,
      damage = 9,
      delay = KARMA_LAG,
      lifetime = KARMA_LAG + 1.2,
    },
  },
  phases = {
    {
      id = "verdicts",
      until_health = 0.66,
      loop = function(boss)
        moves.approach(boss, 2)
        verdicts(boss, 3)
        moves.approach(boss, 2)
        verdicts(boss, 3)
        bailiffs(boss)
      end,
    },
    {
      id = "mirror",
      until_health = 0.33,
      enter = moves.rage(),
      loop = function(boss)
        mirror(boss)
        moves.approach(boss, 2)
        verdicts(boss, 4)
        moves.approach(boss, 2)
      end,
    },
    {
      id = "scales",
      enter = moves.rage(),
      loop = function(boss)
        scales(boss)
        moves.approach(boss, 1.5)
        verdicts(boss, 3)
        mirror(boss)
        moves.approach(boss, 2)
      end,
    },
  },
}
