-- A pack.lua: it is run and checked, put in order with the shipped packs, and its version is compared with theirs.

local manifests = require "core.manifests"
local requirements = require "core.requirements"
local tables = require "core.tables"
local versions = require "core.versions"

local kit = ...
local target = {}

local EVERY_FIELD = [==[
--[[ A comment ]] local name = { en = "Every field", ["ko"] = '모든 항목' }
return pack {
  id = "every", version = "1.2.3", api = 1, name = name, text = [=[Words]=];
  requires = { cursed_night = ">=1.0, <2" }, optional = { joseon = "*" }, conflicts = { ember = "=1" },
}]==]

local shipped = tables.map(kit.library().packs, function(pack) return pack.manifest end)

function target.seeds()
  local paths = tables.map({ "content", "scripts", "tests" }, function(top) return kit.paths(top, "/pack%.lua$") end)
  return tables.append(tables.map(tables.joined(table.unpack(paths)), kit.read), { EVERY_FIELD })
end

function target.try(data)
  local manifest, found = manifests.read("mod/pack.lua", data)
  if not manifest then
    assert(found[1] and found[1].file == "mod/pack.lua", "a manifest is refused without a word about it")
    return kit.expect_clear(found)
  end

  local others = tables.filter(shipped, function(other) return other.id ~= manifest.id end)
  local order, _, unmet = requirements.order(tables.append(others, { manifest }))
  assert(tables.index_of(order, manifest.id) or unmet[1], "a pack is left out without a word")
  kit.expect_clear(unmet)
  assert(versions.compare(manifest.version, "1.0") == -versions.compare("1.0", manifest.version))
end

return target
