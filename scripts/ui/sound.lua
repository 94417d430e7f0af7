-- The sounds and music of the screens, by the names that the game's definition gives them.

local app = require "ui.app"
local audio = require "native.audio"

local sound = {}

---@param moment string
function sound.play(moment)
  local registry = app.registry()
  if registry then audio.play(registry.assets:sound(app.game().sounds[moment])) end
end

---@param id? string nil fades to silence
function sound.music(id) audio.music(app.registry().assets:path("music", id)) end

---Call after the game has loaded or reloaded.
function sound.set_rules()
  for id, rules in pairs(app.game().mix) do
    local path = app.registry().assets:path("sound", id)
    if path then audio.set_rules(path, rules) end
  end
end

return sound
