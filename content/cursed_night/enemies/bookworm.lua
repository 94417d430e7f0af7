return enemy {
  name = { en = "Bookworm", ko = "책벌레" },
  sprite = "enemies/bookworm",
  health = 16,
  speed = 34,
  radius = 5.5,
  touch_damage = 6,
  experience = 2,
  movement = "keep_distance",
  range = 76,
  ghost = true,
  shots = { letter = { sprite = "bosses/letter", radius = 2.5, speed = 55, damage = 7, lifetime = 3 } },

  loop = function(book)
    wait(2.5 + math.random() * 1.5)
    if not book.visible then return end
    book:animate "attack"
    wait(0.3)
    run:sound "enemy_shot"
    book:shoot { shot = "letter" }
  end,
}
