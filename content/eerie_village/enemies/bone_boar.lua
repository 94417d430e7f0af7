local moves = require "enemy_moves"

local RADIUS, SIGHT = 13, 120
local STRIDE, STRIDES, STRIDE_SECONDS = 36, 4, 0.2

---@param boar Enemy
---@param side integer
---@return boolean whether it ran its whole way, without meeting a wall or an edge
local function gallop(boar, side)
  for _ = 1, STRIDES do
    local from = boar.x
    boar:animate "charge"
    moves.raise_dust { x = boar.x, y = boar.y + RADIUS }
    boar:dash { angle = moves.angle_of(side), distance = STRIDE, seconds = STRIDE_SECONDS }
    if math.abs(boar.x - from) < STRIDE / 4 then return false end
  end
  return true
end

---@param boar Enemy
local function charge(boar)
  local side = moves.side_of_player(boar)
  local warning =
    { shape = "line", y = boar.y + 8, angle = moves.angle_of(side), length = STRIDE * STRIDES, radius = 5 }
  moves.wind_up(boar, { tag = "attack", side = side, seconds = 1 }, warning)

  run:sound "charge"
  local is_stopped = not gallop(boar, side)
  if is_stopped then moves.thud { x = boar.x + side * RADIUS, y = boar.y + RADIUS } end
  for _ = 1, is_stopped and 6 or 3 do
    moves.wind_up(boar, { tag = "dazed", side = side, seconds = 0.38 })
  end
end

---Roots up three bones, which come down on the player and to either side.
---@param boar Enemy
local function toss(boar)
  local side = moves.side_of_player(boar)
  moves.wind_up(boar, { tag = "toss", side = side, seconds = 0.7 })
  run:sound "throw"
  for place = -1, 1 do
    moves.lob(boar, "bone", { x = run.player.x + place * 48, y = run.player.y }, 1.2)
  end
  moves.hold(boar, side, 1.2)
end

return enemy {
  name = { en = "Bone Boar", ko = "백골 멧돼지" },
  sprite = "enemies/bone_boar",
  rank = "elite",
  health = 1400,
  speed = 28,
  radius = RADIUS,
  touch_damage = 11,
  experience = 0,
  knockback_factor = 0,
  jump_height = 20,
  death_sound = "rock_crash",
  shots = { bone = { sprite = "enemy_shots/bone", radius = 4, damage = 8, spin = 540 } },

  -- It paws the ground, charges and stands winded, for twice as long if something stopped it. After two charges, or
  -- at a player who is out of its path, it tosses bones.
  loop = function(boar)
    for _ = 1, 2 do
      moves.close_in(boar, SIGHT, 90)
      if run.player.grounded and not moves.is_near(boar, SIGHT, 24) then break end
      charge(boar)
      wait(0.6)
    end
    moves.close_in(boar, SIGHT, 90)
    toss(boar)
    wait(0.8)
  end,
}
