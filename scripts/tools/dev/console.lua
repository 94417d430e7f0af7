-- The console: carries out lines, from the window or from standard input, and keeps what has been said.

local Evaluator = require "core.evaluator"
local app = require "ui.app"
local log = require "native.log"
local problems = require "core.problems"
local requests = require "tools.dev.requests"
local tasks = require "core.tasks"

local console = {
  ---@type { words: string, sort: "typed"|"answer"|"failure" }[]
  transcript = {},
}

local TRANSCRIPT_LIMIT = 200

local function lacks_run() error("that needs a run that is under way; start one, rewind, or use train", 0) end

local without_run = Evaluator.new {
  boss = lacks_run,
  flag = lacks_run,
  give = lacks_run,
  held = lacks_run,
  invincible = lacks_run,
  jump = lacks_run,
  quest = lacks_run,
  spawn = lacks_run,
  player = setmetatable({}, { __index = lacks_run }),
  run = setmetatable({}, { __index = lacks_run }),
}

---Between runs, shards go to the scratch profile.
---@param amount? number
---@return string
function without_run.globals.shards(amount)
  local profile, whole = app.progress.profile, math.tointeger(amount or 0)
  if not whole or math.abs(whole) > 1e9 then error("shards takes a whole number", 0) end
  profile.currency = math.max(profile.currency + whole, 0)
  return ("the profile has %d"):format(profile.currency)
end

---@param words? string
---@param sort "typed"|"answer"|"failure"
function console.say(words, sort)
  for line in (words or ""):gmatch "[^\n]+" do
    line = problems.clean(line)
    table.insert(console.transcript, { words = line, sort = sort })
    if #console.transcript > TRANSCRIPT_LIMIT then table.remove(console.transcript, 1) end
    if sort ~= "typed" then log.line(sort == "failure" and "console: " .. line or line) end
  end
end

---@param name string
---@param ... any
---@return string? words
function console.request(name, ...)
  local is_done, words = pcall(requests[name], ...)
  console.say(words, is_done and "answer" or "failure")
  return words
end

---@param line string
function console.carry_out(line)
  line = line:match "^%s*(.-)%s*$"
  if line == "" then return end
  console.say("> " .. line, "typed")
  if not utf8.len(line) then return console.say("that is not UTF-8 text", "failure") end

  local session = app.session
  local answer = session and session:command("console", line) or without_run:run(line, tasks.owner("console", {}))
  console.say(answer.text, answer.has_failed and "failure" or "answer")
  if answer.has_acted and app.transport then app.transport.future:take_out "console" end
  for _, request in ipairs(answer.requests) do
    console.request(request.name, table.unpack(request.arguments))
  end
end

return console
