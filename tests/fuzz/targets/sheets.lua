-- A sprite sheet: a PNG on its own, or anything else as the Aseprite JSON beside a good picture. It is then drawn.

local assets = require "native.assets"
local draw = require "native.draw"
local files = require "native.files"
local json = require "native.json"
local tables = require "core.tables"

local kit = ...
local sheets = {}

local SEED_LIMIT = 6000
local ROOT = kit.mounted()
local STYLES = { {}, { time = 0.25, mirrored = true }, { time = 1e6, angle = 30, scale = 1.5, additive = true } }

kit.write(kit.scratch .. "/good.png", kit.read "assets/sprites/characters/rosie.png")

---The same description in Aseprite's other form, with every frame trimmed and every tag going to and fro.
local function varied(text)
  local sheet, by_name = json.decode(text), {}
  for index, entry in ipairs(sheet.frames) do
    local sizes = { spriteSourceSize = { x = 1, y = 2, w = 8, h = 8 }, sourceSize = { w = 64, h = 64 } }
    by_name["frame " .. index] = tables.merged(entry, sizes, { trimmed = true })
  end
  for _, tag in ipairs(sheet.meta.frameTags) do
    tag.direction = "pingpong_reverse"
  end
  return json.encode(tables.merged(sheet, { frames = by_name }))
end

function sheets.seeds()
  local paths = tables.joined(kit.paths("assets/sprites/characters", "."), kit.paths("assets/sprites/ui", "."))
  local seeds = tables.filter(tables.map(paths, kit.read), function(seed) return #seed < SEED_LIMIT end)
  local description = kit.read "assets/sprites/characters/rosie.json"
  return tables.append(seeds, { description, varied(description) })
end

function sheets.try(data)
  local is_picture = data:sub(1, 4) == "\x89PNG"
  local name = is_picture and "/fuzzed.png" or "/good.json"
  kit.write(kit.scratch .. name, data)
  files.forget(ROOT .. name)

  for _, tags in ipairs { "*", "walk|idle", "hurt" } do
    local clip = is_picture and assets.clip(ROOT .. name, nil, tags)
      or assets.clip(ROOT .. "/good.png", ROOT .. name, tags)
    local width, _, seconds = draw.measure_sprite(clip)
    assert(seconds >= 0 and (width > 0) == (seconds > 0), "an animation has frames but no length")
    for _, style in ipairs(STYLES) do
      draw.sprite(clip, 4, 356, style)
    end
    draw.frame(clip, -3, -3, 40, 24)
  end
  for _, reason in pairs(files.take_problems() or {}) do
    assert(reason ~= "" and not reason:find "%(null%)", "a sheet is refused without a reason")
  end
end

return sheets
