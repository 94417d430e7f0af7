std = "lua54"
max_line_length = 120
self = false

files["scripts"] = { read_globals = { "native" } }
files["tests"] = { read_globals = { "native" } }

-- Declarations for editors: they define globals, and their functions have no bodies.
files["scripts/types"] = { allow_defined_top = true, globals = { "native" }, unused = false, ignore = { "131", "631" } }

files["content"] = {
  read_globals = {
    "pack", "game", "character", "weapon", "passive", "enemy", "boss", "stage", "pickup", "upgrade", "stat", "status",
    "clue", "patch", "run", "wait", "fan", "require",
  },
}
