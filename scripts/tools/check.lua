-- `vesper check`: reports every problem that can be found in a pack.

local disk = require "native.disk"
local errors = require "core.errors"
local examine = require "tools.check.examine"
local json = require "native.json"
local log = require "native.log"
local options = require "tools.options"
local report = require "tools.report"

---@param parsed table
---@param install Install
return function(parsed, install)
  if not disk.info(parsed[1]) then options.refuse(("there is no folder or archive %s"):format(parsed[1])) end
  local pack, trials = examine(parsed, install)
  local count = #errors.all
  if parsed.json then
    return log.output(json.encode({ pack = pack, trials = trials, errors = report.errors() }, "report"))
  end

  local summary = count == 0 and "no problems" or count == 1 and "1 problem" or count .. " problems"
  local extent = pack and (" after %d trial run%s"):format(trials, trials == 1 and "" or "s")
    or "; it was not tried in play, as it does not load"
  log.line(("%s: %s%s"):format(pack or parsed[1], summary, extent))
end
