local RANGE, GAP_DEGREES, SETTLE_SECONDS = 130, 137.5, 0.7

---Hangs where it was flung, then dives at whatever is nearest to the player.
---@param coin Shot
local function swoop(coin)
  local w = coin.weapon
  wait(SETTLE_SECONDS)
  local target = w:nearest_enemy(RANGE) or w
  coin:steer { angle = coin:angle_to(target), speed = w.speed, acceleration = 0, turn = 0 }
end

return weapon {
  name = { en = "Coin Storm", ko = "돈벼락" },
  text = {
    en = "Yang. Coins whirl out all round, then pelt the nearest foe.",
    ko = "[양] 엽전이 사방으로 휘몰아쳤다가 가까운 적에게 쏟아집니다.",
  },
  icon = "icons/coin_storm",
  hit_sprite = "hits/glint",
  order = 16,
  evolves_from = { weapon = "coins", passive = "norigae" },
  stats = { damage = 17, cooldown = 1.4, amount = 14, speed = 200, duration = 1.3, pierce = 6, polarity = 1 },
  shot = { sprite = "shots/coin_storm", radius = 5, acceleration = -330, turn = 140, knockback = 2, task = swoop },

  fire = function(w)
    run:sound("coins", 2)
    for angle in fan(w:aim(RANGE), w.amount, GAP_DEGREES) do
      w:shoot { angle = angle }
      wait(0.03)
    end
  end,
}
