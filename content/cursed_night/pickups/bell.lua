return pickup {
  name = { en = "Cleansing Bell", ko = "정화의 종" },
  sprite = "pickups/bell",
  light = 16,
  value = 30,
  sound = "bell",

  on_collect = function(player, damage)
    run:flash "#C8F4F7"
    run:shake(3)
    for _, enemy in ipairs(player:enemies_in { radius = 400 }) do
      if enemy.visible then run:hurt(enemy, { damage = damage, knockback = 24 }) end
    end
  end,
}
