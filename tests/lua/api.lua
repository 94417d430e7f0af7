local draw = require "native.draw"
local query = require "native.query"
local tables = require "core.tables"
local t = ...

-- Scripts here get `place(dx, dy, kind)`, which puts an enemy beside the player, and a `note` that rounds.
local HELPERS = [[
local function note(...)
  local words = table.pack(...)
  for index = 1, words.n do
    local word = words[index]
    words[index] = type(word) == "number" and ("%d"):format(math.floor(word + 0.5)) or tostring(word)
  end
  run:announce(table.concat(words, " "))
end
local function place(dx, dy, kind)
  return run:spawn({ enemy = kind or "dummy", x = run.player.x + dx, y = run.player.y + dy })[1]
end
]]

local WEAPON = [[
return weapon {
  name = "Probe", icon = "icons/bread",
  stats = { damage = 10, speed = 120, duration = 1, critical_chance = 0, knockback = 0 },
  shots = { heavy = { damage = 50 } },
  on_kill = function(w, where) note("on_kill", where.x - w.x) end,
  equip = function(w) %s end,
}]]

local FILES = {
  ["enemies/frail.lua"] = [[return enemy {
    name = "Frail", sprite = "enemies/tooth_flower", health = 15, movement = "still", speed = 30, touch_damage = 7,
    shots = { dart = { damage = 4, speed = 120 } } }]],
  ["statuses/burning.lua"] = 'return status { name = "Burning", pulse = 0.25, harm_factor = 2 }',
  ["pickups/token.lua"] = [[return pickup { name = "Token", sprite = "icons/bread", magnetic = true,
    on_collect = function(_, value) run:announce("token " .. math.floor(value)) end }]],
  ["clues/first.lua"] = 'return clue { name = "1", text = "1", group = "pages", order = 1 }',
  ["clues/second.lua"] = 'return clue { name = "2", text = "2", group = "pages", order = 2 }',
  ["patches/plain.lua"] = [[return patch("game", "cursed_night", function(game)
    game.drops, game.experience = {}, function() return 10 end
  end)]],
}

---Runs a script as a weapon's `equip`, for two seconds unless another time is given.
local function played(script, seconds, files)
  files = tables.merged(FILES, { ["weapons/nothing.lua"] = HELPERS .. WEAPON:format(script) }, files)
  return t.scenario({ files = files }):play(seconds or 2)
end

local function promise(name, script, expected)
  t.test(name, function() t.equal(played(script).notes, expected) end)
end

promise(
  "aim prefers an enemy near the way ahead only when it is given slack, and otherwise looks ahead",
  "note(w:aim(99)) place(0, 20) place(40, -10) wait() note(w:aim(99), w:aim(99, 30), w:aim(99, 5), w:aim(5))",
  { "0", "90 -14 90 0" }
)

