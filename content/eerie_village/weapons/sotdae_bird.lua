local RANGE, UPWARD, GAP_DEGREES, GAP_SECONDS = 140, 270, 40, 0.1

return weapon {
  name = { en = "Sotdae Duck", ko = "솟대 오리" },
  text = {
    en = "Wooden ducks that hunt far and high, even through rock.",
    ko = "나무 오리가 바위도 뚫고 날아가 멀고 높은 적을 쫓습니다.",
  },
  icon = "icons/sotdae_bird",
  hit_sprite = "hits/feather",
  sound = "sotdae_bird",
  order = 5,
  stats = { damage = 13, cooldown = 1.4, amount = 2, speed = 150, duration = 1.8, knockback = 4 },
  levels = {
    [2] = { damage = 4 },
    [3] = { pierce = 1, damage = 3 },
    [4] = { amount = 1 },
    [5] = { speed = 30, damage = 3 },
  },
  shot = { sprite = "shots/sotdae_bird", rotates = true, radius = 6, motion = "home", turn = 600 },

  fire = function(w)
    if not w:nearest_enemy(RANGE) then return end
    for angle in fan(UPWARD, w.amount, GAP_DEGREES) do
      w:shoot { angle = angle, y = w.y - 8 }
      wait(GAP_SECONDS)
    end
  end,
}
