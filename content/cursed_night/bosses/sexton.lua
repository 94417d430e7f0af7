local horde = require "horde"
local treasure = require "treasure"

local SPADE_ARC = 70
local PLOT, STONE_WARNING = 30, 1
local PEAL_ARC, PEAL_NOTES = 290, 30

-- Two spadefuls of earth, the second through the gaps of the first.
---@param boss Enemy
local function dig(boss)
  local angle = boss:angle_to_player()
  boss:telegraph { shape = "arc", angle = angle, arc = SPADE_ARC, radius = 90, seconds = 0.8 }
  for clods = 5, 4, -1 do
    boss:animate "attack"
    run:sound "spade"
    for way in fan(angle, clods, SPADE_ARC / 4) do
      boss:shoot { shot = "clod", angle = way }
    end
    wait(0.45)
  end
end

-- He lays out a graveyard round the player, like a chessboard: stones rise on one colour, and then on the other.
---@param boss Enemy
local function plots(boss)
  local middle = run.player:ahead(0, 0)
  for colour = 0, 1 do
    boss:animate "attack"
    run:sound "telegraph"
    for row = -2, 2 do
      for column = -2, 2 do
        if (row + column) % 2 == colour then
          boss:zone { shot = "tombstone", x = middle.x + column * PLOT, y = middle.y + row * PLOT }
        end
      end
    end
    wait(STONE_WARNING)
    run:sound("spade", -5)
    run:shake(2)
    wait(0.4)
  end
end

-- The bell that drowned her out: a wall of sound with one quiet gap, a few steps to the side. It wakes the dead.
---@param boss Enemy
local function toll(boss)
  local away = boss:angle_to_player() + 180 + (math.random(2) == 1 and 45 or -45)
  boss:telegraph { shape = "arc", angle = away, arc = PEAL_ARC, radius = 64, seconds = 1 }
  boss:animate "attack"
  run:sound("bell", -12)
  run:shake(3)
  for way in fan(away, PEAL_NOTES, PEAL_ARC / (PEAL_NOTES - 1)) do
    boss:shoot { shot = "toll", angle = way }
  end
  boss:summon { enemy = "candle_ghost", count = 4, radius = 30 }
  wait(1)
end

return boss {
  name = { en = "The Sexton", ko = "묘지기" },
  last_words = {
    en = "There were only stones in her coffin... I rang and rang, and I could still hear her...",
    ko = "그 관에는 돌뿐이었어... 종을 치고 또 쳤는데, 그래도 그 목소리가 들렸지...",
  },
  sprite = "bosses/sexton",
  portrait = "bosses/sexton_portrait",
  light = 64,
  health = 60000,
  speed = 28,
  radius = 20,
  touch_damage = 9,
  experience = 160,
  currency = 50,
  drops = { "chest", "bread" },
  clue = "sextons_ledger",
  spawn_factor = 0.3,
  shots = {
    clod = { sprite = "bosses/clod", spin = 240, radius = 4, speed = 72, damage = 8, lifetime = 2.5 },
    tombstone = {
      sprite = "bosses/tombstone",
      fill = "#FF3D8BE6",
      radius = 11,
      damage = 10,
      delay = STONE_WARNING,
      lifetime = STONE_WARNING + 0.4,
    },
    toll = { sprite = "bosses/toll", rotates = true, radius = 4, speed = 52, damage = 8, lifetime = 3.5 },
  },
  phases = {
    {
      id = "spade",
      until_health = 0.68,
      enter = horde.make_way,
      loop = function(boss)
        boss:chase { seconds = 2.5 }
        dig(boss)
      end,
    },
    {
      id = "plots",
      until_health = 0.35,
      enter = treasure.supper "plots",
      loop = function(boss)
        plots(boss)
        boss:chase { seconds = 2 }
        dig(boss)
        boss:chase { seconds = 1.5 }
      end,
    },
    {
      id = "bell",
      enter = treasure.supper "bell",
      loop = function(boss)
        toll(boss)
        toll(boss)
        boss:chase { seconds = 2.5 }
        plots(boss)
        boss:chase { seconds = 1.5 }
      end,
    },
  },
}
