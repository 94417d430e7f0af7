-- The gauge, the souls, the spirits and the equipment of The Hon: Joseon.

local tables = require "core.tables"
local t = ...
local joseon = assert(loadfile "tests/lua/support/joseon.lua")(t)

local function with(system, options) return joseon.scenario(tables.merged({ systems = { system } }, options)) end

local function harm_of(night, amount)
  local before = night:ask("status").health
  night:console("player:hurt(%d)", amount)
  return before - night:play(1 / 60):ask("status").health
end

t.test("standing still tips the gauge to yin, which slows the horde and heals, and then it is level again", function()
  local walker = 'return enemy { name = "W", sprite = "enemies/japgwi", health = 1e6, speed = 20, touch_damage = 0 }'
  local night = with("gauge", { files = { ["enemies/walker.lua"] = walker } }):play(8)
  t.equal({ night:published("gauge").extreme, night:stat "damage" }, { nil, 1 })
  night:console "player:hurt(100)"
  night:play(1):console "run:spawn { enemy = 'test:walker', x = player.x + 65, y = player.y }"
  night:play(2)
  t.equal({ night:published("gauge").extreme, night:stat "damage" }, { "yin", 0.85 })
  assert(night.enemies()[1].x - joseon.MIDDLE > 35, "unchilled, it would have come 40 pixels")
  assert(night:ask("status").health > 9903, "the wound should be closing")
  night:play(8)
  t.equal({ night:published("gauge").extreme, night:stat "damage" }, { nil, 1 })
end)

t.test("running tips the gauge to yang, which makes blows harder both ways", function()
  local night = with "gauge"
  t.equal(harm_of(night, 100), 100)
  for lap = 1, 7 do
    night:play(10, lap % 2 * 2 - 1, 0)
  end
  t.equal({ night:published("gauge").extreme, night:stat "damage" }, { "yang", 1.4 })
  t.near(harm_of(night, 100), 130, 0.01)
end)

t.test("a weapon's kills pull the gauge toward its own side", function()
  local function gauge_with(polarity)
    local weapon = ([[return weapon { name = "W", icon = "icons/bread",
      stats = { damage = 1e9, cooldown = 0.2, polarity = %d },
      fire = function(w) w:hurt(run:spawn({ enemy = "dummy", x = w.x, y = w.y - 40 })[1]) end }]]):format(polarity)
    return with("gauge", { files = { ["weapons/nothing.lua"] = weapon } }):play(10, 1, 0):published("gauge").value
  end
  t.near(gauge_with(1), 15 + 25, 2)
  t.near(gauge_with(-1), 15 - 25, 2)
end)

local RING = [[for angle in fan(0, 12) do
  local place = run.player:ahead(angle, 60)
  run:spawn { enemy = "dummy", x = place.x, y = place.y }
end]]

local function resonate(night)
  night:console "run.data.resonance = 99.9"
  night:play(0.5).session:command("act", "joseon:resonate", true)
  night:play(0.1).session:command("act", "joseon:resonate", false)
  return night:play(4)
end

t.test("resonance fills in time, and waits for the player's call", function()
  local night = with("soul", { script = RING }):play(50)
  t.near(night:published "resonance", 0.5, 0.01)
  night.session:command("act", "joseon:resonate", true)
  night:play(1).session:command("act", "joseon:resonate", false)
  night:play(55)
  t.equal({ night:ask("status").prompted, night:damage_of "joseon:yi_sunsin" }, { { ["joseon:resonate"] = true }, 0 })
  t.equal(#night:ask("status").weapons, 1, "the slots that are taken")
end)

for _, soul in ipairs { "yi_sunsin", "gang_gamchan", "heo_jun", "sejong" } do
  t.test(soul .. "'s burst spends the resonance, and is stronger at level 20", function()
    local function burst_with(experience)
      local night = resonate(with("soul", { script = RING, saved = { soul = soul, souls = { [soul] = experience } } }))
      assert(night:published "resonance" < 0.1)
      return night:damage_of(joseon.full(soul))
    end
    local first, last = burst_with(0), burst_with(1e6)
    assert(first > 200 and last > 1.8 * first, ("%d and %d"):format(first // 1, last // 1))
  end)
end

t.test("Heo Jun heals, Sejong gathers the gems, and a soul learns from its bursts", function()
  local night = with("soul", { saved = { soul = "heo_jun", souls = { heo_jun = 5 } } })
  night:console "player:hurt(5000)"
  t.near(resonate(night):ask("status").health, 5000 + 2500 * 1.02, 1)
  night.session:command "give_up"
  t.equal(night:saved "souls", { heo_jun = 15 })

  night = with("soul", { saved = { soul = "sejong" }, script = "run:drop { pickup = 'gem', x = 900, y = 1024 }" })
  t.equal(night:play(2):ask("status").experience, 0)
  assert(resonate(night):play(2):ask("status").experience > 0)
end)

local function slay_a_white_fox(night, distance)
  night:console("run:spawn { enemy = 'white_fox', x = player.x + %d, y = player.y }", distance)
  return night:play(1 / 60):kill_all()
end

t.test("staying beside a spirit captures it, for a blessing, resonance and a page of the book", function()
  local night = slay_a_white_fox(with "spirits", 15):carry_on(1)
  t.equal(night:saved "codex", nil)
  night:carry_on(0.5)
  t.equal(night:saved "codex", { fox = 1 })
  t.near(night:stat "move_speed", 60 * 1.015, 0.001)
  t.near(night:published "resonance", 0.12, 0.001)
end)

t.test("a spirit that is left alone fades", function()
  local night = slay_a_white_fox(with "spirits", 80):play(15)
  night:carry_on(80 / 60, 1, 0):carry_on(2)
  t.equal({ night:saved "codex", night:stat "move_speed" }, { nil, 60 })
end)

t.test("what is worn gives its slot's bonus and its trait's, and a legend gives a third", function()
  local worn = {
    blade = { slot = "blade", grade = 5, trait = "keen" },
    robe = { slot = "robe", grade = 2, trait = "wide" },
  }
  local night = with("equipment", { saved = { worn = worn } }):play(0.1)
  local stats = tables.map(
    { "damage", "joseon:extreme_time", "max_health", "area" },
    function(id) return night:stat(id) end
  )
  t.equal(stats, { 1.2, 1.4, 10800, 1.02 })
end)

t.test("a boss drops a piece of equipment, which is kept by fetching it or by winning", function()
  local function after_a_boss(is_final)
    local timeline = ("{ at = 0, boss = 'dokkaebi_chief', final = %s }"):format(is_final)
    local night = with("equipment", { timeline = timeline }):play(3)
    local place = night.enemies()[1]
    return night:kill_all(), place
  end
  local night, place = after_a_boss(false)
  t.equal(night:saved "found", nil)
  for _ = 1, 8 do
    night:walk_to(place):carry_on(0.2)
  end
  t.equal(#night:saved "found", 1)
  t.equal(#after_a_boss(true):carry_on(10):saved "found", 1)
end)

t.test("3% of equipment is legendary, and more where a stage adds to it", function()
  local roller = [[local gear = require "joseon:gear"
  return handler { on_start = function(run)
    for _, more in ipairs { 0, 0.02 } do
      local count = 0
      for _ = 1, 20000 do count = count + gear.roll_grade(more) // 5 end
      run:announce(tostring(count / 20000))
    end
  end }]]
  local notes = joseon.scenario({ files = { ["handlers/roller.lua"] = roller } }):play(0.1).notes
  t.near(tonumber(notes[1]), 0.03, 0.004)
  t.near(tonumber(notes[2]), 0.05, 0.005)
end)
