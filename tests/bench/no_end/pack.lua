return pack { id = "endless", version = "1.0.0", api = 1, name = "Endless", requires = { cursed_night = "*" } }
