local RADIUS, SIGHT = 12, 120
-- The highest step that it climbs, and the pixels a tick by which it rises or pours down.
local STEP, POUR = 16, 5

---Keeps a wave on the ground: it climbs a step, pours over an edge, and breaks on a wall.
---@param wave Shot
local function follow_ground(wave)
  local half_height = RADIUS * wave.weapon.area
  while true do
    local foot = wave.y + half_height
    local front = wave:ahead(wave.angle, RADIUS)
    local under = run:ground_below { x = wave.x, y = wave.y } or math.huge
    local ahead = run:ground_below { x = front.x, y = foot - STEP - 1 } or math.huge
    local ground = ahead >= foot - STEP - 1 and math.min(ahead, under) or under
    wave:steer { x = wave.x, y = wave.y + math.max(-POUR, math.min(ground - foot, POUR)) }
    wait()
  end
end

return weapon {
  name = { en = "Salt Wave", ko = "소금 물결" },
  text = {
    en = "Runs along the ground both ways, through every foe on it.",
    ko = "땅을 타고 양쪽으로 달리며 길 위의 적을 모두 휩씁니다.",
  },
  icon = "icons/salt_wave",
  hit_sprite = "hits/glint",
  sound = "salt_wave",
  order = 4,
  stats = { damage = 28, cooldown = 1.4, speed = 150, duration = 0.6, knockback = 4 },
  levels = {
    [2] = { damage = 9 },
    [3] = { duration = 0.1, damage = 8 },
    [4] = { cooldown = -0.2, damage = 5 },
    [5] = { area = 0.25, damage = 11 },
  },
  shot = {
    sprite = "shots/salt_wave",
    rotates = true,
    radius = RADIUS,
    pierce = math.huge,
    walls = "stop",
    task = follow_ground,
  },

  fire = function(w)
    if not w:nearest_enemy(SIGHT) then return end
    for angle in fan(0, 2) do
      w:shoot { angle = angle }
    end
  end,
}
