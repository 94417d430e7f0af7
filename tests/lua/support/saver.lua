-- Saves a profile over and over, one richer each time, and prints each amount once it is saved.
-- It is there to be killed.
local SaveFile = require "core.saves"
local log = require "native.log"
local profile = require "rules.profile"

local file = SaveFile.new(profile.FORMAT, (...)[2])
local data = file:load() or profile.new()
for _ = 1, 10000 do
  data.currency = data.currency + 1
  assert(file:save(data))
  log.output(tostring(data.currency))
end
return 0
