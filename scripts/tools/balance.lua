-- `vesper balance`: bots play many nights and trials, and a report is written. docs/balance.md gives the method.

local Pool = require "tools.balance.pool"
local arsenal = require "tools.balance.arsenal"
local csv = require "tools.balance.csv"
local disk = require "native.disk"
local errors = require "core.errors"
local json = require "native.json"
local log = require "native.log"
local nights = require "tools.balance.nights"
local options = require "tools.options"
local page = require "tools.balance.page"
local problems = require "core.problems"
local quests = require "tools.balance.quests"
local report = require "tools.report"
local serve = require "tools.balance.worker"
local suggest = require "core.suggest"
local tables = require "core.tables"
local targets = require "tools.balance.targets"
local workers = require "native.workers"

---@class BalanceRequest
---@field seeds integer[]
---@field longest number seconds after which a night is stopped
---@field only? string[]
---@field jobs integer

local USUAL_SEEDS, MOST_SEEDS, MOST_JOBS = 20, 100000, 256
local LONGEST_SECONDS = 3600
local SEEDS_PER_CAREER, SEEDS_PER_TRIAL, MOST_TRIAL_SEEDS = 10, 4, 20
local PARTS = { "nights", "weapons", "altar", "quests" }

---@param parsed table
---@return BalanceRequest
local function request_of(parsed)
  local count, jobs = parsed.seeds or USUAL_SEEDS, parsed.jobs or math.min(workers.processors(), MOST_JOBS)
  if count < 1 or count > MOST_SEEDS then options.refuse(("--seeds must be from 1 to %d"):format(MOST_SEEDS)) end
  if jobs < 1 or jobs > MOST_JOBS then options.refuse(("--jobs must be from 1 to %d"):format(MOST_JOBS)) end
  local seeds = {}
  for index = 1, count do
    seeds[index] = (parsed.seed or 1) + index - 1
  end
  return { seeds = seeds, longest = parsed["for"] or LONGEST_SECONDS, only = parsed.only, jobs = jobs }
end

---@param seeds integer[]
---@param share integer one seed in so many is taken, and one at least
---@param most? integer
---@return integer[]
local function some_of(seeds, share, most)
  return table.move(seeds, 1, math.min(math.max(#seeds // share, 1), most or #seeds), 1, {})
end

---@param parsed table
---@param request BalanceRequest
---@param compare? string[] packs that take the place of those with their ids
---@return Lab
local function open_lab(parsed, request, compare)
  local packs =
    { compare = compare and tables.map(compare, function(path) return path:match "^(.+[^/])/*$" or path end) }
  for _, option in ipairs { "game", "mods", "user-dir", "safe-mode" } do
    packs[option] = parsed[option]
  end
  local pool, job = Pool.new(packs, request.jobs), { kind = "survey" }
  pool:run { job }
  targets.check_cohorts(job.answer)
  return { pool = pool, survey = job.answer, seeds = some_of(request.seeds, SEEDS_PER_TRIAL, MOST_TRIAL_SEEDS) }
end

---@param labs Lab[]
---@param only? string[]
local function check_parts(labs, only)
  local known = tables.joined(PARTS, tables.keys(labs[1].survey.cohorts), tables.keys(labs[#labs].survey.cohorts))
  for _, part in ipairs(only or {}) do
    if not tables.index_of(known, part) then
      options.refuse(
        ("--only takes %s or a cohort, not %s%s"):format(table.concat(PARTS, ", "), part, suggest(part, known))
      )
    end
  end
end

---@param lab Lab
---@param request BalanceRequest
---@param label string
---@return table measured
local function measure(lab, request, label)
  local survey, game = lab.survey, lab.survey.game
  local function wants(part) return not request.only or tables.index_of(request.only, part) ~= nil end
  local cohorts = tables.filter(tables.keys(survey.cohorts), function(name) return wants "nights" or wants(name) end)
  local groups = nights.plan(survey, cohorts, request)

  -- The careers are the longest jobs, so they go first.
  local career = { kind = "career", character = game.character, stage = game.stage, longest = request.longest }
  local career_seeds = wants "altar" and survey.has_altar and some_of(request.seeds, SEEDS_PER_CAREER) or {}
  local careers = tables.map(career_seeds, function(seed) return tables.merged(career, { seed = seed }) end)
  local jobs = tables.joined(careers)
  for _, group in ipairs(groups) do
    tables.append(jobs, group.nights)
  end
  lab.pool:run(jobs, "nights")
  tables.map(groups, nights.sum_up)

  local measured = tables.merged(wants "weapons" and arsenal.measure(lab) or nil, {
    label = label,
    game = game.id,
    packs = survey.packs,
    names = survey.names,
    groups = groups,
    quests = wants "quests" and quests.measure(lab) or nil,
    careers = json.array(tables.map(careers, function(job) return tables.merged(job.answer, { seed = job.seed }) end)),
  })
  lab.pool:close()
  measured.targets = targets.judge(survey, measured)
  return measured
end

---@param folder string
---@param files table<string, string>
local function write(folder, files)
  for name, text in pairs(files) do
    local is_written, reason = disk.write(folder .. "/" .. name, text)
    if not is_written then errors.add("output", problems.new(folder .. "/" .. name, 0, reason)) end
  end
end

---@param versions table[]
---@param folder string
local function print_summary(versions, folder)
  for _, measured in ipairs(versions) do
    if versions[2] then log.output(measured.label) end
    for _, target in ipairs(measured.targets) do
      local line = ("%-6s  %s: %s; wanted %s"):format(target.verdict, target.label, target.found, target.wanted)
      if target.verdict ~= "not measured" then log.output(line) end
    end
  end
  log.output(("the report is %s/index.html"):format(folder))
end

---@param parsed table
---@param install Install
return function(parsed, install)
  if parsed.worker then return serve(install) end
  local request, folder = request_of(parsed), parsed.output or "balance"
  local labs = { open_lab(parsed, request), parsed.compare and open_lab(parsed, request, parsed.compare) }
  check_parts(labs, request.only)
  local is_made, reason = disk.make_folders(folder)
  if not is_made then options.refuse(("%s cannot be made: %s"):format(folder, reason)) end

  local labels = { "as installed", parsed.compare and "with " .. problems.clean(table.concat(parsed.compare, ", ")) }
  local versions = tables.map(labs, function(lab, index) return measure(lab, request, labels[index]) end)
  for _, target in ipairs(parsed.strict and versions[#versions].targets or {}) do
    local message = ("%s: %s; wanted %s"):format(target.label, target.found, target.wanted)
    if target.verdict == "missed" then errors.add("output", problems.new(targets.file_of(target), 0, message)) end
  end

  local whole = {
    format = "vesper.balance",
    version = 1,
    first_seed = request.seeds[1],
    seeds = #request.seeds,
    longest_seconds = request.longest,
    versions = versions,
    errors = report.errors(),
  }
  local text = json.encode(whole, "report")
  write(folder, tables.merged(csv.files(versions), { ["report.json"] = text, ["index.html"] = page(whole) }))
  if parsed.json then return log.output(text) end
  print_summary(versions, folder)
end
