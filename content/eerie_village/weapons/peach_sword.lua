local SIGHT, BACKHAND_SECONDS = 110, 0.14

return weapon {
  name = { en = "Peach-wood Sword", ko = "복숭아나무 검" },
  text = {
    en = "A quick cut ahead. From level 3, a cut behind follows it.",
    ko = "앞을 빠르게 벱니다. 3레벨부터는 등 뒤도 이어 벱니다.",
  },
  icon = "icons/peach_sword",
  hit_sprite = "hits/cut",
  sound = "peach_sword",
  order = 1,
  stats = { damage = 12, cooldown = 0.6, amount = 1, knockback = 8 },
  levels = {
    [2] = { damage = 4 },
    [3] = { amount = 1, damage = 3 },
    [4] = { area = 0.2, damage = 4 },
    [5] = { cooldown = -0.05, damage = 5 },
  },
  shot = {
    sprite = "shots/peach_sword",
    rotates = true,
    motion = "attached",
    shape = "arc",
    radius = 36,
    arc = 170,
    lifetime = 0.2,
  },

  fire = function(w)
    if not w:nearest_enemy(SIGHT) then return end
    for angle in fan(w.angle, w.amount) do
      w:zone { angle = angle }
      wait(BACKHAND_SECONDS)
    end
  end,
}
