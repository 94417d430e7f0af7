return pack { id = "dawn", version = "1.0.0", api = 1, name = "Dawn", requires = { joseon = "*" } }
