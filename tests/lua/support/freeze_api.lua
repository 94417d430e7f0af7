-- Writes the list of today's API, for a release to freeze: vesper-test freeze_api.lua FILE

local disk = require "native.disk"

local arguments, install = ...
local t = assert(loadfile "tests/lua/support/toolkit.lua")(nil, install)
local lines = dofile "tests/lua/support/api_lines.lua"(t.library(t.folder()).registry)
t.clean_up()
assert(disk.write(arguments[2], table.concat(lines, "\n") .. "\n"))
return 0
