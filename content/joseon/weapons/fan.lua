local sighting = require "sighting"

local RANGE, LOOP_SECONDS, CATCH = 90, 1.1, 14

---A gust ends where it began. If the player is still there, it goes round once more, the other way.
---@param gust Shot
local function catch(gust)
  local w = gust.weapon
  if w:distance_to(gust) > CATCH then return end
  w:shoot { shot = "second_wind", angle = w:aim(RANGE) + 70 }
end

---@param turn number
---@param on_expire? fun(shot: Shot)
---@return ShotSpec
local function looping(turn, on_expire)
  return {
    sprite = "shots/fan",
    rotates = true,
    radius = 7,
    turn = turn,
    lifetime = LOOP_SECONDS,
    pierce = math.huge,
    status = { id = "windswept", seconds = 0.8 },
    on_expire = on_expire,
  }
end

return weapon {
  name = { en = "Folding Fan", ko = "합죽선" },
  text = {
    en = "Yin. Gusts loop back. Stay to catch them, and they fly again.",
    ko = "[음] 바람이 한 바퀴 돌아옵니다. 그 자리에서 받으면 다시 날아갑니다.",
  },
  icon = "icons/fan",
  hit_sprite = "hits/gust",
  order = 9,
  sound = "fan",
  stats = { damage = 12, cooldown = 1.4, amount = 1, speed = 170, knockback = 3, polarity = -1 },
  levels = {
    [2] = { damage = 1 },
    [3] = { amount = 1 },
    [4] = { area = 0.1, damage = 1 },
    [5] = { damage = 3 },
    [6] = { speed = 15, damage = 6 },
    [7] = { damage = 5 },
    [8] = { area = 0.1, damage = 3 },
  },
  shot = looping(360 / LOOP_SECONDS, catch),
  shots = { second_wind = looping(-360 / LOOP_SECONDS) },

  fire = function(w)
    local loop_width = w.speed * LOOP_SECONDS / math.pi
    for _, enemy in ipairs(sighting.one_each(w, RANGE)) do
      -- A chord leaves a circle's tangent at this angle, so the loop passes through the enemy.
      local lead = math.deg(math.asin(math.min(w:distance_to(enemy) / loop_width, 1)))
      w:shoot { angle = w:angle_to(enemy) - lead }
      wait(0.15)
    end
  end,
}
