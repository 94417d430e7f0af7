local disk = require "native.disk"
local json = require "native.json"
local problems = require "core.problems"
local tables = require "core.tables"
local t = ...

local EMBER = "tests/packs/ember"
local FAN = "weapons/ember_fan.lua"
local FIGHT = "sim --json --invincible --stage ember:belfry --give ember_fan:4 --for 0:30 --mods "

---The sample's files, by path.
local function ember_files()
  local contents = {}
  for path in t.shell(("cd %s && find . -type f"):format(EMBER)):gmatch "%./([^\n]+)" do
    contents[path] = disk.read(EMBER .. "/" .. path)
  end
  return contents
end

local function renamed(contents, rename)
  local result = {}
  for path, text in pairs(contents) do
    result[rename(path)] = text
  end
  return result
end

local function under(folder, contents)
  return renamed(contents, function(path) return folder .. "/" .. path end)
end

local function crc32(text)
  local crc = 0xFFFFFFFF
  for index = 1, #text do
    crc = crc ~ text:byte(index)
    for _ = 1, 8 do
      crc = crc >> 1 ~ (0xEDB88320 & -(crc & 1))
    end
  end
  return crc ~ 0xFFFFFFFF
end

---A zip as other tools write them. `quirks` may give `flags`, a `local_version`, and a path whose checksum is `wrong`.
local function zip(contents, quirks)
  quirks = quirks or {}
  local body, directory, count = "", "", 0
  for name, text in pairs(contents) do
    local crc = crc32(text) ~ (name == quirks.wrong and 1 or 0)
    local shared = string.pack("<I2I2I2I2I4I4I4I2I2", quirks.flags or 0, 0, 0, 33, crc, #text, #text, #name, 0)
    directory = directory .. "PK\1\2\20\0\20\0" .. shared .. string.pack("<I2I2I2I4I4", 0, 0, 0, 0, #body) .. name
    body = body .. "PK\3\4" .. string.pack("<I2", quirks.local_version or 20) .. shared .. name .. text
    count = count + 1
  end
  return body .. directory .. "PK\5\6" .. string.pack("<I2I2I2I2I4I4I2", 0, 0, count, count, #directory, #body, 0)
end

---The mods that load from a folder of these files, the problems as one text, and the library.
local function load(contents)
  local library = t.library(t.folder(contents))
  local ids = library.registry:whole_scope()
  t.clean_up()
  return { table.unpack(ids, 3) }, table.concat(tables.map(library.problems, problems.format), "\n"), library
end

local function loads(contents, expected)
  local ids, complaints, library = load(contents)
  t.equal({ ids, complaints }, { expected or { "ember" }, "" })
  return library
end

local function manifest(id, fields)
  return ('return pack { id = "%s", api = 1, name = "P", version = "1.0.0", %s }'):format(id, fields or "")
end

t.test("the sample plays the same as a folder and packed, and its weapon deals damage", function()
  local mods = t.folder()
  t.equal(t.vesper(("pack %s -o %s/ember.pak"):format(EMBER, mods)).status, 0)
  local loose, packed = t.vesper(FIGHT .. t.folder(under("ember", ember_files()))), t.vesper(FIGHT .. mods)
  t.equal({ loose.status, loose.report.packs }, { 0, { "cursed_night", "ember" } })
  assert(loose.report.damage["ember:ember_fan"] > 0)
  t.equal({ packed.status, packed.report.hash }, { 0, loose.report.hash })
end)

t.test("the sample's stage can be won", function()
  local report = t.vesper("sim --json --invincible --stage belfry --at warden --mods " .. EMBER).report
  t.equal({ report.outcome, report.bosses_killed, report.errors }, { "won", { "ember:bell_warden" }, {} })
end)

t.test("the sample's patch applies", function()
  local function damage(library) return library.registry:get("weapon", "cursed_night:scissors").stats.damage end
  t.equal(damage(loads(under("ember", ember_files()))), damage(loads({}, {})) + 2)
end)

t.test("zips with a wrapping folder, backslashes, Explorer's versions or Finder's leftovers load", function()
  local contents = ember_files()
  loads { ["a.zip"] = zip(under("Ember-main", contents)) }
  loads { ["a.ZIP"] = zip(renamed(contents, function(path) return (path:gsub("/", "\\")) end)) }
  loads { ["a.pak"] = zip(contents, { local_version = 10 }) }
  local from_finder =
    tables.merged(under("ember", contents), { ["__MACOSX/ember/._pack.lua"] = "\0", [".DS_Store"] = "" })
  loads { ["a.zip"] = zip(from_finder) }
  loads(from_finder)
end)

t.test("names in another letter case load, loose and packed, and two that differ only by case do not", function()
  local shouting = renamed(ember_files(), string.upper)
  for _, contents in ipairs { under("Ember", shouting), { ["a.zip"] = zip(shouting) } } do
    assert(loads(contents).registry:get("weapon", "ember:ember_fan"))
  end
  local twins = tables.merged(ember_files(), { ["weapons/Ember_Fan.lua"] = "" })
  for _, contents in ipairs { under("ember", twins), { ["a.zip"] = zip(twins) } } do
    t.contains(select(2, load(contents)), "differs from weapons/Ember_Fan.lua only by letter case")
  end
end)

t.test("a damaged, locked or foreign archive is skipped with its cause, and the rest loads", function()
  local contents = ember_files()
  local cases = {
    { "cut.zip", zip(contents):sub(1, 900), "cut.zip: " },
    { "empty.pak", "", "empty.pak: " },
    { "wrong.zip", zip(contents, { wrong = FAN }), "damaged" },
    { "locked.zip", zip(contents, { flags = 1 }), "password" },
    { "other.rar", "Rar!\26\7\0", "other.rar: is not a zip archive" },
    { "bare.zip", zip { ["readme.txt"] = "" }, "bare.zip: has no pack.lua" },
  }
  for _, case in ipairs(cases) do
    local ids, complaints = load { [case[1]] = case[2], ["good/pack.lua"] = manifest "good" }
    t.equal(ids, { "good" }, case[1])
    t.contains(complaints, case[1])
    t.contains(complaints, case[3])
  end
end)

t.test("of one pack found twice the newer is used, then the folder, and the player is told", function()
  local function notes(archived)
    return loads({ ["a.zip"] = zip { ["pack.lua"] = archived }, ["b/pack.lua"] = manifest "twin" }, { "twin" }).notes
  end
  t.equal(notes(manifest "twin"), { "twin is there twice: using b, not a.zip" })
  t.equal(notes(manifest("twin", 'version = "1.10"')), { "twin is there twice: using a.zip, not b" })
end)

t.test("a missing or too old requirement, or a cycle, switches a pack off and names both", function()
  local ids, complaints = load {
    ["a/pack.lua"] = manifest("a", 'requires = { gone = "*" }'),
    ["b/pack.lua"] = manifest("b", 'requires = { fine = ">=1.2" }'),
    ["c/pack.lua"] = manifest("c", 'requires = { d = "*" }'),
    ["d/pack.lua"] = manifest("d", 'requires = { c = "*" }'),
    ["e/pack.lua"] = manifest("e", 'optional = { fine = ">=2" }'),
    ["fine/pack.lua"] = manifest "fine",
  }
  t.equal(ids, { "fine" })
  t.contains(complaints, "a needs the pack gone")
  t.contains(complaints, "b needs fine >=1.2, but this is version 1.0.0")
  t.contains(complaints, "d needs the pack c, which needs it in turn")
  t.contains(complaints, "c needs the pack d")
  t.contains(complaints, "e needs fine >=2")
end)

t.test("packs that only optionally need each other both load, each after what it requires", function()
  local a = manifest("a", 'optional = { b = "*" }')
  loads({ ["a/pack.lua"] = a, ["b/pack.lua"] = manifest("b", 'optional = { a = "*" }') }, { "b", "a" })
  loads({ ["a/pack.lua"] = a, ["b/pack.lua"] = manifest("b", 'requires = { a = "*" }') }, { "a", "b" })
end)

t.test("a patch of an optional pack applies when it is there, and lies idle when it is not", function()
  local contents = {
    ["a/pack.lua"] = manifest("a", 'optional = { ember = "*" }'),
    ["a/patches/p.lua"] = 'return patch("weapon", "ember:ember_fan", function(fan) fan.stats.damage = 77 end)',
  }
  loads(contents, { "a" })
  local library = loads(tables.merged(contents, under("ember", ember_files())), { "ember", "a" })
  t.equal(library.registry:get("weapon", "ember:ember_fan").stats.damage, 77)
end)

t.test("progress in a pack that is removed is kept, and returns with it", function()
  local mods = t.folder {
    ["rich/pack.lua"] = t.manifest "rich",
    ["rich/upgrades/gift.lua"] = [[return upgrade { name = "G", icon = "icons/bread", costs = { 1, 1 },
      equip = function(_, level) print("gift", level) end }]],
  }
  local user = t.folder()
  local command, path = "sim --save --for 0:01 --user-dir " .. user, user .. "/profiles/cursed_night.json"
  t.vesper(command)
  local profile = json.decode(disk.read(path))
  profile.upgrades["rich:gift"] = { level = 2, paid = 2 }
  assert(disk.write(path, json.encode(profile)))

  t.equal(t.vesper(command).status, 0)
  t.equal(t.vesper(command .. " --mods " .. mods).log, "gift\t2\n")
end)

local function mistake(path, right, wrong, expected)
  t.test("a mistake is placed and explained: " .. expected, function()
    local contents = ember_files()
    local first, last = assert(contents[path]:find(right, 1, true))
    contents[path] = contents[path]:sub(1, first - 1) .. wrong .. contents[path]:sub(last + 1)
    local ids, complaints = load(under("ember", contents))
    t.equal(ids, {})
    t.contains(complaints, "ember/" .. path .. expected)
  end)
end

local BELFRY, WARDEN, PATCH = "stages/belfry.lua", "bosses/bell_warden.lua", "patches/sharper_scissors.lua"

mistake(FAN, "cooldown = 1.2", "cooldwn = 1.2", ":5: stats.cooldwn is not a stat (did you mean cooldown?)")
mistake(FAN, "damage = 4", 'damage = "4"', ':8: levels[3].damage must be a number, not "4"')
mistake(FAN, "fire =", "fier =", ":13: fier is not a known field (did you mean fire?)")
mistake(FAN, '"ember",', '"embr",', ':4: icon names the sprite "embr", which does not exist (did you mean ember?)')
mistake(FAN, "[3] =", "[5] =", ":1: levels lacks [3]")
mistake(FAN, "return weapon", "return wepon", ":1: wepon is not defined (did you mean weapon?)")
mistake(FAN, "return weapon", "return", ":1: a file here must end with `return weapon { ... }`")
mistake(BELFRY, '"shadow_cat", count', '"shadowcat", count', ':7: timeline[3].spawn names "shadowcat", which is not')
mistake(BELFRY, 'to = "2:00"', 'to = "0:01"', ":5: timeline[1] must end after it begins")
mistake(BELFRY, 'boss = "bell_warden", ', "", ":17: timeline[5] is `final`, so it needs a `boss`")
mistake(WARDEN, '"cracked"', '"tolling"', ":12: has two phases with the id tolling")
mistake(PATCH, ":scissors", ":scisors", ":1: there is no weapon cursed_night:scisors to patch (did you mean")
mistake(PATCH, "stats.damage =", "stats.damge =", ":2: stats.damge is not a stat")
mistake("pack.lua", "api = 1", "api = 9", ":4: this pack needs API 9")
mistake("pack.lua", '">=1.0"', '"latest"', ":6: requires.cursed_night must be a range")

t.test("a file in a misspelt folder is told where it belongs", function()
  local _, complaints = load { ["a/pack.lua"] = manifest "a", ["a/weapon/w.lua"] = "" }
  t.equal(complaints, "a/weapon/w.lua: is not in a folder that Vesper reads (did you mean weapons?)")
end)

t.test("a broken pack is left out with those that need it, and the game plays on", function()
  local mods = t.folder {
    ["broken/pack.lua"] = t.manifest "broken",
    ["broken/lib/oops.lua"] = "\nerror 'oops'",
    ["needy/pack.lua"] = t.manifest("needy", 'broken = "*"'),
    ["sound/pack.lua"] = t.manifest "sound",
  }
  local run = t.vesper("sim --json --for 0:02 --mods " .. mods)
  t.equal({ run.status, run.report.ticks, run.report.packs }, { 1, 120, { "cursed_night", "sound" } })
  t.equal(run.report.errors[1], { pack = "broken", file = "broken/lib/oops.lua", line = 2, message = "oops" })
  t.contains(run.log, "needy needs the pack broken")
end)

t.test("a map or sprite that cannot be read is named: the run goes on, and pack refuses", function()
  local contents =
    tables.merged(ember_files(), { ["assets/sprites/ember.png"] = "GIF89a", ["assets/maps/m.tmj"] = "{" })
  contents[BELFRY] = contents[BELFRY]:gsub("cursed_night:town_square", "m")
  local folder = t.folder(contents)
  local run = t.vesper(FIGHT .. folder)
  t.equal({ run.status, run.report.ticks }, { 1, 1800 })
  t.contains(run.log, "ember/assets/maps/m.tmj: ")

  local packing = t.vesper(("pack %s -o %s/ember.pak"):format(folder, t.folder()))
  t.equal(packing.status, 1)
  t.contains(packing.log, "ember/assets/maps/m.tmj: ")
  t.contains(packing.log, "ember/assets/sprites/ember.png: ")
end)
