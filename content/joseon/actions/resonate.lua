return action { name = { en = "Resonate", ko = "공명" }, key = "Space", button = "a" }
