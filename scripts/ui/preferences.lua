-- Loads the settings, puts them into effect, and saves them.

local FORMAT = require "core.settings"
local Progress = require "core.progress"
local SaveFile = require "core.saves"
local app = require "ui.app"
local audio = require "native.audio"
local paint = require "ui.paint"
local tables = require "core.tables"
local text = require "ui.text"
local types = require "core.types"
local window = require "native.window"

local preferences = {
  ---From the command line. It holds until the player chooses another.
  ---@type string?
  forced_language = nil,
}

---@type table?
local window_mode
local is_changed = false

---@param path? string nil gives the defaults, and saves nothing
function preferences.load(path)
  app.settings_file, window_mode = SaveFile.new(FORMAT, path), nil
  app.settings = Progress.load_file(app.settings_file)
    or tables.deep_copy((types.check(FORMAT.schema, {}, { scope = {} })))
end

function preferences.apply()
  local settings, registry = app.settings, app.registry()
  local language = preferences.forced_language or settings.language or window.system_language()
  text.language = registry and registry.strings[language] and language or "en"
  audio.set_volumes(settings.music, settings.effects)
  if registry then window.dress(text.pick(app.game().name), paint.clip(app.game().pictures.icon)) end

  -- Setting the mode again would undo a size that the player has dragged the window to.
  local mode = { settings.fullscreen, settings.scale }
  if not tables.equal(mode, window_mode) then window.set_mode(settings.fullscreen, settings.scale) end
  window_mode = mode
end

---@param name string
---@param value any
function preferences.set(name, value)
  app.settings[name], is_changed = value, true
  preferences.apply()
end

---Writes them if they have changed since they were last written.
function preferences.save()
  if is_changed or app.settings_file.unsaved then Progress.save_file(app.settings_file, app.settings) end
  is_changed = false
end

return preferences
