local TAILS, SPREAD = 3, 100

return enemy {
  name = { en = "White Fox", ko = "백여우" },
  sprite = "enemies/white_fox",
  rank = "elite",
  aura = "#2CE8F5A0",
  health = 90,
  speed = 46,
  radius = 7,
  touch_damage = 12,
  knockback_factor = 0.4,
  experience = 20,
  currency = 5,
  movement = "orbit",
  range = 52,
  shots = {
    fox_fire = {
      sprite = "enemy_shots/fox_fire",
      motion = "home",
      turn = 70,
      radius = 3,
      speed = 44,
      damage = 9,
      lifetime = 2.6,
    },
  },

  -- It circles, and from each tail looses a fire that follows, more slowly than the player runs.
  loop = function(fox)
    wait(3)
    if not fox.visible then return end
    local aim = fox:angle_to_player()
    fox:wind_up { shape = "arc", arc = SPREAD, radius = 26, angle = aim, seconds = 0.7 }
    run:sound "enemy_shot"
    for angle in fan(aim, TAILS, SPREAD / (TAILS - 1)) do
      fox:shoot { shot = "fox_fire", angle = angle }
    end
  end,
}
