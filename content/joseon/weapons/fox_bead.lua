local sighting = require "sighting"
local stance = require "stance"

local RANGE, SECONDS_BETWEEN_HEALING = 120, 2

---@param bead Shot
---@param enemy Enemy
local function settle(bead, enemy) bead.weapon:zone { shot = "lure", x = enemy.x, y = enemy.y } end

---@param lure Shot
local function fly_home(lure) lure.weapon:shoot { shot = "homeward", x = lure.x, y = lure.y } end

---@param bead Shot
local function give_breath(bead) stance.mend(bead.weapon, SECONDS_BETWEEN_HEALING) end

return weapon {
  name = { en = "Fox Bead", ko = "여우구슬" },
  text = {
    en = "Yin. Lures foes in and drinks. Stand, and it mends you.",
    ko = "[음] 적을 홀려 정기를 빨아들입니다. 서서 받으면 회복합니다.",
  },
  icon = "icons/fox_bead",
  hit_sprite = "hits/foxfire",
  order = 12,
  stats = { damage = 8, cooldown = 2.3, amount = 1, speed = 150, duration = 1.3, knockback = 0, polarity = -1 },
  levels = {
    [2] = { damage = 1 },
    [3] = { amount = 1 },
    [4] = { area = 0.1, damage = 2 },
    [5] = { damage = 1 },
    [6] = { amount = 1 },
    [7] = { area = 0.1, damage = 1 },
    [8] = { damage = 2 },
  },
  shot = { sprite = "shots/fox_bead", radius = 4, lifetime = 1, on_hit = settle },
  shots = {
    lure = {
      sprite = "shots/fox_lure",
      radius = 18,
      rehit = 0.45,
      knockback = -4,
      status = { id = "charmed", seconds = 0.5 },
      light = 28,
      glow = "#2CE8F5",
      on_expire = fly_home,
    },
    homeward = {
      sprite = "shots/fox_bead",
      radius = 4,
      motion = "return",
      speed = 0,
      acceleration = -400,
      pierce = math.huge,
      lifetime = 2,
      on_expire = give_breath,
    },
  },

  equip = stance.watch,

  fire = function(w)
    for _, enemy in ipairs(sighting.one_each(w, RANGE)) do
      w:shoot { angle = w:angle_to(enemy) }
      run:sound "fox_bead"
      wait(0.25)
    end
  end,
}
