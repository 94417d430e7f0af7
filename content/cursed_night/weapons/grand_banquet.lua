local ricochet = require "ricochet"

local SERVINGS, SECONDS_TO_TURN = 3, 0.7

---Where a platter turns for home, it deals plates to the nearest enemies.
---@param platter Shot
local function serve(platter)
  local w = platter.weapon
  wait(SECONDS_TO_TURN)
  for _, guest in ipairs(platter:nearest_enemies(SERVINGS, 120)) do
    w:shoot { shot = "plate", x = platter.x, y = platter.y, angle = platter:angle_to(guest), pierce = w.bounces }
  end
end

return weapon {
  name = { en = "Grand Banquet", ko = "성대한 만찬" },
  text = {
    en = "Platters sail out, deal plates and come back.",
    ko = "은쟁반이 날아가 접시를 돌리고 되돌아옵니다.",
  },
  icon = "icons/grand_banquet",
  hit_sprite = "hits/grand_banquet",
  order = 20,
  sound = "plates",
  evolves_from = { weapon = "plates", passive = "brooch" },
  stats = { damage = 30, cooldown = 1.6, amount = 2, speed = 200, duration = 1.8, bounces = 12, knockback = 5 },
  shots = {
    platter = {
      sprite = "shots/grand_banquet",
      radius = 12,
      motion = "return",
      acceleration = -260,
      pierce = math.huge,
      rehit = 0.6,
      lifetime = 3,
      task = serve,
    },
    plate = { sprite = "shots/plates", radius = 4, on_hit = ricochet.onward },
  },

  fire = function(w)
    local target = w:nearest_enemy()
    for angle in fan(target and w:angle_to(target) or w.angle, w.amount) do
      w:shoot { shot = "platter", angle = angle }
    end
  end,
}
