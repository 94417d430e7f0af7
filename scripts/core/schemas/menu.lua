-- What a pack's screens are made of, and what they can do.

local common = require "core.schemas.common"
local talk = require "core.schemas.talk"
local types = require "core.types"

local optional, required, record, func = types.optional, types.required, types.record, types.func
local PIXELS, SIZE = types.number(-2000, 2000), types.number(0, 2000)
local VALUES = { "values", types.table, optional = true }
local KIND, ID = { "kind", types.string }, { "id", types.string }
local CARD = { "index", types.integer(1, 99) }

---@type ClassSchema
local class = {
  doc = "One open screen, and its way to the profile and the run. What changes the screen or the run happens when the "
    .. "function that asked for it returns. While drawing or listing buttons, a script may only read.",
  fields = {
    data = { "table", "The screen's own notes; they begin as what `open` was given" },
    age = { "number", "Seconds since it opened" },
    focus = { "string?", "The id of the button in focus" },
    language = { "string", 'Such as `"en"`' },
    currency = { "integer", "The profile's" },
    totals = { "Totals", "The profile's" },
    resumable = { "boolean", "Whether `resume_run` has a run to take up" },
    view = { "HudView?", "The run, while there is one" },
    offer = { "CardOffer?", "The cards that wait to be chosen from" },
    result = { "Result?", "Of the last run, once it is over" },
  },
  methods = {
    open = {
      doc = "Opens a pack's screen over this one, or else one of Vesper's: `characters`, `stages` (which takes "
        .. "`{ character = id }`), `altar`, `library`, `journal`, `achievements`, `credits`, `settings`, "
        .. "`mods`, `games` or `extras`.",
      { "screen", types.string },
      { "data", types.table, optional = true },
    },
    close = { doc = "Goes back to the screen under this one, or to the title." },
    confirm = { doc = "Asks first.", { "question", types.text }, { "on_yes", func "fun()" } },
    confirm_new_run = {
      doc = "Asks first only if a new run would take the place of a suspended one.",
      { "on_yes", types.func "fun()" },
    },
    describe = {
      doc = "What one level of a definition's `bonus` gives, in the player's language.",
      returns = "string",
      { "kind", types.string },
      { "id", types.string },
    },
    toast = { doc = "Shows a short message in the corner.", { "text", types.text }, VALUES },
    sound = { doc = "Plays a sound.", { "sound", common.sound } },
    quit = { doc = "Closes the game." },
    words = {
      doc = "Text, or a key of `locale/`, in the player's language.",
      returns = "string",
      { "text", types.text },
      VALUES,
    },

    list = { doc = "The full ids of a kind of definition, in order.", returns = "string[]", KIND },
    get = {
      doc = "A copy of a definition, without functions: text in the player's language, ids in full, times in seconds.",
      returns = "table",
      KIND,
      ID,
    },
    is_unlocked = { doc = "Whether it is unlocked, found or earned.", returns = "boolean", KIND, ID },
    unlock = { doc = "Unlocks it for good, whatever its condition.", KIND, ID },
    set_flag = {
      doc = "Sets one of the story's flags in the profile, or with `false` unsets it.",
      { "name", talk.flag },
      { "value", talk.flag_value },
    },
    quest = {
      doc = "How far a quest has got: the id of its step while it is under way, and its outcome once it has ended.",
      returns = '{ step: string?, outcome: "done"|"partial"|"failed"|nil }',
      { "id", types.id "quest" },
    },
    spend_currency = {
      doc = "Takes currency from the profile, or returns false if there is too little.",
      returns = "boolean",
      { "amount", types.integer(0) },
    },
    gain_currency = { doc = "Adds currency to the profile.", { "amount", types.integer(0) } },
    upgrade_level = { doc = "How many levels have been bought.", returns = "integer", { "id", types.id "upgrade" } },
    buy_upgrade = { doc = "Buys the next level, if it can.", returns = "boolean", { "id", types.id "upgrade" } },

    start_run = {
      doc = "Starts a run, whatever is unlocked. It reads other choices, such as equipment, with `load_data`.",
      {
        "choice",
        record("RunChoice", {
          character = optional(types.id "character", "The game's unless given"),
          stage = optional(types.id "stage", "The game's unless given"),
        }),
        optional = true,
      },
    },
    resume_run = { doc = "Takes up the suspended run." },
    suspend_run = { doc = "Keeps the run for later, and goes to the title." },
    give_up = { doc = "Ends the run." },
    choose = { doc = "Takes one of the offer's cards.", CARD },
    banish = { doc = "Banishes one of the offer's cards.", CARD },
    reroll = { doc = "Deals the offer again." },
    skip = { doc = "Passes the offer by." },
  },
}

local button = record("Button", {
  id = required(types.string, "Stays the same from frame to frame"),
  text = optional(types.text, "Its label, or a key of `locale/`"),
  values = optional(types.table, "For the label's `{placeholders}`"),
  icon = optional(common.sprite, "Shown before the label"),
  press = optional(func "fun(): false?", "What it does; false plays the sound of a refusal"),
  adjust = optional(func "fun(step: integer)", "Makes it a row that left and right change, by -1 and 1"),
  value = optional(types.text, "Shown between the arrows of a row that has `adjust`"),
  disabled = optional(types.boolean, "Dims it, and refuses presses"),
  draw = optional(func "fun(canvas: Canvas, box: ButtonBox)", "Draws it, instead of the usual plate"),
  x = optional(PIXELS, "With `y`, its place; a button with none goes in the screen's scrolling list"),
  y = optional(PIXELS, "See `x`"),
  width = optional(SIZE, "Of a button that has a place", 160),
  height = optional(SIZE, "Of a button that has a place", 24),
}, function(fields, check)
  if (fields.x == nil) ~= (fields.y == nil) then types.fail(check, "needs both x and y, or neither") end
end)

return { class = class, buttons = types.list(button) }
