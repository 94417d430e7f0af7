return pack { id = "stress", version = "1.0.0", api = 1, name = "Stress", requires = { cursed_night = "*" } }
