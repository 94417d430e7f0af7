local LENGTH = 44
-- A little under one turn, so that a foe who steps toward the rope is still struck by its next pass.
local REHIT_TURNS = 0.9

return weapon {
  name = { en = "Sacred Rope", ko = "금줄" },
  text = {
    en = "Whirls round you, and lashes all that it passes.",
    ko = "몸 둘레를 쉬지 않고 돌며 닿는 적을 모두 후려칩니다.",
  },
  icon = "icons/straw_rope",
  hit_sprite = "hits/thump",
  order = 3,
  stats = { damage = 12, cooldown = 1.2, amount = 2, knockback = 5 },
  levels = {
    [2] = { damage = 3 },
    [3] = { cooldown = -0.15, area = 0.15 },
    [4] = { amount = 1 },
    [5] = { damage = 3 },
  },
  shot = {
    sprite = "shots/straw_rope",
    rotates = true,
    motion = "attached",
    distance = 5,
    shape = "line",
    length = LENGTH,
    radius = 3,
    lifetime = math.huge,
  },

  -- Its cooldown is the time of one turn.
  equip = function(w)
    for angle in fan(w.angle, w.amount) do
      w:zone { angle = angle, turn = 360 / w.cooldown, rehit = REHIT_TURNS * w.cooldown }
    end
  end,

  fire = function(w)
    if w:nearest_enemy(LENGTH * w.area) then run:sound "straw_rope" end
  end,
}
