return status {
  name = { en = "Tiger-bound", ko = "범의 종" },
  speed_factor = 1.5,
  sprite = "enemy_shots/tiger_mark",
}
