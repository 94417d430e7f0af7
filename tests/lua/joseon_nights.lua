-- The characters, stages and quest of The Hon: Joseon, and the runtime's tools at work in it.

local Session = require "core.session"
local Transport = require "tools.dev.transport"
local bots = require "tools.bots"
local json = require "native.json"
local pack_data = require "core.pack_data"
local profile = require "rules.profile"
local query = require "native.query"
local tables = require "core.tables"
local t = ...
local joseon = assert(loadfile "tests/lua/support/joseon.lua")(t)

local function patch(kind, id, body)
  return ('return patch("%s", "joseon:%s", function(it) %s end)'):format(kind, id, body)
end

local function without_a_horde(stage, setup, files)
  return joseon.scenario {
    files = tables.merged({ ["patches/empty.lua"] = patch("stage", stage, "it.timeline = {}") }, files),
    setup = tables.merged({ stage = joseon.full(stage) }, setup),
  }
end

t.test("Jeon U-chi's five clones each copy his shots", function()
  local dart = [[return weapon { name = "Dart", icon = "icons/bread", stats = { cooldown = 100, duration = 5 },
    shot = { sprite = "shots/needle" }, fire = function(w) wait(0.2) w:shoot {} end }]]
  local files = { ["weapons/dart.lua"] = dart }
  files["patches/arm.lua"] = patch("character", "jeon_uchi", 'it.weapon = "test:dart"')
  joseon.scenario({ files = files, setup = { character = "joseon:jeon_uchi" } }):play(0.5)
  t.equal(query.pools().shots.used, 6)
end)

