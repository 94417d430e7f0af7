-- Joseon's bosses. Each phase's own attack is met twice: standing where it lands, and dodging it at walking speed.

local query = require "native.query"
local tables = require "core.tables"
local t = ...
local arena = assert(loadfile "tests/lua/support/arena.lua")(t)
local joseon = assert(loadfile "tests/lua/support/joseon.lua")(t)

local RAGE = 1 -- seconds for which a boss roars when a later phase begins
local NOTE_HITS = [[run:on("player_hurt", function(hit)
  note(hit.enemy and "touch for" or "shot for", math.floor(hit.amount))
end)]]

local Duel = {}
Duel.__index = Duel

local function duel(id) return setmetatable({ id = id, scenario = joseon.scenario { script = NOTE_HITS } }, Duel) end

function Duel:console(line)
  self.scenario.session:command("console", line)
  return self:play(0.02)
end

---Clears the field, and brings the boss in afresh, 100 pixels to the player's right, as a phase's attacks begin.
function Duel:begin(phase, pause)
  self:console "for _, enemy in ipairs(player:enemies_in { radius = 2000 }) do enemy:remove() end"
  self:play(0.6)
  self:console(('boss("%s", "%s")'):format(joseon.full(self.id), phase))
  self:console "player:nearest_enemy(999):move_to(player:ahead(0, 100))"
  self.first_note = #self.scenario.notes + 1
  return self:play(pause or 0)
end

function Duel:play(seconds, x, y)
  self.scenario:play(seconds, x, y)
  return self
end

---Waits for a place to be marked as safe, walks there, and stays while it is marked.
function Duel:shelter(seconds)
  for _ = 1, seconds * 20 do
    local refuge, x, y = arena.refuges(self.scenario)[1], query.player()
    local distance = refuge and math.sqrt((refuge.x - x) ^ 2 + (refuge.y - y) ^ 2) or 0
    if distance < 3 then
      self:play(0.05)
    else
      self:play(0.05, (refuge.x - x) / distance, (refuge.y - y) / distance)
    end
  end
  return self
end

