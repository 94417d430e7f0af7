local moves = require "boss_moves"

local BOWSHOT, ARROW_SPEED, AIMING = 240, 260, 0.8
local BOWL_SECONDS, KNEELING = 3, 1.6
local SKY_SECONDS = 6
local AUDIENCE_DISTANCE = 56

-- The royal hunt, with the player for its deer: unseen archers take aim one after another, all round.
---@param boss Enemy
---@param archers integer
local function hunt(boss, archers)
  boss:animate "attack"
  run:sound "telegraph"
  for angle in fan(boss:angle_to_player(), archers, 47 * moves.either_way()) do
    local flight = moves.lane(run.player, angle, BOWSHOT, 2.5)
    moves.mark(boss, flight, AIMING + BOWSHOT / ARROW_SPEED / 2)
    run:start(function()
      wait(AIMING)
      run:sound "enemy_shot"
      boss:shoot { shot = "arrow", x = flight.x, y = flight.y, angle = angle }
    end)
    wait(0.4)
  end
  wait(AIMING)
end

---@param boss Enemy
local function guards(boss)
  moves.warn(boss, { shape = "arc", arc = 360, radius = 38, width = 14 }, 0.8)
  run:sound "summon"
  boss:summon { enemy = "dead_guard", count = 3, radius = 30 }
end

-- A king's gift of poison may not be refused: the bowl follows the player, and spills if it is not taken.
---@param boss Enemy
local function poison(boss)
  moves.warn(boss, { shape = "line", angle = boss:angle_to_player(), length = 44, radius = 9 }, 0.8)
  run:sound("water", -6)
  local bowl = boss:shoot { shot = "bowl" }
  wait(BOWL_SECONDS)
  if not bowl or not bowl.alive then return end
  bowl:steer { speed = 0 }
  moves.warn(boss, { x = bowl.x, y = bowl.y, radius = 22 }, 0.7)
  run:sound "water"
  boss:ring { shot = "drop", count = 10, x = bowl.x, y = bowl.y }
  bowl:remove()
end

-- The one attack that is escaped by staying put. He first draws back, so that it is safe to.
---@param boss Enemy
local function kneel(boss)
  local too_near = AUDIENCE_DISTANCE - boss:distance_to_player()
  if too_near > 0 then boss:dash { angle = boss:angle_to_player() + 180, distance = too_near, seconds = 0.3 } end
  local place = run.player:ahead(0, 0)
  run:announce { en = "Kneel! Do not stir!", ko = "꿇어라! 꼼짝도 말라!" }
  moves.refuge(boss, place, KNEELING + 0.2)
  moves.strike(boss, moves.all_but(place, 24), 14, KNEELING)
  moves.wind_up(boss, KNEELING)
  run:sound "roar"
  run:shake(5)
  wait(0.5)
end

-- The sun and the moon come loose from the screen behind the throne.
---@param boss Enemy
local function sun_and_moon(boss)
  local angle = boss:angle_to_player()
  moves.mark(boss, { shape = "line", angle = angle - 35, length = 80, radius = 9 }, 0.9)
  moves.warn(boss, { shape = "line", angle = angle + 35, length = 80, radius = 9 }, 0.9)
  run:sound("chime", -12)
  boss:shoot { shot = "sun", angle = angle - 35 }
  boss:shoot { shot = "sun", sprite = "boss_shots/moon", angle = angle + 35 }
end

return boss {
  name = { en = "The Nameless Tyrant", ko = "이름 없는 폭군" },
  last_words = {
    en = "They left me no name in the shrine... Historian, write at least that I was afraid.",
    ko = "종묘에 내 이름 하나 남기지 않았더구나... 사관은 적어라. 과인은 두려웠노라고.",
  },
  sprite = "bosses/tyrant",
  portrait = "bosses/tyrant_portrait",
  music = "boss_3",
  light = 70,
  health = 10000,
  speed = 30,
  radius = 14,
  touch_damage = 12,
  experience = 120,
  currency = 30,
  drops = { "chest" },
  spawn_factor = 0.4,
  shots = {
    arrow = {
      sprite = "boss_shots/arrow",
      rotates = true,
      radius = 2.5,
      speed = ARROW_SPEED,
      damage = 10,
      lifetime = BOWSHOT / ARROW_SPEED,
    },
    bowl = { sprite = "boss_shots/poison", motion = "home", turn = 110, radius = 8, speed = 44, damage = 14 },
    drop = { sprite = "boss_shots/drop", rotates = true, radius = 3, speed = 50, damage = 7, lifetime = 2 },
    sun = {
      sprite = "boss_shots/sun",
      walls = "bounce",
      bounces = 99,
      pierce = math.huge,
      radius = 8,
      speed = 62,
      damage = 11,
      lifetime = SKY_SECONDS,
    },
  },
  phases = {
    {
      id = "hunt",
      until_health = 0.66,
      loop = function(boss)
        moves.approach(boss, 2)
        hunt(boss, 6)
        moves.approach(boss, 2)
        hunt(boss, 6)
        guards(boss)
      end,
    },
    {
      id = "poison",
      until_health = 0.33,
      enter = moves.rage(),
      loop = function(boss)
        poison(boss)
        moves.approach(boss, 1.5)
        hunt(boss, 8)
        moves.approach(boss, 1.5)
      end,
    },
    {
      id = "throne",
      enter = moves.rage(),
      loop = function(boss)
        kneel(boss)
        sun_and_moon(boss)
        moves.approach(boss, 2)
        hunt(boss, 8)
        poison(boss)
        moves.approach(boss, 2)
      end,
    },
  },
}
