local stance = require "stance"

local REACH, CANDIDATES, LASH_SECONDS = 84, 5, 0.07
local SECONDS_BETWEEN_HEALING = 1.5

---@param w Weapon
---@param tail Shot
---@param enemy Enemy
local function lash(w, tail, enemy)
  w:shoot { shot = "foxfire", x = tail.x, y = tail.y, angle = tail:angle_to(enemy) }
  stance.mend(w, SECONDS_BETWEEN_HEALING)
end

return weapon {
  name = { en = "Nine Tails", ko = "아홉 꼬리" },
  text = {
    en = "Yin. Nine tails guard you, flinging fire that bewitches.",
    ko = "[음] 아홉 꼬리가 몸을 지키며 적을 홀리는 여우불을 날립니다.",
  },
  icon = "icons/nine_tails",
  hit_sprite = "hits/foxfire",
  order = 24,
  evolves_from = { weapon = "fox_bead", passive = "ginseng" },
  stats = { damage = 23, cooldown = 1.4, amount = 9, speed = 170, duration = 0.6, pierce = 6, polarity = -1 },
  shots = {
    tail = {
      sprite = "shots/fox_tail",
      rotates = true,
      underfoot = true,
      motion = "attached",
      distance = 15,
      radius = 6,
      rehit = 1,
      lifetime = math.huge,
    },
    foxfire = {
      sprite = "shots/foxfire",
      rotates = true,
      radius = 5,
      knockback = 0,
      status = { id = "charmed", seconds = 1 },
    },
  },

  equip = function(w)
    w.data.tails = {}
    for angle in fan(-90, w.amount, 270 / w.amount) do
      table.insert(w.data.tails, w:shoot { shot = "tail", angle = angle, damage = w.damage / 2 })
    end
    stance.watch(w)
  end,

  fire = function(w)
    if w:nearest_enemy(REACH) then run:sound("fox_bead", 3) end
    for index, tail in ipairs(w.data.tails) do
      local nearest = tail:nearest_enemies(CANDIDATES, REACH)
      if nearest[1] then lash(w, tail, nearest[index % #nearest + 1]) end
      wait(LASH_SECONDS)
    end
  end,
}
