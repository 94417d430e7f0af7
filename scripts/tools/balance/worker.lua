-- `vesper balance --worker`: reads which packs to load, then answers each line of JSON with another.

local career = require "tools.balance.career"
local errors = require "core.errors"
local json = require "native.json"
local launch = require "tools.launch"
local log = require "native.log"
local options = require "tools.options"
local plays = require "tools.balance.plays"
local report = require "tools.report"
local survey = require "tools.balance.survey"
local tables = require "core.tables"
local workers = require "native.workers"

local JOBS = tables.merged(plays, { career = career, survey = survey })

---@param packs table
---@param install Install
---@return Library
local function load(packs, install)
  local library = launch.library(packs, install, { extra_packs = packs.compare })
  for _, path in ipairs(packs.compare or {}) do
    if not library:pack_at(path) then options.refuse(("%s is not a pack that loads with this game"):format(path)) end
  end
  return library.registry and library or options.refuse "the game did not load"
end

---@param install Install
return function(install)
  errors.is_silent = true
  local packs, library = json.decode(workers.next_request() or "{}"), nil

  ---@param job table
  ---@return table
  local function play(job)
    library = library or load(packs, install)
    return JOBS[job.kind](library, job)
  end

  for line in workers.next_request do
    local is_done, answer = pcall(play, json.decode(line))
    if not is_done and type(answer) ~= "table" then error(answer, 0) end
    ---@cast answer table
    log.output(json.encode { answer = is_done and answer or nil, refusal = answer.usage, errors = report.errors() })
    errors.all = {}
  end
end
