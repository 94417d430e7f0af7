local RANGE, WING_RADIUS, WING_DEGREES = 110, 56, 200
local HOVER_SECONDS = 0.3

---@param crane Shot
local function dive(crane)
  wait(HOVER_SECONDS)
  crane:steer { speed = crane.weapon.speed }
end

return weapon {
  name = { en = "Crane Fan", ko = "백학선" },
  text = {
    en = "Yin. Cranes spread like wings round a foe, and close in.",
    ko = "[음] 학이 날개를 펴듯 적을 에워쌌다가 한꺼번에 덮칩니다.",
  },
  icon = "icons/crane_fan",
  hit_sprite = "hits/feather",
  order = 21,
  sound = "fan",
  evolves_from = { weapon = "fan", passive = "straw_shoes" },
  stats = { damage = 27, cooldown = 1.6, amount = 7, speed = 170, duration = 1, knockback = 5, polarity = -1 },
  shot = {
    sprite = "shots/crane",
    rotates = true,
    radius = 6,
    speed = 1,
    pierce = math.huge,
    status = { id = "windswept", seconds = 1 },
    task = dive,
  },

  -- The wings open on the player's side of the quarry, so the cranes drive the horde away.
  fire = function(w)
    local quarry = w:nearest_enemy(RANGE)
    if not quarry then return end
    for angle in fan(quarry:angle_to(w), w.amount, WING_DEGREES / w.amount) do
      local place = quarry:ahead(angle, WING_RADIUS)
      w:shoot { x = place.x, y = place.y, angle = angle + 180 }
    end
  end,
}
