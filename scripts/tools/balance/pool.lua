-- Shares jobs out among copies of this program, and shows how far they have got. The other end is balance/worker.lua.

local clock = require "native.clock"
local errors = require "core.errors"
local json = require "native.json"
local log = require "native.log"
local options = require "tools.options"
local problems = require "core.problems"
local tables = require "core.tables"
local time = require "core.time"
local workers = require "native.workers"

---@class Pool
---@field packs table the options that say which packs a worker loads
---@field size integer
---@field idle userdata[]
local Pool = {}
Pool.__index = Pool

local BAR_WIDTH, REDRAW_SECONDS = 30, 0.5

---@param packs table
---@param size integer
---@return Pool
function Pool.new(packs, size) return setmetatable({ packs = packs, size = size, idle = {} }, Pool) end

---Ends the command with status 1.
---@param message string
local function give_up(message)
  errors.add("balance", problems.new("balance", 0, message))
  options.refuse "no report was written"
end

---@return userdata
function Pool:take_worker()
  if self.idle[1] then return table.remove(self.idle) end
  local worker, reason = workers.start("balance", "--worker")
  if not worker then give_up("a worker cannot be started: " .. reason) end
  workers.send(assert(worker), json.encode(self.packs))
  return assert(worker)
end

---@param worker userdata
---@param job table
---@return table
local function receive(worker, job)
  local reply = json.decode(workers.receive(worker) or "")
  if not reply then give_up("a worker ended while it played " .. json.encode(job)) end
  for _, problem in ipairs(reply.errors) do
    errors.add("balance", problem)
  end
  return reply.answer or options.refuse(reply.refusal)
end

---Away from a terminal there is a line for each tenth instead of a bar.
---@param label string
---@param total integer
---@return fun(done: integer)
local function progress_bar(label, total)
  local started, tenths = clock.now(), 0
  return function(done)
    local filled = BAR_WIDTH * done // total
    local bar = ("#"):rep(filled) .. ("-"):rep(BAR_WIDTH - filled)
    local text = ("%-8s [%s] %d/%d %s"):format(label, bar, done, total, time.format(clock.now() - started))
    if not workers.show_status(done < total and text or "") and 10 * done // total > tenths then log.line(text) end
    tenths = 10 * done // total
  end
end

---Each job gets its `answer`.
---@param jobs table[]
---@param label? string for a progress bar
function Pool:run(jobs, label)
  local show = label and progress_bar(label, #jobs)
  local busy, job_of, sent, done = {}, {}, 0, 0
  while done < #jobs do
    while sent < #jobs and #busy < self.size do
      sent = sent + 1
      table.insert(busy, self:take_worker())
      table.insert(job_of, jobs[sent])
      workers.send(busy[#busy], json.encode(jobs[sent]))
    end

    local index = workers.wait(busy, REDRAW_SECONDS)
    if index then
      local worker, job = table.remove(busy, index), table.remove(job_of, index)
      job.answer, done = receive(worker, job), done + 1
      table.insert(self.idle, worker)
    end
    if show then show(done) end
  end
end

function Pool:close()
  tables.map(self.idle, workers.stop)
  self.idle = {}
end

return Pool
