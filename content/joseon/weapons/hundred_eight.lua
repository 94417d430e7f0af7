local BEADS, BEADS_A_BREATH, BREATH_SECONDS = 108, 3, 1 / 30
local STRINGS = { 30, 44, 58 }
local BEADS_A_STRING = BEADS // #STRINGS
local FLIGHT_SECONDS = 0.45

return weapon {
  name = { en = "Hundred and Eight", ko = "백팔염주" },
  text = {
    en = "Yin. 108 beads ward you in three rings, then are let go.",
    ko = "[음] 백팔 개의 염주알이 세 겹으로 지키다 번뇌처럼 흩어집니다.",
  },
  icon = "icons/hundred_eight",
  hit_sprite = "hits/lotus",
  order = 22,
  evolves_from = { weapon = "beads", passive = "tonic" },
  -- Its amount is the foes that each bead can strike.
  stats = { damage = 17, cooldown = 3.2, amount = 4, speed = 130, duration = 1.2, knockback = 5, polarity = -1 },
  shot = { sprite = "shots/bead_small", underfoot = true, radius = 3, speed = 0 },

  fire = function(w)
    local middle, laid = { x = w.x, y = w.y }, {}
    local lifetime = BEADS / BEADS_A_BREATH * BREATH_SECONDS + w.duration + FLIGHT_SECONDS
    run:sound "beads"
    for count = 0, BEADS - 1 do
      local angle = count * 360 / BEADS_A_STRING
      local place = ahead(middle, angle, STRINGS[count // BEADS_A_STRING + 1] * w.area)
      local seconds_left = lifetime - count // BEADS_A_BREATH * BREATH_SECONDS
      laid[#laid + 1] =
        w:zone { x = place.x, y = place.y, angle = angle, pierce = w.amount - 1, lifetime = seconds_left }
      if (count + 1) % BEADS_A_BREATH == 0 then wait(BREATH_SECONDS) end
    end

    run:start(function()
      wait(w.duration)
      run:sound("beads", -7)
      for _, bead in ipairs(laid) do
        bead:steer { speed = w.speed }
      end
    end)
  end,
}
