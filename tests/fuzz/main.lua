-- Seeds a target's corpus, and gives it the inputs that harness.c gets. A Lua error leaves the process sound, so each
-- different one is reported once and the search goes on.

local files = require "native.files"
local fuzz = require "native.fuzz"

local install = ...
local folder = os.getenv "VESPER_FUZZ_FOLDER"
local kit = assert(loadfile "tests/fuzz/kit.lua")(install, os.getenv "VESPER_FUZZ_SCRATCH")
local target = kit.target(os.getenv "VESPER_FUZZ_TARGET")

for _, seed in ipairs(target.seeds()) do
  kit.write(("%s/corpus/seed-%s"):format(folder, files.checksum(seed)), seed)
end

local is_known = {}

function fuzz.try(data)
  fuzz.follow(true)
  local is_good, failure = xpcall(kit.try, debug.traceback, target, data)
  fuzz.follow(false)
  if is_good then return end

  local headline = tostring(failure):match "[^\n]*"
  local place = headline:match ".*%f[%w](scripts/%S+%.lua:%d+)" or headline:match "%S*"
  if is_known[place] then return end
  is_known[place] = true
  local path = ("%s/findings/lua-%s"):format(folder, files.checksum(place))
  kit.write(path, data)
  io.write("FINDING: ", headline, "\n", path, "\n", tostring(failure), "\n")
  io.flush()
end
