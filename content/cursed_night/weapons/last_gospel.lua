return weapon {
  name = { en = "The Last Gospel", ko = "최후의 복음" },
  text = {
    en = "Burning books never rest, and shed their pages.",
    ko = "불타는 책이 쉼 없이 돌며 책장을 흩뿌립니다.",
  },
  icon = "icons/last_gospel",
  hit_sprite = "hits/bible",
  order = 15,
  sound = "bible",
  evolves_from = { weapon = "bible", passive = "diary" },
  stats = { damage = 28, cooldown = 1.6, amount = 4, speed = 110, pierce = 1, area = 1.1, knockback = 6 },
  shots = {
    book = {
      sprite = "shots/last_gospel",
      radius = 9,
      motion = "orbit",
      distance = 52,
      turn = -140,
      rehit = 0.6,
      lifetime = math.huge,
      light = 26,
      glow = "#FF9F43",
    },
    page = { sprite = "shots/page", radius = 4, motion = "home", turn = 240, spin = 360, lifetime = 1.2 },
  },

  equip = function(w)
    w.data.books = {}
    for angle in fan(run.time * -140, w.amount) do
      table.insert(w.data.books, w:shoot { shot = "book", angle = angle })
    end
  end,

  fire = function(w)
    for _, book in ipairs(w.data.books) do
      w:shoot { shot = "page", x = book.x, y = book.y, angle = book.angle + 180 }
    end
  end,
}
