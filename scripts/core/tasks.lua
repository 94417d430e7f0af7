-- Tasks and their owners. All of a pack's code runs as a task: a coroutine, under the watchdog, that may `wait`.
-- Every task and effect has an owner and ends with it. A function that fails is reported once and then parked: it is
-- not run again, by anyone, until the next reload.

local problems = require "core.problems"
local random = require "native.random"
local tables = require "core.tables"
local time = require "core.time"
local watchdog = require "native.watchdog"

---@class Owner
---@field blame? string the id of the enemy whose owner it is, or is a part of
---@field name string names its random stream
---@field scope string[] the packs in which its bare ids are looked up
---@field alive boolean
---@field has_failed? boolean one of its tasks, or of those it owns, was stopped by an error
---@field is_interface? boolean it runs a pack's `ui/` code, in the shell
---@field parent? Owner
---@field place? integer among its parent's children
---@field children Owner[]
---@field cleanups function[]
---@field stream? userdata

---@class Task
---@field owner Owner
---@field thread thread
---@field origin function what to park and blame if it fails
---@field clock number in ticks, with the remainder that `wait` carries
---@field done? boolean

local tasks = {
  now = 0,
  seed = 0,
  ---@type Task?
  current = nil,
  ---Stands in for the watchdog's `resume` while scripts are being timed.
  ---@type fun(task: Task, ...): (boolean, ...)|nil
  timed_resume = nil,
  ---@type fun(problem: Problem, was_stopped?: boolean)
  on_problem = function(problem) error(problems.format(problem), 0) end,
}

local STARTS_PER_TICK = 50000
local ROUNDING = 1e-6

---@type table<integer, Task[]>
local due = {}
---@type table<string, boolean>?
local parked = nil
local starts = 0

---@param name string
---@param scope string[]
---@param parent? Owner
---@return Owner
function tasks.owner(name, scope, parent)
  local owner = { name = name, scope = scope, alive = not parent or parent.alive, children = {}, cleanups = {} }
  if parent and parent.alive then
    owner.parent, owner.place = parent, #parent.children + 1
    parent.children[owner.place] = owner
  end
  return owner
end

---An owner that is a part of another, and draws on the same random stream.
---@param parent Owner
---@return Owner
function tasks.part_of(parent)
  local owner = tasks.owner(parent.name, parent.scope, parent)
  owner.stream, owner.blame = tasks.stream_of(parent), parent.blame
  return owner
end

---@param owner Owner
---@return userdata
function tasks.stream_of(owner)
  owner.stream = owner.stream or random.stream(tasks.seed, owner.name)
  return owner.stream
end

