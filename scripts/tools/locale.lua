-- `vesper locale`: writes every string of a game and its packs as a locale file, to be translated.

local disk = require "native.disk"
local errors = require "core.errors"
local launch = require "tools.launch"
local log = require "native.log"
local options = require "tools.options"
local phrases = require "core.phrases"
local problems = require "core.problems"
local tables = require "core.tables"

local HEADER = [[
-- Save this as locale/%s.lua in a pack, and translate what stands to the right of each key. Keep each {placeholder}.
-- A line that is deleted falls back to English. Where there is a {count}, the text may have a form for each number:
--   { one = "{count} shard", few = "...", many = "...", other = "{count} shards" }
-- Set language.name to what the settings should call it.
-- language.plural chooses between them. Its rules are %s.
return {]]

---@param library Library
---@return table<string, table<string, Phrase>> texts by key and language
local function gather(library)
  local registry, texts, is_keyed = library.registry, {}, {}
  local function add(key, by_language)
    texts[key], is_keyed[by_language.en or ""] = tables.merged(texts[key], by_language), true
  end

  for _, keyed in ipairs(phrases.texts_of(registry)) do
    add(keyed.key, keyed.text)
  end
  for id, pack in pairs(library.in_use) do
    for _, field in ipairs { "name", "text" } do
      if pack.manifest[field] then add(("pack.%s.%s"):format(id, field), pack.manifest[field]) end
    end
  end

  -- Text that is written inside a script, such as a banner's, has its English for a key.
  for _, unit in pairs(registry.units) do
    for fields in unit.source:gmatch '{%s*(en%s*=%s*"[^"\\\n]*"[^}]*)' do
      local by_language = {}
      for language, words in fields:gmatch '(%a+)%s*=%s*"([^"\\\n]*)"' do
        by_language[language] = words
      end
      if by_language.en and not is_keyed[by_language.en] then add(by_language.en, by_language) end
    end
    for words in unit.source:gmatch ':announce%s*%(?%s*"([^"\\\n]*)"' do
      if not registry.strings.en[words] then add(words, { en = words }) end
    end
  end

  for language, strings in pairs(registry.strings) do
    for key, phrase in pairs(strings) do
      add(key, { [language] = phrase })
    end
  end
  return texts
end

---@param phrase Phrase
---@return string lua on one line
local function literal(phrase)
  if type(phrase) == "string" then return (("%q"):format(phrase):gsub("\\\n", "\\n")) end
  local forms = tables.map(tables.keys(phrase), function(form) return form .. " = " .. literal(phrase[form]) end)
  return "{ " .. table.concat(forms, ", ") .. " }"
end

---@param parsed table
---@param install Install
return function(parsed, install)
  local code = (parsed[1] or "en"):lower()
  if not code:find "^%a[%w_]*$" then options.refuse "a language's code is letters, such as fr or pt_br" end
  -- A file that is written into a pack keeps that pack's translations, and gains its strings.
  local own_pack = ("./" .. (parsed.output or "")):match "^%./(.-)/?locale/[^/]*$"
  own_pack = own_pack == "" and "." or own_pack
  own_pack = own_pack and disk.info(own_pack .. "/pack.lua") and own_pack
  local library = launch.library(parsed, install, { extra_packs = { own_pack or nil } })
  if not library.registry then return end
  if own_pack and not library:pack_at(own_pack) then
    return log.line "nothing was written, as that pack does not load"
  end
  if not own_pack and parsed.output and disk.info(parsed.output) then
    options.refuse(parsed.output .. " is there already")
  end

  local lines = { HEADER:format(code, table.concat(tables.keys(phrases.PLURAL_RULES), ", ")) }
  local texts = gather(library)
  texts["language.name"][code] = texts["language.name"][code] or code
  for key, by_language in pairs(texts) do
    local own, english = by_language[code], by_language.en
    if own and english and code ~= "en" then table.insert(lines, "  -- " .. literal(english)) end
    if own or english then table.insert(lines, ("  [%s] = %s,"):format(literal(key), literal(own or english))) end
  end
  table.insert(lines, "}")

  if not parsed.output then return log.output(table.concat(lines, "\n")) end
  local is_written, reason = disk.write(parsed.output, table.concat(lines, "\n") .. "\n")
  if not is_written then return errors.add("output", problems.new(parsed.output, 0, reason)) end
  log.line("wrote " .. parsed.output)
end
