-- The six curses of The Hon: Joseon, and their hidden combinations.

local tables = require "core.tables"
local t = ...
local joseon = assert(loadfile "tests/lua/support/joseon.lua")(t)

local function cursed(names, options)
  local curses = {}
  for name in names:gmatch "%S+" do
    curses[name] = true
  end
  return joseon.scenario(tables.merged({ systems = { "curses" }, saved = { curses = curses } }, options)):play(0.1)
end

local function health_of(night) return night:ask("status").health end

local function slay_one_by_one(night, count)
  for _ = 1, count do
    night:console "run:hurt(run:spawn({ enemy = 'test:dummy', x = player.x + 300, y = player.y })[1], \z
      { damage = 1e9 })"
    night:play(0.12)
  end
  return night:play(0.6)
end

local function pay_for(names, ending)
  local night = cursed(names)
  night:console "player:gain_currency(160)"
  night:console(ending)
  return night:play(5):ask("result").currency
end

t.test("the blood moon makes yokai tougher and harder hitting", function()
  local function measure(names)
    local night = cursed(names)
    night:console "run:spawn { enemy = 'japgwi', x = player.x + 5, y = player.y }"
    return night:play(0.2).enemies()[1].max_health, 10000 - health_of(night)
  end
  local health, harm = measure ""
  local cursed_health, cursed_harm = measure "blood_moon"
  assert(cursed_health > 1.05 * health and cursed_harm > 1.05 * harm and harm > 0)
end)

t.test("under the ghost eye an elite comes every minute and a half", function()
  local night = cursed("ghost_eye"):play(89)
  t.equal(#night:ask("status").elites, 0)
  t.equal(#night:play(2):ask("status").elites, 1)
end)

t.test("under the grudge some of the slain rise again", function()
  t.equal(slay_one_by_one(cursed "", 20):count "grudge", 0)
  local risen = slay_one_by_one(cursed "grudge", 40):count "grudge"
  assert(risen >= 3 and risen <= 16, risen)
end)

t.test(
  "under the seal resonance never fills",
  function() t.equal(cursed("seal", { systems = { "curses", "soul" } }):play(20):published "resonance", 0) end
)

t.test("under reversal an extreme costs and gives nothing", function()
  local night = cursed("reversal", { systems = { "curses", "gauge" } })
  night:console "player:hurt(100)"
  night:play(12)
  t.equal({ night:published("gauge").extreme, night:stat "damage", health_of(night) }, { "yin", 0.85, 9900 })
end)

t.test("impermanence halves healing", function()
  local night = cursed "impermanence"
  night:console "player:hurt(100)"
  night:play(0.1):console "player:heal(40)"
  t.equal(health_of(night), 9920)
end)

t.test("each curse adds its share to all that the night pays", function()
  local plain = pay_for("", "run:win()")
  t.equal(plain, 160, "before the wages of 40")
  t.near(pay_for("blood_moon", "run:win()") - plain, 0.3 * 200, 1)
  t.near(pay_for("blood_moon seal", "player:hurt(1e6)") - plain, 0.55 * 160, 1)
end)

t.test("on the Night of Blood each kill heals 1, and two of its three curses are not enough", function()
  for names, healed in pairs { ["blood_moon ghost_eye grudge"] = 5, ["blood_moon ghost_eye"] = 0 } do
    local night = cursed(names)
    night:console "player:hurt(100)"
    local before = health_of(night:play(0.1))
    t.equal(health_of(slay_one_by_one(night, 5)) - before, healed)
  end
end)

t.test("Penance pays three times over for a clear, and not for a death", function()
  local names = "seal reversal impermanence"
  t.near(pay_for(names, "run:win()") + 40, 200 * 1.7 * 3, 1)
  t.near(pay_for(names, "player:hurt(1e6)"), 160 * 1.7, 1)
end)

t.test("the Path of the Asura brings half as many yokai again and twice the experience, and says so", function()
  local night = cursed("blood_moon seal grudge", { timeline = "{ from = 1, spawn = 'dummy', per_second = 4 }" })
  t.near(#night:play(10.9).enemies(), 60, 2)
  t.equal({ night:stat "growth", night.notes[1] }, { 2, "Path of the Asura" })
  t.equal(night:ask("story").achieved, { ["joseon:asura"] = true })
end)
