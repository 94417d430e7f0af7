-- It drifts in a straight line through walls, at where the player was, and lights the way as it goes.
return enemy {
  name = { en = "Dokkaebi Fire", ko = "도깨비불" },
  sprite = "enemies/wisp",
  health = 8,
  speed = 40,
  radius = 4.5,
  touch_damage = 7,
  experience = 1,
  movement = "straight",
  ghost = true,
  knockback_factor = 1.6,
  light = 16,
  glow = "#0099DB",
}
