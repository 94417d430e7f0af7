-- A shell whose own scripts fail: vesper-test failing.lua USER_FOLDER

local arguments = ...
require("core.crashes").watch(arguments[2])
print "the last words"
error "a mistake of ours"
