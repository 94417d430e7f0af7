-- What artists make with their own tools, and what comes out of the mixer.
local disk = require "native.disk"
local draw = require "native.draw"
local json = require "native.json"
local query = require "native.query"
local tables = require "core.tables"
local t = ...

local STAGE = [[return stage { name = "S", map = "%s", timeline = {}, setup = function(run)
  for _, type in ipairs { "start", "breakable", "mural", "grave", "place" } do
    for _, spot in ipairs(run:spots(type)) do run:announce(type .. spot.name .. spot.x .. "," .. spot.y) end
  end
end }]]

-- All that the game takes from a map: its objects, its open ground, and its looks on a walk round the start.
local function survey(map, files)
  local scenario = t.scenario { files = tables.merged(files, { ["stages/field.lua"] = STAGE:format(map) }) }
  local ground, pictures, width, height = {}, {}, query.map_size()
  for y = 8, height, 16 do
    for x = 8, width, 16 do
      ground[#ground + 1] = query.is_reachable(x, y) and "." or "#"
    end
  end
  for _, way in ipairs { { 1, 0 }, { 1, 1 }, { 0, 1 }, { -1, 0 }, { -1, 0 }, { -1, -1 }, { 0, -1 }, { 1, -1 } } do
    scenario:play(4, way[1], way[2])
    draw.world {}
    table.insert(pictures, draw.checksum())
  end
  return { spots = scenario.notes, ground = table.concat(ground), pictures = pictures }
end

local function placed_in(path)
  return tables.map(json.decode(disk.read(path)).layers, function(layer)
    return layer.data or tables.map(layer.objects, function(object) return { object.gid or 0, object.x, object.y } end)
  end)
end

for _, file in ipairs(disk.list "assets/maps") do
  local map = file:match "^(.*)%.tmj$"
  for _, options in ipairs(map and { "", "--embed-tilesets" } or {}) do
    t.test(("%s is the same after Tiled has saved it %s"):format(map, options), function()
      local folder = t.folder()
      local command = "cp -r assets/maps/. %s && cd %s && "
        .. "QT_QPA_PLATFORM=offscreen HOME=. tiled %s --export-map json %s saved.tmj 2>&1"
      t.equal(select(2, t.shell(command:format(folder, folder, options, file))), 0, "Tiled's exit status")
      t.equal(placed_in(folder .. "/saved.tmj"), placed_in("assets/maps/" .. file))

      local files = {}
      for path in t.shell(("cd %s && find * -type f"):format(folder)):gmatch "[^\n]+" do
        files["assets/maps/" .. path] = disk.read(folder .. "/" .. path)
      end
      local original = survey(map)
      t.clean_up()
      assert(#original.spots > 100 and original.pictures[1] ~= original.pictures[2])
      t.equal(survey("saved", files), original)
    end)
  end
end

-- Plays the thick of minute 19 in the real game, and measures what the sound device is given.
local function listen(music, effects)
  local settings = { format = "vesper.settings", version = 1, music = music, effects = effects }
  local folder = t.folder { ["settings.json"] = json.encode(settings) }
  local device = ("SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=%s/heard.raw"):format(folder)
  local run =
    t.vesper("play --at 19:00 --seed 1 --invincible --bot expert --for 0:03 --json --user-dir " .. folder, device)
  assert(run.status == 0 and run.report.kills > 0, run.log)

  local samples, peak, energy, count = disk.read(folder .. "/heard.raw"), 0, 0, 0
  for position = 1, #samples - 3, 4 do
    local sample = string.unpack("f", samples, position)
    peak, energy, count = math.max(peak, math.abs(sample)), energy + sample * sample, count + 1
  end
  return { peak = peak, loudness = math.sqrt(energy / count) }
end

t.test("music and effects are heard at the volumes that are set, and a horde's deaths do not clip", function()
  t.equal(listen(0, 0).peak, 0)
  local music, quiet_music, effects, both = listen(1, 0), listen(0.2, 0), listen(0, 1), listen(1, 1)
  assert(music.loudness > 0.02 and effects.loudness > 0.01)
  t.near(quiet_music.loudness / music.loudness, 0.2, 0.08, "the share of the music at a fifth of the volume")
  assert(both.peak > 0.2 and both.peak <= 0.951, both.peak)
end)
