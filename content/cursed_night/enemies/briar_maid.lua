local BRIARS, SPACING, WARNING = 4, 18, 0.9

return enemy {
  name = { en = "Briar Maid", ko = "가시 시녀" },
  sprite = "enemies/briar_maid",
  health = 30,
  speed = 28,
  radius = 5.5,
  touch_damage = 9,
  experience = 3,
  shots = {
    briar = {
      sprite = "bosses/briar",
      scale = 0.6,
      fill = "#FF3D8BE6",
      radius = 8,
      damage = 10,
      delay = WARNING,
      lifetime = WARNING + 0.4,
    },
  },

  -- She curtsies, and a hedge grows from her hem toward the player.
  loop = function(maid)
    wait(0.5)
    if maid:distance_to_player() > BRIARS * SPACING then return end
    local angle = maid:angle_to_player()
    maid:animate "attack"
    for step = 1, BRIARS do
      local place = maid:ahead(angle, step * SPACING)
      maid:zone { shot = "briar", x = place.x, y = place.y }
      maid:chase { speed = 0, seconds = 0.1 }
    end
    maid:chase { speed = 0, seconds = WARNING }
    wait(3)
  end,
}
