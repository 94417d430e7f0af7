-- The library's one rule. Now and then the lamps sink and every monster holds its breath. A player who keeps still
-- too is brought the gems that lie about; one who stirs wakes the books.

local silence = {}

local GAP, WARNING, HUSH, GLANCE = 70, 2, 3, 0.25 -- seconds
local FIDGET, EARSHOT = 6, 260 -- pixels

local function hush_the_horde()
  for _, enemy in ipairs(run.player:enemies_in { radius = EARSHOT }) do
    if enemy.rank == "normal" or enemy.rank == "elite" then enemy:afflict { id = "hushed", seconds = 2 * GLANCE } end
  end
end

---@param seconds number
---@param spot? Point where the player has to stay
---@return boolean is_kept
local function hold(seconds, spot)
  for _ = 1, seconds / GLANCE do
    hush_the_horde()
    run:darken { ambient = "#9890C0", seconds = 2 * GLANCE }
    wait(GLANCE)
    if spot and run.player:distance_to(spot) > FIDGET then return false end
  end
  return true
end

local function hush()
  run:announce { en = "Hush! Keep quite still...", ko = "쉿! 꼼짝 말고 가만히..." }
  run:sound "darkness"
  hold(WARNING)

  if hold(HUSH, run.player:ahead(0, 0)) then
    run:sound "magnet"
    run.player:attract(EARSHOT)
  else
    run:announce { en = "The books heard you!", ko = "책들이 발소리를 들었습니다!" }
    run:sound "page"
    run:spawn { enemy = "flying_tome", count = 8 + math.min(run.time // 40, 30), formation = "ring" }
  end
end

---Runs for as long as the stage does. A boss is never kept waiting.
function silence.keep()
  while true do
    wait(GAP)
    if not run:enemies("boss")[1] then hush() end
  end
end

return silence
