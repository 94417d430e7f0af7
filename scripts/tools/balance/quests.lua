-- The lab's part for quests: their graph, and how the seeker bot fares at each step that is played amid the horde.

local json = require "native.json"
local statistics = require "tools.balance.statistics"
local graph = require "rules.quests.graph"
local tables = require "core.tables"
local worth = require "rules.quests.worth"

local quests = {}

local TIMES = { 4 * 60, 13 * 60 } -- in a thin horde, and in a thick one

---The others are conversations, or are the night itself.
local IS_TRIED = { defend = true, chase = true, explore = true, collect = true, riddle = true, escort = true }
IS_TRIED = tables.merged(IS_TRIED, { deliver = true, sneak = true, race = true, script = true })

---@param registry Registry
---@param quest Definition
---@param game Definition
---@return table[]
local function steps_of(registry, quest, game)
  return json.array(tables.map(quest.steps, function(step)
    local is_tried = IS_TRIED[step.archetype] or step.archetype == "hunt" and step.hunt.place ~= nil
    local stage = step.stage or quest.stage or game.stage
    is_tried = is_tried and not (registry:get("stage", stage) or {}).peaceful
    local from = math.max(step.from or 0, quest.trigger.from or 0)
    return { id = step.id, archetype = step.archetype, stage = stage, from = from, is_tried = is_tried }
  end))
end

---@param registry Registry
---@param game Definition
---@return table[] quests as plain data; `through_flags` are those that set a flag which it reads
function quests.survey(registry, game)
  local uses = graph.flags(registry)
  return json.array(tables.map(registry:list "quest", function(quest)
    local sources = {}
    for _, read in ipairs(tables.filter(uses.reads, function(use) return use.definition == quest end)) do
      for _, write in ipairs(uses.writes) do
        local is_source = write.flag == read.flag and write.definition and write.definition ~= quest
        if is_source then sources[write.definition.id] = true end
      end
    end
    return {
      id = quest.id,
      type = quest.type,
      chapter = quest.chapter,
      challenge = quest.challenge,
      currency = worth(quest, game),
      after = json.array(tables.joined(quest.after)),
      through_flags = json.array(tables.keys(sources)),
      steps = steps_of(registry, quest, game),
    }
  end))
end

---@param lab Lab
---@param quest table
---@param step table
---@return { at: number, jobs: table[] }[]
local function plan_tries(lab, quest, step)
  local job =
    { kind = "step", quest = quest.id, step = step.id, stage = step.stage, character = lab.survey.game.character }
  return tables.map(step.is_tried and TIMES or {}, function(seconds)
    local at = math.max(seconds, step.from)
    return {
      at = at,
      jobs = tables.map(lab.seeds, function(seed) return tables.merged(job, { seed = seed, at = at }) end),
    }
  end)
end

---@param lab Lab
---@return table[] quests whose steps have `tries`: when, the rate `passed` at the first try, and the median `seconds`
function quests.measure(lab)
  local measured, all_tries, jobs = json.array(lab.survey.quests), {}, {}
  for _, quest in ipairs(measured) do
    quest.after, quest.through_flags = json.array(quest.after), json.array(quest.through_flags)
    for _, step in ipairs(quest.steps) do
      step.tries = json.array(plan_tries(lab, quest, step))
      tables.append(all_tries, step.tries)
    end
  end
  for _, tries in ipairs(all_tries) do
    tables.append(jobs, tries.jobs)
  end
  lab.pool:run(jobs, "quests")

  for _, tries in ipairs(all_tries) do
    local answers = statistics.column(tries.jobs, "answer")
    tries.passed = statistics.rate(answers, function(answer) return answer.seconds ~= nil end)
    tries.jobs, tries.seconds = nil, statistics.median(statistics.column(answers, "seconds"))
  end
  return measured
end

return quests
