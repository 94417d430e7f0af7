local sighting = require "sighting"
local stance = require "stance"

local RANGE, FUSE_SECONDS = 120, 0.5

---@param paper Shot
---@param enemy Enemy
local function stick(paper, enemy)
  local w = paper.weapon
  wait(FUSE_SECONDS)
  w:zone { shot = stance.is_running(w) and "great_burst" or "burst", x = enemy.x, y = enemy.y }
end

return weapon {
  name = { en = "Talisman", ko = "부적" },
  text = {
    en = "Yang. Sticks to a foe, then bursts. Wider while you run.",
    ko = "[양] 적에게 붙었다가 터집니다. 달리면 더 크게 터집니다.",
  },
  icon = "icons/talisman",
  hit_sprite = "hits/ember",
  order = 1,
  stats = { damage = 13, cooldown = 1.1, amount = 1, speed = 170, duration = 1, knockback = 4, polarity = 1 },
  levels = {
    [2] = { damage = 1 },
    [3] = { amount = 1 },
    [4] = { area = 0.15, damage = 1 },
    [5] = { damage = 2 },
    [6] = { amount = 1 },
    [7] = { area = 0.15, damage = 2 },
    [8] = { damage = 3 },
  },
  shot = {
    sprite = "shots/talisman",
    radius = 4,
    rotates = true,
    status = { id = "sealed", seconds = FUSE_SECONDS },
    on_hit = stick,
  },
  shots = {
    burst = { sprite = "shots/talisman_burst", scale = 0.8, radius = 14, lifetime = 0.25 },
    great_burst = {
      sprite = "shots/talisman_burst",
      scale = 1.15,
      radius = 20,
      lifetime = 0.25,
      light = 28,
      glow = "#FEAE34",
    },
  },

  equip = stance.watch,

  fire = function(w)
    for _, enemy in ipairs(sighting.one_each(w, RANGE)) do
      w:shoot { angle = w:angle_to(enemy) }
      run:sound "talisman"
      wait(0.1)
    end
  end,
}
