local field_fire = require "field_fire"
local sighting = require "sighting"

local RANGE, BLAZE_SECONDS, FALL_FACTOR = 70, 1.6, 2
local RUNNERS, RUNNER_FLAMES, RUNNER_STRIDE = 6, 3, 16

---When the pyre falls in, fire runs out over the ground in spokes.
---@param pyre Shot
local function collapse(pyre)
  local w, first_angle = pyre.weapon, math.random() * 360
  w:zone { shot = "fall", x = pyre.x, y = pyre.y, damage = w.damage * FALL_FACTOR }
  for step = 1, RUNNER_FLAMES do
    wait(0.1)
    for angle in fan(first_angle, RUNNERS) do
      local place = pyre:ahead(angle, (step + 1) * RUNNER_STRIDE * w.area)
      w:zone { shot = "flame", x = place.x, y = place.y, lifetime = 1, status = field_fire.scorch(w) }
    end
  end
end

return weapon {
  name = { en = "Moon Bonfire", ko = "달집태우기" },
  text = {
    en = "Yang. Raises a blazing pyre. When it falls, the fire spreads.",
    ko = "[양] 달집을 세워 태웁니다. 무너지면 불길이 사방으로 번집니다.",
  },
  icon = "icons/moon_bonfire",
  hit_sprite = "hits/ember",
  order = 18,
  evolves_from = { weapon = "torch", passive = "incense" },
  stats = { damage = 24, cooldown = 2.8, amount = 1, duration = 2.4, area = 1.2, knockback = 0, polarity = 1 },
  shots = {
    pyre = {
      sprite = "shots/moon_bonfire",
      radius = 20,
      rehit = 0.4,
      lifetime = BLAZE_SECONDS,
      light = 56,
      glow = "#F77622",
      on_expire = collapse,
    },
    fall = { sprite = "shots/powder_blast", scale = 1.5, radius = 26, lifetime = 0.25 },
    flame = field_fire.flame,
  },

  equip = field_fire.trail,

  fire = function(w)
    for _, enemy in ipairs(sighting.one_each(w, RANGE * w.area)) do
      w:zone { shot = "pyre", x = enemy.x, y = enemy.y, status = field_fire.scorch(w) }
      run:sound("torch", -4)
      wait(0.4)
    end
  end,
}
