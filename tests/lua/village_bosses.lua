-- Eerie Village's bosses, in an arena with a low platform and a high one.

local bots = require "tools.bots"
local tables = require "core.tables"
local t = ...
local arena = assert(loadfile "tests/lua/support/arena.lua")(t)
local side = assert(loadfile "tests/lua/support/side.lua")(t)

local FIRST_BLOWS, LATER_BLOWS = { least = 6, most = 9 }, { least = 10, most = 22 }
local PHASES = {
  jangseung = { "guard", "split" },
  wooden_fish = { "drum", "dragon" },
  bone_tiger = { "stalk", "roar", "haunted" },
  hearth_hag = { "simmer", "boil", "red_hot" },
  chief_mourner = { "wailing", "procession", "burial" },
}
local ROWS = {
  ".............====...",
  "...====.............",
  "........S...........",
  "####################",
  "####################",
}
local FLOOR, PLATFORM = { x = 136, y = side.FLOOR - 10 }, { x = 80, y = side.FLOOR - 42 }
local ROUND = 24 -- seconds in which every phase has shown all its moves
local LEAST_WARNING = 0.8
local SCRIPT = [[run:bound_camera { x = 0, y = 140, width = 320, height = 180 }
  run:on("player_hurt", function(hit) note(math.floor(hit.amount)) end)]]

local Duel = {}
Duel.__index = Duel

local function duel(id)
  return setmetatable({ id = id, scenario = side.village { rows = ROWS, script = SCRIPT } }, Duel):play(1)
end

function Duel:play(seconds)
  self.scenario:play(seconds)
  return self
end

function Duel:stand(place)
  self.scenario:console("player:move_to { x = %f, y = %f }", place.x, place.y)
  return self
end

---Brings the boss in afresh at the right, as a phase begins.
function Duel:begin(phase, place)
  self.scenario:console "for _, enemy in ipairs(player:enemies_in { radius = 999 }) do enemy:remove() end"
  self:play(0.6):stand(place).scenario:console('boss("eerie_village:%s", "%s")', self.id, phase)
  self.scenario:console "player:nearest_enemy(999):move_to { x = 250, y = 260 }"
  self:hits()
  return self
end

---The amounts of what has hurt the player since this was last asked.
function Duel:hits()
  local hits = tables.map(self.scenario.notes, function(note) return tonumber(note) end)
  self.scenario.notes = {}
  return hits
end

function Duel:wound(share)
  local line = "local it = player:nearest_enemy(999) run:hurt(it, { damage = it.max_health * %f })"
  self.scenario:console(line, share)
  return self:play(0.05)
end

for _, id in ipairs(tables.keys(PHASES)) do
  t.test(id .. " goes through its phases, and leaves nothing behind", function()
    local fight, seen = duel(id):begin(PHASES[id][1], FLOOR), {}
    for _ = 1, 10 do
      local phase = arena.boss_of(fight.scenario).phase
      if phase ~= seen[#seen] then table.insert(seen, phase) end
      fight:play(0.5):wound(0.101)
    end
    t.equal(seen, PHASES[id])
    t.equal({ fight.scenario:ask("status").bosses, arena.shot_count() }, { {}, 0 })
  end)

  t.test(id .. " reaches the floor and a platform in every phase, but never at once", function()
    local fight = duel(id)
    for _, phase in ipairs(PHASES[id]) do
      for _, place in ipairs { FLOOR, PLATFORM } do
        t.equal(fight:begin(phase, place):play(LEAST_WARNING):hits(), {})
        local hit
        for _ = 1, ROUND do
          hit = hit or fight:play(1):hits()[1]
        end
        local blows = id == "jangseung" and FIRST_BLOWS or LATER_BLOWS
        assert(hit and hit >= blows.least and hit <= blows.most, ("%s dealt %s at y %d"):format(phase, hit, place.y))
      end
    end
  end)

  t.test(id .. " costs the expert bot under a third of its health in a round of every phase", function()
    local fight, lost = duel(id), 0
    for _, phase in ipairs(PHASES[id]) do
      local pilot = bots.pilot("expert", 1)
      fight:begin(phase, FLOOR)
      for _ = 1, ROUND * 60 do
        pilot(fight.scenario.session)
      end
      for _, amount in ipairs(fight:play(0):hits()) do
        lost = lost + amount
      end
    end
    assert(lost <= 33, "it lost " .. lost)
  end)
end

t.test("a flood covers the floor and spares the lowest platform", function()
  for id, phase in pairs { wooden_fish = "dragon", hearth_hag = "boil" } do
    local fight = duel(id)
    t.equal(fight:begin(phase, FLOOR):play(4.7):hits(), {})
    assert(fight:play(1):hits()[1], id)
    t.equal(fight:begin(phase, PLATFORM):play(5.7):hits(), {})
  end
end)

t.test("the bier runs down whoever stays on the floor, and passes under the lowest platform", function()
  local fight = duel "chief_mourner"
  t.equal(fight:begin("procession", FLOOR):play(8):hits()[1], 22)
  t.equal(fight:begin("procession", PLATFORM):play(8):hits(), {})
end)

t.test("a charge that a new phase cuts short hurts nobody", function()
  local function charge_at_player()
    local fight = duel("bone_tiger"):begin("stalk", { x = 30, y = FLOOR.y })
    local function boss_x() return arena.boss_of(fight.scenario).x end
    repeat
      fight:play(0.1)
    until boss_x() > 272
    repeat
      fight:play(0.1)
    until boss_x() < 240
    fight:hits()
    return fight
  end
  t.equal(charge_at_player():play(1.2):hits(), { 16 })
  t.equal(charge_at_player():wound(0.35):play(1.2):hits(), {})
end)
