local RING_RADIUS, BEAT = 36, 0.17
-- Semitones: each anvil rings the next note of a chord.
local NOTES = { 0, 3, 7, 12, 7, 3 }

return weapon {
  name = { en = "Anvil Chorus", ko = "모루의 합창" },
  text = {
    en = "Red-hot anvils fall all round you, ringing in turn.",
    ko = "달아오른 모루가 주위에 떨어지며 차례로 울립니다.",
  },
  icon = "icons/anvil_chorus",
  hit_sprite = "hits/anvil_chorus",
  order = 19,
  evolves_from = { weapon = "hammer", passive = "apron" },
  stats = { damage = 62, cooldown = 1.9, amount = 5, area = 1.2, knockback = 12 },
  shot = { sprite = "shots/anvil_chorus", radius = 28, lifetime = 0.36, light = 36, glow = "#FF9F43" },

  fire = function(w)
    for angle, beat in fan(w:aim(70 * w.area, 75), w.amount) do
      local place = w:ahead(angle, RING_RADIUS * w.area)
      w:zone { x = place.x, y = place.y }
      run:sound("hammer", NOTES[(beat - 1) % #NOTES + 1])
      wait(BEAT)
    end
  end,
}
