-- The screens that a game has. Each of Vesper's counts unless the game replaces it, has nothing to show on it, or is
-- listed here as having no way to it.

local disk = require "native.disk"
local tables = require "core.tables"

local WITHOUT_A_FILE = { "confirm", "crash", "mod details" }
local NEEDS = { achievements = "achievement", ending = "ending", journal = "quest", talk = "quest" }
local UNUSED = { joseon = { "altar" }, eerie_village = { "altar", "characters", "library", "stages" } }

return function(library)
  local registry = library.registry
  local game = registry:get("game", library.game_id)
  local own = tables.map(disk.list "scripts/ui/screens", function(file) return file:match "^(.*)%.lua$" end)
  local function is_used(name)
    if name == "of_pack" or game.screens[name] or tables.index_of(UNUSED[game.id] or {}, name) then return false end
    return not NEEDS[name] or registry:list(NEEDS[name])[1] ~= nil
  end
  local of_packs = tables.map(registry:list "screen", function(screen) return screen.id end)
  return tables.joined(tables.filter(own, is_used), WITHOUT_A_FILE, of_packs)
end
