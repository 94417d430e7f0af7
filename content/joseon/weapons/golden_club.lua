local REACH, GILDED_SECONDS = 56, 0.6
local NUGGETS, NUGGET_SHARE = 5, 0.35

---The first few that a blow turns to gold crack, and throw nuggets.
---@param blow Shot
---@param statue Enemy
local function crack(blow, statue)
  local w = blow.weapon
  blow.data.statues = (blow.data.statues or 0) + 1
  if blow.data.statues > w.amount then return end

  wait(GILDED_SECONDS)
  for angle in fan(math.random() * 360, NUGGETS) do
    w:shoot { shot = "nugget", x = statue.x, y = statue.y, angle = angle, damage = w.damage * NUGGET_SHARE }
  end
end

return weapon {
  name = { en = "Golden Club", ko = "금방망이" },
  text = {
    en = "Yang. Gold, come forth! Foes turn to gold, then crack apart.",
    ko = "[양] 금 나와라 뚝딱! 적이 금으로 굳었다가 깨져 흩어집니다.",
  },
  icon = "icons/golden_club",
  hit_sprite = "hits/glint",
  order = 17,
  evolves_from = { weapon = "club", passive = "armour" },
  stats = {
    damage = 64,
    cooldown = 1.4,
    amount = 3,
    speed = 170,
    duration = 0.4,
    pierce = 3,
    area = 1.2,
    polarity = 1,
  },
  shots = {
    swing = {
      sprite = "shots/golden_club",
      rotates = true,
      motion = "attached",
      radius = 1,
      lifetime = 0.2,
      damage = 0,
      knockback = 0,
    },
    blow = {
      sprite = "shots/golden_blow",
      radius = 24,
      lifetime = 0.25,
      knockback = 0,
      status = { id = "gilded", seconds = GILDED_SECONDS },
      light = 40,
      glow = "#FEE761",
      on_hit = crack,
    },
    nugget = { sprite = "shots/nugget", radius = 3, spin = 540 },
  },

  fire = function(w)
    while not w:nearest_enemy(REACH * w.area) do
      wait(0.1)
    end
    local angle = w:aim(REACH * w.area)
    local place = w:ahead(angle, REACH * w.area / 2)
    w:zone { shot = "swing", angle = angle }
    w:zone { shot = "blow", x = place.x, y = place.y }
    run:sound("club", 4)
  end,
}
