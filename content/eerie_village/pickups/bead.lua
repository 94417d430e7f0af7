return pickup {
  name = { en = "Soul Bead", ko = "영혼 구슬" },
  sprite = "pickups/gem_small",
  tiers = { [5] = "pickups/gem_medium", [12] = "pickups/gem_large" },
  radius = 4,
  magnetic = true,
  merges = true,
  sound = "gem",
  climbs = true,
  on_collect = function(player, value) player:gain_experience(value) end,
}
