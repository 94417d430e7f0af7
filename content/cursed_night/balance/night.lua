return balance {
  cohorts = {
    cemetery_expert = { bot = "expert", stage = "cemetery" },
    library_expert = { bot = "expert", stage = "silent_library" },
    tower_expert = { bot = "expert", stage = "witchs_tower" },
    cemetery_novice = { bot = "novice", altar = 1, stage = "cemetery" },
    library_novice = { bot = "novice", altar = 1, stage = "silent_library" },
    tower_novice = { bot = "novice", altar = 1, stage = "witchs_tower" },
  },

  targets = {
    { figure = "longest_night", cohort = "idle", most = 5 * 60 },
    { figure = "boss_deaths", cohort = "novice", boss = "grimholt", least = 0.2, most = 0.3 },
    { figure = "survival", cohort = "novice_half", at = "15:00", least = 0.62, most = 0.78 },
    { figure = "clear_rate", cohort = "novice_half", least = 0.32, most = 0.48 },
    { figure = "clear_rate", cohort = "expert", least = 0.1 },

    { figure = "first_level", cohort = "novice", most = 30 },
    { figure = "first_level", cohort = "expert", most = 30 },
    { figure = "build_share", cohort = "novice_half", least = 0.75 },
    { figure = "boss_seconds", cohort = "novice_half", boss = "grimholt", least = 45, most = 120 },
    { figure = "boss_seconds", cohort = "novice_half", boss = "herald", least = 45, most = 120 },
    { figure = "boss_seconds", cohort = "expert", boss = "grimholt", least = 45, most = 120 },
    { figure = "boss_seconds", cohort = "expert", boss = "herald", least = 45, most = 120 },

    { figure = "weapon_spread", most = 0.3 },
    { figure = "character_spread", most = 0.15 },
    { figure = "best_set", most = 1.5 },
    { figure = "altar_nights", least = 25, most = 40 },
  },
}
