local sighting = require "sighting"

local RANGE, FUSE_SECONDS = 130, 0.4
local LEAP_RANGE, LEAP_SECONDS, NEIGHBOURS = 48, 0.05, 8
local SHOCK = { id = "shocked", seconds = 0.3 }

---The furthest of those nearby, so that in a packed crowd the lightning still travels.
---@param from Enemy
---@param struck table<integer, boolean>
---@return Enemy?
local function next_conductor(from, struck)
  local neighbours = from:nearest_enemies(NEIGHBOURS, LEAP_RANGE)
  for index = #neighbours, 1, -1 do
    if not struck[neighbours[index].id] then return neighbours[index] end
  end
end

---@param paper Shot
---@param enemy Enemy
local function call_thunder(paper, enemy)
  local w, struck = paper.weapon, {}
  wait(FUSE_SECONDS)
  w:zone { shot = "bolt", x = enemy.x, y = enemy.y }

  for _ = 1, w.bounces do
    struck[enemy.id] = true
    local target = next_conductor(enemy, struck)
    if not target then return end
    local length = enemy:distance_to(target) / w.area
    w:zone { shot = "leap", x = enemy.x, y = enemy.y, angle = enemy:angle_to(target), length = length }
    w:hurt(target, { status = SHOCK, knockback = 0 })
    enemy = target
    wait(LEAP_SECONDS)
  end
end

return weapon {
  name = { en = "Thunder Talisman", ko = "뇌전부" },
  text = {
    en = "Yang. Calls down lightning that leaps from foe to foe.",
    ko = "[양] 벼락을 불러 내리고, 벼락은 적에서 적으로 옮겨 갑니다.",
  },
  icon = "icons/thunder_talisman",
  hit_sprite = "hits/spark",
  order = 13,
  evolves_from = { weapon = "talisman", passive = "classic" },
  stats = { damage = 29, cooldown = 1.1, amount = 3, speed = 200, bounces = 5, area = 1.2, polarity = 1 },
  shot = {
    sprite = "shots/thunder_talisman",
    radius = 4,
    rotates = true,
    status = { id = "sealed", seconds = FUSE_SECONDS },
    on_hit = call_thunder,
  },
  shots = {
    bolt = { sprite = "shots/thunderbolt", radius = 14, lifetime = 0.25, status = SHOCK, light = 36, glow = "#2CE8F5" },
    leap = { shape = "line", radius = 0.6, fill = "#2CE8F5", lifetime = 0.12, damage = 0, knockback = 0 },
  },

  fire = function(w)
    for _, enemy in ipairs(sighting.one_each(w, RANGE)) do
      w:shoot { angle = w:angle_to(enemy) }
      run:sound("talisman", 3)
      wait(0.12)
    end
  end,
}