t.test("Im Kkeokjeong's kills burst and chain, never more than ten times in a second", function()
  local scythe = [[return weapon { name = "Scythe", icon = "icons/bread", stats = { damage = 1e7, cooldown = 0.02 },
    fire = function(w)
      for _ = 1, 9 do run:spawn { enemy = "dummy", x = w.x + 60, y = w.y } end
      for _, enemy in ipairs(w:nearest_enemies(8)) do w:hurt(enemy) end
    end }]]
  local files = { ["weapons/scythe.lua"] = scythe }
  files["patches/arm.lua"] = patch("character", "im_kkeokjeong", 'it.weapon = "test:scythe"')
  local night = joseon.scenario { files = files, setup = { character = "joseon:im_kkeokjeong" } }

  local bursts, kills = {}, 0
  for tick = 1, 300 do
    local now = night:play(1 / 60):ask("status").kills
    if (now - kills) % 8 ~= 0 then table.insert(bursts, tick) end
    kills = now
  end
  assert(#bursts >= 30, "there were only " .. #bursts)
  for index = 11, #bursts do
    assert(bursts[index] - bursts[index - 10] >= 60, "eleven fell within a second")
  end
end)

local function wounds_in(night) return night:ask("status").max_health - night:ask("status").health end

t.test("in the underworld a slain warden opens the gate down, and one who lingers is dragged there", function()
  local night = without_a_horde("underworld", { at = 138 }):carry_on(3)
  t.equal({ night:published "floor", night:count "horse_guard" }, { 1, 1 })
  night:kill_all():carry_on(0.6)
  local _, _, refuges = night:ask "bearings"
  night:walk_to(refuges[1]):play(0.5)
  t.equal(night.session.activity, "choosing", "the chest at the foot of the stairs")
  t.equal({ night:carry_on(3):published "floor", wounds_in(night) }, { 2, 0 })

  night = without_a_horde("underworld", { at = 208 }):carry_on(6)
  t.equal(night:published "floor", 2)
  assert(wounds_in(night) >= 10)
end)

t.test("standing on the palace's magpie stone turns it over", function()
  local night = without_a_horde("gyeongbokgung"):play(2)
  t.equal(night.session.activity, nil)
  local function of_tile(axis) return tonumber(night:console("run:spots('place')[1].%s", axis)) end
  local tile = { x = of_tile "x", y = of_tile "y" }
  local suspended = tables.merged(night:ask "suspended", { x = tile.x - 16, y = tile.y })
  night.session = Session.start(night.library, tables.merged(night.session.setup, { suspended = suspended }), {})
  night:walk_to(tile):play(1.5)
  t.contains(night:ask("talk").lines[1].text.words.en, "magpie")
  t.equal(night:ask("story").achieved, { ["joseon:hidden_tile"] = true })
end)

t.test("the fox's favour takes ten foxes' spirits and King Yeomra, and unlocks her", function()
  local story = { quests = {}, flags = { ["joseon:gumiho_asked"] = true }, endings = {}, achieved = {} }
  local night = joseon.scenario {
    systems = { "spirits" },
    timeline = "{ at = 30, boss = 'yeomra', final = true }",
    setup = { story = story },
  }
  local function record() return night:ask("story").quests["joseon:foxs_favour"] end
  night:play(4)
  for _ = 1, 10 do
    t.equal(record().step, "foxes")
    night:console "run:spawn { enemy = 'white_fox', x = player.x + 10, y = player.y }"
    night:play(1 / 60):kill_all():carry_on(2)
  end
  night:carry_on(10)
  t.equal(record().step, "yeomra")
  night:kill_all():carry_on(8).session:command("answer", 1)
  t.equal(night:carry_on(8).session.result.outcome, "won")

  local data, registry = profile.new(), night.library.registry
  t.equal(profile.is_unlocked(data, registry:get("character", "joseon:gumiho")), false)
  pack_data.registry, pack_data.saved = registry, {}
  profile.credit(data, registry, night.session.result, 0)
  t.equal(profile.is_unlocked(data, registry:get("character", "joseon:gumiho")), true)
end)

local function real_night(at)
  local setup = { stage = "joseon:hanyang", character = "joseon:jeon_uchi", at = at, invincible = true }
  return joseon.scenario { systems = joseon.ALL_SYSTEMS, setup = setup, is_checked = true }
end

t.test("a rewind across a burst and an extreme plays out the same", function()
  local night, pilot = real_night(200), bots.pilot("expert", 1)
  night:console "run.data.resonance, run.data.gauge.value = 97, 96"
  local transport = Transport.new(night.session)
  t.after(function() transport.history:discard() end)
  for _ = 1, 900 do
    transport:frame(function()
      pilot(night.session)
      return true
    end)
  end
  local hash, ticks, feats = night:ask "hash", night.session.recording.ticks, night:saved "feats"
  t.equal({ feats.bursts, feats.yang }, { 1, 1 })

  transport:seek(10)
  t.equal(night:saved "feats", nil)
  transport:wind(ticks, math.huge)
  t.equal({ night:ask "hash", night:saved "feats" }, { hash, feats })
end)

t.test("the gauge, resonance and the soul outlast a reload and a suspension, and no bonus doubles", function()
  local night = real_night(0):carry_on(10)
  local function state()
    local gauge = night:published "gauge"
    return { gauge.extreme, night:stat "damage", #night:ask("status").weapons }
  end
  local before, resonance = state(), night:published "resonance"
  t.equal(before[1], "yin")

  for _, handler in ipairs(joseon.ALL_SYSTEMS) do
    night:save("patches/" .. handler .. ".lua", patch("handler", handler, "it.order = it.order + 1"))
  end
  night:carry_on(1)
  t.equal(state(), before, "after the reload")

  local setup = tables.merged(night.session.setup, { suspended = night:ask "suspended" })
  night.session = Session.start(night.library, setup, {})
  night:carry_on(1)
  t.equal(state(), before, "after resuming")
  assert(night:published "resonance" > resonance)
end)

t.test("a recording of Joseon replays, with the bot's calls on its soul", function()
  local path = t.folder() .. "/night.vrec"
  local played = t.vesper("sim --game joseon --invincible --for 1:50 --json --record " .. path).report
  assert(played.damage["joseon:yi_sunsin"] > 0)
  local replay = t.vesper(("replay %s --verify --json"):format(path))
  t.equal({ replay.status, replay.report.hash }, { 0, played.hash })
end)

t.test("Cursed Night is the default, and plays the same, with Joseon's archive beside it or without", function()
  local folder = t.folder()
  t.shell(("cp %s/vesper %s/game.pak %s"):format(t.build, t.build, folder))
  local command = "sim --at 9:50 --for 0:20 --invincible --json"
  local alone = json.decode((t.shell(("%s/vesper %s"):format(folder, command))))
  local together = t.vesper(command).report
  t.equal({ together.hash, together.packs }, { alone.hash, { "cursed_night" } })
  t.contains(t.shell(folder .. "/vesper sim --game joseon 2>&1"), "joseon")
end)

t.test("the runtime and the shared scripts name nothing of Joseon", function()
  t.equal(t.shell "grep -rilE 'joseon|gumiho|hanyang|resonance' runtime scripts 2>&1", "")
  assert(t.shell "grep -rilE 'resonance' content/joseon/lib" ~= "")
end)
