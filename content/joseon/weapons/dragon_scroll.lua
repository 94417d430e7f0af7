local RANGE, TURN_DEGREES, STEP_SECONDS = 110, 13, 0.05
local COIL_SECONDS = 0.55

---Winds toward the enemy nearest to the player. Its body is the wet ink that it leaves, which dries from the tail.
---@param head Shot
local function wind(head)
  local w = head.weapon
  while true do
    w:zone { shot = "coil", x = head.x, y = head.y, angle = head.angle, damage = w.damage / 4 }
    wait(STEP_SECONDS)
    local wanted = head:angle_to(w:nearest_enemy(RANGE) or w)
    local swerve = turn_between(head.angle, wanted)
    head:steer { angle = head.angle + math.max(-TURN_DEGREES, math.min(swerve, TURN_DEGREES)) }
  end
end

return weapon {
  name = { en = "Dragon Scroll", ko = "운룡도" },
  text = {
    en = "Yin. A painted dragon wakes, and coils round what nears you.",
    ko = "[음] 그림 속 용이 깨어나 다가오는 적을 휘감습니다.",
  },
  icon = "icons/dragon_scroll",
  hit_sprite = "hits/ink",
  order = 23,
  evolves_from = { weapon = "brush", passive = "gourd" },
  stats = { damage = 61, cooldown = 4, amount = 1, speed = 130, duration = 3.4, knockback = 0, polarity = -1 },
  shots = {
    head = { sprite = "shots/dragon_head", rotates = true, radius = 11, pierce = math.huge, rehit = 0.5, task = wind },
    coil = {
      sprite = "shots/dragon_coil",
      rotates = true,
      underfoot = true,
      radius = 8,
      lifetime = COIL_SECONDS,
      status = { id = "inked", seconds = 0.6 },
    },
  },

  fire = function(w)
    run:sound("brush", -5)
    for angle in fan(w:aim(RANGE), w.amount) do
      w:shoot { shot = "head", angle = angle }
    end
    wait(w.duration)
  end,
}
