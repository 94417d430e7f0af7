-- The Menu object, through which a pack's screen reaches the other screens, the profile and the run.

local api = require "core.api"
local app = require "ui.app"
local audio = require "native.audio"
local definitions = require "core.schemas.definitions"
local describe = require "ui.describe"
local handed = require "core.schemas.data"
local messages = require "ui.messages"
local night = require "ui.screens.night"
local pack_code = require "ui.pack_code"
local pack_data = require "core.pack_data"
local phrases = require "core.phrases"
local profile = require "rules.profile"
local routes = require "ui.routes"
local screens = require "ui.screens"
local suggest = require "core.suggest"
local tables = require "core.tables"
local tasks = require "core.tasks"
local text = require "ui.text"
local types = require "core.types"
local widgets = require "ui.widgets"

local BUILT_IN = {
  "achievements",
  "altar",
  "characters",
  "credits",
  "extras",
  "games",
  "journal",
  "library",
  "mods",
  "settings",
  "stages",
}
local IS_OPEN_IN_A_RUN = { achievements = true, journal = true, library = true, settings = true }
local DEPTH_LIMIT = 32

local methods = {}

---@return Session? session nil unless a run is under way
local function running() return night.is_under_way() and app.session or nil end

---@param kind string
local function check_kind(kind)
  if definitions.by_name[kind] then return end
  error(("%s is not a kind of definition%s"):format(kind, suggest(kind, tables.keys(definitions.by_name))), 0)
end

---@param kind string
---@param name string
---@return Definition
local function find(kind, name)
  check_kind(kind)
  local registry, scope = app.registry(), tasks.current_owner().scope
  local definition = registry:get(kind, kind == "game" and name or registry:find_id(kind, name, scope))
  if definition then return definition end
  error(("there is no %s %s%s"):format(kind, name, suggest(name, registry:known_names(kind, scope))), 0)
end

---@param name string
---@param data? table
function methods.open(_, name, data)
  if screens.depth() >= DEPTH_LIMIT then error("open: too many screens are open", 0) end
  local is_own = app.registry():find_id("screen", name, tasks.current_owner().scope)
  if is_own or not tables.index_of(BUILT_IN, name) then
    local definition = find("screen", name)
    return pack_code.request("open", function() screens.push(require("ui.screens.of_pack").new(definition, data)) end)
  end

  if running() and not IS_OPEN_IN_A_RUN[name] then error(name .. " cannot be opened during a run", 0) end
  if name ~= "stages" then
    return pack_code.request("open", function() routes.open(name) end)
  end
  local character = find("character", tostring(data and data.character or app.game().character)).id
  pack_code.request("open", function() routes.open_stages(character) end)
end

---@param screen Screen
function methods.close(screen)
  pack_code.request("close", function() screen:close() end)
end

---@param screen Screen
---@param question table<string, string>
---@param on_yes function
function methods.confirm(screen, question, on_yes)
  if screens.depth() >= DEPTH_LIMIT then error("confirm: too many screens are open", 0) end
  pack_code.request("confirm", function()
    widgets.confirm(text.pick(question), function() screen:call(on_yes) end)
  end)
end

---@param screen Screen
---@param on_yes function
function methods.confirm_new_run(screen, on_yes)
  if app.progress.suspended then return methods.confirm(screen, { en = text.of "title.abandon" }, on_yes) end
  pack_code.request("confirm_new_run", function() screen:call(on_yes) end)
end

---@param kind string
---@param id string
---@return string
function methods.describe(_, kind, id) return table.concat(describe.bonuses(find(kind, id).bonus or {}, 1), ", ") end

---@param words table<string, string>
---@param values? table
function methods.toast(_, words, values)
  local message = text.pick(words, values)
  pack_code.request("toast", function() messages.toast(message) end)
end

---@param id string
function methods.sound(_, id)
  pack_code.request("sound", function() audio.play(app.registry().assets:sound(id)) end)
end

function methods.quit()
  pack_code.request("quit", function() app.is_closing = true end)
end

---@param words table<string, string>
---@param values? table
---@return string
function methods.words(_, words, values) return text.pick(words, values) end

---@param kind string
---@return string[]
function methods.list(_, kind)
  check_kind(kind)
  return tables.map(app.registry():list(kind), function(definition) return definition.id end)
end

