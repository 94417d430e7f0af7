-- The ways that a chest turns up, each with a banner, and the bread that goes with a boss.

local treasure = {}

local ELITE_CHANCE = 0.2

---@param place Point
function treasure.drop(place)
  run:drop { pickup = "chest", x = place.x, y = place.y }
  run:sound "chest_drop"
  run:announce { en = "A treasure chest has appeared!", ko = "보물 상자가 나타났습니다!" }
end

---For a timeline's `run`: a chest a few steps away.
function treasure.nearby() treasure.drop(run.player:ahead(math.random() * 360, 70)) end

---For an elite's `on_death`: a chest by chance.
---@param elite Enemy
function treasure.from_elite(elite)
  if math.random() < ELITE_CHANCE * run.player.luck then treasure.drop(elite) end
end

---Bread a few steps ahead of the player, before a boss and between its phases. A phase is entered again when a
---suspended run is taken up, so each occasion is served once.
---@param occasion string
---@return fun()
function treasure.supper(occasion)
  return function()
    if run.data["supper " .. occasion] then return end
    run.data["supper " .. occasion] = true
    local place = run.player:ahead(run.player.angle, 40)
    run:drop { pickup = "bread", x = place.x, y = place.y }
  end
end

return treasure
