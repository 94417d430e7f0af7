local RANGE, GAP_DEGREES = 80, 11
local LYING_SECONDS, GRASP, GLANCE_SECONDS = 2.5, 16, 0.1

---A coin on the ground joins the next handful if the player comes over it.
---@param coin Shot
local function wait_to_be_found(coin)
  local w = coin.weapon
  repeat
    wait(GLANCE_SECONDS)
  until w:distance_to(coin) <= GRASP
  w.data.found = math.min((w.data.found or 0) + 1, w.amount)
  run:burst(coin, { sprite = "hits/glint" })
  coin:remove()
end

---@param coin Shot
local function fall(coin) coin.weapon:zone { shot = "fallen", x = coin.x, y = coin.y } end

return weapon {
  name = { en = "Yeopjeon", ko = "엽전" },
  text = {
    en = "Yang. A fistful of coins. Run over them to throw them again.",
    ko = "[양] 엽전을 한 줌 뿌립니다. 달려가 주우면 그만큼 더 던집니다.",
  },
  icon = "icons/coins",
  hit_sprite = "hits/glint",
  order = 4,
  stats = { damage = 5, cooldown = 1.25, amount = 4, speed = 220, duration = 0.45, pierce = 3, polarity = 1 },
  levels = {
    [2] = { damage = 1 },
    [3] = { amount = 1, damage = 2 },
    [4] = { pierce = 2, damage = 1 },
    [5] = { amount = 1 },
    [6] = { damage = 2 },
    [7] = { pierce = 2, damage = 1 },
    [8] = { amount = 2 },
  },
  shot = { sprite = "shots/coin", radius = 4, acceleration = -320, on_expire = fall },
  shots = {
    fallen = {
      sprite = "shots/coin_fallen",
      underfoot = true,
      radius = 1,
      lifetime = LYING_SECONDS,
      damage = 0,
      knockback = 0,
      task = wait_to_be_found,
    },
  },

  fire = function(w)
    if not w:nearest_enemy(RANGE) then return end
    local count = w.amount + (w.data.found or 0)
    w.data.found = 0
    run:sound "coins"
    for angle in fan(w:aim(RANGE), count, GAP_DEGREES * w.amount / count) do
      w:shoot { angle = angle }
    end
  end,
}
