local hazards = require "boss_hazards"
local moves = require "arena_moves"

local SKIMMING, HOVERING, SOARING = 19, 58, 104 -- heights
local SWIM_SPEED = 130
local BEADS_IN_RING = 8

---@param boss Enemy
---@param x number
---@param height number
local function swim(boss, x, height)
  local place = { x = moves.within(x), y = moves.arena().floor - height }
  local distance = boss:distance_to(place)
  if distance < 2 then return end
  boss:dash { angle = boss:angle_to(place), distance = distance, seconds = distance / SWIM_SPEED }
end

-- Out of breath, it sinks to the floor beside the player.
---@param boss Enemy
local function beach(boss)
  swim(boss, run.player.x - 36 * moves.way_to_player(boss), SKIMMING)
  moves.rest(boss, 3)
end

---@param boss Enemy
local function skim(boss)
  swim(boss, moves.side(moves.way_inward(run.player)), SKIMMING)
  moves.charge(boss, { damage = 14, speed = 210, length = 28, seconds = 1.1 })
end

-- Each beat throws off a ring of beads, one of them straight at the player.
---@param boss Enemy
local function drum(boss)
  swim(boss, moves.arena().middle, HOVERING)
  for beat = 1, 3 do
    local first = boss:angle_to_player()
    for angle in fan(first, BEADS_IN_RING) do
      moves.mark(boss, { shape = "line", angle = angle, length = 64, radius = 2 }, 0.9)
    end
    moves.wind_up(boss, 0.9)
    run:sound("club", 2 * beat)
    boss:ring { shot = "bead", count = BEADS_IN_RING, angle = first }
    wait(0.5)
  end
end

-- It crosses overhead, and its rosary comes unstrung.
---@param boss Enemy
local function rosary(boss)
  local way = moves.way_inward(boss)
  swim(boss, moves.side(-way), SOARING)
  for _ = 1, 6 do
    hazards.drop(boss, "falling_bead", boss.x)
    swim(boss, boss.x + way * 48, SOARING)
  end
end

-- The pearl bounds high enough to be run under.
---@param boss Enemy
local function pearl(boss)
  swim(boss, moves.side(moves.way_inward(run.player)), HOVERING + 16)
  local way = moves.way_inward(boss)
  local mouth = boss:ahead(moves.angle(way), 30)
  moves.mark(boss, { x = mouth.x, y = mouth.y, radius = 12 }, 1)
  moves.wind_up(boss, 1, way)
  run:sound "chime"
  boss:shoot { shot = "pearl", x = mouth.x, y = mouth.y, angle = moves.angle(way) }
  wait(0.6)
end

-- It calls up the water that it has never swum in, and spits at whoever has climbed out.
---@param boss Enemy
local function tide(boss)
  swim(boss, moves.arena().middle, HOVERING)
  hazards.flood(boss, "water", 3)
  moves.volley(boss, "spit", { "low", "low" })
  wait(1)
end

return boss {
  name = { en = "The Sleepless Wooden Fish", ko = "잠들지 못하는 목어" },
  last_words = {
    en = "A fish never shuts its eyes. I saw them carry it past... and no monk came out to pray.",
    ko = "물고기는 눈을 감지 못하지. 상여가 지나가는 걸 보았다... 염불하러 나온 중은 없었어.",
  },
  sprite = "bosses/wooden_fish",
  portrait = "bosses/wooden_fish_portrait",
  faces_player = true,
  music = "boss",
  health = 14000,
  radius = 22,
  shots = {
    bead = { sprite = "boss_shots/bead", radius = 3, speed = 62, damage = 10, lifetime = 3, walls = "stop" },
    falling_bead = { sprite = "boss_shots/bead", radius = 3, speed = 220, damage = 10 },
    spit = { sprite = "boss_shots/wail", rotates = true, radius = 4, speed = 130, damage = 10, lifetime = 2 },
    water = { sprite = "boss_shots/water", damage = 10 },
    pearl = {
      sprite = "boss_shots/pearl",
      spin = 300,
      radius = 6,
      speed = 58,
      gravity = 240,
      walls = "bounce",
      bounces = 8,
      damage = 13,
      lifetime = 5,
    },
  },
  phases = {
    {
      id = "drum",
      until_health = 0.5,
      loop = function(boss)
        drum(boss)
        beach(boss)
        skim(boss)
        moves.rest(boss, 1.8)
        rosary(boss)
        beach(boss)
      end,
    },
    {
      id = "dragon",
      enter = moves.rage "_2",
      loop = function(boss)
        tide(boss)
        beach(boss)
        pearl(boss)
        beach(boss)
        skim(boss)
        moves.charge(boss, { damage = 14, speed = 230, length = 28, seconds = 1.1 })
        moves.rest(boss, 1.8)
        drum(boss)
      end,
    },
  },
}
