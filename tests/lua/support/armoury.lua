-- Cursed Night's weapons, tried on dummies by a player who never lands a critical hit.

local query = require "native.query"
local tables = require "core.tables"
local t = ...

local armoury = {}

function armoury.full(id) return "cursed_night:" .. id end

-- Dummies all over the screen, on a sunflower's spiral.
armoury.FIELD = [[
  for index = 1, 420 do
    local place = run.player:ahead(index * 137.5, 7 * math.sqrt(index))
    run:spawn { enemy = "dummy", x = place.x, y = place.y }
  end]]

local NO_CRITICALS = [[return character {
  name = "Tester", sprite = "characters/rosie", weapon = "nothing", bonus = { critical_chance = "x0" } }]]

function armoury.armed(id, script, level)
  local files = { ["characters/tester.lua"] = NO_CRITICALS }
  return t.scenario { give = { [armoury.full(id)] = level or 1 }, script = script, files = files }
end

---Dummies at these offsets from the player, who faces right.
function armoury.dummies(offsets)
  local line = 'run:spawn { enemy = "dummy", x = run.player.x + %d, y = run.player.y + %d }'
  return table.concat(tables.map(offsets, function(offset) return line:format(offset[1], offset[2]) end), "\n")
end

---The damage that the dummy at an offset from the start has taken.
function armoury.harm_at(x, y)
  local _, _, health, max_health = query.enemy(query.nearest(1024 + x, 1024 + y, 3, 1)[1])
  return max_health - health
end

return armoury
