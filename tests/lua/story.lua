-- Cursed Night's story, from a fresh profile to each ending. The seeker bot walks, fights and talks. It is invincible,
-- and the clock is put forward when there is nothing to do but wait; no flag, quest or unlock is set by hand.

local Progress = require "core.progress"
local Session = require "core.session"
local bots = require "tools.bots"
local errors = require "core.errors"
local profile = require "rules.profile"
local tables = require "core.tables"
local t = ...

local IDLE_TICKS, LONGEST_TICKS = 10 * 60, 40 * 60 * 60
local WAITED_FOR = { 2 * 60, 5 * 60, 10 * 60, 15 * 60, 20 * 60 }

local function ours(id) return "cursed_night:" .. id end

---The bot takes a conversation's first choice, unless another begins with one of the wishes.
local function wished_choice(talk, wishes)
  for index, choice in ipairs(talk.choices) do
    local words = choice.text.words.en
    if choice.is_open and tables.any(wishes, function(wish) return words:find(wish, 1, true) == 1 end) then
      return index
    end
  end
end

local function skip_ahead(session)
  local status = session:ask "status"
  local later = tables.find(WAITED_FOR, function(seconds) return seconds > status.seconds + 1 end)
  if later and not status.bosses[1] then session:command("console", ("jump(%d)"):format(later - 1)) end
end

---Plays one night from the profile on disk, pays for it, and returns its result.
local function play_night(career, stage, wishes)
  local progress = Progress.open(career.library, career.folder)
  assert(
    profile.is_unlocked(progress.profile, career.library.registry:get("stage", ours(stage))),
    stage .. " is locked"
  )
  local run = { game = "cursed_night", stage = ours(stage), character = ours "rosie", invincible = true }
  run.seed = progress.profile.totals.runs + 1

  local session = Session.start(career.library, tables.merged(progress:for_run(), run), {})
  local pilot, idle_ticks = bots.pilot("seeker", run.seed), 0
  while not session.result and session.recording.ticks < LONGEST_TICKS do
    if session.activity == "talking" then
      session:command("answer", wished_choice(session:ask "talk", wishes or {}))
    elseif idle_ticks > IDLE_TICKS then
      skip_ahead(session)
      idle_ticks = 0
    else
      pilot(session)
      if session.recording.ticks % 30 == 0 then idle_ticks = session:ask "errand" and 0 or idle_ticks + 30 end
    end
  end

  t.equal({ session.result and session.result.outcome, errors.standing() }, { "won", {} }, "the night in " .. stage)
  progress:credit(session.result)
  career.profile = progress.profile
  return session.result
end

---Plays a stage until its quests have ended, but for the hidden ones, in four nights at most.
local function play_until_done(career, stage)
  local left
  for _ = 1, 4 do
    play_night(career, stage, { "Keep it for her" })
    local ended = profile.totals_of(career.profile).quests
    left = tables.find(
      career.library.registry:list "quest",
      function(quest) return quest.stage == ours(stage) and quest.type ~= "hidden" and not ended[quest.id] end
    )
    if not left then return end
  end
  error(left.id .. " has not ended")
end

t.test("a fresh profile reaches all three endings through real runs and conversations", function()
  local career = { library = t.library(t.folder()), folder = t.folder() }
  play_until_done(career, "town_square")
  play_until_done(career, "cemetery")
  play_until_done(career, "silent_library")
  assert(not career.profile.unlocked["stage " .. ours "everhollow_day"])

  t.equal(play_night(career, "witchs_tower", { "End it here" }).ending, ours "endless_noon")
  t.equal(play_night(career, "everhollow_day").ending, nil, "the day's ending before she has been asked down")
  t.equal(play_night(career, "witchs_tower", { "Morgana, supper" }).ending, ours "first_snow")
  t.equal(play_night(career, "everhollow_day").ending, ours "supper")

  local totals, story = profile.totals_of(career.profile), career.profile.story
  for _, quest in ipairs(career.library.registry:list "quest") do
    assert(quest.type == "hidden" or totals.quests[quest.id], quest.id .. " has not ended")
  end
  for _, id in ipairs { "endless_noon", "first_snow", "supper", "archivist", "cat" } do
    assert(story.achieved[ours(id)], id .. " has not been earned")
  end
end)

t.test("every archetype is in the story, and its difficulty rises in a saw-tooth", function()
  local quests, is_used, chapters = t.library(t.folder()).registry:list "quest", {}, {}
  for _, quest in ipairs(quests) do
    for _, step in ipairs(quest.steps) do
      is_used[step.archetype] = true
    end
    if quest.type == "main" then
      chapters[quest.chapter] = tables.joined(chapters[quest.chapter], { quest.challenge })
    end
  end
  t.equal(tables.keys(is_used), tables.keys(require "core.schemas.goals"))

  for chapter = 2, 4 do
    local before, these = chapters[chapter - 1], chapters[chapter]
    assert(these[1] < before[#before] and these[#these] > before[#before], "chapter " .. chapter)
  end
  assert(math.max(table.unpack(chapters[1])) < math.min(table.unpack(chapters[3])))
end)
