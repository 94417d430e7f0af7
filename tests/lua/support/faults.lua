-- Faulty packs, by id. Each has what its message must say, and its files besides a good manifest, or else one
-- `archive`.

local disk = require "native.disk"
local t = ...

local PICTURE = disk.read "assets/sprites/icons/bread.png"
local faults = {}

local function manifest(id, cause, from, to)
  local source = t.manifest(id):gsub(from, to)
  faults[id] = { cause, { ["pack.lua"] = source } }
end

manifest("no_return", "must end with", "return ", "local _ = ")
manifest("bad_id", "id must be lower-case", '"bad_id"', '"Bad Id"')
manifest("bad_version", "version must be numbers", '"1.0.0"', '"one"')
manifest("future_api", "needs API 99", "api = 1", "api = 99")
manifest("bad_range", "must be a range", ">=1.0", "newest")
manifest("lonely", "needs the pack nobody", "cursed_night", "nobody")
manifest("too_new", "but this is version", ">=1.0", ">=99")
manifest("selfish", "needs it in turn", "cursed_night", "selfish")
manifest("manifest_loop", "ran too long", "^", "while true do end ")
manifest("manifest_typo", "did you mean requires", "requires", "require")

local function file(id, cause, path, source) faults[id] = { cause, { [path] = source } } end

local function weapon(id, cause, fields)
  file(
    id,
    cause,
    "weapons/w.lua",
    ("return weapon { name = 'W', icon = 'icons/bread', fire = function() end, %s }"):format(fields)
  )
end

weapon("syntax", "near", "= 1")
weapon("typo", "did you mean cooldown", "stats = { cooldwn = 1 }")
weapon("nan_stat", "must be a number, not nan", "stats = { damage = 0 / 0 }")
weapon("huge_stat", "at most", "stats = { amount = 1e300 }")
weapon("text_stat", "must be a number", "stats = { damage = '10' }")
weapon("level_gap", "lacks [2]", "levels = { [3] = {} }")
weapon("no_sprite", "does not exist", "shot = { sprite = 'nothing' }")
weapon("climbing", "does not exist", "shot = { sprite = '../../../etc/passwd' }")
weapon("bad_color", "must be a colour", "shot = { tint = 'red' }")
weapon("long_text", "is longer than", "text = ('x'):rep(5000)")
weapon("bad_bytes", "not valid UTF-8", "text = '\\xFF'")
weapon("escape_codes", "is not a known field", "['\\27[2J%s%n'] = 1")
weapon("global", "declare it with", "order = (function() leaked = 1 end)()")
weapon(
  "recursion",
  "overflow",
  "order = setmetatable({}, { __index = function(self, key) return self[key] + 1 end }).x"
)
weapon("hoarder", "memory", "kept = { ('x'):rep(4e3):rep(3e3), ('y'):rep(4e3):rep(3e3), ('z'):rep(4e3):rep(3e3) }")

file("wrong_kind", "return weapon", "weapons/w.lua", "return enemy {}")
file("plain_table", "return weapon", "weapons/w.lua", "return { name = 'W' }")
file("empty_file", "return weapon", "weapons/w.lua", "")
file("bytecode", "binary chunk", "weapons/w.lua", "\27Lua")
file("cp949", "save it as UTF-8", "weapons/w.lua", "-- \xB0\xA1")
file("odd_name", "only letters", "weapons/my gun.lua", "")
file("odd_folder", "did you mean weapons", "weapon/w.lua", "")
file("big_script", "larger than 1 MB", "lib/l.lua", ("-"):rep(2 << 20))
file("no_module", "there is no module", "lib/l.lua", "require 'core.session'")
file("module_cycle", "in turn", "lib/l.lua", "require 'l'")
file("deep_nesting", "nested too deeply", "lib/l.lua", "return " .. ("{"):rep(5000))
file("patch_nothing", "to patch", "patches/p.lua", "return patch('weapon', 'sword', function() end)")
file(
  "patch_spoils",
  "must be a table",
  "patches/p.lua",
  "return patch('weapon', 'scissors', function(w) w.stats = 1 end)"
)
file("remove_vital", "cannot be removed", "patches/p.lua", "return remove('character', 'rosie')")
file(
  "no_phases",
  "at least one phase",
  "bosses/b.lua",
  "return boss { name = 'B', sprite = 'icons/bread', health = 1, phases = {} }"
)
file(
  "bad_time",
  'did you mean "2:30"',
  "stages/s.lua",
  "return stage { name = 'S', map = 'town_square', timeline = { { at = '2.30' } } }"
)
file("bad_locale", "must be a string", "locale/xx.lua", "return { ['title.start'] = 7 }")
file("bad_setting", "from min to max", "settings/s.lua", "return setting { name = 'S', default = 99 }")

