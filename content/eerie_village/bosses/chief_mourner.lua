local hazards = require "boss_hazards"
local moves = require "arena_moves"

local BIER_SPEED, BIER_LENGTH, BIER_WARNING = 105, 44, 2
local BANNER_GAP, OPENING = 18, 30 -- the opening is so wide on each side of its middle

---@param boss Enemy
---@param x number
local function vanish_to(boss, x)
  local place = { x = moves.within(x), y = boss.y }
  moves.dust(place)
  moves.pose(boss, "rush", 0.4)
  wait(0.4)
  run:sound "summon"
  moves.dust(boss)
  boss:move_to(place)
  wait(0.3)
end

---@param boss Enemy
local function smite(boss)
  moves.approach(boss, 2)
  moves.swipe(boss, { damage = 17, seconds = 0.85 })
end

---@param boss Enemy
---@param lanes ("low"|"high")[]
local function wail(boss, lanes)
  vanish_to(boss, run.player.x + 130 * moves.way_inward(run.player))
  moves.volley(boss, "wail", lanes)
end

-- Money for the road drifts down in two rows, the second through the gaps of the first.
---@param boss Enemy
local function paper_money(boss)
  local arena = moves.arena()
  for row = 0, 1 do
    for x = arena.left + 16 + row * 26, arena.right, 52 do
      hazards.drop(boss, "paper", x)
    end
    moves.wind_up(boss, 0.8)
    run:sound "talisman"
    wait(0.8)
  end
end

-- The bier crosses the floor from the side further from the player: take to the platforms. It returns as it sets out.
---@param boss Enemy
local function procession(boss)
  local arena, way = moves.arena(), -moves.way_inward(run.player)
  local angle, edge = moves.angle(way), way > 0 and arena.left or arena.right
  local lane = { shape = "line", x = edge, y = arena.floor - 17, angle = angle, length = 320, radius = 16 }
  moves.mark(boss, lane, BIER_WARNING)
  run:sound "bells"
  wait(BIER_WARNING - 1)
  moves.wind_up(boss, 1)

  -- Its roof is harmless, so that even the lowest platform is safe.
  local x = edge - way * 40
  boss:shoot { shot = "bier", x = x, y = arena.floor - 27, angle = angle }
  boss:shoot { shot = "bearers", x = x - way * BIER_LENGTH / 2, y = lane.y, angle = angle }
  run:sound("bells", -3)
end

-- Banners fall everywhere but in one opening, a short run from the player.
---@param boss Enemy
local function banners(boss)
  local arena = moves.arena()
  local opening = run.player.x + moves.way_inward(run.player) * math.random(36, 56)
  for x = opening + OPENING, arena.right + BANNER_GAP / 2, BANNER_GAP do
    hazards.drop(boss, "banner", x, 1.5)
  end
  for x = opening - OPENING, arena.left - BANNER_GAP / 2, -BANNER_GAP do
    hazards.drop(boss, "banner", x, 1.5)
  end
  moves.wind_up(boss, 1.5)
  run:sound("talisman", -5)
  wait(1)
end

-- One bows twice to the dead. He appears beside the player for each bow, and the ground heaves.
---@param boss Enemy
local function two_bows(boss)
  for _ = 1, 2 do
    vanish_to(boss, run.player.x + 40 * moves.way_inward(run.player))
    moves.swipe(boss, { damage = 20, seconds = 0.85 })
    moves.quake(boss)
    wait(0.6)
  end
end

return boss {
  name = { en = "The Chief Mourner", ko = "상주" },
  last_words = {
    en = "So someone has come to mourn at last. Then I may set it down. Write their names...",
    ko = "이제야 문상객이 오셨구려. 그럼 내려놓아도 되겠소. 저들의 이름을 적어 주시오...",
  },
  sprite = "bosses/chief_mourner",
  portrait = "bosses/chief_mourner_portrait",
  ghost = false,
  faces_player = true,
  music = "last_boss",
  health = 64000,
  speed = 38,
  radius = 22,
  shots = {
    wail = { sprite = "boss_shots/wail", rotates = true, radius = 5, speed = 140, damage = 14, lifetime = 2.2 },
    paper = { sprite = "boss_shots/paper", radius = 3, speed = 70, damage = 12 },
    hand = { sprite = "boss_shots/hand", damage = 15 },
    bier = {
      sprite = "boss_shots/bier",
      rotates = true,
      speed = BIER_SPEED,
      damage = 0,
      pierce = math.huge,
      lifetime = 4,
    },
    bearers = {
      shape = "line",
      length = BIER_LENGTH,
      radius = 16,
      speed = BIER_SPEED,
      damage = 22,
      pierce = math.huge,
      lifetime = 4,
    },
    banner = { sprite = "boss_shots/banner", rotates = true, radius = 5, speed = 300, damage = 18 },
    quake = { sprite = "boss_shots/quake", rotates = true, radius = 5, speed = 125, damage = 14, lifetime = 2.4 },
  },
  phases = {
    {
      id = "wailing",
      until_health = 0.7,
      loop = function(boss)
        smite(boss)
        wail(boss, { "low", "high", "low" })
        moves.rest(boss, 1.8)
        smite(boss)
        paper_money(boss)
        moves.rest(boss, 2.4)
      end,
    },
    {
      id = "procession",
      until_health = 0.36,
      enter = moves.rage(),
      loop = function(boss)
        procession(boss)
        moves.rest(boss, 3.6)
        hazards.pursue(boss, "hand", 4)
        smite(boss)
        wail(boss, { "high", "low", "low" })
        moves.rest(boss, 2.4)
      end,
    },
    {
      id = "burial",
      enter = moves.rage "_2",
      loop = function(boss)
        banners(boss)
        two_bows(boss)
        moves.rest(boss, 2.4)
        procession(boss)
        paper_money(boss)
        moves.rest(boss, 1.8)
        hazards.pursue(boss, "hand", 3)
        banners(boss)
        moves.rest(boss, 2.4)
      end,
    },
  },
}
