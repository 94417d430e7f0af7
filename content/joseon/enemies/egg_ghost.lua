-- It totters until it is near, spins on the spot, and rolls.
return enemy {
  name = { en = "Egg Ghost", ko = "달걀귀신" },
  sprite = "enemies/egg_ghost",
  health = 16,
  speed = 21,
  radius = 5,
  touch_damage = 8,
  experience = 2,
  knockback_factor = 1.4,
  movement = "dash",
  range = 64,
  dash = { wind_up = 0.7, speed = 100, seconds = 0.8, rest = 1.6 },
}
