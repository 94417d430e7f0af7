-- A zip in the folder of mods: it is mounted, listed and read as a pack, and then each of its files is read.

local disk = require "native.disk"
local files = require "native.files"
local pack_files = require "core.pack_files"

local kit = ...
local archives = {}

local PATH, POINT = kit.scratch .. "/mod.zip", "/fuzzed"
local ZIP_OPTIONS = { "-0", "-9", "-fz", "-P secret", "-Z bzip2", "-D -X -k" }

function archives.seeds()
  local seeds = {}
  for _, folder in ipairs { "scripts/template", "tests/packs/ember" } do
    assert(disk.zip(folder, PATH))
    table.insert(seeds, kit.read(PATH))
  end
  for _, options in ipairs(ZIP_OPTIONS) do
    os.remove(PATH)
    assert(os.execute(("cd scripts && zip -qr %s %s template"):format(options, PATH)))
    table.insert(seeds, kit.read(PATH))
  end
  return seeds
end

function archives.try(data)
  kit.write(PATH, data)
  local is_mounted, reason = files.mount(PATH, POINT)
  if not is_mounted then return assert(reason:find(PATH, 1, true), "the reason does not name the archive") end

  kit.expect_clear(pack_files.read(POINT, "mod.zip").problems)
  for path in pairs(files.list(POINT)) do
    assert(not ("/" .. path):find "/[./]" and not path:find "\\", "a name leads out of the archive")
    local contents, why_not = files.read(POINT .. "/" .. path)
    assert(contents or why_not ~= "", "a file is unreadable for no reason")
  end
  files.unmount(PATH)
end

return archives
