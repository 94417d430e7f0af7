-- The definitions by which a pack reaches beyond content: event handlers, actions, settings, HUD elements and screens.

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

local LIST_DEFAULTS = { x = 200, y = 56, width = 240, height = 264, row = 24 }

local list_area = record("ListArea", {
  x = optional(types.number(0, 640), "Its left", LIST_DEFAULTS.x),
  y = optional(types.number(0, 360), "Its top", LIST_DEFAULTS.y),
  width = optional(types.number(8, 640), "Of each row", LIST_DEFAULTS.width),
  height = optional(types.number(64, 360), "Of the rows that are in sight", LIST_DEFAULTS.height),
  row = optional(types.number(8, 120), "The height of a row", LIST_DEFAULTS.row),
})

local BUTTON = types.choice("a", "b", "x", "y", "leftshoulder", "rightshoulder", "leftstick", "rightstick")

local hud_part = types.choice("health", "experience", "build", "clock", "counters", "boss", "quests")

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
    on_end = optional(
      func 'fun(run: Run, outcome: "won"|"died"|"stopped")',
      "Once, before the run is paid for; not for a suspended run that is abandoned"
    ),
    on_kill = optional(func "fun(event: RunEvent)", "After each kill"),
    on_level_up = optional(func "fun(event: RunEvent)", "At each level"),
    on_player_hurt = optional(func "fun(event: RunEvent)", "Before harm lands; it may change `event.amount`"),
  },
}

kinds.action = {
  folder = "actions",
  doc = "A button of the pack's own during a run, which players can rebind. Scripts hear it with `run:on`.",
  fields = {
    name = common.name,
    order = common.order,
    key = required(types.string, 'By SDL\'s name for its position, such as `"Space"` or `"Q"`'),
    button = required(BUTTON, "On a controller"),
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
    replaces = optional(types.list(hud_part), "Parts of the usual HUD that are then not drawn", {}),
  },
}

kinds.screen = {
  folder = "ui/screens",
  doc = "A screen of the pack's own. Keys, controller and mouse all work its buttons.",
  fields = {
    name = common.name,
    order = common.order,
    listed = optional(
      types.choice("extras", "pause"),
      "The menu that opens it: Extras on the title, or in the pause screen"
    ),
    framed = optional(types.boolean, "It gets a backdrop, its name as a heading, and a Back button", true),
    overlay = optional(types.boolean, "The screen under it shows through"),
    music = optional(common.music, "Plays while it is open"),
    list = optional(list_area, "Where the buttons that have no place are listed", LIST_DEFAULTS),
    open = optional(func "fun(menu: Menu)", "Runs once, when it opens"),
    update = optional(func "fun(menu: Menu)", "Runs for each frame"),
    on_input = optional(
      func "fun(menu: Menu, input: string): boolean?",
      "Sees `up`, `confirm`, `click` and the rest first; true keeps it from the buttons"
    ),
    buttons = optional(func "fun(menu: Menu): Button[]", "Lists them afresh for each frame"),
    draw = optional(func "fun(canvas: Canvas, menu: Menu)", "Runs for each frame, under the buttons"),
  },
}

return kinds
