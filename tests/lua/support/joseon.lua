-- Scenarios in The Hon: Joseon. They take the options of `t.scenario`, and are on the same empty field.

local tables = require "core.tables"
local t = ...

local joseon = { MIDDLE = 1024 }

local STURDY = [[return character {
  name = "Tester", sprite = "characters/rosie", weapon = "nothing", stats = { max_health = 10000, move_speed = 60 } }]]

function joseon.full(id) return "joseon:" .. id end

---The player has 10,000 health. The gauge, the souls and the spirits are left out unless `with_systems` is set.
function joseon.scenario(options)
  options = options or {}
  local files = { ["pack.lua"] = t.manifest("test", 'joseon = ">=1.0"'), ["characters/tester.lua"] = STURDY }
  for name in t.shell("ls content/joseon/handlers 2>/dev/null"):gmatch "([%w_]+)%.lua" do
    local removal = ('return remove("handler", "joseon:%s")'):format(name)
    files["patches/no_" .. name .. ".lua"] = not options.with_systems and removal or nil
  end
  local setup = tables.merged({ game = "joseon" }, options.setup)
  return t.scenario(tables.merged(options, { setup = setup, files = tables.merged(files, options.files) }))
end

return joseon
