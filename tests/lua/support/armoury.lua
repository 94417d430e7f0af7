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

local full = armoury.full

local function damage_to_field(id, level)
  local damage = armoury.armed(id, armoury.FIELD, level):play(8):damage_of(full(id))
  t.clean_up()
  return damage
end

---Each recipe is a weapon, its passive and their evolution.
function armoury.test_evolutions(recipes)
  for _, recipe in ipairs(recipes) do
    local weapon, passive, evolution = table.unpack(recipe)

    t.test(weapon .. " hurts a crowd more at every level, and more again as " .. evolution, function()
      local before = 0
      for level = 1, 8 do
        local damage = damage_to_field(weapon, level)
        assert(damage > before, ("level %d deals %d after %d"):format(level, damage // 1, before // 1))
        before = damage
      end
      local evolved = damage_to_field(evolution, 1)
      assert(evolved > before, ("the evolution deals %d after %d"):format(evolved // 1, before // 1))
    end)

    t.test(
      ("a chest turns %s into %s, only at its top level and with %s"):format(weapon, evolution, passive),
      function()
        local function holds_evolution(give)
          local scenario = t.scenario { give = give, script = "run.player:open_chest()" }
          scenario.session:command("choose", 1)
          local held = tables.map(scenario:ask("status").weapons, function(item) return item.id end)
          t.clean_up()
          return tables.index_of(held, full(evolution)) ~= nil and not tables.index_of(held, full(weapon))
        end
        assert(holds_evolution { [full(weapon)] = 8, [full(passive)] = 1 })
        assert(not holds_evolution { [full(weapon)] = 7, [full(passive)] = 1 })
        assert(not holds_evolution { [full(weapon)] = 8 })
      end
    )
  end
end

return armoury
