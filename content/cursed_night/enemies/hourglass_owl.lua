local REACH, SPREADING = 52, 0.4

return enemy {
  name = { en = "Hourglass Owl", ko = "모래시계 부엉이" },
  sprite = "enemies/hourglass_owl",
  health = 22,
  speed = 38,
  radius = 6,
  touch_damage = 6,
  experience = 3,
  movement = "keep_distance",
  range = 70,
  ghost = true,
  light = 20,
  glow = "#FFD870",
  shots = {
    ripple = {
      shape = "arc",
      arc = 360,
      width = 1.5,
      radius = 4,
      growth = REACH / SPREADING,
      fill = "#FFD870B0",
      damage = 0,
      lifetime = SPREADING,
    },
  },

  -- It hangs back and turns its glass, and time runs fast for the horde round it.
  loop = function(owl)
    wait(3.5)
    if not owl.visible then return end
    owl:zone { shot = "ripple" }
    for _, neighbour in ipairs(owl:enemies_in { radius = REACH }) do
      if neighbour.rank == "normal" and neighbour.definition ~= owl.definition then
        neighbour:afflict { id = "hurried", seconds = 2 }
      end
    end
  end,
}
