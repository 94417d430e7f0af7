local hazards = require "boss_hazards"
local moves = require "arena_moves"

local LANDING = 15
local CAGE_GAP = 26 -- from the middle of the cage to its last ribs

---@param boss Enemy
---@param blows integer
local function maul(boss, blows)
  for _ = 1, blows do
    moves.approach(boss, 1.2)
    moves.swipe(boss, { damage = 13, seconds = 0.85, sprite = "boss_shots/claws" })
  end
end

---@param boss Enemy
---@param leaps integer
local function pounce(boss, leaps)
  for _ = 1, leaps do
    moves.leap(boss, { x = run.player.x, damage = LANDING, crouch = 0.4 })
    wait(0.3)
  end
end

---@param boss Enemy
local function run_down(boss)
  moves.withdraw(boss, LANDING)
  moves.charge(boss, { damage = 16, speed = 230, length = 28, seconds = 1 })
end

-- Its roar shakes rocks from the gorge: one over the player each time, and one to either side.
---@param boss Enemy
local function rockfall(boss)
  for _ = 1, 3 do
    for place = -1, 1 do
      hazards.drop(boss, "rock", run.player.x + place * 64)
    end
    moves.wind_up(boss, 0.6)
    run:sound("roar", -2)
    run:shake(3)
    wait(0.9)
  end
end

-- Ribs close in from both sides. It is safe where the player stood, until the last comes up there too.
---@param boss Enemy
local function rib_cage(boss)
  local middle, floor = run.player.x, moves.arena().floor
  moves.pose(boss, "rest", 1.2)
  for step = 4, 0, -1 do
    hazards.spike(boss, "rib", { x = middle - CAGE_GAP - step * 22, y = floor })
    hazards.spike(boss, "rib", { x = middle + CAGE_GAP + step * 22, y = floor })
    wait(0.25)
  end
  wait(0.7)
  hazards.pursue(boss, "rib", 2)
end

return boss {
  name = { en = "The Bone Tiger", ko = "백골 산군" },
  last_words = {
    en = "I only ate what was left out for me. Ask them who left it there.",
    ko = "나는 내다 버린 것을 먹었을 뿐. 누가 버렸는지는 그들에게 물어라.",
  },
  sprite = "bosses/bone_tiger",
  portrait = "bosses/bone_tiger_portrait",
  ghost = false,
  faces_player = true,
  music = "boss",
  health = 27000,
  speed = 55,
  radius = 24,
  shots = {
    rock = { sprite = "boss_shots/rock", spin = 200, radius = 6, speed = 240, damage = 13, on_expire = moves.dust },
    rib = { sprite = "boss_shots/rib", damage = 13 },
    wisp = { sprite = "boss_shots/wisp", rotates = true, radius = 4, speed = 135, damage = 12, lifetime = 2.3 },
  },
  phases = {
    {
      id = "stalk",
      until_health = 0.7,
      loop = function(boss)
        maul(boss, 2)
        pounce(boss, 1)
        moves.rest(boss, 1.8)
        run_down(boss)
        moves.rest(boss, 2.4)
      end,
    },
    {
      id = "roar",
      until_health = 0.36,
      enter = moves.rage(),
      loop = function(boss)
        rockfall(boss)
        maul(boss, 1)
        pounce(boss, 2)
        moves.rest(boss, 2.4)
        hazards.pursue(boss, "rib", 3)
        run_down(boss)
        moves.rest(boss, 2.4)
      end,
    },
    {
      id = "haunted",
      enter = moves.rage "_2",
      loop = function(boss)
        rib_cage(boss)
        pounce(boss, 3)
        moves.rest(boss, 2.4)
        maul(boss, 1)
        moves.withdraw(boss, LANDING)
        moves.volley(boss, "wisp", { "low", "high", "low" })
        moves.charge(boss, { damage = 16, speed = 250, length = 28, seconds = 1 })
        moves.rest(boss, 2.4)
      end,
    },
  },
}
