local RADIUS, BEAT_SECONDS = 66, 0.5
local BEATS_IN_A_BAR, DOWNBEAT_FACTOR, DANCE_SECONDS = 4, 2, 0.7

---Beats time for as long as the ground lasts. The downbeat is heavier, and sets everything on it dancing.
---@param ground Shot
local function keep_time(ground)
  local w = ground.weapon
  for beat = 0, math.huge do
    local is_downbeat = beat % BEATS_IN_A_BAR == 0
    w:zone {
      shot = "beat",
      x = ground.x,
      y = ground.y,
      damage = w.damage * (is_downbeat and DOWNBEAT_FACTOR or 1),
      status = { id = is_downbeat and "dancing" or "entranced", seconds = DANCE_SECONDS },
    }
    if is_downbeat then run:sound("bells", -5) end
    wait(BEAT_SECONDS)
  end
end

return weapon {
  name = { en = "Gutpan", ko = "굿판" },
  text = {
    en = "Yin. Opens a rite where you stand. Foes in it must dance.",
    ko = "[음] 선 자리에 굿판을 벌입니다. 들어선 적은 장단에 춤춥니다.",
  },
  icon = "icons/gutpan",
  hit_sprite = "hits/chime",
  order = 20,
  evolves_from = { weapon = "bells", passive = "drum" },
  stats = { damage = 13, cooldown = 3, duration = 2.9, knockback = 0, polarity = -1 },
  shots = {
    ground = {
      sprite = "shots/gutpan",
      underfoot = true,
      radius = 1,
      damage = 0,
      light = RADIUS,
      glow = "#FEAE34",
      task = keep_time,
    },
    beat = { sprite = "shots/bells", scale = 1.2, underfoot = true, radius = 12, growth = 135, lifetime = 0.4 },
  },

  fire = function(w) w:zone { shot = "ground" } end,
}
