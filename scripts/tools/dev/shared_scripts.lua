-- Reloads Vesper's own scripts in a checkout. A screen is replaced in place. After any other edit the shell's modules
-- are loaded afresh, and take over the run at the same time with the same build. If that fails, the old ones stay.

local app = require "ui.app"
local disk = require "native.disk"
local errors = require "core.errors"
local files = require "native.files"
local log = require "native.log"
local problems = require "core.problems"
local screens = require "ui.screens"
local tables = require "core.tables"

local shared_scripts = {}

local LOADED = debug.getregistry()._LOADED
local IS_WATCHED = { core = true, rules = true, tools = true, ui = true }
local IS_KEPT = { ["core.prelude"] = true, ["tools.main"] = true }

---Besides the screens, these keep no state.
local IS_SWAPPED = { ["ui.describe"] = true, ["ui.hud"] = true, ["ui.paint"] = true, ["ui.widgets"] = true }

---@type Install
local install
---@type table<string, string> what is running, by module
local sources = {}
---What each screen was made by.
---@type table<Screen, { module: table, arguments: table }>
local makers = setmetatable({}, { __mode = "k" })

---@param module string
---@return boolean
local function is_screen(module) return module:find "^ui%.screens%." ~= nil and module ~= "ui.screens.night" end

---@param module string
---@return string
local function file_of(module) return "scripts/" .. module:gsub("%.", "/") .. ".lua" end

---@type table<string, { stamp: integer, source?: string }> by path
local readings = {}

---@return table<string, string> sources by module
local function read_sources()
  local found = {}
  for folder in pairs(IS_WATCHED) do
    for name, stamp in tables.each(files.list(install.root .. "/scripts/" .. folder)) do
      local path, module = install.root .. "/scripts/" .. folder .. "/" .. name, name:match "^([%w_/]+)%.lua$"
      if module then
        if (readings[path] or {}).stamp ~= stamp then readings[path] = { stamp = stamp, source = files.read(path) } end
        found[folder .. "." .. module:gsub("/", ".")] = readings[path].source
      end
    end
  end
  return found
end

---@param module table of a screen
local function note_what_it_makes(module)
  local new = module.new
  function module.new(...)
    local screen = new(...)
    makers[screen] = { module = module, arguments = table.pack(...) }
    return screen
  end
end

---@param failure any an error's message, perhaps with a traceback
---@return Problem
function shared_scripts.problem_of(failure)
  local file, line, message = tostring(failure):match "(scripts/[%w_/]+%.lua):(%d+): ([^\n]*)"
  local problem = problems.new(file or "scripts", math.tointeger(tonumber(line)) or 0, message or tostring(failure))
  for place in tostring(failure):gmatch "\n%s*(scripts/[%w_/]+%.lua:%d+)" do
    problem.stack = tables.append(problem.stack or {}, { place })
  end
  return problem
end

---@param wanted Install
function shared_scripts.watch(wanted)
  install = wanted
  disk.watch(install.checkout .. "/scripts")
  sources = read_sources()
  for module in pairs(sources) do
    if is_screen(module) then note_what_it_makes(require(module)) end
  end
end

---Those who hold the module keep their table, which takes the new fields. Its open screens are made again.
---@param name string
---@param chunk function
local function swap(name, chunk)
  local module, fresh = require(name), chunk()
  for key in pairs(tables.merged(module, fresh)) do
    module[key] = fresh[key]
  end
  if not is_screen(name) then return end
  note_what_it_makes(module)
  screens.replace(function(screen)
    local maker = makers[screen]
    return maker and maker.module == module and module.new(table.unpack(maker.arguments, 1, maker.arguments.n)) or nil
  end)
end

---@param restart function called with every module forgotten
local function load_afresh(restart)
  local old = tables.merged(LOADED)
  local function is_ours(module) return IS_WATCHED[module:match "^[^.]*"] and not IS_KEPT[module] end
  for module in pairs(old) do
    if is_ours(module) then LOADED[module] = nil end
  end
  local is_done, failure = pcall(restart)
  if is_done then return end
  for module in pairs(tables.merged(LOADED, old)) do
    if is_ours(module) then LOADED[module] = old[module] end
  end
  error(failure, 0)
end

---@param prepare_restart fun(): function gives what starts the new shell
function shared_scripts.refresh(prepare_restart)
  local newest, chunks, found = read_sources(), {}, {}
  local changed = tables.filter(tables.keys(newest), function(module) return newest[module] ~= sources[module] end)
  for _, module in ipairs(changed) do
    local chunk, failure = load(newest[module]:gsub("^\xEF\xBB\xBF", ""), "@" .. file_of(module), "t")
    chunks[module], found[#found + 1] = chunk, failure and shared_scripts.problem_of(failure)
  end
  errors.set("scripts", found)
  if found[1] or not (changed[1] or app.is_stranded) then return end

  if
    app.is_stranded or tables.any(changed, function(module) return not (is_screen(module) or IS_SWAPPED[module]) end)
  then
    load_afresh(prepare_restart())
  else
    for _, module in ipairs(changed) do
      swap(module, chunks[module])
    end
  end
  sources = newest
  for _, module in ipairs(changed) do
    local news = IS_KEPT[module] and file_of(module) .. " is read only when Vesper starts"
      or "reloaded " .. file_of(module)
    log.line(news)
    require("ui.messages").toast(news) -- it may be a new module by now
  end
end

return shared_scripts
