-- The globals that Vesper adds to a pack's Lua, besides the one for each kind of definition.

local common = require "core.schemas.common"
local types = require "core.types"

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
  patch = {
    doc = "What a file in `patches/` returns. The function changes a definition's fields, as they were written.",
    returns = "table",
    { "kind", types.string },
    { "id", types.string },
    { "change", types.func "fun(definition: table)" },
  },
}
