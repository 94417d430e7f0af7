local REACH, STAR_SECONDS = 100, 0.05
-- The seven stars of the Northern Dipper, handle first, as degrees off the aim and pixels from the player.
local DIPPER = { { 20, 22 }, { -4, 34 }, { -4, 48 }, { 0, 62 }, { 13, 72 }, { 8, 92 }, { -6, 90 } }

---@param w Weapon
---@param angle number
local function draw_dipper(w, angle)
  local hilt = { x = w.x, y = w.y }
  for _, star in ipairs(DIPPER) do
    local place = ahead(hilt, angle + star[1], star[2] * w.area)
    w:zone { shot = "star", x = place.x, y = place.y }
    wait(STAR_SECONDS)
  end
end

return weapon {
  name = { en = "Four Tiger Sword", ko = "사인검" },
  text = {
    en = "Yang. A full-moon cut, and the Dipper's seven stars flare.",
    ko = "[양] 보름달처럼 베면 칼날에 새긴 북두칠성이 타오릅니다.",
  },
  icon = "icons/four_tiger_sword",
  hit_sprite = "hits/cut",
  order = 14,
  evolves_from = { weapon = "hwando", passive = "tiger_claw" },
  stats = { damage = 40, cooldown = 1.15, amount = 1, area = 1.15, knockback = 6, polarity = 1 },
  shots = {
    cut = { sprite = "shots/four_tiger_sword", rotates = true, motion = "attached", radius = 38, lifetime = 0.24 },
    star = { sprite = "shots/dipper_star", radius = 9, lifetime = 0.5, knockback = 0, light = 16, glow = "#FEE761" },
  },

  fire = function(w)
    local aim = w:aim(REACH * w.area)
    w:zone { shot = "cut", angle = aim }
    run:sound("hwando", -3)
    for angle in fan(aim, w.amount) do
      run:start(function() draw_dipper(w, angle) end)
    end
  end,
}
