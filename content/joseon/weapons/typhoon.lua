local RADIUS, RANGE = 52, 120
local SAFE_DISTANCE, GUST_SECONDS = 64, 0.25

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
    en = "Yin. A roaming storm drags foes in, then hurls them out.",
    ko = "[음] 떠도는 폭풍이 적을 빨아들였다가 사방으로 내던집니다.",
  },
  icon = "icons/typhoon",
  hit_sprite = "hits/gust",
  order = 19,
  sound = "wind_horn",
  evolves_from = { weapon = "wind_horn", passive = "mirror" },
  -- Its amount is the gusts with which it breaks.
  stats = { damage = 28, cooldown = 3.4, amount = 1, speed = 40, duration = 2.4, polarity = -1 },
  shots = {
    storm = {
      sprite = "shots/typhoon",
      underfoot = true,
      radius = RADIUS,
      rehit = 0.4,
      knockback = -5,
      task = drift,
    },
    gust = { sprite = "shots/typhoon_break", radius = RADIUS, lifetime = GUST_SECONDS, knockback = 40 },
  },

  -- One storm at a time: two would press the whole horde into one spot, for every other weapon to strike at once.
  fire = function(w)
    local place = w:ahead(w:aim(RANGE), SAFE_DISTANCE)
    local storm = w:zone { shot = "storm", x = place.x, y = place.y }
    if not storm then return end
    wait(w.duration)
    for _ = 1, w.amount do
      w:zone { shot = "gust", x = storm.x, y = storm.y }
      wait(GUST_SECONDS)
    end
  end,
}
