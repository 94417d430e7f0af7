-- `vesper new`, `check`, `pack` and `locale`, through the real program.

local disk = require "native.disk"
local tables = require "core.tables"
local t = ...

local function messages_of(run)
  return tables.map(run.report.errors, function(problem) return ("%s:%d"):format(problem.file, problem.line) end)
end

t.test("new writes a pack that checks, plays and packs to the same bytes, with the game installed elsewhere", function()
  local folder = t.folder()
  t.shell(
    ("mkdir -p %s/bin %s/share/vesper && cp %s/vesper %s/bin && cp %s/game.pak %s/share/vesper"):format(
      folder,
      folder,
      t.build,
      folder,
      t.build,
      folder
    )
  )
  local function installed(arguments)
    return t.shell(("cd %s && XDG_DATA_HOME=%s bin/vesper %s 2>&1"):format(folder, folder, arguments))
  end

  t.contains(installed "new 'My Pack!'", "wrote the pack my_pack")
  t.equal({ installed "check 'My Pack!'" }, { "my_pack: no problems after 1 trial run\n", 0 })
  t.contains(disk.read(folder .. "/My Pack!/.vesper/api.lua"), "function Weapon:shoot")
  installed "pack 'My Pack!' -o mods/a.pak"
  t.shell(("touch -d yesterday '%s/My Pack!/pack.lua'"):format(folder))
  installed "pack 'My Pack!' -o b.pak"
  assert(disk.read(folder .. "/mods/a.pak") == disk.read(folder .. "/b.pak"))
  t.equal(select(2, installed "check b.pak"), 0)
  assert(installed("sim --mods mods --give spark --for 0:20"):find "my_pack:spark +[1-9]")
  t.equal(select(2, installed "new 'My Pack!'"), 2)
end)

t.test("check reports every mistake in the files at once, each with its file and line", function()
  local folder = t.folder {
    ["pack.lua"] = t.manifest "p",
    ["weapons/a.lua"] = "return weapon {\n  name = 'A', icon = 'icons/bread',\n  stats = { cooldwn = 1 },\n  \z
      fire = 3,\n}",
    ["weapons/b.lua"] = "return weapon {\n  name = = }",
    ["stages/s.lua"] = "return stage { name = 'S', map = 'town_square', timeline = {\n{ at = '2.30', spawn = \z
      'nobody' } } }",
  }
  local run = t.vesper("check --json " .. folder)
  t.equal(
    { run.status, messages_of(run) },
    { 1, { "p/stages/s.lua:2", "p/stages/s.lua:2", "p/weapons/a.lua:4", "p/weapons/a.lua:3", "p/weapons/b.lua:2" } }
  )
  t.contains(run.log, "p/weapons/a.lua:3: stats.cooldwn is not a stat (did you mean cooldown?)")
end)

t.test(
  "check plays each weapon, boss phase, timeline, enemy, pickup, handler, HUD element and screen; pack then refuses",
  function()
    local broken = {
      ["bosses/b.lua"] = [[return boss { name = "B", sprite = "icons/bread", health = 1e6, phases = {
      { id = "calm", until_health = 0.1 }, { id = "last", loop = function(boss) wait(5) boss:dance() end } } }]],
      ["enemies/e.lua"] = "return enemy { name = 'E', sprite = 'icons/bread', health = 1e5,\non_death = \z
        function() error 'dead' end }",
      ["handlers/h.lua"] = "return handler {\non_level_up = function(event) return event.level .. {} end }",
      ["pickups/k.lua"] = "return pickup { name = 'K', sprite = 'icons/bread',\non_collect = function(player) \z
        player:heal 'much' end }",
      ["stages/s.lua"] = "return stage { name = 'S', map = 'town_square', timeline = {\n{ at = '17:00', run = \z
        function() wait(3) error 'late' end } } }",
      ["ui/hud/h.lua"] = "return hud {\ndraw = function(canvas) canvas:text {} end }",
      ["ui/screens/s.lua"] = "return screen { name = 'S',\ndraw = function(canvas) canvas:circle() end }",
      ["weapons/w.lua"] = "return weapon { name = 'W', icon = 'icons/bread', levels = { [2] = {} },\nfire = \z
        function(w) assert(w.level < 2) end }",
    }
    local folder = t.folder(tables.merged(broken, { ["pack.lua"] = t.manifest "p" }))
    local found = messages_of(t.vesper("check --json " .. folder))
    table.sort(found)
    t.equal(found, tables.map(tables.keys(broken), function(path) return "p/" .. path .. ":2" end))

    assert(t.shell(("cd %s && rm -r bosses enemies handlers stages ui weapons"):format(folder)))
    t.equal({ t.vesper(("pack %s -o %s/p.pak"):format(folder, folder)).status, disk.info(folder .. "/p.pak") }, { 1 })
  end
)

