-- Reads fonts, sounds and sprites before the fight needs them, one a frame, so that none costs a frame at a bad moment.

local app = require "ui.app"
local audio = require "native.audio"
local draw = require "native.draw"
local tables = require "core.tables"
local text = require "ui.text"

local read_ahead = {}

local MOST_OF_A_KIND = 200
local FIGHTERS = { "enemy", "boss", "weapon", "pickup" }

---@type function[]
local waiting = {}

---@param list any[]
---@param read fun(item: any)
local function add_each(list, read)
  for index = math.min(#list, MOST_OF_A_KIND), 1, -1 do
    table.insert(waiting, function() read(list[index]) end)
  end
end

---Call when the game has loaded.
function read_ahead.begin()
  local registry = app.registry()
  local assets, scope = registry.assets, registry:whole_scope()
  local function read_sprite(id) draw.measure_sprite(assets:clip(id)) end

  waiting = {}
  for _, kind in ipairs(FIGHTERS) do
    add_each(registry:list(kind), function(definition)
      read_sprite(definition.sprite or definition.shot and definition.shot.sprite)
      read_sprite(definition.portrait or definition.hit_sprite)
    end)
  end
  local sounds = tables.map(
    assets:known_names("sound", scope),
    function(name) return assets:find("sound", name, scope) end
  )
  add_each(sounds, function(id) audio.prepare(assets:sound(id)) end)
  add_each({ "small", "body", "bold", "large", "title" }, function(font) text.width("", font) end)
end

function read_ahead.step()
  if waiting[1] then table.remove(waiting)() end
end

return read_ahead
