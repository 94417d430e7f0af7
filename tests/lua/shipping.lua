-- What is handed to players: a standalone game, and the manual page.

local disk = require "native.disk"
local files = require "native.files"
local json = require "native.json"
local tables = require "core.tables"
local t = ...

local GAME = {
  ["pack.lua"] = t.manifest("tiny", ""),
  ["game.lua"] = [[return game { name = "Tiny", character = "first", stage = "calm", gem = "gem",
    experience = function() return 5 end, typical_level = { [0] = 1 }, reward = function() return 7 end }]],
  ["pickups/gem.lua"] = 'return pickup { name = "G", sprite = "icons/bread", on_collect = function() end }',
  ["characters/first.lua"] = 'return character { name = "1", sprite = "characters/rosie", weapon = "bell" }',
  ["weapons/bell.lua"] = [[return weapon { name = "B", icon = "icons/bread", stats = { cooldown = 1 },
    fire = function(w) run:sound("chime_" .. w.level) end }]],
  ["stages/calm.lua"] = 'return stage { name = "C", map = "everhollow_day", timeline = {} }',
}

local function names_in(archive)
  assert(files.mount(archive, "/shipped"))
  local names = files.list "/shipped"
  files.unmount(archive)
  return names
end

t.test("a standalone game starts with no flags, saves apart, and holds only what it uses", function()
  local shipped, home = t.folder(), t.folder()
  local packed = t.vesper(("pack %s --standalone -o %s/game.pak"):format(t.folder(GAME), shipped))
  assert(packed.status == 0, packed.log)
  t.equal(disk.list(shipped), { "game.pak" })

  local names = names_in(shipped .. "/game.pak")
  local function under(folder)
    return tables.map(tables.keys(names), function(name) return name:match("^" .. folder .. "/(.*)") end)
  end
  t.equal({ under "content/cursed_night", under "assets/music" }, { {}, {} })
  t.equal(under "assets/sounds", { "chime_1.ogg", "chime_2.ogg", "chime_3.ogg", "chime_4.ogg" })
  t.equal(under "assets/sprites/characters", { "rosie.json", "rosie.png" })

  local command = "cp %s/vesper %s/tiny && XDG_DATA_HOME=%s %s/tiny sim --for 0:02 --save --json --screenshot %s/a.png"
  local output, status = t.shell(command:format(t.build, shipped, home, shipped, home))
  local report = json.decode(output)
  t.equal({ status, report.packs, report.errors }, { 0, { "tiny" }, {} })
  t.equal(disk.info(home .. "/vesper-tiny/profiles/tiny.json"), "file")
end)

t.test("a game that only lends its assets does not count as loaded, so it is checked and packed as itself", function()
  local contents = {}
  for path, source in pairs(GAME) do
    contents["tiny/" .. path], contents["able/" .. path] = source, source
  end
  contents["able/pack.lua"] = t.manifest("able", ""):gsub("requires = {", 'borrows = { tiny = ">=1"')
  local library = t.library(t.folder(contents), "able")
  local lender = tables.find(library.mods, function(mod) return mod.name == "tiny" end)
  t.equal({ library.in_use.tiny ~= nil, library:pack_at(lender.path) }, { true })
end)

t.test("a pack that is no game is not built standalone", function()
  local output = t.folder() .. "/game.pak"
  local packed = t.vesper(("pack %s --standalone -o %s"):format(t.folder { ["pack.lua"] = t.manifest "mod" }, output))
  t.contains(packed.log, "has no game.lua")
  t.equal({ packed.status, disk.info(output) }, { 2 })
end)

t.test("the manual page has every command and option that --help lists", function()
  local page = t.vesper("manpage").output:gsub("\\%-", "-")
  local help = t.vesper("--help").output .. t.vesper("play --help").output
  for name in help:gmatch "\n  ([%l-]+)" do
    t.contains(page, "\n\\fB" .. name .. "\\fR")
  end
  t.contains(help, "\n  --invincible")
end)
