-- The shell's entry: carries out a command line. Commands that open the window go on in tools/play.lua.

local log = require "native.log"
local options = require "tools.options"

local main = {}

local SUCCESS, HAD_ERRORS, WRONG_USAGE = 0, 1, 2

---A command that is not listed here is the module of its name.
local MODULES = { play = "tools.play", dev = "tools.play", replay = "tools.play", sim = "tools.simulate" }

-- The modules that this calls on are required each time, since `vesper dev` may load them afresh.

---@return boolean
local function has_had_errors() return require("core.errors").all[1] ~= nil end

---@param parsed table
---@param install Install
---@return boolean? has_opened_window
local function carry_out(parsed, install)
  if parsed.help then return log.output(parsed.help) end
  if parsed.version then return log.output("vesper " .. install.version) end
  local module = MODULES[parsed.command]
  local command = module and require(module)[parsed.command] or require("tools." .. parsed.command)
  return command(parsed, install) == true
end

---@param failure any
---@return any
local function with_traceback(failure)
  return type(failure) == "table" and failure or debug.traceback(tostring(failure), 2)
end

---@param arguments string[]
---@param install Install
---@return integer? status nothing when the window has been opened
function main.start(arguments, install)
  local is_done, outcome = xpcall(function() return carry_out(options.parse(arguments), install) end, with_traceback)
  if is_done then return not outcome and (has_had_errors() and HAD_ERRORS or SUCCESS) or nil end
  if type(outcome) ~= "table" then error(outcome, 0) end

  -- An id may be unknown only because its pack failed to load.
  log.line("vesper: " .. outcome.usage)
  return has_had_errors() and HAD_ERRORS or WRONG_USAGE
end

---@param event InputEvent
function main.input(event) require("ui.main").input(event) end

---@return boolean goes_on
---@return boolean wants_drawing
function main.update() return require("ui.main").update() end

function main.draw() require("ui.main").draw() end

---@return integer status
function main.finish()
  require("tools.play").close()
  return has_had_errors() and HAD_ERRORS or SUCCESS
end

return main