---@param owner? Owner
function tasks.finish(owner)
  if not (owner and owner.alive) then return end
  owner.alive = false
  while owner.children[1] do
    tasks.finish(owner.children[#owner.children])
  end
  for index = #owner.cleanups, 1, -1 do
    owner.cleanups[index]()
  end

  if owner.parent then
    local siblings = owner.parent.children
    local last = table.remove(siblings)
    if last ~= owner then
      siblings[owner.place], last.place = last, owner.place
    end
  end
end

---@param owner Owner
---@param cleanup function
function tasks.on_finish(owner, cleanup)
  if owner.alive then
    owner.cleanups[#owner.cleanups + 1] = cleanup
  else
    cleanup()
  end
end

---Closures made from one piece of source count as one function.
---@param origin function
---@return string
local function identity_of(origin)
  local info = debug.getinfo(origin, "S")
  return info.source .. ":" .. info.linedefined .. "-" .. info.lastlinedefined
end

---@param task Task
local function give_up(task)
  task.done = true
  local owner = task.owner
  while owner do
    owner.has_failed = true
    owner = owner.parent
  end
end

---@param task Task
---@param outer? Task
---@param is_good boolean
---@param ... any
---@return any ... what the function returned, if it did so without waiting
local function settle(task, outer, is_good, ...)
  tasks.current = outer
  if not is_good then
    give_up(task)
    parked = parked or {}
    parked[identity_of(task.origin)] = true
    local message, was_stopped = ...
    local problem = problems.of_thread(task.thread, message, task.origin)
    tasks.on_problem(problem, was_stopped)
  elseif coroutine.status(task.thread) == "dead" then
    task.done = true
    return ...
  end
end

---@param task Task
---@param ... any
---@return any ...
local function resume(task, ...)
  if parked and parked[identity_of(task.origin)] then return give_up(task) end
  local outer = tasks.current
  tasks.current = task
  if tasks.timed_resume then return settle(task, outer, tasks.timed_resume(task, ...)) end
  return settle(task, outer, watchdog.resume(task.thread, ...))
end

---@param owner Owner
---@param body function
---@param origin function
---@return Task
local function new_task(owner, body, origin)
  starts = starts + 1
  if starts > STARTS_PER_TICK and tasks.current then error("too many tasks were started in one tick", 0) end
  return { owner = owner, thread = coroutine.create(body), origin = origin, clock = tasks.now }
end

---Runs a function until its first wait.
---@param owner Owner
---@param body function
---@param ... any
---@return Task task
---@return any ... what it returned, if it did not wait
function tasks.start(owner, body, ...)
  local task = new_task(owner, body, body)
  if not owner.alive then
    task.done = true
    return task
  end
  return task, resume(task, ...)
end

---Calls a function again and again. A pass that does not wait takes one tick.
---@param owner Owner
---@param body function
---@param argument any
function tasks.loop(owner, body, argument)
  local function repeatedly()
    while true do
      local started = tasks.now
      body(argument)
      if tasks.now == started then tasks.wait() end
    end
  end
  if owner.alive then resume(new_task(owner, repeatedly, body)) end
end

---@param owner Owner
---@param seconds number
---@param action function
function tasks.after(owner, seconds, action)
  tasks.start(owner, function()
    tasks.wait(seconds)
    action()
  end)
end

---@param task Task
---@param ... any
---@return Problem? problem
---@return any result
local function attempt(task, ...)
  local outer = tasks.current
  tasks.current = task
  local is_good, result = watchdog.resume(task.thread, ...)
  tasks.current = outer
  if is_good then return nil, result end
  return problems.of_thread(task.thread, result, task.origin)
end

---Runs a function that must not wait, and hands its problem to the caller instead of parking it.
---@param owner Owner
---@param body function
---@param ... any
---@return Problem? problem
---@return any result
function tasks.try(owner, body, ...)
  ---@diagnostic disable-next-line: missing-fields -- with no clock, it cannot wait
  return attempt({ owner = owner, thread = coroutine.create(body), origin = body }, ...)
end

---As `start`, but a problem before the first wait is handed to the caller.
---@param owner Owner
---@param body function
---@return Problem? problem
function tasks.try_waiting(owner, body) return (attempt(new_task(owner, body, body))) end

---With no time, or none above zero, it waits for the next tick.
---@param seconds? number
function tasks.wait(seconds)
  local task = tasks.current
  if not (task and task.clock) then error("wait cannot be used here, only in what happens during a run", 0) end
  if seconds ~= nil and (type(seconds) ~= "number" or seconds ~= seconds) then
    error("wait takes a number of seconds", 0)
  end
  if not coroutine.isyieldable() then error("wait cannot be used inside string.gsub's function", 0) end

  task.clock = seconds and seconds > 0 and task.clock + seconds * time.TICKS_PER_SECOND or tasks.now + 1
  local tick = math.ceil(task.clock - ROUNDING)
  if tick <= tasks.now then return end
  if tick < math.huge then
    due[tick] = due[tick] or {}
    table.insert(due[tick], task)
  end
  coroutine.yield()
end

---Resumes the tasks that are due, in the order in which they began to wait.
---@param tick integer
function tasks.step(tick)
  tasks.now, starts = tick, 0
  local waking = due[tick]
  if not waking then return end
  due[tick] = nil
  for _, task in ipairs(waking) do
    if task.owner.alive then resume(task) end
  end
end

---The owner of the running task.
---@return Owner
function tasks.current_owner()
  if not tasks.current then error("no task is running", 2) end
  return tasks.current.owner
end

---An owner that ends with the running task's, or after a time.
---@param seconds? number
---@return Owner
function tasks.lasting(seconds)
  local owner = tasks.part_of(tasks.current_owner())
  if seconds then tasks.after(owner, seconds, function() tasks.finish(owner) end) end
  return owner
end

---@param wanted Owner
---@return Task[] tasks that it or its parts own, and that will wake, soonest first
function tasks.waiting_under(wanted)
  local found = {}
  for _, waiting in pairs(due) do
    for _, task in ipairs(waiting) do
      local owner = task.owner.alive and task.owner or nil
      while owner and owner ~= wanted do
        owner = owner.parent
      end
      found[#found + 1] = owner and task
    end
  end
  return found
end

function tasks.unpark() parked = nil end

---Lets go of the waiting tasks whose owners have ended, which would otherwise be kept until they were due.
function tasks.sweep()
  for tick, waiting in tables.each(due) do
    local living = tables.filter(waiting, function(task) return task.owner.alive end)
    due[tick] = living[1] and living or nil
  end
end

return tasks
