return achievement {
  name = { en = "Wide Awake", ko = "말똥말똥" },
  text = { en = "Reach level 60.", ko = "레벨 60에 이른다." },
  icon = "icons/award_gem",
  order = 12,
  goal = 60,
  of_run = function(result) return result.level end,
}
