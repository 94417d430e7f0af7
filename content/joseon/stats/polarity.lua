return stat { name = { en = "Polarity", ko = "음양" }, min = -1, max = 1 } -- 1 is yang and -1 is yin