---The amounts of what has hurt the player since `begin`: shots, unless "touch" is asked for.
function Duel:hits(sort)
  local notes = table.move(self.scenario.notes, self.first_note, #self.scenario.notes, 1, {})
  notes = tables.filter(notes, function(note) return note:find((sort or "shot") .. " for") end)
  return tables.map(notes, function(note) return tonumber(note:match "%d+") end)
end

function Duel:count(enemy)
  local present = self.scenario:ask("suspended").enemies
  return #tables.filter(present, function(one) return one.id == joseon.full(enemy) end)
end

---Wears the boss down from full health, a tenth at a time. Returns the phases that it went through.
function Duel:phases(first)
  local phases = {}
  self:begin(first)
  for _ = 1, 10 do
    local phase = arena.boss_of(self.scenario).phase
    if phase ~= phases[#phases] then table.insert(phases, phase) end
    self:console("run:hurt(player:nearest_enemy(999), { damage = 1000 })"):play(0.05)
  end
  t.equal(self.scenario:ask("status").bosses, {})
  return phases
end

t.test("the dokkaebi chief's club scatters coins, and he creeps up unseen to strike all round", function()
  local fight = duel "dokkaebi_chief"
  t.equal(fight:begin("club", 2.8):hits(), {})
  t.equal(fight:play(0.6):hits(), { 12 })
  t.equal(fight:begin("club", 2.3):play(0.9, -1, 0):hits(), {})
  t.equal(arena.shot_count(), 8)

  t.equal(fight:begin("cap", RAGE + 1):play(0.6, -1, 0):play(2.1):hits(), { 14 })
  t.equal(fight:count "wisp", 4)
  t.equal(fight:begin("cap", RAGE + 1.5):play(2.2, -1, 0):hits(), {})
  t.equal(fight:phases "club", { "club", "cap" })
end)

t.test("the Jangsan tiger calls from several places, and leaps from one of them", function()
  local fight = duel "jangsanbeom"
  t.equal(fight:begin("voices", 0.5):play(0.6, -1, 0):play(2.4):hits(), {})
  t.equal(arena.shot_count(), 3 * 2)
  t.equal(fight:play(1.5):hits()[1], 7)
  t.equal(fight:begin("voices", 1.9):play(0.6, -1, 0):play(0.5):play(0.5, 0, 1):play(1.7):hits(), {})

  fight:begin("hunt", RAGE + 1)
  t.equal(arena.shot_count(), 5 * 2)
  t.equal(fight:play(2.5):hits "touch", {})
  t.equal(fight:play(0.6):hits "touch", { 11 })
  t.equal(fight:phases "voices", { "voices", "hunt" })
end)

t.test("the imugi's coil has one way out, and its lightning falls where the player is", function()
  local fight = duel "imugi"
  t.equal(fight:begin("coils", 4.8):hits(), { 10 })
  t.equal(fight:begin("coils"):shelter(4.8):hits(), {})

  t.equal(fight:begin("storm", RAGE + 0.7):hits(), {})
  t.equal(fight:play(0.4):hits(), { 13 })
  t.equal(fight:begin("storm", RAGE + 0.3):play(0.8, 0, 1):hits(), {})
  t.equal(fight:phases "coils", { "coils", "storm" })
end)

t.test("the ferryman's three currents each have a ford, and his flood spares a drifting raft", function()
  local fight = duel "ferryman"
  t.equal(fight:begin("crossings", 8):hits(), { 9, 9, 9 })
  t.equal(fight:begin("crossings"):shelter(8):hits(), {})

  t.equal(fight:begin("flood", RAGE + 2):hits(), { 6 })
  t.equal(fight:begin("flood"):shelter(RAGE + 4.3):hits(), {})
  t.equal(fight:begin("flood"):shelter(RAGE + 1.7):play(2.6):hits()[1], 6)
  t.equal(fight:phases "crossings", { "crossings", "flood" })
end)

t.test("the ghost king sends a procession, then ghost fires, then slivers of the moon", function()
  local fight = duel "ghost_king"
  t.equal(fight:begin("procession", 4.5):hits()[1], 9)
  t.equal(fight:begin("procession", 2.4):play(0.6, -1, 0):play(3):hits(), {})
  t.equal(fight:play(1.6):count "japgwi", 8)

  t.equal(fight:begin("ghost_fires", RAGE + 3.5):hits()[1], 8)
  t.equal(fight:begin("ghost_fires", RAGE + 1.3):play(3.5, 0, 1):hits(), {})

  t.equal(fight:begin("red_moon", RAGE + 5.5):hits()[1], 11)
  t.equal(fight:begin("red_moon", RAGE + 0.3):play(0.7, -1, 0):play(4.5):hits(), {})
  t.equal(fight:phases "procession", { "procession", "ghost_fires", "red_moon" })
end)

t.test("the gumiho's bead comes back, she somersaults three times, and nine tails lash", function()
  local fight = duel "gumiho"
  t.equal(fight:begin("bead", 3):hits(), { 11 })
  t.equal(fight:begin("bead", 1.8):play(0.4, 0, 1):play(1.2):hits(), {})
  t.equal(arena.shot_count(), 1)

  t.equal(fight:begin("somersaults", RAGE + 1.1):hits(), { 12 })
  fight:begin("somersaults", RAGE + 0.3):play(3.8, -1, 0)
  t.equal({ fight:hits(), fight:hits "touch", fight:count "fox" }, { {}, {}, 3 })

  t.equal(fight:begin("nine_tails", RAGE + 3.4):hits(), { 12, 12 })
  t.equal(fight:begin("nine_tails", RAGE + 0.3):play(0.3, 0, 1):play(2.8):hits(), {})
  t.equal(fight:phases "bead", { "bead", "somersaults", "nine_tails" })
end)

t.test("the gatekeeper shuts his gate, plays his lute, and sets down pagodas that stay", function()
  local fight = duel "gatekeeper"
  t.equal(fight:begin("sword", 4.3):hits(), {})
  t.equal(fight:play(0.4):hits(), { 12 })
  t.equal(fight:begin("sword", 3.7):play(0.65, -1, 0):play(0.5):hits(), {})

  t.equal(fight:begin("lute", RAGE + 1):hits(), {})
  t.equal(arena.shot_count(), 5)
  t.equal(fight:begin("lute", RAGE + 0.3):play(1.2, -1, 0):play(3.5):hits(), {})

  t.equal(fight:begin("pagoda", RAGE + 1.1):hits(), { 10 })
  t.equal(fight:begin("pagoda", RAGE + 0.3):play(3.9, 0, 1):hits(), {})
  t.equal(fight:play(1.2, 0, -1):hits()[1], 10)
  t.equal(fight:phases "sword", { "sword", "lute", "pagoda" })
end)

t.test("Yeomra stamps his seal, turns the player's own steps on them, and weighs them", function()
  local fight = duel "yeomra"
  t.equal(fight:begin("verdicts", 3.1):hits(), { 13 })
  t.equal(fight:begin("verdicts", 2.3):play(3.2, -1, 0):hits(), {})

  t.equal(fight:begin("mirror", RAGE):play(3, 0, 1):hits(), {})
  t.equal(fight:play(0.8, 0, -1):hits()[1], 9)

  t.equal(fight:begin("scales", RAGE + 5.3):hits(), { 14, 14, 14 })
  t.equal(fight:begin("scales"):shelter(RAGE + 5.3):hits(), {})
  t.equal(fight:phases "verdicts", { "verdicts", "mirror", "scales" })
end)

t.test("the tyrant hunts, sends poison after the player, and strikes whoever will not stay put", function()
  local fight = duel "tyrant"
  t.equal(fight:begin("hunt", 3.4):hits(), { 10 })
  t.equal(fight:begin("hunt", 2.3):play(1.1, 0, 1):hits(), {})

  t.equal(fight:begin("poison", RAGE + 3.5):hits(), { 14 })
  t.equal(fight:begin("poison", RAGE + 1.5):play(3.1, -1, 0):hits(), {})
  t.equal(arena.shot_count(), 10)

  t.equal(fight:begin("throne", RAGE + 2):hits(), {})
  t.equal(fight:begin("throne", RAGE):play(2, 0, 1):hits(), { 14 })
  t.equal(fight:phases "hunt", { "hunt", "poison", "throne" })
end)
