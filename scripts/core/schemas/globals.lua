-- The globals that Vesper adds to a pack's Lua, besides the one for each kind of definition.

local common = require "core.schemas.common"
local types = require "core.types"

---@type Type
local PLAIN = { lua = "any", check = function(value) return value end }

---@type table<string, MethodSchema>
return {
  wait = {
    doc = "Pauses the running task. The part of a tick is carried to its next wait. With no time it waits one tick.",
    { "seconds", common.seconds, optional = true },
  },
  fan = {
    doc = "Spreads angles: `for angle in fan(90, 3, 10)` gives 80, 90 and 100. With no gap they go all round.",
    returns = "fun(): number, integer",
    { "middle", common.any_number },
    { "count", common.amount },
    { "gap", common.any_number, optional = true },
  },
  ahead = {
    doc = "The point at a distance in a direction from any place.",
    returns = "Point",
    { "place", types.point },
    { "angle", common.any_number },
    { "distance", common.any_number },
  },
  turn_between = {
    doc = "The shorter turn from one angle to another, from -180 to 180.",
    returns = "number",
    { "from", common.any_number },
    { "to", common.any_number },
  },
  merged = {
    doc = "A new table with the fields of two; the second's win.",
    returns = "table",
    { "first", types.table },
    { "second", types.table },
  },
  count_of = { doc = "How many keys a table has.", returns = "integer", { "items", types.table } },
  sum_of = { doc = "The sum of a table's values.", returns = "number", { "numbers", types.table } },
  remove = {
    doc = "What a file in `patches/` returns to take a definition out of the game. It no longer spawns or is offered.",
    returns = "table",
    { "kind", types.string },
    { "id", types.string },
  },
  get_setting = {
    doc = "The value of one of this pack's settings. A run keeps the values that it began with.",
    returns = "any",
    { "id", types.string },
  },
  load_data = { doc = "A copy of what this pack has saved under a key.", returns = "any", { "key", types.string } },
  save_data = {
    doc = "Keeps plain data in the profile; nil deletes it. What a run saves is kept when the run is paid for.",
    { "key", types.string },
    { "value", PLAIN },
  },
  publish = {
    doc = "Hands plain data from the run to this pack's HUD elements, as `view.published[key]`.",
    { "key", types.string },
    { "value", PLAIN },
  },
  patch = {
    doc = "What a file in `patches/` returns. The function changes a definition's fields, as they were written.",
    returns = "table",
    { "kind", types.string },
    { "id", types.string },
    { "change", types.func "fun(definition: table)" },
  },
}
