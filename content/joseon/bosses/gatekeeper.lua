local moves = require "boss_moves"

local PLANK, PLANK_WARNING = 26, 1
local STRINGS = 4
local PAGODA_WARNING = 1

-- Two doors shut on the player, plank by plank. Where a plank has just fallen is safe from the next.
---@param boss Enemy
local function shut_the_gate(boss)
  local middle = run.player:ahead(0, 0)
  boss:animate "attack"
  run:sound "gate"
  for plank = 2.5, 0.5, -1 do
    for side = -1, 1, 2 do
      local place = { x = middle.x + side * plank * PLANK, y = middle.y }
      moves.strike(boss, moves.lane(place, 90, 240, PLANK / 2), 12, PLANK_WARNING)
    end
    wait(PLANK_WARNING)
    run:sound("slam", -2 * plank)
    run:shake(2)
  end
  wait(0.4)
end

---@param boss Enemy
local function sword(boss)
  local angle = boss:angle_to_player()
  moves.strike(boss, { shape = "line", angle = angle, length = 130, radius = 11 }, 14, 0.9)
  moves.wind_up(boss, 0.9)
  run:sound "slam"
  run:shake(3)
  for distance = 35, 125, 30 do
    run:burst(boss:ahead(angle, distance), { sprite = "boss_shots/blast" })
  end
  wait(0.5)
end

-- A chord from each string of the lute. They bend left and right by turns.
---@param boss Enemy
local function lute(boss)
  local angle = boss:angle_to_player()
  moves.warn(boss, { shape = "arc", angle = angle, arc = 150, radius = 56 }, 0.9)
  for chord = 1, STRINGS do
    local bend = chord % 2 == 0 and 1 or -1
    boss:animate "attack"
    run:sound("chime", 2 * chord - 9)
    for way in fan(angle - bend * 14, 5, 34) do
      boss:shoot { shot = "note", angle = way, turn = bend * 22 }
    end
    wait(0.7)
  end
end

-- He sets pagodas down on the player. They stand for a while, and the yard grows narrow.
---@param boss Enemy
local function pagodas(boss)
  for _ = 1, 4 do
    boss:zone { shot = "pagoda", x = run.player.x, y = run.player.y }
    moves.wind_up(boss, PAGODA_WARNING)
    run:sound("slam", -5)
    run:shake(3)
  end
end

return boss {
  name = { en = "The Gatekeeper", ko = "문지기" },
  last_words = {
    en = "The temple burned long ago, you say? Then... I may leave the gate. Go in.",
    ko = "절이 오래전에 불탔다고? 그렇다면... 이제 문을 비켜도 되겠구나. 들어가거라.",
  },
  sprite = "bosses/gatekeeper",
  portrait = "bosses/gatekeeper_portrait",
  music = "boss_2",
  light = 70,
  health = 10000,
  speed = 26,
  radius = 20,
  touch_damage = 11,
  experience = 120,
  currency = 30,
  drops = { "chest" },
  spawn_factor = 0.4,
  shots = {
    note = { sprite = "boss_shots/voice", rotates = true, radius = 3.5, speed = 52, damage = 8, lifetime = 2.8 },
    pagoda = {
      sprite = "boss_shots/pagoda",
      fill = moves.DANGER,
      radius = 10,
      damage = 10,
      delay = PAGODA_WARNING,
      lifetime = PAGODA_WARNING + 6,
    },
  },
  phases = {
    {
      id = "sword",
      until_health = 0.66,
      loop = function(boss)
        moves.approach(boss, 1.5)
        shut_the_gate(boss)
        moves.approach(boss, 2)
        sword(boss)
        sword(boss)
      end,
    },
    {
      id = "lute",
      until_health = 0.33,
      enter = moves.rage "_2",
      loop = function(boss)
        lute(boss)
        moves.approach(boss, 2)
        shut_the_gate(boss)
        moves.approach(boss, 1.5)
      end,
    },
    {
      id = "pagoda",
      enter = moves.rage "_3",
      loop = function(boss)
        pagodas(boss)
        lute(boss)
        moves.approach(boss, 2.5)
        shut_the_gate(boss)
        moves.approach(boss, 1.5)
      end,
    },
  },
}
