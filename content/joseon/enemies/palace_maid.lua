local FIRE_GAP = 1.5 -- seconds; without it a slaughter would set the whole floor alight
local FIRE_RANGE, WARNING = 70, 0.9

return enemy {
  name = { en = "Palace Maid", ko = "궁녀 귀신" },
  sprite = "enemies/palace_maid",
  health = 14,
  speed = 31,
  radius = 5,
  touch_damage = 8,
  experience = 1,
  movement = "orbit", -- she files round the player, close enough to touch
  range = 7,
  shots = {
    fire = {
      sprite = "enemy_shots/lantern_fire",
      fill = "#FF0044E6",
      radius = 8,
      damage = 8,
      delay = WARNING,
      lifetime = WARNING + 1.2,
    },
  },

  -- Her lantern falls, and its silk catches.
  on_death = function(maid)
    if run.time < (run.data.next_lantern_fire or 0) or maid:distance_to_player() > FIRE_RANGE then return end
    run.data.next_lantern_fire = run.time + FIRE_GAP
    maid:zone { shot = "fire" }
  end,
}
