-- Checks a pack's text: that the fonts can draw it, and that a translation has the placeholders of its English.

local errors = require "core.errors"
local locate = require "core.locate"
local phrases = require "core.phrases"
local problems = require "core.problems"
local suggest = require "core.suggest"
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

---A key may belong to a pack that is not installed.
---@param key string
---@param registry Registry
---@param is_keyed table<string, boolean>
---@return boolean
local function is_misspelt(key, registry, is_keyed)
  local pack = key:match "^%a+%.([%w_]+):"
  local names_a_definition = registry.ids[key:match "^(%a+)%.[^.]+%."] and (not pack or registry.globals[pack])
  return names_a_definition and not is_keyed[key] or false
end

---@param unit Unit of a locale file
---@param registry Registry
---@param is_keyed table<string, boolean> the keys of the definitions' text
local function check_locale(unit, registry, is_keyed)
  for key, phrase in pairs(unit.value) do
    local words, english = phrases.joined(phrase), registry.strings.en[key]
    check_glyphs(unit, { key }, words)
    if not english and is_misspelt(key, registry, is_keyed) then
      complain(unit, { key }, ("%s is the key of no text%s"):format(key, suggest(key, tables.keys(is_keyed))))
    end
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
  local registry, is_keyed = library.registry, {}
  for _, keyed in ipairs(phrases.texts_of(registry)) do
    local units = registry.origins[keyed.definition].units
    local own = tables.find(units, function(unit) return unit.pack.id == pack.name end)
    if own then check_glyphs(own, keyed.path, phrases.joined(keyed.text)) end
    is_keyed[keyed.key] = true
  end
  for file, unit in pairs(registry.units) do
    if unit.pack.id == pack.name and file:lower():find "^[^/]*/locale/" then check_locale(unit, registry, is_keyed) end
  end
end
