-- Where each cut of a volley goes, in degrees from the first.
local TURNS = { -14, 14, 180, 90, -90 }

return weapon {
  name = { en = "Cursed Scissors", ko = "저주받은 가위" },
  text = {
    en = "Snips twice at whatever stands in front.",
    ko = "앞을 가로막는 것을 두 번 싹둑 벱니다.",
  },
  icon = "icons/scissors",
  hit_sprite = "hits/scissors",
  order = 1,
  sound = "scissors",
  stats = { damage = 11, cooldown = 1.1, amount = 2, knockback = 7 },
  levels = {
    [2] = { damage = 3 },
    [3] = { amount = 1 },
    [4] = { area = 0.15, damage = 2 },
    [5] = { damage = 4 },
    [6] = { amount = 1 },
    [7] = { area = 0.15, damage = 2 },
    [8] = { amount = 1, damage = 1 },
  },
  shot = {
    sprite = "shots/slash",
    scale = 1.5,
    rotates = true,
    motion = "attached",
    shape = "arc",
    radius = 36,
    arc = 100,
    lifetime = 0.16,
  },

  fire = function(w)
    local angle = w:aim(48 * w.area, 75)
    for cut = 1, w.amount do
      w:zone { angle = angle + TURNS[(cut - 1) % #TURNS + 1] }
      wait(0.11)
    end
  end,
}
