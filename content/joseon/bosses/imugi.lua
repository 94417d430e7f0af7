local moves = require "boss_moves"

local COIL_RADIUS, COIL_ARC, COIL_SCALES, COIL_SPEED = 72, 280, 30, 30
local BOLT_WARNING = 0.9

-- Its body closes round the player. The way out is between its head and its tail.
---@param boss Enemy
local function coil(boss)
  local middle = run.player:ahead(0, 0)
  local gap = moves.way_out(boss:angle_to_player() + math.random(-70, 70), COIL_RADIUS)
  if not gap then return end
  moves.refuge(boss, ahead(middle, gap, COIL_RADIUS - 6), 2.4)
  local body = { shape = "arc", x = middle.x, y = middle.y, angle = gap + 180, arc = COIL_ARC, width = 10 }
  body.radius = COIL_RADIUS + 5
  moves.warn(boss, body, 0.9)

  run:sound("water", -4)
  for angle in fan(gap + 180, COIL_SCALES, COIL_ARC / (COIL_SCALES - 1)) do
    local place = ahead(middle, angle, COIL_RADIUS)
    boss:shoot { shot = "scale", x = place.x, y = place.y, angle = angle + 180 }
  end
  wait(COIL_RADIUS / COIL_SPEED)
end

-- A stream of pond water that winds as it does.
---@param boss Enemy
local function spit(boss)
  local angle = boss:angle_to_player()
  moves.warn(boss, { shape = "arc", angle = angle, arc = 36, radius = 110 }, 0.9)
  run:sound "water"
  for drop = 0, 15 do
    boss:shoot { shot = "drop", angle = angle + 14 * math.sin(drop * 0.7) }
    wait(0.08)
  end
end

-- It calls the storm on which it would rise as a dragon. Every other bolt falls where the player is going.
---@param boss Enemy
local function storm(boss)
  run:darken { ambient = "#5A6988", seconds = 4.5 }
  boss:animate "attack"
  for bolt = 1, 8 do
    local place = run.player:ahead(run.player.angle, bolt % 2 == 0 and 48 or 0)
    boss:zone { shot = "bolt", x = place.x, y = place.y }
    run:start(function()
      wait(BOLT_WARNING)
      run:sound("explosion", 3)
    end)
    wait(0.45)
  end
  wait(BOLT_WARNING)
end

return boss {
  name = { en = "The Imugi", ko = "이무기" },
  last_words = {
    en = "A thousand years I waited... If only one of you had looked up and said, 'A dragon!'",
    ko = "천 년을 기다렸다... 누구 하나 올려다보고 '용이다!' 해 주었더라면...",
  },
  sprite = "bosses/imugi",
  portrait = "bosses/imugi_portrait",
  music = "boss_1",
  light = 70,
  health = 10000,
  speed = 28,
  radius = 14,
  touch_damage = 9,
  experience = 120,
  currency = 30,
  drops = { "chest" },
  shots = {
    scale = {
      sprite = "boss_shots/scale",
      rotates = true,
      radius = 4,
      speed = COIL_SPEED,
      damage = 10,
      lifetime = COIL_RADIUS / COIL_SPEED,
    },
    drop = { sprite = "boss_shots/drop", rotates = true, radius = 3, speed = 80, damage = 7, lifetime = 2 },
    bolt = {
      sprite = "boss_shots/bolt",
      fill = moves.DANGER,
      radius = 12,
      damage = 13,
      delay = BOLT_WARNING,
      lifetime = BOLT_WARNING + 0.25,
    },
  },
  phases = {
    {
      id = "coils",
      until_health = 0.5,
      loop = function(boss)
        moves.approach(boss, 1.5)
        coil(boss)
        moves.approach(boss, 2)
        spit(boss)
      end,
    },
    {
      id = "storm",
      enter = moves.rage(),
      loop = function(boss)
        storm(boss)
        moves.approach(boss, 1.5)
        coil(boss)
        spit(boss)
        moves.approach(boss, 1.5)
      end,
    },
  },
}
