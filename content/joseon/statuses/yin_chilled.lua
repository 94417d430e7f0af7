return status { name = { en = "Chilled by Yin", ko = "음기" }, speed_factor = 0.5, tint = "#2CE8F5" }
