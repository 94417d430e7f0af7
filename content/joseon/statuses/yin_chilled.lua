return status { name = { en = "Chilled by Yin", ko = "음기" }, speed = 0.5, tint = "#2CE8F5" }
