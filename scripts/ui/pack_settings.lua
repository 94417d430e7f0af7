-- The rows that packs add to the settings screen. Their values are kept in the game's profile.

local app = require "ui.app"
local pack_data = require "core.pack_data"
local tables = require "core.tables"
local text = require "ui.text"
local widgets = require "ui.widgets"

---Each gives a value's label, and the value a step away from it.
local STEPPERS = {
  boolean = function(_, value)
    return text.of(value and "settings.on" or "settings.off"), function() return not value end
  end,

  number = function(setting, value)
    return ("%g"):format(value),
      function(step)
        -- It goes round, as a click or a button only ever steps forward.
        if step > 0 and value >= setting.max then return setting.min end
        if step < 0 and value <= setting.min then return setting.max end
        local stepped = tonumber(("%.10g"):format(value + step * setting.step)) --[[@as number]]
        return math.min(math.max(stepped, setting.min), setting.max)
      end
  end,

  string = function(setting, value)
    local values = tables.map(setting.choices, function(choice) return choice.value end)
    local place = tables.index_of(values, value)
    return text.pick(setting.choices[place].name), function(step) return values[(place - 1 + step) % #values + 1] end
  end,
}

---@return table[] rows
return function()
  return tables.map(app.registry():list "setting", function(setting)
    local value = pack_data.setting_value(setting, pack_data.settings[setting.id])
    local label, stepped = STEPPERS[type(value)](setting, value)
    local row = widgets.chooser(setting.id, label, function(step)
      pack_data.settings[setting.id], pack_data.is_changed = stepped(step), true
    end)
    row.label = text.pick(setting.name)
    return row
  end)
end
