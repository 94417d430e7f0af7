-- The job of one career: the novice plays from a fresh profile until the altar is full and every milestone is passed.

local Progress = require "core.progress"
local Session = require "core.session"
local bots = require "tools.bots"
local plays = require "tools.balance.plays"
local profile = require "rules.profile"
local tables = require "core.tables"

local LONGEST_CAREER, SEEDS_PER_CAREER = 150, 1000

---Buys the cheapest upgrade for as long as the money lasts.
---@param data Profile
---@param registry Registry
---@return boolean is_full
local function spend(data, registry)
  while true do
    local wanted = tables.filter(registry:list "upgrade", function(upgrade) return profile.price_of(data, upgrade) end)
    table.sort(wanted, function(a, b) return profile.price_of(data, a) < profile.price_of(data, b) end)
    if not (wanted[1] and profile.buy(data, wanted[1])) then return not wanted[1] end
  end
end

---@param progress Progress
---@param plan? Definition
---@return string? stage that the plan chooses for the next night
local function next_stage(progress, plan)
  local name = plan and plan.career.stage and profile.ask(plan, plan.career.stage, profile.totals_of(progress.profile))
  return plan and type(name) == "string" and progress.library.registry:find_id("stage", name, plan.scope) or nil
end

---@param progress Progress
---@param plan? Definition
---@param reached table<string, integer> receives the night on which each milestone was first passed
---@return boolean is_over whether all have been
local function follow_plan(progress, plan, reached)
  if not plan then return true end
  local totals, is_over = profile.totals_of(progress.profile), true
  if plan.career.between then profile.ask(plan, plan.career.between, totals) end
  for name, is_passed in pairs(plan.career.milestones) do
    reached[name] = reached[name] or profile.ask(plan, is_passed, totals) and totals.runs or nil
    is_over = is_over and reached[name] ~= nil
  end
  return is_over
end

---@param library Library
---@param job { character: string, stage: string, seed: integer, longest: number }
---@return { is_full: boolean, spent: integer[], milestones: table } # `spent` is after each night, until it was full
return function(library, job)
  local progress, career = Progress.open(library), { is_full = false, spent = {}, milestones = {} }
  local plan = tables.find(library.registry:list "balance", function(each) return each.career end)
  for night = 1, LONGEST_CAREER do
    local run = { game = library.game_id, character = job.character, stage = next_stage(progress, plan) or job.stage }
    run.seed = job.seed * SEEDS_PER_CAREER + night
    local session = Session.start(library, tables.merged(progress:for_run(), run), {})
    plays.play_until(session, bots.pilot("novice", run.seed), job.longest)
    session:command "give_up"
    progress:credit(session.result)

    if not career.is_full then
      career.is_full = spend(progress.profile, library.registry)
      career.spent[night] = profile.refund_value(progress.profile)
    end
    if follow_plan(progress, plan, career.milestones) and career.is_full then break end
  end
  return career
end
