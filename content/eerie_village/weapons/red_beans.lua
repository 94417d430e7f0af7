local RANGE, GRAVITY = 120, 620
local GLANCE_SECONDS, FASTEST_FOE = 0.05, 110
local SHORTEST_FLIGHT, LONGEST_FLIGHT = 0.36, 0.62

---Watches a foe for a moment, and returns its speed across. A push or a dash is too brief to aim by.
---@param foe Enemy
---@return number
local function pace_of(foe)
  local before = foe.x
  wait(GLANCE_SECONDS)
  local pace = (foe.x - before) / GLANCE_SECONDS
  return math.abs(pace) <= FASTEST_FOE and pace or 0
end

---Throws one bean so that it comes down on a place after a time.
---@param w Weapon
---@param place Point
---@param seconds number
local function lob(w, place, seconds)
  local across = (place.x - w.x) / seconds
  local down = (place.y - w.y) / seconds - GRAVITY * seconds / 2
  w:shoot { angle = math.deg(math.atan(down, across)), speed = math.sqrt(across * across + down * down) }
end

return weapon {
  name = { en = "Red Beans", ko = "팥" },
  text = {
    en = "A handful, thrown in an arc at the nearest foe.",
    ko = "가장 가까운 적에게 한 줌을 포물선으로 뿌립니다.",
  },
  icon = "icons/red_beans",
  hit_sprite = "hits/ember",
  sound = "red_beans",
  order = 2,
  stats = { damage = 6, cooldown = 1.2, amount = 4, pierce = 1, bounces = 1, knockback = 2 },
  levels = {
    [2] = { amount = 1 },
    [3] = { damage = 2 },
    [4] = { amount = 1, pierce = 1 },
    [5] = { damage = 2, bounces = 1 },
  },
  shot = { sprite = "shots/red_bean", radius = 4, spin = 600, gravity = GRAVITY, walls = "bounce", lifetime = 1.1 },

  fire = function(w)
    local foe = w:nearest_enemy(RANGE)
    if not foe then return end

    local pace = pace_of(foe)
    for bean = 1, w.amount do
      local seconds = SHORTEST_FLIGHT + (LONGEST_FLIGHT - SHORTEST_FLIGHT) * bean / w.amount
      lob(w, { x = foe.x + pace * seconds, y = foe.y }, seconds)
    end
  end,
}
