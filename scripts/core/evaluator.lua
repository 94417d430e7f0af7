-- Runs one line of the console in a pack's sandbox. In the run state it is a task like any other; while there is no
-- run, the shell evaluates it. What a line asks of the shell comes back as a list of requests.

local problems = require "core.problems"
local sandbox = require "core.sandbox"
local tables = require "core.tables"
local tasks = require "core.tasks"

---@class Answer
---@field text? string its values, or what went wrong
---@field has_failed? boolean
---@field has_acted? boolean it has used one of the verbs that change the run
---@field requests { name: string, arguments: any[] }[]

---@class Evaluator
---@field globals table they last from line to line
---@field answer Answer to the line that is running
local Evaluator = {
  ---What the shell does for the console. tools/dev/requests.lua has a function for each.
  REQUESTS = { "help", "loop", "pause", "quit", "rewind", "screenshot", "show", "speed", "step", "train" },
}
Evaluator.__index = Evaluator

local SHOWN_FIELDS, SHOWN_DEPTH = 12, 2
local IS_PLAIN = { string = true, number = true, boolean = true }

---@param value any
---@param depth integer
---@return string
local function shown(value, depth)
  if type(value) == "string" and depth > 0 then return ("%q"):format(value) end
  if type(value) ~= "table" then return tostring(value) end
  if depth == SHOWN_DEPTH then return "{…}" end

  local fields = {}
  for key, item in pairs(value) do
    local label = key == #fields + 1 and "" or tostring(key) .. " = "
    table.insert(fields, #fields < SHOWN_FIELDS and label .. shown(item, depth + 1) or "…")
    if #fields > SHOWN_FIELDS then break end
  end
  return fields[1] and "{ " .. table.concat(fields, ", ") .. " }" or "{}"
end

---@param functions table<string, any> more globals
---@param verbs? table<string, function> and those that change the run
---@return Evaluator
function Evaluator.new(functions, verbs)
  local evaluator = setmetatable({ globals = tables.merged(sandbox.new_globals(), functions) }, Evaluator)
  for name, verb in pairs(verbs or {}) do
    evaluator.globals[name] = function(...)
      local words = verb(...)
      evaluator.answer.has_acted = true
      return words
    end
  end
  for _, name in ipairs(Evaluator.REQUESTS) do
    evaluator.globals[name] = function(...)
      local arguments = tables.filter({ ... }, function(argument) return IS_PLAIN[type(argument)] end)
      table.insert(evaluator.answer.requests, { name = name, arguments = arguments })
    end
  end
  return evaluator
end

---`give gears 3` stands for `give("gears", 3)`, and a function's bare name calls it.
---@param line string
---@return string? call
function Evaluator:call_in_words(line)
  local name, rest = line:match "^%s*([%a_]+)([%w%s_:./%-]*)$"
  if type(self.globals[name]) ~= "function" or rest:find "^%S" then return nil end
  local arguments = {}
  for word in rest:gmatch "%S+" do
    local is_literal = tonumber(word) or word == "true" or word == "false"
    table.insert(arguments, is_literal and word or ("%q"):format(word))
  end
  return ("%s(%s)"):format(name, table.concat(arguments, ", "))
end

---@param line string
---@return function? chunk
---@return string? failure
function Evaluator:compile(line)
  local readable = sandbox.environment(self.globals, function() error("require belongs at the top of a file", 0) end)
  local environment = setmetatable({}, { __index = readable, __newindex = self.globals, __metatable = false })
  local expression = load("return " .. (self:call_in_words(line) or line), "@console.lua", "t", environment)
  if expression then return expression end
  return load(line, "@console.lua", "t", environment)
end

---@param line string
---@param owner Owner
---@param may_wait? boolean
---@return Answer
function Evaluator:run(line, owner, may_wait)
  local answer = { requests = {} }
  self.answer = answer
  local chunk, failure = self:compile(line)
  local problem = failure and problems.new("console", 0, (problems.split(failure)))

  local function evaluate()
    local values = table.pack(assert(chunk)())
    for index = 1, values.n do
      values[index] = shown(values[index], 0)
    end
    answer.text = values[1] and problems.clean(table.concat(values, "  "))
  end
  if chunk then problem = (may_wait and tasks.try_waiting or tasks.try)(owner, evaluate) end
  if problem then
    answer.text, answer.has_failed, answer.requests = problem.message, true, {}
  end
  return answer
end

return Evaluator
