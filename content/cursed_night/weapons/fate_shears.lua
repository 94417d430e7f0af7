return weapon {
  name = { en = "Shears of Fate", ko = "운명의 가위" },
  text = {
    en = "Blades whirl round you, fly out and come back.",
    ko = "칼날이 주위를 휘돌고, 날아갔다 되돌아옵니다.",
  },
  icon = "icons/fate_shears",
  hit_sprite = "hits/fate_shears",
  order = 11,
  sound = "scissors",
  evolves_from = { weapon = "scissors", passive = "necklace" },
  stats = { damage = 17, cooldown = 1.1, amount = 1, speed = 190, area = 1.3, knockback = 7 },
  shots = {
    whirl = { sprite = "shots/fate_shears", motion = "attached", radius = 32, rehit = 0.2, lifetime = 0.5 },
    thrown = {
      sprite = "shots/fate_shears",
      scale = 0.5,
      radius = 14,
      motion = "return",
      acceleration = -220,
      pierce = math.huge,
      rehit = 0.5,
      lifetime = 3,
    },
  },

  fire = function(w)
    w:zone { shot = "whirl" }
    wait(0.4)
    for angle in fan(w:aim(90, 75), w.amount) do
      w:shoot { shot = "thrown", angle = angle }
    end
  end,
}