promise(
  "the run lists its enemies by rank, and finds open ground",
  [[place(0, 20) place(900, 0) run:spawn { enemy = "pot", x = 9, y = 9 }
    note(#run:enemies(), #run:enemies "normal", #run:enemies "boss")
    run.player:move_to { x = 20, y = 500 }
    local open = run:open_place(180, 100)
    note(open.x, open.y)]],
  { "3 2 0", "20 400" }
)

promise(
  "an enemy that winds up stands still for its warning, and one that only warns does not wait",
  [[local one = place(100, 0, "shadow_cat")
    one:warn { seconds = 1 }
    note(run.time)
    one:wind_up { seconds = 1 }
    note(run.time, one.x - w.x)]],
  { "0", "1 100" }
)

promise(
  "the helpers for angles and tables",
  [[local place = ahead({ x = 1, y = 2 }, 90, 10)
    local both = merged({ a = 1, b = 2 }, { b = 5 })
    note(place.x, place.y, turn_between(350, 10), turn_between(10, 350), count_of(both), sum_of(both))]],
  { "1 12 20 -20 2 6" }
)

local function refusal(script, message)
  t.test(
    "a wrong call is refused: " .. message,
    function() t.contains(played(("note(pcall(function() %s end))"):format(script), 0).notes[1], message) end
  )
end

promise(
  "angle_to, distance_to and ahead work in degrees and pixels, with 90 down",
  "local p = w:ahead(90, 30) note(p.x - w.x, p.y - w.y, w:angle_to(p), run.player:distance_to(place(30, 40)))",
  { "0 30 90 50" }
)

promise(
  "nearest_enemy and nearest_enemies go by distance, within range, and leave out the asker",
  [[local far, near, middle = place(150, 0), place(30, 0), place(0, 60)
    local two = w:nearest_enemies(2)
    note(w:nearest_enemy() == near, w:nearest_enemy(10), #two, two[2] == middle, #w:nearest_enemies(9, 100))
    note(far:nearest_enemy() == near, #far:nearest_enemies(9), #w:nearest_enemies(0))]],
  { "true nil 2 true 2", "true 2 0" }
)

promise(
  "enemies_in finds what touches a circle, an arc or a line",
  [[place(40, 0) place(0, 40) place(-90, 0)
    note(#w:enemies_in { radius = 50 }, #w:enemies_in { shape = "arc", radius = 50, arc = 60, angle = 90 })
    note(#w:enemies_in { shape = "line", length = 100, radius = 2, angle = 180 })
    note(#w:enemies_in { x = 0, y = 0, radius = 9 })]],
  { "2 1", "1", "0" }
)

promise(
  "shoot takes its options, then the named shot, then the weapon's stats",
  [[local a, b, c = place(50, 0), place(0, 50), place(-50, 0)
    w:shoot { angle = 0 } w:shoot { angle = 90, shot = "heavy" } w:shoot { angle = 180, shot = "heavy", damage = 3 }
    wait(1)
    note(1e6 - a.health, 1e6 - b.health, 1e6 - c.health)]],
  { "10 50 3" }
)

promise(
  "a shot stops at its first enemy unless it pierces",
  [[place(30, 0) local second = place(60, 0)
    w:shoot { angle = 0 } wait(0.8) note(1e6 - second.health)
    w:shoot { angle = 0, pierce = 1 } wait(0.8) note(1e6 - second.health)]],
  { "0", "10" }
)

promise(
  "a zone stands still and hits all that it touches, again after rehit",
  [[local a, b = place(20, 0), place(-20, 0)
    local zone = w:zone { radius = 30, lifetime = 0.9, rehit = 0.5 }
    wait(1.5) note(1e6 - a.health, 1e6 - b.health, zone.x - w.x, zone.alive)]],
  { "20 20 0 false" }
)

promise(
  "on_hit and on_expire get the shot, the enemy and the damage",
  [[local target = place(40, 0)
    w:shoot { angle = 0,
      on_hit = function(shot, enemy, damage) note("hit", enemy == target, damage, shot.weapon == w) end,
      on_expire = function(shot) note("end", shot.alive) end }]],
  { "hit true 10 true", "end false" }
)

t.test("on_hit is given enemies that another shot killed later in the same tick", function()
  local script = [[wait(0.5)
    local function count(_, enemy)
      if enemy.definition == "test:dummy" and not enemy.alive then run.data.hits = (run.data.hits or 0) + 1 end
    end
    w:zone { radius = 600, damage = 6e5, on_hit = count }
    w:zone { radius = 600, damage = 6e5 }
    wait(0.1) note(run.data.hits, run.kills)]]
  local files = { ["weapons/nothing.lua"] = HELPERS .. WEAPON:gsub("  on_kill[^\n]*", ""):format(script) }
  local scenario = t.scenario { files = files, timeline = "{ at = 0, spawn = 'dummy', count = 20 }" }
  t.equal(scenario:play(1).notes, { "20 20" })
end)

promise(
  "steer changes a shot's flight, and remove ends it where it is",
  [[local shot = w:shoot { angle = 0, lifetime = 5 }
    wait(0.5) shot:steer { angle = 90, speed = 60 }
    wait(0.5) shot:remove()
    wait(0.5) note(shot.x - w.x, shot.y - w.y, shot.angle, shot.alive)]],
  { "60 30 90 false" }
)

t.test("a weapon's hurt is credited to it and runs its on_kill, and the run's hurt is not", function()
  local scenario = played [[
    local a, b = place(40, 0, "frail"), place(-40, 0, "frail")
    note(w:hurt(a), run:hurt(b, { damage = 15 }), w:hurt(b), w:hurt(a, { damage = 5 }))
    wait(0.1) note(run.kills)]]
  t.equal(scenario.notes, { "10 15 0 5", "on_kill 40", "2" })
  t.equal(scenario:damage_of "test:nothing", 15)
end)

promise(
  "knockback pushes an enemy away from the player",
  [[local one = place(40, 0, "frail")
    w:hurt(one, { damage = 1, knockback = 20 }) wait(1) note(one.x - w.x > 55, one.y - w.y)]],
  { "true 0" }
)

promise(
  "an enemy tells its kind, rank, health and place, and keeps its place when it is gone",
  [[local one, far = place(40, 0, "frail"), place(400, 0)
    note(one.definition, one.rank, one.health, one.max_health, one.visible, far.visible, one.id ~= far.id)
    note(one:angle_to_player(), one:distance_to_player())
    one:remove() one:move_to(w) one:heal(5) one:shield(true) one:animate "attack" one:remove()
    wait(0.1) note(one.alive, one.health, one.x - w.x, run.kills)]],
  { "test:frail normal 15 15 true false true", "180 40", "false 0 40 0" }
)

promise(
  "shield stops damage until it is ended, and heal stops at full health",
  [[local one = place(40, 0, "frail")
    one:shield(true) note(w:hurt(one)) one:shield(false) note(w:hurt(one))
    one:heal(4) note(one.health) one:heal(100) note(one.health)]],
  { "0", "10", "9", "15" }
)

promise(
  "a status multiplies and pulses damage until its time is up",
  [[local one = place(40, 0)
    one:afflict { id = "burning", seconds = 1.1, power = 1 }
    note(w:hurt(one)) wait(1.5) note(1e6 - one.health > 20, w:hurt(one))]],
  { "20", "true 10" }
)

promise(
  "move_to, chase and dash move an enemy, and the last two wait",
  [[local one = place(40, 0, "frail")
    one:move_to(w:ahead(0, 100)) note(one.x - w.x)
    one:chase { seconds = 1 } note(one.x - w.x, run.time * 60)
    one:dash { angle = 90, distance = 50, seconds = 0.5 } wait(0.3) note(one.x - w.x, one.y - w.y)]],
  { "100", "70 60", "70 50" }
)

promise(
  "an enemy's shot is aimed at the player, and its zone deals its touch damage",
  [[local one = place(60, 0, "frail")
    one:shoot { shot = "dart" } wait(1.2) note(run.player.health)
    one:zone { x = w.x, y = w.y, radius = 10, lifetime = 0.1 } wait(0.3) note(run.player.health)]],
  { "96", "89" }
)

promise(
  "ring fires evenly all round",
  "place(90, 0, 'frail'):ring { count = 4, angle = 10, task = function(shot) note(shot.angle % 360) end }",
  { "10", "100", "190", "280" }
)

promise(
  "telegraph waits, and harms nobody",
  "place(60, 0, 'frail'):telegraph { radius = 100, seconds = 0.5 } note(run.time * 60, run.player.health)",
  { "30 100" }
)

promise(
  "summon calls enemies up in a circle",
  [[local one = place(80, 0)
    for _, called in ipairs(one:summon { enemy = "frail", count = 2, radius = 30 }) do
      note(called.definition, called.x - one.x)
    end]],
  { "test:frail 30", "test:frail -30" }
)

promise(
  "the player's hurt lands even just after another, and heal stops at full health",
  "local p = run.player p:hurt(10) p:hurt(10) note(p.health) p:heal(5) note(p.health) p:heal(99) note(p.health)",
  { "80", "85", "100" }
)

promise(
  "a player_hurt handler changes or cancels what lands",
  [[run:on("player_hurt", function(event) event.amount = event.amount - 10 end)
    run.player:hurt(30) run.player:hurt(10) note(run.player.health)]],
  { "80" }
)

promise(
  "player_hurt names the enemy that touched, and kill names the enemy and the weapon",
  [[run:on("player_hurt", function(event)
      note("touched", event.enemy.definition, event.amount) w:hurt(event.enemy, { damage = 99 })
    end)
    run:on("kill", function(event) note("kill", event.enemy.definition, event.weapon == w) end)
    place(3, 0, "frail")]],
  { "touched test:frail 7", "on_kill 3", "kill test:frail true" }
)

t.test("experience raises the level, tells level_up and brings an offer", function()
  local scenario = played "run:on('level_up', function(event) note(event.level) end) run.player:gain_experience(25)"
  t.equal(scenario.notes, { "2", "3" })
  t.equal({ scenario:ask("status").experience, scenario:ask("offer").reason }, { 0.5, "level" })
end)

t.test("gain_currency adds to the result, and open_chest offers a chest", function()
  local scenario = played "run.player:gain_currency(12) run.player:open_chest()"
  t.equal({ scenario:ask("result").currency, scenario:ask("offer").reason }, { 12, "chest" })
end)

promise(
  "a dropped pickup waits until attract pulls it in",
  [[run:drop { pickup = "token", x = w.x + 80, y = w.y, value = 3 }
    run:drop { pickup = "token", x = w.x + 150, y = w.y }
    wait(0.2) note "near" run.player:attract(100) wait(0.8) note "all" run.player:attract()]],
  { "near", "token 3", "all", "token 1" }
)

t.test("find_clue gives a group's clues in order, each once", function()
  local scenario = played [[local p = run.player
    note(p:find_clue { group = "pages" }, p:find_clue { clue = "first" }, p:find_clue { group = "pages" })
    note(p:find_clue { group = "pages" })]]
  t.equal(scenario.notes, { "true false true", "false" })
  t.equal(scenario:ask("result").clues, { "test:first", "test:second" })
end)

promise(
  "a boost lasts for its seconds",
  [[run.player:boost { bonus = { armor = 2 }, seconds = 1 }
    wait(0.5) note(run.player.armor) wait(1) note(run.player.armor)]],
  { "2", "0" }
)

promise(
  "spawn brings a group in off screen, from the side and with the health that is asked for",
  [[for _, formation in ipairs { "scatter", "wall", "cluster", "ring" } do
      local group = run:spawn { enemy = "frail", count = 8, side = "left", formation = formation, health_factor = 2 }
      local seen, left = 0, 0
      for _, one in ipairs(group) do
        seen, left = seen + (one.visible and 1 or 0), left + (one.x < run.camera.left and 1 or 0)
      end
      note(#group, seen, formation == "ring" or left, group[1].health)
    end]],
  { "8 0 8 30", "8 0 8 30", "8 0 8 30", "8 0 true 30" }
)

promise(
  "a hazard hurts the player after its delay",
  [[run:hazard { radius = 10, damage = 9, delay = 0.5, lifetime = 0.7 }
    wait(0.4) note(run.player.health) wait(1) note(run.player.health)]],
  { "100", "91" }
)

t.test("spots gives the map's objects of a type, and is_open knows the map's edge", function()
  local map = [[{ "orientation": "orthogonal", "width": 64, "height": 64, "tilewidth": 16, "tileheight": 16,
    "layers": [ { "type": "objectgroup", "objects": [
      { "type": "well", "x": 40, "y": 50, "point": true }, { "type": "gate", "x": 1, "y": 2, "point": true } ] } ] }]]
  local script = [[local wells = run:spots "well"
    note(#wells, wells[1].x, wells[1].y, #run:spots "none", run:is_open(w), run:is_open { x = -50, y = 0 })]]
  t.equal(played(script, 0, { ["assets/maps/open.tmj"] = map }).notes, { "1 40 50 0 true false" })
end)

t.test("a light lasts for its seconds, and bots are told of a refuge", function()
  local scenario = played("run:light { x = 5, y = 6, radius = 30, refuge = true, seconds = 1 }", 0.5)
  t.equal(select(3, scenario:ask "bearings"), { { x = 5, y = 6, radius = 30 } })
  t.equal(select(3, scenario:play(1):ask "bearings"), {})
end)

t.test("flash and announce reach the shell", function()
  local notices = played("run:flash '#FF0000' run:announce { en = 'Run', ko = '달려' }").notices
  t.equal(
    notices,
    { { type = "flash", color = 0xFFFF0000 }, { type = "banner", text = { en = "Run", ko = "달려" } } }
  )
end)

t.test("burst, shake and animate change the picture, and with sound leave the run as it was", function()
  local function outcome(script)
    local files =
      { ["weapons/nothing.lua"] = HELPERS .. WEAPON:format("local one = place(40, 0) wait(0.3) " .. script) }
    local hash = t.scenario({ files = files, effects = true }):play(0.35):ask "hash"
    draw.world {}
    t.clean_up()
    return hash, draw.checksum()
  end
  local hash, picture = outcome ""
  for _, script in ipairs {
    "run:burst(w, { sprite = 'icons/bread', lifetime = 1 })",
    "run:shake(8)",
    "one:animate 'death'",
  } do
    local other_hash, other_picture = outcome(script .. " run:sound('hit', 2)")
    assert(other_hash == hash and other_picture ~= picture, script)
  end
end)

t.test("win ends the run in victory", function() t.equal(played("wait(1) run:win()").session.result.outcome, "won") end)

promise(
  "data is each object's own",
  "w.data.n, run.data.n = 1, 2 wait(0.1) note(w.data.n, run.data.n, run.player.data.n)",
  { "1 2 nil" }
)

promise(
  "fan spreads angles round a middle one, or all round",
  "for angle in fan(90, 3, 10) do note(angle) end for angle, index in fan(10, 2) do note(angle, index) end",
  { "80", "90", "100", "10 1", "190 2" }
)

t.test("a full pool of shots gives nil and the run goes on", function()
  local scenario = played("local last for _ = 1, 5000 do last = w:shoot() end note(last)", 0.1)
  t.equal(scenario.notes, { "nil" })
  assert(query.pools().shots.overflow > 0)
end)

refusal("w.shoot {}", "call shoot with a colon")
refusal("w:shoot { angel = 3 }", "options.angel is not a known field (did you mean angle?)")
refusal("w:shoot { angle = 0 / 0 }", "options.angle must be a number, not nan")
refusal("w:shoot { shot = 'haevy' }", "(did you mean heavy?)")
refusal("w:angle_to(w:nearest_enemy())", "target must be something with an x and a y, not nil")
refusal("w:hurt(w)", "enemy must be an object of the class Enemy")
refusal("return w.damge", "Weapon has no field damge (did you mean damage?)")
refusal("run:spawn { enemy = 'dumy' }", "(did you mean dummy?)")
refusal("run:spawn { enemy = 'dummy', x = 3 }", "give both x and y")
