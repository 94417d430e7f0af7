local data = require "core.schemas.data"
local disk = require "native.disk"
local tables = require "core.tables"
local types = require "core.types"
local t = ...

t.test("the committed manual and annotations are current", function()
  local folder = t.folder()
  t.equal(t.vesper(("reference %s/api.md %s/api.lua"):format(folder, folder)).status, 0)
  assert(disk.read(folder .. "/api.md") == disk.read "docs/api.md", "docs/api.md is old: run `make reference`")
  assert(disk.read(folder .. "/api.lua") == disk.read "scripts/types/api.lua", "api.lua is old: run `make reference`")
end)

t.test("every link in the manual leads to one of its headings", function()
  local manual, headings, links = disk.read "docs/api.md", {}, 0
  for heading in manual:gmatch "\n#+ ([^\n]+)" do
    headings[heading:lower():gsub(" ", "-")] = true
  end
  for anchor in manual:gmatch "%]%(#([^)]*)%)" do
    assert(headings[anchor], anchor)
    links = links + 1
  end
  assert(links > 0)
end)

t.test("a run's result has exactly the fields that the manual gives it", function()
  local passive = 'return passive { name = "P", icon = "icons/bread" }'
  local scenario = t.scenario { files = { ["passives/p.lua"] = passive }, give = { ["test:p"] = 1 } }
  local result = scenario:play(1):ask "result"
  local _, faults = types.check(data.Result, types.public_part(data.Result, result), { scope = {} })
  t.equal(faults, {})
  assert(result.hash and result.weapons[1].cooldown, "the rules' own result should hold more than packs are shown")
end)

t.test("a spot has exactly the fields that the manual gives it", function()
  local map = [[{ "orientation": "orthogonal", "width": 64, "height": 64, "tilewidth": 16, "tileheight": 16,
    "layers": [ { "type": "objectgroup", "objects": [ { "type": "well", "x": 40, "y": 50 } ] } ] }]]
  local script = "for key in pairs(run:spots('well')[1]) do note(key) end"
  t.equal(
    t.scenario({ files = { ["assets/maps/open.tmj"] = map }, script = script }).notes,
    tables.keys(data.Spot.fields)
  )
end)
