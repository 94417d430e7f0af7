-- Runs one file of tests and prints a TAP line for each: vesper-test main.lua BUILD_FOLDER TEST_FILE [NAME_PATTERN]
-- A test file is called with the toolkit `t` (toolkit.lua), and adds tests with `t.test(name, function)`.

local arguments, install = ...
local build, file, pattern = arguments[2], arguments[3], arguments[4]

local t = assert(loadfile "tests/lua/support/toolkit.lua")(build, install)
local tests = {}
function t.test(name, body) table.insert(tests, { name = name, body = body }) end
assert(loadfile(file))(t)

local status = 0
for _, test in ipairs(tests) do
  if test.name:find(pattern or "") then
    local has_passed, failure = xpcall(test.body, debug.traceback)
    t.clean_up()
    io.write(has_passed and "ok" or "not ok", " - ", file:match "([^/]*)%.lua$", ": ", test.name, "\n")
    if not has_passed then
      io.write((tostring(failure):gsub("[^\n]+", "# %0")), "\n")
      status = 1
    end
    io.flush()
  end
end
return status
