local moves = require "boss_moves"

local VOICE_DISTANCE, CALL_SECONDS, LEAP = 72, 1.2, 140

-- It leaps from a place through where the player stands.
---@param boss Enemy
---@param from Point
local function pounce(boss, from)
  local angle = run.player:angle_to(from) + 180
  moves.warn(boss, { shape = "line", x = from.x, y = from.y, angle = angle, length = LEAP, radius = 14 }, 0.9)
  moves.puff(boss)
  boss:move_to(from)
  run:sound "dash"
  boss:dash { angle = angle, distance = LEAP, seconds = 0.45 }
end

-- Borrowed voices call from all sides, and the tiger is behind one of them.
---@param boss Enemy
---@param count integer
local function voices(boss, count)
  local callers = {}
  for angle in fan(boss:angle_to_player(), count) do
    local place = run.player:ahead(angle, VOICE_DISTANCE)
    table.insert(callers, { x = place.x, y = place.y, angle = angle + 180 })
    boss:zone { shot = "lure", x = place.x, y = place.y }
    moves.mark(
      boss,
      { shape = "arc", x = place.x, y = place.y, angle = angle + 180, arc = 30, radius = 40 },
      CALL_SECONDS
    )
  end
  moves.wind_up(boss, CALL_SECONDS)

  run:sound("chime", -5)
  for _ = 1, 3 do
    for _, caller in ipairs(callers) do
      boss:shoot { shot = "voice", x = caller.x, y = caller.y, angle = caller.angle }
    end
    wait(0.2)
  end
  wait(0.9)
  pounce(boss, callers[math.random(count)])
end

---@param boss Enemy
local function rake(boss)
  local angle = boss:angle_to_player()
  moves.strike(boss, { shape = "arc", angle = angle, arc = 90, radius = 62 }, 11, 1)
  moves.wind_up(boss, 1)
  run:sound("dash", 4)
  run:burst(boss:ahead(angle, 36), { sprite = "boss_shots/rake" })
  wait(0.5)
end

return boss {
  name = { en = "The Jangsan Tiger", ko = "장산범" },
  last_words = {
    en = "Come here, child... come here... Which of these voices... was mine?",
    ko = "얘야, 이리 온... 이리 온... 어느 것이... 내 목소리였더라?",
  },
  sprite = "bosses/jangsanbeom",
  portrait = "bosses/jangsanbeom_portrait",
  music = "boss_1",
  light = 70,
  health = 10000,
  speed = 36,
  radius = 14,
  touch_damage = 11,
  experience = 120,
  currency = 30,
  drops = { "chest" },
  shots = {
    lure = { sprite = "boss_shots/lure", light = 24, damage = 0, lifetime = CALL_SECONDS + 2.4 },
    voice = { sprite = "boss_shots/voice", rotates = true, radius = 4, speed = 66, damage = 7, lifetime = 1.8 },
  },
  phases = {
    {
      id = "voices",
      until_health = 0.5,
      loop = function(boss)
        moves.approach(boss, 2.5)
        voices(boss, 3)
        wait(1)
      end,
    },
    {
      id = "hunt",
      enter = function(boss)
        run:darken { ambient = "#5A6988" }
        moves.rage()(boss)
      end,
      loop = function(boss)
        voices(boss, 5)
        pounce(boss, boss:ahead(0, 0))
        moves.approach(boss, 1.5)
        rake(boss)
        moves.approach(boss, 1.5)
      end,
    },
  },
}
