local hazards = require "boss_hazards"
local moves = require "arena_moves"

local LANDING = 16
local EMBER_GRAVITY, EMBER_SECONDS = 300, 1.2
local FIRE_SECONDS = 2.2
local LID_SPEED, LID_SLOWING = 200, 100
local LID_REACH = LID_SPEED ^ 2 / (2 * LID_SLOWING)
local FLUE_GAP = 56

---@param boss Enemy
local function ladle(boss)
  moves.approach(boss, 2)
  moves.swipe(boss, { damage = 15, seconds = 0.85 })
end

-- She lobs embers at the player's feet, and each burns for a while where it lands.
---@param boss Enemy
---@param count integer
local function embers(boss, count)
  for _ = 1, count do
    moves.wind_up(boss, 0.5)
    local from, to = boss:ahead(-90, 30), { x = run.player.x, y = moves.player_ground() - 7 }
    local across = (to.x - from.x) / EMBER_SECONDS
    local down = (to.y - from.y) / EMBER_SECONDS - EMBER_GRAVITY * EMBER_SECONDS / 2
    local angle, speed = math.deg(math.atan(down, across)), math.sqrt(across * across + down * down)

    run:sound "throw"
    boss:shoot { shot = "ember", x = from.x, y = from.y, angle = angle, speed = speed }
    boss:zone { shot = "fire", x = to.x, y = to.y }
    wait(0.4)
  end
  wait(0.8)
end

-- The lid skims out and back along the player's ground: two jumps.
---@param boss Enemy
local function lid(boss)
  local way, y = moves.way_to_player(boss), moves.player_ground() - 8
  local angle = moves.angle(way)
  moves.mark(boss, { shape = "line", y = y, angle = angle, length = LID_REACH, radius = 5 }, 0.9)
  moves.wind_up(boss, 0.9, way)

  run:sound "anvil"
  local flight = LID_SPEED / LID_SLOWING
  local thrown = boss:shoot { shot = "lid", y = y, angle = angle, lifetime = 2 * flight }
  moves.pose(boss, "rest", 2 * flight)
  moves.hold(boss, way, flight)
  if thrown then thrown:steer { angle = angle + 180, speed = 0, acceleration = LID_SLOWING } end
  moves.hold(boss, way, flight)
end

---@param boss Enemy
local function boil_over(boss)
  hazards.flood(boss, "broth", 3)
  moves.volley(boss, "coal", { "low", "high" })
  wait(1)
end

---@param boss Enemy
---@param hops integer
local function hop(boss, hops)
  for _ = 1, hops do
    moves.leap(boss, { x = run.player.x, damage = LANDING })
    moves.quake(boss)
    wait(0.8)
  end
end

-- Fire comes up through the flues under the floor, each time between the last.
---@param boss Enemy
local function flues(boss)
  for blast = 0, 3 do
    hazards.row(boss, "jet", { first = 10 + blast % 2 * FLUE_GAP / 2, gap = FLUE_GAP, warning = 1 })
    moves.wind_up(boss, 1)
    run:sound "torch"
    wait(0.5)
  end
end

return boss {
  name = { en = "The Hearth Hag", ko = "조왕 할멈" },
  last_words = {
    en = "I kept their rice warm every night. Nobody came to carry it up the hill...",
    ko = "밤마다 젯밥을 데워 두었건만. 산에 올리러 오는 이가 없더구나...",
  },
  sprite = "bosses/hearth_hag",
  portrait = "bosses/hearth_hag_portrait",
  ghost = false,
  faces_player = true,
  music = "boss",
  light = 60,
  glow = "#FEAE34",
  health = 41000,
  speed = 36,
  radius = 24,
  shots = {
    ember = { sprite = "boss_shots/ember", spin = 400, gravity = EMBER_GRAVITY, damage = 0, lifetime = EMBER_SECONDS },
    fire = {
      sprite = "boss_shots/fire",
      fill = moves.DANGER,
      radius = 7,
      damage = 12,
      delay = EMBER_SECONDS,
      lifetime = EMBER_SECONDS + FIRE_SECONDS,
    },
    lid = {
      sprite = "boss_shots/lid",
      radius = 6,
      speed = LID_SPEED,
      acceleration = -LID_SLOWING,
      pierce = math.huge,
      damage = 15,
    },
    coal = { sprite = "boss_shots/ember", spin = 400, radius = 4, speed = 135, damage = 13, lifetime = 2.3 },
    quake = { sprite = "boss_shots/quake", rotates = true, radius = 5, speed = 115, damage = 13, lifetime = 2.6 },
    broth = { sprite = "boss_shots/broth", damage = 13 },
    jet = { sprite = "boss_shots/jet", damage = 15 },
  },
  phases = {
    {
      id = "simmer",
      until_health = 0.68,
      loop = function(boss)
        embers(boss, 3)
        ladle(boss)
        moves.rest(boss, 1.8)
        moves.withdraw(boss, LANDING)
        lid(boss)
        ladle(boss)
      end,
    },
    {
      id = "boil",
      until_health = 0.34,
      enter = moves.rage(),
      loop = function(boss)
        boil_over(boss)
        moves.rest(boss, 1.8)
        hop(boss, 2)
        moves.rest(boss, 2.4)
        ladle(boss)
        embers(boss, 4)
        moves.rest(boss, 2.4)
      end,
    },
    {
      id = "red_hot",
      enter = moves.rage "_2",
      loop = function(boss)
        flues(boss)
        embers(boss, 2)
        moves.rest(boss, 1.8)
        moves.withdraw(boss, LANDING)
        moves.charge(boss, { damage = 18, speed = 200, length = 16, seconds = 1 })
        lid(boss)
        hop(boss, 1)
        moves.rest(boss, 2.4)
      end,
    },
  },
}
