-- Ways to meet Cursed Night's enemies, bosses and stages in a test.

local query = require "native.query"
local tables = require "core.tables"
local t = ...

local arena = { MIDDLE = 1024 }

local STURDY = [[return character {
  name = "Tester", sprite = "characters/rosie", weapon = "nothing", stats = { max_health = 10000 } }]]

---One enemy, known to the rest of the script as `it`, at a distance to the player's right.
function arena.meet(id, distance, rest, files)
  local script = 'local it = run:spawn({ enemy = "%s", x = run.player.x + %d, y = run.player.y })[1]\n%s'
  return t.scenario {
    script = script:format(id, distance, rest or ""),
    files = tables.merged({ ["characters/tester.lua"] = STURDY }, files),
  }
end

function arena.harm(scenario) return 10000 - scenario:ask("status").health end
function arena.offset(scenario) return scenario.enemies()[1].x - arena.MIDDLE end
function arena.shot_count() return query.pools().shots.used end

---A boss that has just arrived, put 100 pixels to the player's right with a share of its health.
---Whatever hurts the player, other than a touch, is noted.
function arena.fight(id, share, options)
  local script = [[
    run:on("player_hurt", function(hit)
      if not hit.enemy then note("shot for", math.floor(hit.amount)) end
    end)
    local boss
    repeat
      wait(0.01)
      for _, enemy in ipairs(run.player:enemies_in { radius = 600 }) do
        if enemy.rank == "boss" then boss = enemy end
      end
    until boss
    boss:move_to(run.player:ahead(0, 100))
    run:hurt(boss, { damage = boss.max_health * (1 - %s) })]]
  return t.scenario(tables.merged({
    timeline = ('{ at = 0, boss = "%s" }'):format(id),
    script = script:format(share),
    files = { ["characters/tester.lua"] = STURDY },
  }, options)):play(1.6)
end

function arena.boss_of(scenario) return scenario:ask("status").bosses[1] end

---Plays for a time. Returns the amounts of the shots that hit meanwhile, in a `fight`.
function arena.hits(scenario, seconds, x, y)
  local before = #scenario.notes
  local notes = table.move(scenario:play(seconds, x, y).notes, before + 1, #scenario.notes, 1, {})
  return tables.map(notes, function(note) return tonumber(note:match "^shot for (%d+)") end)
end

---Walks straight to a place, and stops there.
function arena.walk_to(scenario, place)
  local x, y = query.player()
  local distance = math.sqrt((place.x - x) ^ 2 + (place.y - y) ^ 2)
  return scenario:play(distance / 60, (place.x - x) / distance, (place.y - y) / distance)
end

---The lights that mark a place to go to.
function arena.refuges(scenario) return (select(3, scenario:ask "bearings")) end

function arena.full(id) return "cursed_night:" .. id end

---The pickups or the enemies of a run that are of one kind.
function arena.present(scenario, what, id)
  return tables.filter(scenario:ask("suspended")[what], function(thing) return thing.id == arena.full(id) end)
end

---One of the game's stages, unarmed and invincible.
function arena.visit(stage, setup, files)
  setup = tables.merged({ stage = arena.full(stage), invincible = true }, setup)
  return t.scenario { setup = setup, files = files, give = { ["test:nothing"] = 1 } }
end

---A stage on the open field with no waves, so that only the place itself acts. The script is its `setup`.
function arena.quiet(stage, setup, script, files)
  local patch = [[return patch("stage", "%s", function(stage)
    stage.map, stage.timeline, stage.setup = "test:open", {}, function(run) %s end
  end)]]
  patch = patch:format(arena.full(stage), script or "")
  return arena.visit(stage, setup, tables.merged({ ["patches/quiet.lua"] = patch }, files))
end

return arena
