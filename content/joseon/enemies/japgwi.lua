-- The bulk of every horde: it only walks at the player.
return enemy {
  name = { en = "Japgwi", ko = "잡귀" },
  sprite = "enemies/japgwi",
  health = 11,
  speed = 26,
  radius = 5,
  touch_damage = 7,
  experience = 1,
}
