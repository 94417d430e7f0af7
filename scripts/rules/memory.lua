-- What happens when packs fill the run's memory. A task that runs out is stopped like any other. If the memory is still
-- held after that, the run ends and is paid for, since every other script would fail in turn.

local problems = require "core.problems"
local state = require "rules.state"

local memory = {
  is_spent = false,
  ---Kept aside, so that there is room to take the result.
  ---@type string?
  ballast = string.rep("0", 64 << 10),
}

local HELD_LIMIT_KB = 256 << 10

---@type Problem?
local first_failure

---@param problem Problem
function memory.note(problem)
  if problem.message == problems.OUT_OF_MEMORY then first_failure = first_failure or problem end
end

function memory.release()
  memory.ballast, memory.is_spent = nil, true
  state.finish "stopped"
  collectgarbage()
end

function memory.settle()
  local failure = first_failure
  if not failure then return end
  first_failure = nil
  collectgarbage()
  if collectgarbage "count" < HELD_LIMIT_KB then return end
  memory.release()
  local problem = problems.new(failure.file, failure.line, "the run was ended, as its memory is still full")
  state.notify { type = "problem", problem = problem }
end

return memory
