-- Where random input starts from. Left to itself it would never earn an ending or live to see a boss.

local app = require "ui.app"
local bots = require "tools.bots"
local night = require "ui.screens.night"
local routes = require "ui.routes"
local tables = require "core.tables"

local WALK_TICKS = 1200

local function own_everything()
  local profile, registry = app.progress.profile, app.registry()
  profile.currency = 100000
  for _, boss in ipairs(registry:list "boss") do
    profile.totals.bosses[boss.id] = 1
  end
  for _, kind in ipairs { "character", "stage" } do
    for _, definition in ipairs(registry:list(kind)) do
      profile.unlocked[kind .. " " .. definition.id] = true
    end
  end
  for kind, found in pairs { clue = profile.clues, ending = profile.story.endings } do
    for _, definition in ipairs(registry:list(kind)) do
      found[definition.id] = true
    end
  end
  routes.show_title()
end

local function start_anywhere(monkey, more)
  local registry, suspended = app.registry(), app.progress.suspended
  if suspended then app.progress:credit(suspended.result, suspended.id) end
  local setup = night.new_setup(monkey:one_of(registry:list "character").id, monkey:one_of(registry:list "stage").id)
  night.start(tables.merged(setup, more), { is_direct = true })
end

local function fight_late(monkey)
  start_anywhere(monkey, { at = monkey:one_of { 60, 297, 597, 1197 } })
  app.session:command("console", "player:open_chest() player:gain_experience(50)")
end

---The seeker walks up to whoever has something to say.
local function start_a_quest(monkey)
  local quests = app.registry():list "quest"
  local quest = quests[1] and monkey:one_of(quests)
  start_anywhere(monkey, { stage = quest and quest.stage or app.game().stage, invincible = true })
  if not quest then return end

  local talking = tables.find(quest.steps, function(step) return step.talk end) or quest.steps[1]
  app.session:command("console", ("quest %s %s"):format(quest.id, talking.id))
  local pilot = bots.pilot("seeker", 1)
  while app.session.activity ~= "talking" and not app.session.result and app.session.recording.ticks < WALK_TICKS do
    pilot(app.session)
  end
end

local function open_an_ending(monkey)
  local endings = app.registry():list "ending"
  if endings[1] then routes.open("ending", { arguments = { monkey:one_of(endings).id, routes.show_title } }) end
end

---The run is let go of unsaved, with its journal left behind.
local function crash_in_a_fight(monkey)
  start_anywhere(monkey, { invincible = true })
  monkey:wait(monkey:between(1, 400))
  app.progress.has_journal = true
  night.forget()
  routes.show_title()
  monkey:wait(1)
  require("ui.screens.recovery").finish() -- how many frames it takes would depend on the machine
end

return {
  { name = "from the title" },
  { name = "with everything unlocked", begin = own_everything },
  { name = "late in a fight", begin = fight_late },
  { name = "in a quest", begin = start_a_quest },
  { name = "at an ending", begin = open_an_ending },
  { name = "after a crash in a fight", begin = crash_in_a_fight },
  { name = "in safe mode", is_safe = true, wishes = { has_crashed = true } },
  { name = "with the designer's tools", wishes = { desk = {}, is_scratch = true }, begin = fight_late },
}
