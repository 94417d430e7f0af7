-- The command line: what each command takes, how it is read, and the help text.

local suggest = require "core.suggest"
local tables = require "core.tables"
local time = require "core.time"

local options = {}

---Ends the command with status 2.
---@param message string
---@return any # it never returns, so it may stand in for any value
function options.refuse(message) error({ usage = message }, 0) end

---@param text string
---@return integer?
---@return string? complaint
local function whole_number(text)
  return text:find "^%-?%d+$" and math.tointeger(tonumber(text)) or nil, "must be a whole number"
end

---@param text string
---@return integer?
---@return string? complaint
local function count_of_ticks(text)
  local count = whole_number(text)
  return count and count >= 1 and count or nil, "must be a whole number of ticks, 1 or more"
end

---@class Option
---@field value? string what the help calls its value; a switch has none
---@field read? fun(text: string): any, string?
---@field repeats? boolean
---@field help string

---@type table<string, Option>
local OPTIONS = {
  game = { value = "ID", help = "the game to play" },
  mods = { value = "DIR", repeats = true, help = "a folder of packs, besides mods/ in the user folder" },
  ["user-dir"] = { value = "DIR", help = "where profiles, settings and mods are kept" },
  ["safe-mode"] = { help = "load no mods" },
  lang = { value = "CODE", help = "the language, such as en or ko" },
  stage = { value = "ID", help = "start a run on this stage" },
  character = { value = "ID", help = "start a run as this character" },
  seed = { value = "N", read = whole_number, help = "start a run from this seed" },
  at = { value = "M:SS|BOOKMARK", help = "start at this time, with a typical build unless --give is used" },
  give = { value = "ID[:LEVEL]", repeats = true, help = "start with this weapon or passive" },
  upgrade = { value = "ID:LEVEL", repeats = true, help = "start with this upgrade" },
  bot = { value = "idle|novice|expert|seeker", help = "let a bot play" },
  route = { value = "NAME", help = "which of a map's routes the bot takes" },
  invincible = { help = "the player takes no damage" },
  train = { value = "WEAPON[:LEVEL]|BOSS[:PHASE]", help = "open the training ground" },
  against = { value = "dummies|horde|one|crowd", help = "what a weapon trains against" },
  ["for"] = { value = "M:SS", read = time.parse, help = "stop after this much play" },
  screenshot = { value = "FILE.png", help = "save the last frame, at 640x360" },
  record = { value = "FILE", help = "save a recording of the run" },
  save = { help = "use and credit the profile" },
  json = { help = "print the result as one JSON object" },
  verify = { help = "check the recording without a window" },
  frames = { value = "DIR", help = "save the recording as numbered pictures, at 640x360, without a window" },
  from = { value = "M:SS", read = time.parse, help = "begin the frames this far into the recording" },
  every = { value = "TICKS", read = count_of_ticks, help = "how far apart the frames are (2, which is 30 a second)" },
  cards = { help = "begin the frames at the next offer of cards, and show it" },
  output = { value = "FILE", help = "the file or folder to write (also -o)" },
  standalone = { help = "build a game.pak that holds this game alone, to ship with the program" },
  style = { value = "NAME", help = "of the sprites: plain, rotated, tinted, translucent or lit" },
  seeds = { value = "N", read = whole_number, help = "how many nights each cohort plays, from --seed on (20)" },
  only = { value = "PART", repeats = true, help = "measure only nights, weapons, altar or one cohort" },
  compare = { value = "PACK", repeats = true, help = "measure again with this pack, which replaces one of its id" },
  jobs = { value = "N", read = whole_number, help = "how many processes play (one for each processor)" },
  strict = { help = "a target that is missed is an error" },
  worker = { help = "answer requests on standard input; the command starts these itself" },
  count = { value = "N", read = whole_number, help = "how many enemies or sprites" },
}

local SHORT = { ["-o"] = "--output", ["-h"] = "--help" }
local PACKS = { "game", "mods", "user-dir", "safe-mode", "lang" }
options.RUN_STARTERS =
  { "stage", "character", "seed", "at", "give", "upgrade", "bot", "invincible", "train", "against" }
options.OF_FRAMES = { "from", "for", "every", "cards" }
local RUN = tables.joined(PACKS, options.RUN_STARTERS, { "route", "for", "screenshot", "record", "save", "json" })

