-- The definitions by which a pack reaches beyond content: event handlers, settings, HUD elements and screens.

local common = require "core.schemas.common"
local tables = require "core.tables"
local types = require "core.types"

local optional, required, record, func = types.optional, types.required, types.record, types.func

local VALUE_TYPES = { boolean = types.boolean, number = common.any_number, string = types.string }

---@type Type
local setting_value = {
  lua = "boolean|number|string",
  check = function(value, check)
    local wanted = VALUE_TYPES[type(value)]
    if not wanted then return types.fail(check, "must be true, false, a number or the value of a choice") end
    return wanted.check(value, check)
  end,
}

local choice = record("SettingChoice", { value = required(types.string, "What scripts get"), name = common.name })

local button = record("ScreenButton", {
  id = required(types.string, "Names it for translations"),
  name = common.name,
  press = required(func "fun()", "What it does"),
})

---@param setting table
---@param check Check
local function check_setting(setting, check)
  local default = setting.default
  if type(default) == "number" and (default < setting.min or default > setting.max) then
    types.fail(check, "needs a default from min to max")
  elseif type(default) == "string" then
    local is_listed = tables.any(setting.choices, function(each) return each.value == default end)
    if not is_listed then types.fail(check, "needs a default that is the value of one of its choices") end
  end
end

---@type table<string, KindSchema>
local kinds = {}

kinds.handler = {
  folder = "handlers",
  doc = "Takes part in every run, whatever the stage and the character.",
  fields = {
    order = common.order,
    on_start = optional(func "fun(run: Run)", "Runs when a run begins or is resumed, and after this file is reloaded"),
    on_end = optional(func 'fun(run: Run, outcome: "won"|"died"|"stopped")', "Once, before the run is paid for"),
    on_kill = optional(func "fun(event: RunEvent)", "After each kill"),
    on_level_up = optional(func "fun(event: RunEvent)", "At each level"),
    on_player_hurt = optional(func "fun(event: RunEvent)", "Before harm lands; it may change `event.amount`"),
  },
}

kinds.setting = {
  folder = "settings",
  doc = "A row on the settings screen, read with `get_setting`.",
  fields = {
    name = common.name,
    order = common.order,
    default = required(setting_value, "Its type makes the row a switch, a number or a choice"),
    min = optional(common.any_number, "Of a number", 0),
    max = optional(common.any_number, "Of a number", 10),
    step = optional(types.number(0.001), "Of a number", 1),
    choices = optional(types.list(choice), "Of a choice", {}),
  },
  finish = check_setting,
}

kinds.hud = {
  folder = "ui/hud",
  doc = "Drawn over the fight. It can look at the run, but not change it.",
  fields = {
    order = common.order,
    draw = required(func "fun(canvas: Canvas, view: HudView)", "Runs for each frame"),
  },
}

kinds.screen = {
  folder = "ui/screens",
  doc = "A page that players open from Extras on the title.",
  fields = {
    name = common.name,
    order = common.order,
    draw = optional(func "fun(canvas: Canvas)", "Runs for each frame, under the heading and the buttons"),
    buttons = optional(types.list(button), "Listed down the left", {}),
  },
}

return kinds
