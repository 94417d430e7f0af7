local moves = require "enemy_moves"

local RADIUS, SIGHT = 15, 120

---His fist flies on from the blow: level, or up at a player who has climbed out of its way.
---@param warden Enemy
local function punch(warden)
  local side = moves.side_of_player(warden)
  local x, y = warden.x + side * RADIUS, warden.y + 4
  local is_above = run.player.grounded and run.player.y < warden.y - RADIUS
  local angle = is_above and math.deg(math.atan(run.player.y - y, run.player.x - x)) or moves.angle_of(side)
  local warning = { shape = "line", x = x, y = y, angle = angle, length = SIGHT, radius = 5 }
  moves.wind_up(warden, { tag = "attack", side = side, seconds = 0.8 }, warning)

  run:sound "throw"
  warden:shoot { shot = "fist", x = x, y = y, angle = angle }
  moves.hold(warden, side, 0.5)
end

---@param warden Enemy
local function stomp(warden)
  local side, feet = moves.side_of_player(warden), { x = warden.x, y = warden.y + RADIUS }
  local warning = { shape = "line", x = feet.x - 48, y = feet.y - 2, angle = 0, length = 96, radius = 2 }
  moves.wind_up(warden, { tag = "stomp", side = side, seconds = 0.9 }, warning)
  moves.quake(warden, feet)
  moves.hold(warden, side, 0.6)
end

return enemy {
  name = { en = "Stone Warden", ko = "돌 금강역사" },
  sprite = "enemies/stone_warden",
  rank = "elite",
  health = 1550,
  speed = 20,
  radius = RADIUS,
  touch_damage = 9,
  experience = 0,
  knockback_factor = 0,
  jump_height = 20,
  death_sound = "rock_crash",
  shots = {
    fist = { sprite = "enemy_shots/stone_fist", radius = 5, speed = 150, lifetime = 0.9, damage = 11, rotates = true },
    quake = moves.quake_shot(10),
  },

  -- A punch and a stamp in turn, each to be jumped. Once he is half broken he stamps twice.
  loop = function(warden)
    moves.close_in(warden, SIGHT, 80)
    punch(warden)
    wait(1.2)

    moves.close_in(warden, SIGHT, 80)
    stomp(warden)
    if warden.health < warden.max_health / 2 then stomp(warden) end
    wait(1.4)
  end,
}