---@type { name: string, arguments?: string[], takes: string[], help: string }[]
local COMMANDS = {
  { name = "play", takes = RUN, help = "play the game (the default)" },
  { name = "dev", takes = RUN, help = "play with the designer's tools, on a scratch profile" },
  { name = "sim", takes = RUN, help = "let a bot play a run, with no window, as fast as it can" },
  {
    name = "replay",
    arguments = { "FILE" },
    takes = tables.joined({ "mods", "user-dir", "lang", "verify", "screenshot", "json", "frames" }, options.OF_FRAMES),
    help = "show a recording, check it, or save its frames",
  },
  { name = "new", arguments = { "DIR" }, takes = { "game" }, help = "start a pack" },
  {
    name = "show",
    arguments = { "KIND", "[ID]" },
    takes = { "game", "mods", "user-dir" },
    help = "list ids or assets, or print a definition",
  },
  {
    name = "check",
    arguments = { "PACK" },
    takes = { "mods", "user-dir", "json" },
    help = "find what is wrong with a pack",
  },
  {
    name = "pack",
    arguments = { "DIR" },
    takes = { "output", "standalone", "mods", "user-dir" },
    help = "check a pack and build its archive",
  },
  {
    name = "locale",
    arguments = { "[CODE]" },
    takes = { "output", "game", "mods", "user-dir" },
    help = "export every string, to be translated",
  },
  {
    name = "balance",
    takes = tables.joined(
      { "game", "mods", "user-dir", "safe-mode", "seeds", "seed", "only", "for", "compare" },
      { "jobs", "output", "strict", "json", "worker" }
    ),
    help = "let bots play many nights, and write a report",
  },
  {
    name = "bench",
    arguments = { "WORKLOAD" },
    takes = tables.joined({ "count", "style" }, RUN),
    help = "time horde, clump, sprites, frames or start",
  },
  {
    name = "reference",
    arguments = { "MANUAL.md", "ANNOTATIONS.lua" },
    takes = {},
    help = "write the API's manual, and annotations for editors",
  },
  { name = "manpage", takes = {}, help = "print the manual page, for man" },
}

options.OPTIONS, options.COMMANDS = OPTIONS, COMMANDS

---@param command table
---@return string
local function synopsis(command)
  return table.concat({ "vesper", command.name, table.unpack(command.arguments or {}) }, " ")
end

---@param command? table
---@return string
local function help_for(command)
  local lines = { ("Usage: %s [OPTIONS]"):format(command and synopsis(command) or "vesper [COMMAND]"), "" }
  for _, other in ipairs(command and {} or COMMANDS) do
    table.insert(lines, ("  %-30s %s"):format(synopsis(other):sub(#"vesper " + 1), other.help))
  end
  for _, name in ipairs(command and command.takes or {}) do
    table.insert(lines, ("  %-36s %s"):format("--" .. name .. " " .. (OPTIONS[name].value or ""), OPTIONS[name].help))
  end
  if not command then tables.append(lines, { "", "`vesper COMMAND --help` lists a command's options." }) end
  return table.concat(lines, "\n")
end

---@param parsed table
---@param name string
---@param text string
local function take_value(parsed, name, text)
  local option = OPTIONS[name]
  local value, complaint = text, nil
  if option.read then
    value, complaint = option.read(text)
  end
  if value == nil then options.refuse(("--%s %s"):format(name, complaint)) end
  parsed[name] = option.repeats and tables.append(parsed[name] or {}, { value }) or value
end

---@param parsed table
---@param command table
---@param word string
---@param rest string[] the words after it
local function take_option(parsed, command, word, rest)
  local name, equals, attached = word:match "^%-%-?([^=]*)(=?)(.*)$"
  if not tables.index_of(command.takes, name) then
    local known = tables.map(command.takes, function(other) return "--" .. other end)
    options.refuse(("%s has no option %s%s"):format(command.name, word, suggest("--" .. name, known)))
  end

  if not OPTIONS[name].value then
    if equals ~= "" then options.refuse(("--%s takes no value"):format(name)) end
    parsed[name] = true
    return
  end
  local text = equals ~= "" and attached or table.remove(rest, 1)
  if not text or text == "" or text:find "^%-%-" then
    options.refuse(("--%s needs %s"):format(name, OPTIONS[name].value))
  end
  take_value(parsed, name, text)
end

---@param words string[]
---@return table parsed options by name, plain arguments by number, and `command`; or only `help` or `version`
function options.parse(words)
  local rest = tables.map(words, function(word) return SHORT[word] or word end)
  if rest[1] == "--help" or rest[1] == "help" then return { help = help_for() } end
  if rest[1] == "--version" then return { version = true } end

  local name = rest[1] and not rest[1]:find "^%-" and table.remove(rest, 1) or "play"
  local names = tables.map(COMMANDS, function(command) return command.name end)
  local command = COMMANDS[tables.index_of(names, name)]
  if not command then options.refuse(("there is no command %s%s"):format(name, suggest(name, names))) end
  if tables.index_of(rest, "--help") then return { help = help_for(command) } end

  local parsed = { command = name }
  while rest[1] do
    local word = table.remove(rest, 1)
    if word:find "^%-." then
      take_option(parsed, command, word, rest)
    else
      table.insert(parsed, word)
    end
  end
  local needed = tables.filter(command.arguments or {}, function(argument) return not argument:find "^%[" end)
  if #parsed < #needed or #parsed > #(command.arguments or {}) then
    options.refuse(("the form is: %s [OPTIONS]"):format(synopsis(command)))
  end
  return parsed
end

return options
