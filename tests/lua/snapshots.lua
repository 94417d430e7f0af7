local native = require "native.run"
local t = ...

local function wander(session, ticks)
  for tick = 1, ticks do
    if session.activity == "choosing" then session:command("choose", 1) end
    session:step(math.floor(127 * math.cos(tick / 50)), math.floor(127 * math.sin(tick / 35)))
  end
  return session:ask "hash"
end

local function boss_fight()
  local setup = { stage = "cursed_night:town_square", character = "cursed_night:rosie", at = 600, invincible = true }
  local scenario = t.scenario { setup = setup, effects = true }
  wander(scenario.session, 420)
  assert(scenario:ask("status").bosses[1].share < 1, "the boss should be in the fight")
  return scenario.session
end

t.test("a snapshot taken in a boss fight replays to the same hash", function()
  local session = boss_fight()
  local snapshot, before = native.snapshot(), session:ask "hash"
  local activity = session.activity
  local first = wander(session, 900)
  assert(first ~= before)

  for _ = 1, 2 do
    native.restore(snapshot)
    session.activity = activity
    t.equal(session:ask "hash", before, "the hash on restoring")
    t.equal(wander(session, 900), first, "the hash after the same inputs")
  end
end)

t.test("other inputs after a restore give another run", function()
  local session = boss_fight()
  local snapshot = native.snapshot()
  local first = wander(session, 120)
  native.restore(snapshot)
  session.activity = nil
  session:step(-127, 0)
  assert(wander(session, 119) ~= first)
end)

t.test("a snapshot is refused by another run", function()
  t.scenario {}
  local snapshot = native.snapshot()
  t.clean_up()
  t.scenario {}
  t.contains(select(2, pcall(native.restore, snapshot)), "another run")
end)