local function script(id, cause, body)
  file(id, cause, "handlers/h.lua", ("return handler { on_start = function(run) %s end }"):format(body))
end

script("endless", "ran too long", "while true do end")
script("swallower", "ran too long", "while true do pcall(function() while true do end end) end")
script("handler_loop", "ran too long", "xpcall(error, function() while true do end end)")
script("sort_loop", "ran too long", "table.sort({ 1, 2 }, function() while true do end end)")
script("task_bomb", "stack overflow", "local function f() run:start(f) end f()")
script("finalizer", "__gc", "setmetatable({}, { __gc = function() while true do end end })")
script("closer", "__close", "local x <close> = setmetatable({}, { __close = function() end })")
script("strings", "attempt to index", "getmetatable('').__index.rep = nil")
script("repeater", "too long", "string.rep('', 1e15)")
script("mover", "too long", "table.move({}, 1, 1e15, 2)")
script("matcher", "pattern", "local _ = ('a'):rep(40):find(('a*'):rep(12) .. 'b')")
script("opens_file", "io is not defined", "io.open('escaped', 'w')")
script("runs_program", "os is not defined", "os.execute 'touch escaped'")
script("loads_code", "load is not defined", "load 'return 1'")
script("debugger", "debug is not defined", "debug.sethook()")
script("table_error", "with a table", "error(setmetatable({}, { __tostring = function() while true do end end }))")
script("no_colon", "with a colon", "run.shake(1)")
script("sets_field", "cannot be set", "run.player.health = 1e9")
script("nan_wait", "wait takes a number", "wait(0 / 0)")
script("nan_place", "must be a number", "run:drop { pickup = 'chest', x = 0 / 0, y = 0 }")
script(
  "flood",
  "in one tick",
  "for _ = 1, 9 do run:spawn { enemy = 'tooth_flower', count = 5000, x = 1, y = 1, health_factor = 0 } end"
)
script("saves_much", "data", "save_data('k', ('x'):rep(1e5))")
script("saves_cycle", "data", "local t = {} t.t = t save_data('k', t)")
script("saves_nan", "data", "save_data('k', 0 / 0)")

local function sprite(id, cause, picture, sheet)
  script(id, cause, "run:burst(run.player, { sprite = 's', lifetime = 9 })")
  faults[id][2]["assets/sprites/s.png"], faults[id][2]["assets/sprites/s.json"] = picture, sheet
end

sprite("cut_picture", "s.png", PICTURE:sub(1, 60))
sprite("not_a_picture", "s.png", "GIF89a")
sprite("vast_picture", "s.png", PICTURE:sub(1, 16) .. string.pack(">I4I4", 60000, 60000) .. PICTURE:sub(25))
sprite("cut_sheet", "JSON", PICTURE, '{ "frames": [')
sprite("deep_sheet", "depth", PICTURE, ("["):rep(100000))
sprite("stray_frame", "frame", PICTURE, '{ "frames": [ { "frame": { "x": 900, "y": -5, "w": 2000000000, "h": 8 } } ] }')

local function archive(id, cause, bytes) faults[id] = { cause, archive = bytes } end

archive("empty_archive", "zip", "")
archive("noise", "zip", ("PK\3\4 noise"):rep(50))
archive("cut_archive", "zip", disk.read(t.build .. "/game.pak"):sub(1, 5000))
archive("no_manifest", "has no pack.lua", "PK\5\6" .. ("\0"):rep(18))

return faults
