local horde = require "horde"
local ink = require "ink"
local treasure = require "treasure"

local DRAWER_GAP, DRAWER_LENGTH, CARDS = 36, 340, 6
local BLOT_WARNING = 1
local STROKE_LENGTH, RULING = 200, 1
local RESHELVING_DISTANCE = 64

---Marks a line that passes the player at an offset, and does not wait.
---@param boss Enemy
---@param line { angle: number, length: number, offset: number }
---@return Point start
local function rule(boss, line)
  local beside, behind = run.player:ahead(line.angle + 90, line.offset), run.player:ahead(line.angle, -line.length / 2)
  local x, y = beside.x + behind.x - run.player.x, beside.y + behind.y - run.player.y
  local warning =
    { shape = "line", x = x, y = y, angle = line.angle, length = line.length, radius = 5, seconds = RULING }
  run:start(function() boss:telegraph(warning) end)
  return { x = x, y = y }
end

-- Drawers of the index are pulled right across the room, each against its neighbours. The aisles between are safe.
---@param boss Enemy
---@param angle number 0 for rows, 90 for columns
---@param count integer
local function drawers(boss, angle, count)
  local pulled = {}
  boss:animate "attack"
  for offset, index in fan(0, count, DRAWER_GAP) do
    local way = angle + 180 * index
    local start = rule(boss, { angle = way, length = DRAWER_LENGTH, offset = offset })
    table.insert(pulled, { shot = "card", x = start.x, y = start.y, angle = way })
  end
  wait(RULING)

  for _ = 1, CARDS do
    run:sound "page"
    for _, card in ipairs(pulled) do
      boss:shoot(card)
    end
    wait(0.12)
  end
end

-- He shakes his pen over the player. Each blot spatters, and leaves a pool.
---@param boss Enemy
---@param count integer
local function blots(boss, count)
  for _ = 1, count do
    local x, y = run.player.x, run.player.y
    boss:animate "attack"
    boss:zone { shot = "blot", x = x, y = y }
    wait(BLOT_WARNING)
    run:sound "ink"
    boss:zone { shot = "pool", x = x, y = y }
    boss:ring { shot = "drop", count = 7, x = x, y = y, angle = math.random() * 360 }
  end
end

-- He crosses the player out, as he did her name: two strokes of the quill.
---@param boss Enemy
local function cross_out(boss)
  local strokes = {}
  boss:animate "attack"
  for angle in fan(math.random(60, 120), 2, 90) do
    local start = rule(boss, { angle = angle, length = STROKE_LENGTH, offset = 0 })
    table.insert(strokes, { shot = "quill", x = start.x, y = start.y, angle = angle })
  end
  wait(RULING)

  run:sound "dash"
  for _ = 1, 3 do
    for _, quill in ipairs(strokes) do
      boss:shoot(quill)
    end
    wait(0.06)
  end
end

-- He files himself somewhere else, and the books come with him.
---@param boss Enemy
local function reshelve(boss)
  local place = run.player:ahead(run.player.angle, RESHELVING_DISTANCE)
  boss:telegraph { x = place.x, y = place.y, seconds = 1 }
  run:sound "summon"
  run:burst(boss, { sprite = "shots/page", count = 12, speed = 90, lifetime = 0.5 })
  boss:move_to(place)
  boss:summon { enemy = "flying_tome", count = 6 }
end

return boss {
  name = { en = "The Archivist", ko = "기록관" },
  last_words = {
    en = "She taught me my letters... and I used them to write Nobody, nine hundred times...",
    ko = "내게 글을 가르쳐 준 분인데... 나는 그 글로 '아무개'라고 구백 번을 고쳐 썼다...",
  },
  sprite = "bosses/archivist",
  portrait = "bosses/archivist_portrait",
  music = "final_boss",
  light = 76,
  health = 62000,
  speed = 27,
  radius = 23,
  touch_damage = 10,
  experience = 200,
  currency = 50,
  drops = { "chest" },
  clue = "archivists_index",
  spawn_factor = 0.3,
  shots = {
    card = { sprite = "bosses/index_card", radius = 4, speed = 170, damage = 9, lifetime = DRAWER_LENGTH / 170 },
    blot = { radius = 16, fill = "#FF3D8BE6", damage = 13, delay = BLOT_WARNING, lifetime = BLOT_WARNING + 0.1 },
    drop = {
      sprite = "bosses/ink_drop",
      rotates = true,
      radius = 3,
      speed = 48,
      damage = 8,
      delay = 0.2,
      lifetime = 2,
    },
    pool = ink.pool,
    quill = {
      sprite = "bosses/quill",
      rotates = true,
      radius = 4,
      speed = 320,
      damage = 14,
      lifetime = STROKE_LENGTH / 320,
    },
  },
  phases = {
    {
      id = "index",
      until_health = 0.68,
      enter = horde.make_way,
      loop = function(boss)
        boss:chase { seconds = 2 }
        drawers(boss, 0, 5)
        boss:chase { seconds = 2 }
        drawers(boss, 90, 7)
      end,
    },
    {
      id = "blots",
      until_health = 0.35,
      enter = treasure.supper "blots",
      loop = function(boss)
        blots(boss, 4)
        boss:chase { seconds = 2 }
        drawers(boss, 0, 3)
        boss:chase { seconds = 1.5 }
      end,
    },
    {
      id = "errata",
      enter = treasure.supper "errata",
      loop = function(boss)
        for _ = 1, 3 do
          cross_out(boss)
        end
        reshelve(boss)
        blots(boss, 2)
        boss:chase { seconds = 2 }
      end,
    },
  },
}
