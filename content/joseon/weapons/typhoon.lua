local sighting = require "sighting"

local RADIUS, RANGE = 52, 120
local SAFE_DISTANCE = 64

---Drifts after the enemy nearest to the player, but keeps its eye, and so its catch, away from them.
---It is carried rather than given a speed, since only a standing area pulls toward its middle.
---@param storm Shot
local function drift(storm)
  local w, seconds = storm.weapon, 1 / 30
  while true do
    wait(seconds)
    local quarry = w:nearest_enemy(RANGE) or storm
    local goal = w:ahead(w:angle_to(quarry), math.max(w:distance_to(quarry), SAFE_DISTANCE))
    local place = storm:ahead(storm:angle_to(goal), math.min(w.speed * seconds, storm:distance_to(goal)))
    storm:steer { x = place.x, y = place.y }
  end
end

return weapon {
  name = { en = "Typhoon", ko = "태풍" },
  text = {
    en = "A roaming storm drags the horde into its eye.",
    ko = "떠도는 폭풍이 적의 무리를 한가운데로 빨아들입니다.",
  },
  icon = "icons/typhoon",
  hit_sprite = "hits/gust",
  order = 19,
  sound = "wind_horn",
  evolves_from = { weapon = "wind_horn", passive = "mirror" },
  stats = { damage = 24, cooldown = 4, amount = 1, speed = 40, duration = 3.4, polarity = -1 },
  shot = {
    sprite = "shots/typhoon",
    on_ground = true,
    radius = RADIUS,
    rehit = 0.4,
    knockback = -9,
    status = { id = "windswept", seconds = 0.6 },
    task = drift,
  },

  fire = function(w)
    for angle in fan(sighting.nearest(w, RANGE), w.amount) do
      local place = w:ahead(angle, SAFE_DISTANCE)
      w:zone { x = place.x, y = place.y }
    end
  end,
}
