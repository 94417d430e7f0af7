local resonance = require "resonance"

local SHELLS, GAP = 30, 0.1
local FALL_SECONDS, FALL_HEIGHT = 0.3, 90

---@param w Weapon
---@param place Point
---@param damage number
local function shell(w, place, damage)
  local x, y = place.x, place.y
  run:burst({ x = x, y = y - FALL_HEIGHT }, {
    sprite = "souls/cannonball",
    gravity = 2 * FALL_HEIGHT / (FALL_SECONDS * FALL_SECONDS),
    lifetime = FALL_SECONDS,
  })
  wait(FALL_SECONDS)
  w:zone { x = x, y = y, damage = damage }
  run:sound "cannon"
  run:shake(1.5)
end

return weapon(resonance.weapon("yi_sunsin", {
  name = { en = "Yi Sun-sin", ko = "이순신" },
  text = {
    en = "Crane Wing: the fleet's guns rake the whole screen.",
    ko = "학익진: 함대의 포가 화면 전체를 휩씁니다.",
  },
  order = 101,
  stats = { damage = 34, knockback = 10, polarity = 1 },
  shot = { sprite = "souls/blast", radius = 20, scale = 1.3, lifetime = 0.35, light = 40, glow = "#FEAE34" },

  burst = function(w, damage)
    for count = 1, SHELLS do
      local near = count % 3 == 0 and w:nearest_enemies(12, 150) or {}
      local place = near[math.random(math.max(#near, 1))] or w:ahead(count * 137.5, math.random(35, 130))
      run:start(function() shell(w, place, damage) end)
      wait(GAP)
    end
  end,
}))
