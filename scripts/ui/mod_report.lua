-- What there is to say about one mod, in plain words.

local app = require "ui.app"
local changes = require "core.changes"
local errors = require "core.errors"
local packs = require "ui.packs"
local paint = require "ui.paint"
local problems = require "core.problems"
local tables = require "core.tables"
local text = require "ui.text"

---@alias ModState "on"|"off"|"safe"|"broken"|"troubled"|"clashing"|"elsewhere"|"game"
---@alias ReportPart { words: string, color: integer }

local mod_report = {}

local TROUBLE = 0xFFFF9578
local PART_LIMIT = 200

---@type table<ModState, integer>
mod_report.COLORS = {
  on = paint.MINT,
  off = paint.DIM,
  safe = paint.DIM,
  elsewhere = paint.SKY,
  game = paint.SKY,
  clashing = paint.GOLD,
  troubled = TROUBLE,
  broken = TROUBLE,
}

---@param mod Mod
---@return Problem[]
local function problems_of(mod)
  return tables.filter(
    errors.standing(),
    function(problem)
      return problem.pack == mod.name or tables.index_of(mod.problems, problem) or problem.pack == mod.file
    end
  )
end

---@param mod Mod
---@return Clash[]
local function clashes_of(mod)
  return tables.filter(
    app.library.clashes,
    function(clash) return clash.earlier.pack == mod.name or clash.later.pack == mod.name end
  )
end

---@param mod Mod
---@return ModState
function mod_report.state_of(mod)
  local library = app.library
  if not library.choices:is_on(mod) then return "off" end
  if library.is_safe then return "safe" end
  local is_loaded = library.in_use[mod.name] ~= nil and mod.pack ~= nil
  if problems_of(mod)[1] then return is_loaded and "troubled" or "broken" end
  if not is_loaded then return tables.index_of(library.game_ids, mod.name) and "game" or "elsewhere" end
  return clashes_of(mod)[1] and "clashing" or "on"
end

---@param id string
---@return string name of a pack, if it is installed
local function pack_name(id)
  local function has_id(each) return each.name == id end
  local mod, pack = tables.find(app.library.mods, has_id), tables.find(app.library.packs, has_id)
  return mod and packs.name_of(mod) or pack and packs.words_of(pack.manifest, "name") or id
end

---@param problem Problem
---@return string
local function plain_words(problem)
  local reason = problem.reason
  if not reason then return problems.format(problem) end
  return text.of("mods.why." .. reason.key, tables.merged(reason, { other = reason.other and pack_name(reason.other) }))
end

---@param definition Definition
---@return string
local function name_of(definition) return definition.name and text.pick(definition.name) or definition.id end

---@param mod Mod
---@param add fun(words: string, color: integer)
local function add_changes(mod, add)
  for _, clash in ipairs(clashes_of(mod)) do
    local has_won = clash.later.pack == mod.name
    local other = pack_name((has_won and clash.earlier or clash.later).pack)
    local values = { other = other, field = clash.field, name = name_of(clash.definition) }
    add(text.of(has_won and "mods.clash_won" or "mods.clash_lost", values), paint.GOLD)
  end
  for _, patched in ipairs(changes.all(app.registry())) do
    local fields = tables.map(
      patched.changes,
      function(change) return change.pack == mod.name and change.field or nil end
    )
    local values = fields[1] and { name = name_of(patched.definition), fields = table.concat(fields, ", ") }
    if values then add(text.of("mods.changes", values), paint.DIM) end
  end
  for _, removal in ipairs(app.registry().removals) do
    if removal.unit.pack.id == mod.name then add(text.of("mods.removes", { name = removal.id }), paint.DIM) end
  end
end

---@param mod Mod
---@return ReportPart[] parts the most pressing first
function mod_report.parts_of(mod)
  local parts, label, state = {}, mod.pack and mod.pack.label, mod_report.state_of(mod)
  local function add(words, color)
    if #parts < PART_LIMIT then table.insert(parts, { words = words, color = color }) end
  end

  add(text.of("mods.state." .. state), mod_report.COLORS[state])
  for _, problem in ipairs(state ~= "off" and problems_of(mod) or {}) do
    add(plain_words(problem), TROUBLE)
  end
  if label and label.text then add(packs.words_of(label, "text"), paint.CREAM) end
  add_changes(mod, add)

  local needed = tables.map(tables.keys(label and label.requires or {}), pack_name)
  if needed[1] then add(text.of("mods.needs", { names = table.concat(needed, ", ") }), paint.DIM) end
  for _, file in ipairs(mod.unused) do
    add(text.of("mods.twice", { file = problems.clean(file) }), paint.GOLD)
  end
  add(text.of("mods.file", { path = problems.clean(mod.path) }), paint.DIM)
  return parts
end

---@param mod Mod
---@param width number
---@return ReportPart[] lines in the small font, with an empty one after each part
function mod_report.lines_of(mod, width)
  local lines = {}
  for _, part in ipairs(mod_report.parts_of(mod)) do
    for _, words in ipairs(text.wrap(part.words, "small", width)) do
      table.insert(lines, { words = words, color = part.color })
    end
    table.insert(lines, { words = "", color = part.color })
  end
  return lines
end

return mod_report
