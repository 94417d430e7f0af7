local moves = require "boss_moves"

local FORDS = { 26, 22, 18 } -- half the width of the gap in each of the three currents
local BANK, WAVE_SPEED, WAVE_GAP, FORD_DISTANCE = 84, 70, 13, 36
local RAFT_DISTANCE, RAFT_RADIUS, RAFT_SPEED = 44, 26, 18
local BOARDING, CROSSING = 1.8, 2.5 -- seconds

-- A wall of water crosses the screen, with one ford in it a few steps up or down.
---@param boss Enemy
---@param heading number 0 or 180
---@param half_width number
local function current(boss, heading, half_width)
  local aside = 90 * moves.either_way()
  local is_under_boat = boss:distance_to(run.player:ahead(aside, FORD_DISTANCE)) < FORD_DISTANCE
  if is_under_boat or not moves.is_clear(run.player, aside, FORD_DISTANCE) then aside = -aside end
  local ford = run.player:ahead(aside, moves.is_clear(run.player, aside, FORD_DISTANCE) and FORD_DISTANCE or 0)
  local source = ahead(ford, heading, -BANK)
  local warning, passing = 0.7, BANK / WAVE_SPEED + 0.25
  moves.refuge(boss, ford, warning + passing)
  for side = -90, 90, 180 do
    local from = ahead(source, side, half_width)
    moves.mark(boss, { shape = "line", x = from.x, y = from.y, angle = side, length = 130, radius = 5 }, warning)
  end
  moves.wind_up(boss, warning)

  run:sound "water"
  for offset = half_width, half_width + 130, WAVE_GAP do
    boss:shoot { shot = "wave", x = source.x, y = source.y - offset, angle = heading }
    boss:shoot { shot = "wave", x = source.x, y = source.y + offset, angle = heading }
  end
  wait(passing)
end

-- The Samdo is the river of three crossings, each harder than the last.
---@param boss Enemy
local function three_crossings(boss)
  local heading = boss.x < run.player.x and 0 or 180
  for _, half_width in ipairs(FORDS) do
    current(boss, heading, half_width)
  end
end

---@param boss Enemy
local function oar(boss)
  moves.strike(boss, { shape = "arc", angle = boss:angle_to_player(), arc = 200, radius = 50 }, 12, 1)
  moves.wind_up(boss, 1)
  run:sound "dash"
  wait(0.5)
end

-- The river rises over everything but a raft, and the raft does not stay where it is.
---@param boss Enemy
local function flood(boss)
  local way = moves.way_out(boss:angle_to_player() + math.random(-60, 60), RAFT_DISTANCE + RAFT_SPEED * CROSSING)
  if not way then return end
  local jetty = run.player:ahead(way, RAFT_DISTANCE)
  run:announce { en = "All aboard the raft!", ko = "뗏목에 오르시오!" }
  boss:zone { shot = "raft", x = jetty.x, y = jetty.y, lifetime = BOARDING + 0.1 }
  moves.refuge(boss, jetty, BOARDING)
  local river = moves.all_but(jetty, RAFT_RADIUS)
  moves.warn(boss, river, BOARDING)

  run:sound "flood"
  river.shot, river.angle = "river", way
  boss:zone(river)
  boss:zone { shot = "raft", x = jetty.x, y = jetty.y, angle = way, speed = RAFT_SPEED, lifetime = CROSSING }
  for quarter = 1, CROSSING * 4 do
    local deck = ahead(jetty, way, RAFT_SPEED * quarter / 4)
    run:light { x = deck.x, y = deck.y, radius = RAFT_RADIUS, refuge = true, seconds = 0.25 }
    wait(0.25)
  end
end

return boss {
  name = { en = "The Ferryman of the Samdo", ko = "삼도천 뱃사공" },
  last_words = {
    en = "Keep your fare. I have rowed everyone over... and never once stepped ashore.",
    ko = "뱃삯은 넣어 두시오. 모두를 건네주고도... 나는 뭍을 밟아 본 적이 없구려.",
  },
  sprite = "bosses/ferryman",
  portrait = "bosses/ferryman_portrait",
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
    wave = { sprite = "boss_shots/wave", rotates = true, radius = 5, speed = WAVE_SPEED, damage = 9, lifetime = 2.4 },
    raft = { sprite = "boss_shots/raft", underfoot = true, damage = 0 },
    river = { fill = "#FF0044B0", speed = RAFT_SPEED, damage = 6, lifetime = CROSSING },
  },
  phases = {
    {
      id = "crossings",
      until_health = 0.5,
      loop = function(boss)
        moves.approach(boss, 1.5)
        three_crossings(boss)
        moves.approach(boss, 2)
        oar(boss)
      end,
    },
    {
      id = "flood",
      enter = moves.rage(),
      loop = function(boss)
        flood(boss)
        moves.approach(boss, 2.5)
        oar(boss)
        three_crossings(boss)
        moves.approach(boss, 2)
      end,
    },
  },
}