t.test("check reports missing glyphs, stray placeholders, unplayable sounds and overrides of the wrong size", function()
  local run = t.vesper("check " .. t.folder {
    ["pack.lua"] = t.manifest "p",
    ["locale/th.lua"] = 'return {\n["title.start"] = "เริ่ม",\n["hud.level"] = "{levle}",\n\z
      ["language.plural"] = "thai",\n["clue.p:c.nmae"] = "" }',
    ["clues/c.lua"] = "return clue { name = 'C',\ntext = 'Done ✓' }",
    ["assets/sounds/s.ogg"] = "ID3 an MP3 under another name",
    ["assets/overrides/sprites/characters/rosie.png"] = disk.read "assets/sprites/icons/bread.png",
    ["assets/overrides/sprites/characters/rosy.png"] = disk.read "assets/sprites/icons/bread.png",
  })
  for _, part in ipairs {
    "p/locale/th.lua:2: the font has no",
    "p/locale/th.lua:3: hud.level has {levle}",
    "p/locale/th.lua:4: language.plural must be one of",
    "p/locale/th.lua:5: clue.p:c.nmae is the key of no text (did you mean clue.p:c.name?)",
    "p/clues/c.lua:2: the font has no ✓ (U+2713)",
    "p/assets/sounds/s.ogg: is neither Ogg Vorbis nor WAV",
    "rosie.png: is 32x32 pixels, and what it replaces is",
    "rosy.png: replaces nothing",
  } do
    t.contains(run.log, part)
  end
end)

t.test("locale exports every string under a stable key, and its file is a translation as it stands", function()
  local mods = t.folder { ["fr/pack.lua"] = t.manifest "fr" }
  t.equal(t.vesper(("locale fr --mods tests/packs -o %s/fr/locale/fr.lua"):format(mods)).status, 0)
  local strings = assert(loadfile(mods .. "/fr/locale/fr.lua"))()
  t.equal(
    { strings["weapon.ember:ember_fan.name"], strings["pack.ember.name"], strings["hud.level"] },
    { "Ember Fan", "Ember Pack", "Lv {level}" }
  )
  t.contains(strings["altar.refund_question"].other, "{count}")
  t.equal(
    { t.vesper(("check %s/fr"):format(mods)).status, t.vesper("sim --for 0:01 --lang fr --mods " .. mods).status },
    { 0, 0 }
  )
  t.contains(t.vesper("locale ko").output, '  -- "Start"\n  ["title.start"] = "시작",')
end)

t.test("locale keeps the translations of the pack that it writes into, and overwrites no other file", function()
  local folder = t.folder { ["pack.lua"] = t.manifest "p", ["locale/fr.lua"] = 'return { ["title.start"] = "Jouer" }' }
  t.vesper(("locale fr -o %s/locale/fr.lua"):format(folder))
  local strings = assert(loadfile(folder .. "/locale/fr.lua"))()
  t.equal({ strings["title.start"], strings["pack.p.name"], strings["language.name"] }, { "Jouer", "Test", "fr" })
  t.equal(
    { t.vesper(("locale fr -o %s/pack.lua"):format(folder)).status, disk.read(folder .. "/pack.lua") },
    { 2, t.manifest "p" }
  )
end)

t.test("show lists ids and assets, and prints a definition's source", function()
  t.contains(t.vesper("show sprite").output, "\nenemies/shadow_cat\n")
  t.contains(t.vesper("show boss").output, "cursed_night:herald\n")
  t.contains(t.vesper("show weapon gears").output, disk.read "content/cursed_night/weapons/gears.lua")
  t.contains(t.vesper("show sprites").log, "did you mean sprite")
end)
