-- What fuzz targets are written with. A target is called with this kit, and returns `seeds()`, a list of inputs, and
-- `try(input)`, which raises if the game has done wrong.

local Library = require "core.library"
local disk = require "native.disk"
local errors = require "core.errors"
local files = require "native.files"
local problems = require "core.problems"
local tables = require "core.tables"

local install, scratch = ...
local kit = { install = install, scratch = scratch }

function kit.target(name) return assert(loadfile(("tests/fuzz/targets/%s.lua"):format(name)))(kit) end

function kit.write(path, data)
  assert(disk.make_folders(path:match "^(.*)/"))
  local file <close> = assert(io.open(path, "wb"))
  assert(file:write(data))
end

---The scratch folder, as a folder of the file tree.
function kit.mounted()
  local point = "/fuzz/" .. files.checksum(scratch)
  assert(files.mount(scratch, point))
  return point
end

---The paths, from the top of the project, of its files that match.
function kit.paths(folder, pattern)
  local found = {}
  for _, name in ipairs(disk.list(folder)) do
    local path = folder .. "/" .. name
    tables.append(found, disk.info(path) == "folder" and kit.paths(path, pattern) or { path:find(pattern) and path })
  end
  return found
end

function kit.read(path) return (assert(disk.read(path))) end

---A choice that depends on nothing but the input, so that a finding can be tried again.
function kit.pick(data, list) return list[tonumber(files.checksum(data):sub(-6), 16) % #list + 1] end

local libraries = {}

---A shipped game, loaded once. It is the first unless another is named.
function kit.library(game_id)
  local key = game_id or ""
  if not libraries[key] then
    libraries[key] = Library.new { install = install, game_id = game_id }
    libraries[key]:refresh()
  end
  return libraries[key]
end

---A message is for people: one clean line, which does not point into Vesper's own scripts.
function kit.expect_clear(found)
  for _, problem in ipairs(found) do
    local line = problems.format(problem)
    assert(utf8.len(line) and not line:find "%c" and problem.message ~= "", "a message is unreadable: " .. line)
    assert(not line:find "scripts/%S+%.lua:%d", "a raw error is shown: " .. line)
  end
end

function kit.expect_none(found) assert(not found[1], found[1] and problems.format(found[1])) end

function kit.try(target, data)
  errors.all = {}
  target.try(data)
  kit.expect_clear(errors.all)
end

return kit
