-- `vesper manpage`: prints the manual page, in roff. Its commands and options are those that `--help` lists.

local log = require "native.log"
local options = require "tools.options"
local tables = require "core.tables"

local HEAD = [[
.TH VESPER 6 "" "Vesper %s" Games
.nh
.ad l
.SH NAME
vesper \- play and make horde-survival games
.SH SYNOPSIS
.B vesper
.RI [ COMMAND "] [" OPTIONS ]
.br
.B vesper
.RI [ COMMAND ]
.B \-\-help
.br
.B vesper \-\-version
.SH DESCRIPTION
Vesper is a runtime for horde-survival games, whose weapons, waves and bosses are Lua scripts that reload during play.
With no command it opens the game that was played last; the others are under Games on the title.
Move with WASD, the arrows, a controller or the mouse.
Weapons strike by themselves.]]

local TAIL = [[
.SH EXIT STATUS
0 for success, 1 if a pack, script, recording or save had an error, and 2 for wrong usage.
.SH ENVIRONMENT
.TP
.B VESPER_SIMD=off
Use the portable loops instead of AVX2.
.TP
.B SDL_VIDEODRIVER=dummy
Play with no display.
.SH FILES
.TP
.I ~/.local/share/vesper
The user folder, with profiles, settings and
.IR mods/ .
It is under
.B $XDG_DATA_HOME
if that is set.
.TP
.I game.pak
The shared scripts and the main game, beside the program or in
.I ../share/vesper
from it.
The other games stand beside it.
.SH SEE ALSO
The full manual is installed in
.IR share/doc/vesper .]]

---@param text string
---@return string
local function escaped(text) return (text:gsub("\\", "\\e"):gsub("%-", "\\-")) end

---@param lines string[]
---@param name string
---@param value string what follows the name
---@param help string
local function add_entry(lines, name, value, help)
  local heading = "\\fB" .. escaped(name) .. "\\fR" .. (value ~= "" and " \\fI" .. escaped(value) .. "\\fR" or "")
  tables.append(lines, { ".TP", heading, escaped(help:gsub("^%l", string.upper)) .. "." })
end

---@param _ table
---@param install Install
return function(_, install)
  local lines = { HEAD:format(install.version), ".SH COMMANDS" }
  for _, command in ipairs(options.COMMANDS) do
    add_entry(lines, command.name, table.concat(command.arguments or {}, " "), command.help)
  end

  table.insert(lines, ".SH OPTIONS")
  for name, option in pairs(options.OPTIONS) do
    local takers = tables.map(
      options.COMMANDS,
      function(command) return tables.index_of(command.takes, name) and command.name or nil end
    )
    add_entry(lines, "--" .. name, option.value or "", option.help)
    if option.repeats then table.insert(lines, "Repeatable.") end
    tables.append(lines, { ".br", "For " .. table.concat(takers, ", ") .. "." })
  end
  table.insert(lines, TAIL)
  log.output(table.concat(lines, "\n"))
end
