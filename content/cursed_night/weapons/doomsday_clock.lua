local HOUR_GEARS = 3

return weapon {
  name = { en = "Doomsday Clock", ko = "종말의 시계" },
  text = {
    en = "Two rings of gears, and a chime that stops time.",
    ko = "톱니가 두 겹으로 돌고, 종소리가 시간을 멈춥니다.",
  },
  icon = "icons/doomsday_clock",
  hit_sprite = "hits/doomsday_clock",
  order = 12,
  sound = "gears",
  evolves_from = { weapon = "gears", passive = "clock" },
  -- Its speed is in degrees a second.
  stats = { damage = 13, cooldown = 7, amount = 6, speed = 210, area = 1.2, knockback = 5 },
  shots = {
    minute = { sprite = "shots/gear", radius = 7, motion = "orbit", distance = 28, rehit = 0.5, lifetime = math.huge },
    hour = {
      sprite = "shots/doomsday_clock",
      radius = 9,
      motion = "orbit",
      distance = 46,
      rehit = 0.5,
      lifetime = math.huge,
    },
    chime = {
      shape = "arc",
      arc = 360,
      width = 3,
      radius = 8,
      growth = 130,
      fill = "#C8F4F7B0",
      lifetime = 0.5,
      knockback = 0,
      status = { id = "stilled", seconds = 1.2 },
    },
  },

  equip = function(w)
    for angle in fan(run.time * w.speed, w.amount) do
      w:shoot { shot = "minute", angle = angle, turn = w.speed }
    end
    for angle in fan(0, HOUR_GEARS) do
      w:shoot { shot = "hour", angle = angle, turn = -w.speed / 3 }
    end
  end,

  fire = function(w) w:zone { shot = "chime" } end,
}
