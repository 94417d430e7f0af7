-- The definitions of a stage and its timeline.

local common = require "core.schemas.common"
local tables = require "core.tables"
local types = require "core.types"

local optional, required, record = types.optional, types.required, types.record
local integer, func, id = types.integer, types.func, types.id
local amount = common.amount

local ramp = types.shorthand(amount, types.list(amount), function(value) return { value } end)

---@param entry table
---@param check Check
local function check_timeline_entry(entry, check)
  if (entry.at == nil) == (entry.from == nil) then return types.fail(check, "needs either `at` or `from`") end
  if entry.final and not entry.boss then return types.fail(check, "is `final`, so it needs a `boss`") end
  if entry.place and not entry.at then return types.fail(check, "has a `place`, which goes with `at`") end
  if entry.at then
    if entry.to or entry.per_second or entry.keep_alive then
      types.fail(check, "happens once, `at` a time; `to`, `per_second` and `keep_alive` go with `from`")
    elseif not (entry.spawn or entry.boss or entry.run or entry.bookmark or entry.place) then
      types.fail(check, "needs `spawn`, `boss`, `run`, `bookmark` or `place`")
    end
  elseif entry.boss or entry.run then
    types.fail(check, "lasts `from` a time; `boss` and `run` go with `at`")
  elseif not (entry.spawn and (entry.per_second or entry.keep_alive)) then
    types.fail(check, "needs `spawn`, and `per_second` or `keep_alive`")
  elseif entry.to and entry.to <= entry.from then
    types.fail(check, "must end after it begins")
  elseif #(entry.per_second or { 0 }) == 0 or #(entry.keep_alive or { 0 }) == 0 then
    types.fail(check, "has a ramp with no numbers")
  end
end

local entry_fields = tables.merged(common.group_fields, {
  at = optional(types.time, "When it happens, once"),
  from = optional(types.time, "When it begins, if it lasts"),
  to = optional(types.time, "When it ends; never unless given"),
  spawn = optional(common.mix, "An enemy, or a mix by weight"),
  per_second = optional(ramp, "Spawns a second, or a ramp such as `{ 1, 4 }`"),
  keep_alive = optional(ramp, "Tops these kinds up to a number, or to a ramp"),
  boss = optional(id "boss", "Arrives after its warning"),
  health_factor = optional(amount, "Multiplies the health of what it spawns, and of its boss", 1),
  final = optional(types.boolean, "Killing this boss wins the run"),
  run = optional(func "fun(run: Run)", "A script, which may wait"),
  bookmark = optional(types.string, "A name for `--at`"),
  place = optional(types.string, "The name of the map's object at which a run begins if `--at` is this late"),
})

local timeline_entry = record("TimelineEntry", entry_fields, check_timeline_entry)

local side_view = record("SideView", {
  jump = required(id "action", "The id of the `action` that jumps"),
  gravity = optional(types.number(1, 10000), "Added to a fall's speed each second", 800),
  width = optional(types.number(2, 128), "Of the player's body against walls", 10),
  height = optional(types.number(2, 128), "Of the player's body against walls", 20),
  grace_seconds = optional(types.number(0, 1), "After leaving a ledge, in which a jump still works", 0.1),
  buffer_seconds = optional(types.number(0, 1), "Before landing, in which a press of jump is kept", 0.12),
})

---@type table<string, KindSchema>
local kinds = {}

kinds.stage = {
  folder = "stages",
  doc = "A map and what happens on it.",
  fields = {
    name = common.name,
    text = common.text,
    order = common.order,
    map = required(types.asset "map", "A Tiled map"),
    music = optional(common.music, "The game's unless given"),
    ambient = optional(types.color, "The light where there is no lamp", 0xFFC4C0E0),
    difficulty = optional(integer(1, 5), "Shown when choosing", 1),
    pin = optional(types.point, "Its place on the game's village map, in screen pixels"),
    side_view = optional(side_view, "Makes it a stage that is [seen from the side](side-view.md), with gravity"),
    typical_level = optional(common.curve, "Instead of the game's", {}),
    timeline = required(types.list(timeline_entry), "Its waves and bosses"),
    enemy_health = optional(common.curve, "A multiplier by time, in straight lines that go on past the last", {}),
    enemy_damage = optional(common.curve, "A multiplier of their damage by time, as `enemy_health` is", {}),
    setup = optional(func "fun(run: Run)", "Places things, once, when the stage begins"),
    loop = optional(func "fun(run: Run)", "Runs again and again: weather, for example"),
    unlock = common.unlock,
    hidden = optional(types.boolean, "It is not shown until it is unlocked"),
    peaceful = optional(
      types.boolean,
      "The player has no weapon, and no time or win counts; the balance lab leaves it out"
    ),
  },
}

return kinds
