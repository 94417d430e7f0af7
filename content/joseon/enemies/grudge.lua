-- What a curse raises from the slain. It is worth nothing, and no wall stops it.
return enemy {
  name = { en = "Grudge", ko = "원혼" },
  sprite = "enemies/grudge",
  health = 3,
  speed = 50,
  radius = 3.5,
  touch_damage = 4,
  ghost = true,
}
