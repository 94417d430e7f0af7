-- `vesper pack`: checks a pack, and builds its archive only if nothing is wrong.

local disk = require "native.disk"
local errors = require "core.errors"
local examine = require "tools.check.examine"
local log = require "native.log"
local options = require "tools.options"
local problems = require "core.problems"
local standalone = require "tools.standalone"

---@param parsed table
---@param install Install
return function(parsed, install)
  local folder = parsed[1]
  if disk.info(folder) ~= "folder" then options.refuse(("%s is not a folder"):format(folder)) end
  if not parsed.output then options.refuse "name the archive to write, as in: vesper pack DIR -o FILE.pak" end

  local id, _, library = examine(parsed, install)
  if errors.all[1] then return log.line "nothing was written" end
  if parsed.standalone and id ~= library.game_id then
    options.refuse(("--standalone takes a game, and %s has no game.lua"):format(folder))
  end

  local is_written, reason = disk.make_folders(parsed.output:match "^(.+)/" or ".")
  if is_written and parsed.standalone then
    is_written, reason = standalone(library, parsed.output)
  elseif is_written then
    is_written, reason = disk.zip(folder, parsed.output)
  end
  if not is_written then return errors.add("output", problems.new(parsed.output, 0, reason)) end
  log.line("wrote " .. parsed.output)
end