---@param value any part of a definition
---@param copies table<table, table> so far, so that a cycle ends
---@return any
local function readable(value, copies)
  if type(value) == "function" then return nil end
  if type(value) ~= "table" then return value end
  if phrases.key_of(app.registry(), value) then return text.pick(value) end
  if copies[value] then return copies[value] end
  copies[value] = {}
  for key, item in tables.each(value) do
    copies[value][key] = readable(item, copies)
  end
  return copies[value]
end

---@param kind string
---@param id string
---@return table
function methods.get(_, kind, id)
  local definition = find(kind, id)
  local copy, copies = { id = definition.id, max_level = definition.max_level }, {}
  for field in pairs(definitions.by_name[kind].fields) do
    copy[field] = readable(definition[field], copies)
  end
  return copy
end

---@param kind string
---@param id string
---@return boolean
function methods.is_unlocked(_, kind, id)
  local definition, data = find(kind, id), app.progress.profile
  if kind == "clue" then return data.clues[definition.id] == true end
  if kind == "achievement" then return data.story.achieved[definition.id] == true end
  return profile.is_unlocked(data, definition)
end

---@param name string of the method
---@return Profile profile which will be saved
local function profile_to_change(name)
  pack_code.request(name)
  pack_data.is_changed = true
  return app.progress.profile
end

---@param kind string
---@param name string
function methods.unlock(_, kind, name)
  local id, data = find(kind, name).id, profile_to_change "unlock"
  if kind == "clue" then
    data.clues[id] = true
  elseif kind == "achievement" then
    data.story.achieved[id] = true
  else
    data.unlocked[kind .. " " .. id] = true
  end
end

---@param name string
---@param value boolean|number|string
function methods.set_flag(_, name, value) profile_to_change("set_flag").story.flags[name] = value or nil end

---@param id string
---@return { step?: string, outcome?: string }
function methods.quest(_, id)
  local record = app.progress.profile.story.quests[id] or {}
  return { step = record.step, outcome = record.outcome }
end

---@param amount integer
---@return boolean
function methods.spend_currency(_, amount)
  local data = profile_to_change "spend_currency"
  if amount > data.currency then return false end
  data.currency = data.currency - amount
  return true
end

---@param amount integer
function methods.gain_currency(_, amount)
  local data = profile_to_change "gain_currency"
  data.currency = data.currency + amount
end

---@param id string
---@return integer
function methods.upgrade_level(_, id) return profile.level_of(app.progress.profile, find("upgrade", id)) end

---@param id string
---@return boolean
function methods.buy_upgrade(_, id) return profile.buy(profile_to_change "buy_upgrade", find("upgrade", id)) end

---@param choice? { character?: string, stage?: string }
function methods.start_run(_, choice)
  if running() then error("start_run cannot be used during a run", 0) end
  choice = choice or {}
  local character = find("character", choice.character or app.game().character).id
  local stage = find("stage", choice.stage or app.game().stage).id
  pack_code.request("start_run", function()
    if not running() then night.begin(character, stage) end
  end)
end

function methods.resume_run()
  pack_code.request("resume_run", function()
    if app.progress.suspended and not running() then night.resume() end
  end)
end

function methods.suspend_run()
  pack_code.request("suspend_run", function()
    night.leave()
    routes.show_title()
  end)
end

for _, command in ipairs { "give_up", "choose", "banish", "reroll", "skip" } do
  methods[command] = function(_, index)
    if not running() then error(command .. " can only be used during a run", 0) end
    pack_code.request(command, function()
      local session = running()
      if session then session:command(command, index) end
      if session and command ~= "banish" and command ~= "reroll" then screens.pop_to "night" end
    end)
  end
end

return api.class("Menu", {
  methods = methods,
  getters = {
    age = function(screen) return (screen.age or 0) / 60 end,
    focus = function(screen) return screen.focus end,
    language = function() return text.language end,
    currency = function() return app.progress.profile.currency end,
    totals = function() return profile.totals_of(app.progress.profile) end,
    resumable = function() return app.progress.suspended ~= nil and not running() end,
    view = function(screen) return running() and pack_code.view_for(screen.definition, app.session:ask "status") end,
    offer = function() return running() and types.public_part(handed.CardOffer, app.session:ask "offer") end,
    result = function() return types.public_part(handed.Result, app.session and app.session.result) end,
  },
})
