-- A Tiled map or, if it has no layers, the tile set of a good map. One that loads is played on for a moment and drawn,
-- from above or from the side, as a new stage or as an edit in the middle of one.

local Library = require "core.library"
local Session = require "core.session"
local assets = require "native.assets"
local draw = require "native.draw"
local errors = require "core.errors"
local files = require "native.files"
local json = require "native.json"
local tables = require "core.tables"

local kit = ...
local maps = {}

local PACK = kit.scratch .. "/fuzz"
local MAPS = PACK .. "/assets/maps/"
local FOLDERS = { "assets/maps", "content/eerie_village/assets/maps" }
local COLUMNS, ROWS, TILES_KEPT, TICKS = 12, 8, 6, 8

local STAGE = [[return stage { name = "Fuzz", map = "fuzzed", side_view = %s, timeline = {},
  setup = function(run) run:spawn { enemy = "cursed_night:tooth_flower", count = 4 } end }]]
local MAP_OF_A_TILE_SET = [[{ "orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 16, "tileheight": 16,
  "tilesets": [{ "firstgid": 1, "source": "fuzzed.tsj" }], "layers": [{ "type": "tilelayer", "data": [1, 0, 2, 3] }] }]]

for path, source in pairs {
  ["pack.lua"] = 'return pack { id = "fuzz", version = "1", api = 1, name = "F", requires = { cursed_night = "*" } }',
  ["actions/jump.lua"] = 'return action { name = "Jump", key = "Space", button = "a" }',
  ["stages/above.lua"] = STAGE:format "nil",
  ["stages/side.lua"] = STAGE:format '{ jump = "jump" }',
  ["assets/maps/fuzzed.tmj"] = '{ "orientation": "orthogonal", "width":9, "height":9, "tilewidth":8, "tileheight":8 }',
} do
  kit.write(PACK .. "/" .. path, source)
end

-- The seeds name small pictures in place of their own, whose decoding would take most of the time.
kit.write(MAPS .. "tiles.png", kit.read "assets/sprites/ui/panel.png")
kit.write(MAPS .. "prop.png", kit.read "tests/packs/ember/assets/sprites/bell.png")

local library = Library.new { install = kit.install, extra_packs = { PACK } }
library:refresh()
kit.expect_none(library.problems)
local PATH = library.in_use.fuzz.root .. "/assets/maps/fuzzed.tmj"
local setup = { seed = 1, game = "cursed_night", stage = "fuzz:above", character = "cursed_night:rosie" }
local session = Session.start(library, setup, { effects = true })
local beginning = session:remember()

local function shortened_tile_set(path)
  local tile_set = json.decode(kit.read(path))
  tile_set.tiles = tile_set.tiles and json.array(table.move(tile_set.tiles, 1, TILES_KEPT, 1, {}))
  tile_set.image = tile_set.image and "tiles.png"
  for _, tile in ipairs(tile_set.tiles or {}) do
    tile.image = tile.image and "prop.png"
  end
  return tile_set
end

---Keeps two objects of each type, and moves them onto the smaller map.
local function shortened_objects(objects, map)
  local counts = {}
  return json.array(tables.filter(objects, function(object)
    local type = object.type or ""
    object.x, object.y = object.x % (COLUMNS * map.tilewidth), object.y % (ROWS * map.tilewidth)
    object.gid = object.gid and map.tilesets[#map.tilesets].firstgid
    counts[type] = (counts[type] or 0) + 1
    return counts[type] <= 2
  end))
end

---The bottom left corner of a shipped map, with its tile sets in it and one of its image layers.
local function shortened_map(path)
  local map = json.decode(kit.read(path))
  for index, entry in ipairs(map.tilesets) do
    map.tilesets[index] =
      tables.merged(shortened_tile_set(path:match ".*/" .. entry.source), { firstgid = entry.firstgid })
  end
  local picture = tables.filter(map.layers, function(layer) return layer.image end)[2]
  map.layers = tables.filter(map.layers, function(layer) return not layer.image or layer == picture end)
  for _, layer in ipairs(map.layers) do
    layer.image = layer.image and "tiles.png"
    local corner = {}
    for place = 0, layer.data and COLUMNS * ROWS - 1 or -1 do
      local tile = layer.data[(map.height - ROWS + place // COLUMNS) * map.width + place % COLUMNS + 1]
      corner[place + 1] = tile > 0 and tile % TILES_KEPT + 1 or 0
    end
    layer.data, layer.objects = layer.data and corner, layer.objects and shortened_objects(layer.objects, map)
  end
  map.width, map.height, map.layers =
    COLUMNS, ROWS, { { type = "group", offsetx = 1, opacity = 0.9, layers = map.layers } }
  return map
end

function maps.seeds()
  local seeds = {}
  for _, folder in ipairs(FOLDERS) do
    tables.append(seeds, tables.map(kit.paths(folder, "%.tmj$"), shortened_map))
    tables.append(seeds, tables.map(kit.paths(folder, "%.tsj$"), shortened_tile_set))
  end
  return tables.map(seeds, function(seed) return json.encode(seed) end)
end

function maps.try(data)
  local is_map = data:find '"layers"'
  kit.write(MAPS .. "fuzzed.tmj", is_map and data or MAP_OF_A_TILE_SET)
  kit.write(MAPS .. "fuzzed.tsj", is_map and "" or data)
  files.forget(PATH)
  files.check_map(assets.map(PATH))
  local reason = (files.take_problems() or {})[PATH]
  if reason then return assert(not reason:find "%(null%)", "a map is refused without a reason") end

  errors.set("run", {})
  session:go_back(beginning)
  local answer =
    session:command("console", ("run:change_stage %q"):format(kit.pick(data, { "fuzz:above", "fuzz:side" })))
  assert(not answer.has_failed, answer.text)
  for tick = 1, TICKS do
    session:step(127, 60)
    if tick == TICKS // 2 and #data % 8 == 0 then session:reload(true) end
  end
  session:ask "routes"
  session:ask "result"
  draw.world {}
end

return maps
