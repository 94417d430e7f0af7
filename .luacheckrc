std = "lua54"
max_line_length = 120
self = false

-- Declarations for editors: they define globals, and their functions have no bodies.
files["scripts/types"] = { allow_defined_top = true, unused = false, ignore = { "131", "631" } }

local in_a_pack = {
  read_globals = {
    "pack", "game", "character", "weapon", "passive", "enemy", "boss", "stage", "pickup", "upgrade", "stat", "status",
    "handler", "setting", "hud", "screen", "remove", "get_setting", "load_data", "save_data", "publish",
    "action", "quest", "person", "ending", "achievement", "balance", "clue", "patch", "run", "wait", "fan", "require",
    "ahead", "turn_between", "merged", "count_of", "sum_of",
  },
}
files["content"] = in_a_pack
files["scripts/base"] = in_a_pack
files["tests/fixtures"] = in_a_pack
files["tests/bench/stress"] = in_a_pack
files["tests/bench/no_end"] = in_a_pack
files["tests/bench/love-sprites"] = { globals = { "love" } }
