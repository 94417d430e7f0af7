-- The entries of locale files, and the keys by which they translate the text of definitions.

local definitions = require "core.schemas.definitions"
local tables = require "core.tables"
local types = require "core.types"

---Words, or their forms by plural category.
---@alias Phrase string|table<string, string>

---@class KeyedText
---@field key string such as "weapon.ember:ember_fan.name"
---@field text table<string, string> by language
---@field definition Definition
---@field path (string|number)[]

local phrases = {}

local KEY_WORDS = 4

local FORM = types.optional(types.words, "")
local FORMS = types.record("Plural", {
  zero = FORM,
  one = FORM,
  two = FORM,
  few = FORM,
  many = FORM,
  other = types.required(types.words, ""),
})

phrases.FILE = types.map(types.string, types.shorthand(types.words, FORMS, function(words) return words end))

---@param count number
---@return boolean
local function ends_in_few(count) return count % 10 >= 2 and count % 10 <= 4 and count % 100 // 10 ~= 1 end

---How languages choose a form for a whole number. A locale file names its rule as `language.plural`.
---@type table<string, fun(count: number): string>
phrases.PLURAL_RULES = {
  none = function() return "other" end,
  english = function(count) return count == 1 and "one" or "other" end,
  french = function(count) return count < 2 and "one" or "other" end,
  czech = function(count) return count == 1 and "one" or count >= 2 and count <= 4 and "few" or "other" end,
  polish = function(count) return count == 1 and "one" or ends_in_few(count) and "few" or "many" end,
  russian = function(count)
    return count % 10 == 1 and count % 100 ~= 11 and "one" or ends_in_few(count) and "few" or "many"
  end,
  arabic = function(count)
    local rest = count % 100
    return ({ "zero", "one", "two" })[count + 1]
      or rest >= 3 and rest <= 10 and "few"
      or rest > 10 and "many"
      or "other"
  end,
}

---@param phrase Phrase
---@param rule? Phrase the language's `language.plural`
---@param values? table<string, any>
---@return string words with each `{name}` filled in; what is filled in is never read again
function phrases.fill(phrase, rule, values)
  local words = phrase
  if type(phrase) == "table" then
    local count = values and tonumber((tostring(values.count):gsub(",", "")))
    local form_for = phrases.PLURAL_RULES[rule] or phrases.PLURAL_RULES.english
    words = count and (count == 0 and phrase.zero or phrase[form_for(math.abs(count))]) or phrase.other
  end
  ---@cast words string
  if not values then return words end
  return (words:gsub("{([%w_]+)}", function(name) return values[name] ~= nil and tostring(values[name]) or nil end))
end

---@param phrase Phrase
---@return string words all its forms
function phrases.joined(phrase)
  if type(phrase) == "string" then return phrase end
  return table.concat(tables.map(tables.keys(phrase), function(form) return phrase[form] end), " ")
end

---@param text? table<string, string>
---@return string? name its first few English words
local function first_words(text)
  local words = {}
  for word in (text and text.en or ""):lower():gsub("'", ""):gmatch "%w+" do
    words[#words + 1] = #words < KEY_WORDS and word or nil
  end
  return words[1] and table.concat(words, "_")
end

---An item of a list goes by its id, its value or its first words, so that a change of order never gives it another's
---translation.
---@param schema Type
---@param value any
---@param place KeyedText
---@param found KeyedText[]
local function gather(schema, value, place, found)
  if type(value) ~= "table" then return end
  if schema.lua == "Text" then return table.insert(found, tables.merged(place, { text = value })) end

  local function enter(part, step, name)
    local inner = { key = place.key .. "." .. name, path = tables.joined(place.path, { step }) }
    gather(part, value[step], tables.merged(place, inner), found)
  end
  for name, field in pairs(schema.fields or {}) do
    if type(value[name]) == "table" then enter(field, name, name) end
  end
  local item = not schema.fields and schema.parts and schema.parts[1]
  if not (item and (item.fields or item.lua == "Text")) then return end
  local is_taken = {}
  for index, entry in ipairs(value) do
    local name = item.fields and (entry.id or entry.value)
      or first_words(not item.fields and entry or entry.text)
      or index
    name = is_taken[name] and name .. "_" .. index or name
    is_taken[name] = true
    enter(item, index, name)
  end
end

---@param registry Registry
---@return KeyedText[] texts every one that the definitions hold
function phrases.texts_of(registry)
  local found = {}
  for _, kind in ipairs(definitions.kinds) do
    for _, definition in ipairs(registry:list(kind.name)) do
      local place = { key = kind.name .. "." .. definition.id, definition = definition, path = {}, text = {} }
      gather(kind.schema, definition, place, found)
    end
  end
  return found
end

local keys_by_registry = setmetatable({}, { __mode = "k" })

---@param registry Registry
---@param text table<string, string>
---@return string? key nil unless a definition holds this text
function phrases.key_of(registry, text)
  if not keys_by_registry[registry] then
    local keys = {}
    for _, keyed in ipairs(phrases.texts_of(registry)) do
      keys[keyed.text] = keyed.key
    end
    keys_by_registry[registry] = keys
  end
  return keys_by_registry[registry][text]
end

return phrases
