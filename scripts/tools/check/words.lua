-- Checks a pack's text: that the fonts can draw it, and that a translation has the placeholders of its English.

local errors = require "core.errors"
local locate = require "core.locate"
local phrases = require "core.phrases"
local problems = require "core.problems"
local tables = require "core.tables"
local text = require "ui.text"

---@param unit Unit
---@param path (string|number)[]
---@param message string
local function complain(unit, path, message)
  errors.add("words", problems.new(unit.file, locate(unit.source, path), message))
end

---@param unit Unit
---@param path (string|number)[]
---@param words string
local function check_glyphs(unit, path, words)
  local missing = text.missing_character(words)
  if missing then complain(unit, path, ("the font has no %s (U+%04X)"):format(utf8.char(missing), missing)) end
end

---@param unit Unit of a locale file
---@param registry Registry
local function check_locale(unit, registry)
  for key, phrase in pairs(unit.value) do
    local words, english = phrases.joined(phrase), registry.strings.en[key]
    check_glyphs(unit, { key }, words)
    for name in words:gmatch "{[%w_]+}" do
      if english and not phrases.joined(english):find(name, 1, true) then
        complain(unit, { key }, ("%s has %s, which the English text lacks"):format(key, name))
      end
    end
    if key == "language.plural" and not phrases.PLURAL_RULES[words] then
      complain(
        unit,
        { key },
        "language.plural must be one of " .. table.concat(tables.keys(phrases.PLURAL_RULES), ", ")
      )
    end
  end
end

---@param library Library
---@param pack FoundPack
return function(library, pack)
  local registry = library.registry
  for file, unit in pairs(registry.units) do
    if unit.pack.id == pack.name and file:lower():find "^[^/]*/locale/" then check_locale(unit, registry) end
  end
  for _, keyed in ipairs(phrases.texts_of(registry)) do
    local units = registry.origins[keyed.definition].units
    local own = tables.find(units, function(unit) return unit.pack.id == pack.name end)
    if own then check_glyphs(own, keyed.path, phrases.joined(keyed.text)) end
  end
end
