local CHAIN, SWING_DEGREES, SWING_SECONDS = 36, 150, 0.5
local INCENSE_SHARE = 0.35

return weapon {
  name = { en = "Chapel Censer", ko = "예배당의 향로" },
  text = {
    en = "Swings to and fro, leaving incense that burns.",
    ko = "좌우로 흔들리며 적을 태우는 향 연기를 남깁니다.",
  },
  icon = "icons/censer",
  hit_sprite = "hits/censer",
  order = 10.5,
  -- Its amount is the puffs of incense that a swing leaves.
  stats = { damage = 8, cooldown = 1.8, amount = 3, duration = 1.6, knockback = 6 },
  levels = {
    [2] = { damage = 5 },
    [3] = { amount = 1 },
    [4] = { area = 0.15, damage = 3 },
    [5] = { duration = 0.8 },
    [6] = { amount = 1, damage = 2 },
    [7] = { area = 0.15, damage = 4 },
    [8] = { area = 0.25, damage = 6 },
  },
  shots = {
    censer = {
      sprite = "shots/censer",
      radius = 8,
      motion = "orbit",
      distance = CHAIN,
      lifetime = SWING_SECONDS,
      light = 24,
      glow = "#FFD166",
    },
    chain = {
      shape = "line",
      length = CHAIN - 10,
      radius = 0.7,
      fill = "#E8AE14",
      motion = "orbit",
      distance = 6,
      lifetime = SWING_SECONDS,
    },
    incense = { sprite = "shots/incense", underfoot = true, radius = 11, rehit = 0.8, knockback = 0 },
  },

  fire = function(w)
    local way = w.data.way or 1
    w.data.way = -way
    local start = w:aim(60 * w.area, 75) - way * SWING_DEGREES / 2
    local turn = way * SWING_DEGREES / SWING_SECONDS
    w:shoot { shot = "censer", angle = start, turn = turn }
    w:shoot { shot = "chain", angle = start, turn = turn, damage = w.damage / 2 }
    run:sound "censer"

    local puffs = w.amount
    for puff = 1, puffs do
      wait(SWING_SECONDS / (puffs + 1))
      local place = w:ahead(start + way * SWING_DEGREES * puff / (puffs + 1), CHAIN * w.area)
      w:zone { shot = "incense", x = place.x, y = place.y, damage = w.damage * INCENSE_SHARE }
    end
  end,
}
