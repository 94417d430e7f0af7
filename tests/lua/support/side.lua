-- Scenarios that are seen from the side, on a map that is drawn in letters.

local disk = require "native.disk"
local json = require "native.json"
local query = require "native.query"
local tables = require "core.tables"
local t = ...

local side = { FLOOR = 288 }

local ROWS, TILE = 20, 16
local TILES = { ["#"] = 1, ["="] = 2 }
local FLAT = { "....S...............", ("#"):rep(20), ("#"):rep(20) }
local STAGE = [[
local function note(text) run:announce(tostring(text)) end
return stage { name = "Test", map = "side", side_view = { jump = "jump" }, timeline = { %s },
  setup = function(run) %s
  end }]]

local function tile_with(id, property)
  return { id = id, image = "tile.png", properties = { { name = property, value = true } } }
end

---The rows are the lowest of twenty: `#` is solid, `=` one-way and `S` the start. `objects` are as Tiled has them, but
---with their properties by name.
function side.map(rows, objects)
  local data, listed = {}, {}
  for row = 1, ROWS do
    local letters = rows[row - ROWS + #rows] or ""
    for column = 1, #rows[1] do
      local letter = letters:sub(column, column)
      table.insert(data, TILES[letter] or 0)
      if letter == "S" then table.insert(listed, { type = "start", x = (column - 0.5) * TILE, y = row * TILE }) end
    end
  end
  for _, object in ipairs(objects or {}) do
    local given = object.properties or {}
    local properties = tables.map(tables.keys(given), function(name) return { name = name, value = given[name] } end)
    table.insert(listed, tables.merged(object, { properties = json.array(properties) }))
  end
  return json.encode {
    orientation = "orthogonal",
    width = #rows[1],
    height = ROWS,
    tilewidth = TILE,
    tileheight = TILE,
    tilesets = { { firstgid = 1, tiles = { tile_with(0, "solid"), tile_with(1, "one_way") } } },
    layers = { { type = "tilelayer", data = data }, { type = "objectgroup", objects = listed } },
  }
end

local Side = {}

function Side:jump(is_down)
  self.session:command("act", self.jump_action, is_down)
  return self
end

---Where the player's feet are.
function Side.feet()
  local x, y = query.player()
  return x, y + 10
end

---Runs a line of the console, and returns its answer.
function Side:console(line, ...)
  local answer = self.session:command("console", line:format(...))
  assert(not answer.has_failed, answer.text)
  return answer.text
end

---Takes the options of `t.scenario`, and `rows` and `objects` for the map, which is otherwise one flat screen with its
---floor at FLOOR and the player at x 72.
function side.scenario(options)
  local files = {
    ["assets/maps/side.tmj"] = side.map(options.rows or FLAT, options.objects),
    ["assets/maps/tile.png"] = disk.read "tests/packs/ember/assets/sprites/ember.png",
    ["actions/jump.lua"] = not options.jump and 'return action { name = "Jump", key = "Space", button = "a" }' or nil,
    ["stages/field.lua"] = STAGE:format(options.timeline or "", options.script or ""),
  }
  local scenario = t.scenario(tables.merged(options, { files = tables.merged(files, options.files) }))
  scenario.jump_action = options.jump or "test:jump"
  for name, method in pairs(Side) do
    scenario[name] = method
  end
  return scenario
end

---The same in Eerie Village, with the exorcist's stats and 10,000 health.
function side.village(options)
  local files = {
    ["pack.lua"] = t.manifest("test", 'eerie_village = ">=1.0"'),
    ["characters/tester.lua"] = [[return character { name = "Tester", sprite = "characters/exorcist",
      weapon = "nothing", stats = { max_health = 10000, move_speed = 84, safe_seconds = 0.6 } }]],
  }
  return side.scenario(tables.merged(options, {
    jump = "eerie_village:jump",
    setup = tables.merged({ game = "eerie_village" }, options.setup),
    files = tables.merged(files, options.files),
  }))
end

return side
