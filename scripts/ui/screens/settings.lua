-- The settings. Each takes effect at once.

local app = require "ui.app"
local controls = require "ui.screens.controls"
local pack_settings = require "ui.pack_settings"
local paint = require "ui.paint"
local preferences = require "ui.preferences"
local screens = require "ui.screens"
local sound = require "ui.sound"
local tables = require "core.tables"
local text = require "ui.text"
local widgets = require "ui.widgets"
local window = require "native.window"

local settings = {}

local LEAST_OWN_OPACITY = 0.1

---@param name string
---@param labels? string[] the keys for off and on
---@return table row
local function switch(name, labels)
  local label = text.of((labels or { "settings.off", "settings.on" })[app.settings[name] and 2 or 1])
  return widgets.chooser("settings." .. name, label, function() preferences.set(name, not app.settings[name]) end)
end

---@param name string
---@param least number
---@return table row
local function slider(name, least)
  return widgets.slider("settings." .. name, app.settings[name], function(value)
    if value == app.settings[name] then return end
    preferences.set(name, math.max(value, least))
    if name == "effects" then sound.play "confirm" end
  end)
end

---@return table row
local function size_chooser()
  local scale = app.settings.scale
  local label = scale == 0 and text.of "settings.automatic"
    or ("%d × %d"):format(app.WIDTH * scale, app.HEIGHT * scale)
  return widgets.chooser(
    "settings.scale",
    label,
    function(step) preferences.set("scale", (scale + step) % (window.largest_scale() + 1)) end
  )
end

---@return table row
local function language_chooser()
  local strings = app.registry().strings
  local codes = tables.keys(strings)
  local name = strings[text.language]["language.name"]
  return widgets.chooser("settings.language", type(name) == "string" and name or text.language, function(step)
    preferences.forced_language = nil
    preferences.set("language", codes[(tables.index_of(codes, text.language) - 1 + step) % #codes + 1])
  end)
end

---@return Screen
function settings.new()
  return {
    name = "settings",
    back = function()
      preferences.save()
      app.progress:retry()
      screens.pop()
    end,
    widgets = function(screen)
      local rows = {
        slider("music", 0),
        slider("effects", 0),
        switch("fullscreen", { "settings.windowed", "settings.whole_screen" }),
        size_chooser(),
        switch "indicators",
        switch "shake",
        switch "numbers",
        slider("own_opacity", LEAST_OWN_OPACITY),
        switch "reduced_flashing",
        language_chooser(),
        widgets.button(
          "settings.controls",
          paint.box(0, 0, 0, 0),
          { press = function() screens.push(controls.new()) end }
        ),
      }
      tables.append(rows, pack_settings())
      return tables.append(
        widgets.list(screen, paint.box(140, 48, 360, 276), 25, rows),
        { widgets.back_button(screen) }
      )
    end,
    draw = function()
      paint.menu_backdrop()
      paint.heading(text.of "menu.settings", 6)
    end,
  }
end

return settings
