return boss {
  name = "wooden_fish",
  sprite = "bosses/wooden_fish",
  health = 1500,
  radius = 20,
  ghost = false,
  faces_player = true,
  touch_damage = 10,
  phases = {
    {
      id = "first",
      loop = function(boss)
        wait(2)
        boss:leap { height = 70, across = run.player.x - boss.x }
      end,
    },
  },
}
