return action { name = { en = "Jump", ko = "점프" }, key = "Space", button = "a" }
