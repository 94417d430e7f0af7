return game {
  name = { en = "The Hon: Joseon", ko = "혼: 조선" },
  character = "yeon",
  stage = "hanyang",

  gem = "gem",
  experience = function(level) return math.floor(2 + 3 * level + level * level * (0.08 + 0.0013 * level)) end,
  typical_level = { ["0:00"] = 1, ["2:30"] = 13, ["5:00"] = 26, ["10:00"] = 48, ["15:00"] = 62, ["30:00"] = 90 },
  fallbacks = { "rice_cake", "purse" },
}
