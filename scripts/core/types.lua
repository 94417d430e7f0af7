-- The building blocks of schemas. A type checks a value and returns it in normal form: times as seconds, colours as
-- integers, ids in full. The same types give the reference manual and the editor's annotations.

local suggest = require "core.suggest"
local tables = require "core.tables"
local time = require "core.time"

---@class Type
---@field check fun(value: any, check: Check): any
---@field lua string its annotation
---@field doc? string
---@field default? any in normal form
---@field required? boolean
---@field fields? table<string, Type> of a record
---@field parts? Type[] the types inside it
---@field has_items? boolean it is a list or a map of its one part

---@alias Lookup { kind: string, name: string, id?: string }

---One walk over a value.
---@class Check
---@field registry Registry
---@field scope string[]
---@field path (string|number)[]
---@field faults { path: (string|number)[], message: string }[]
---@field lookups? Lookup[] receives what each name was taken to mean
---@field lenient? boolean unknown ids pass, since what they name may have been deleted during play

local types = {}

---@param check Check
---@param message string
---@return nil
function types.fail(check, message)
  local name = ""
  for _, key in ipairs(check.path) do
    name = type(key) == "string" and (name == "" and key or name .. "." .. key) or ("%s[%s]"):format(name, key)
  end
  message = name == "" and message or name .. " " .. message
  table.insert(check.faults, { path = tables.joined(check.path), message = message })
end

local fail = types.fail

---@param value any
---@return string
local function shown(value)
  if type(value) == "string" then return '"' .. value:sub(1, 40) .. '"' end
  return (type(value) == "table" or type(value) == "function") and "a " .. type(value) or tostring(value)
end

---@param check Check
---@param wanted string
---@param value any
---@return nil
local function mismatch(check, wanted, value)
  local message = ("must be %s, not %s"):format(wanted, shown(value))
  return fail(check, message)
end

---@param part Type
---@param key string|number
---@param value any
---@param check Check
---@return any
function types.check_part(part, key, value, check)
  local depth = #check.path + 1
  check.path[depth] = key
  local result = part.check(value, check)
  check.path[depth] = nil
  return result
end

---@param base Type
---@param doc string
---@param default? any
---@return Type field one that may be left out
function types.optional(base, doc, default) return tables.merged(base, { doc = doc, default = default }) end

---@param base Type
---@param doc string
---@return Type
function types.required(base, doc) return tables.merged(base, { doc = doc, required = true }) end

---@param name string
---@param lua? string
---@return Type
local function plain(name, lua)
  local wanted = name == "boolean" and "true or false" or "a " .. name
  return {
    lua = lua or name,
    check = function(value, check)
      if type(value) ~= name then return mismatch(check, wanted, value) end
      return value
    end,
  }
end

types.boolean = plain "boolean"
types.table = plain "table"

---@param signature string
---@return Type
function types.func(signature) return plain("function", signature) end

---@type Type
types.string = {
  lua = "string",
  check = function(value, check)
    if type(value) ~= "string" then return mismatch(check, "a string", value) end
    return utf8.len(value) and value or fail(check, "is not valid UTF-8")
  end,
}

---@param least? number
---@param most? number infinity lets `math.huge` through
---@return Type
function types.number(least, most)
  least, most = least or -1e9, most or 1e9
  return {
    lua = "number",
    check = function(value, check)
      if type(value) ~= "number" or value ~= value then return mismatch(check, "a number", value) end
      if value < least then return mismatch(check, ("at least %g"):format(least), value) end
      if value > most then return mismatch(check, ("at most %g"):format(most), value) end
      return value
    end,
  }
end

---@param least? number
---@param most? number
---@return Type
function types.integer(least, most)
  local number = types.number(least, most)
  return {
    lua = "integer",
    check = function(value, check)
      return number.check(value, check) and (math.tointeger(value) or mismatch(check, "a whole number", value))
    end,
  }
end

---@param ... string
---@return Type
function types.choice(...)
  local names = { ... }
  return {
    lua = '"' .. table.concat(names, '"|"') .. '"',
    check = function(value, check)
      if tables.index_of(names, value) then return value end
      local hint = suggest(value, names)
      return fail(check, ("must be one of %s, not %s%s"):format(table.concat(names, ", "), shown(value), hint))
    end,
  }
end

---@type Type
types.time = {
  lua = "Time",
  check = function(value, check)
    local seconds, complaint = time.parse(value)
    return seconds or fail(check, complaint --[[@as string]])
  end,
}

---@type Type
types.color = {
  lua = "Color",
  check = function(value, check)
    local rgb, alpha = tostring(value):match "^#(%x%x%x%x%x%x)(%x?%x?)$"
    if not rgb or #alpha == 1 then return mismatch(check, 'a colour such as "#FF6B9D"', value) end
    return tonumber((alpha == "" and "FF" or alpha) .. rgb, 16)
  end,
}

---@param item Type
---@return Type
function types.list(item)
  return {
    lua = item.lua:find "|" and "(" .. item.lua .. ")[]" or item.lua .. "[]",
    parts = { item },
    has_items = true,
    check = function(value, check)
      if type(value) ~= "table" then return mismatch(check, "a list", value) end
      local count = 0
      for _ in tables.each(value) do
        count = count + 1
      end

      local result = {}
      for index = 1, count do
        if rawget(value, index) == nil then return fail(check, "must be a plain list, with no names and no gaps") end
        result[#result + 1] = types.check_part(item, index, rawget(value, index), check)
      end
      return result
    end,
  }
end

---@param key_type Type
---@param value_type Type
---@return Type
function types.map(key_type, value_type)
  return {
    lua = ("table<%s, %s>"):format(key_type.lua, value_type.lua),
    parts = { value_type },
    has_items = true,
    check = function(value, check)
      if type(value) ~= "table" then return mismatch(check, "a table", value) end
      local result = {}
      for key, item in tables.each(value) do
        local normal_key = types.check_part(key_type, key, key, check)
        if normal_key ~= nil then
          if result[normal_key] ~= nil then return fail(check, ("gives %s twice"):format(normal_key)) end
          result[normal_key] = types.check_part(value_type, key, item, check)
        end
      end
      return result
    end,
  }
end

---@param name string its class in the annotations
---@param fields table<string, Type>
---@param finish? fun(record: table, check: Check) checks the fields against each other once each is good
---@return Type
function types.record(name, fields, finish)
  local names = tables.keys(fields)
  local never_nil = tables.filter(names, function(key) return fields[key].required or fields[key].default ~= nil end)
  local needed = tables.filter(names, function(key) return fields[key].required end)
  local wanted = needed[1] and "a table with " .. table.concat(needed, ", ") or "a table"
  local unknown = {
    lua = "nil",
    check = function(key, check) return fail(check, "is not a known field" .. suggest(key, names)) end,
  }

  -- Fields that are declared with one type must not share one table as their default.
  local defaults = {}
  for _, key in ipairs(never_nil) do
    defaults[key] = tables.deep_copy(fields[key].default)
  end

  local function check_record(value, check)
    if type(value) ~= "table" then return mismatch(check, wanted, value) end
    local result, faults_before = {}, #check.faults
    for key, item in tables.each(value) do
      local field = fields[key]
      result[key] = types.check_part(field or unknown, key, field == nil and key or item, check)
    end

    local has_unknown = #check.faults > faults_before
    for _, key in ipairs(never_nil) do
      if rawget(value, key) == nil then
        result[key] = defaults[key]
        if fields[key].required and not has_unknown then fail(check, "needs the field " .. key) end
      end
    end
    if finish and #check.faults == faults_before then finish(result, check) end
    return result
  end
  return { lua = name, fields = fields, check = check_record }
end

---The same record, except that fields it does not know are kept as they are.
---@param record Type
---@return Type
function types.open(record)
  local function check_open(value, check)
    if type(value) ~= "table" then return record.check(value, check) end
    local known, others = {}, {}
    for key, item in tables.each(value) do
      (record.fields[key] and known or others)[key] = item
    end
    return tables.merged(others, record.check(known, check))
  end
  return tables.merged(record, { check = check_open })
end

---@param base Type
---@return Type
function types.or_false(base)
  return { lua = base.lua .. "|false", check = function(value, check) return value and base.check(value, check) end }
end

---A table goes to the second type. Anything else goes to the first, and is then turned into the second's form.
---@param short Type
---@param full Type
---@param expand fun(value: any): table
---@return Type
function types.shorthand(short, full, expand)
  return {
    lua = short.lua .. "|" .. full.lua,
    parts = { full },
    check = function(value, check)
      if type(value) == "table" then return full.check(value, check) end
      local normal = short.check(value, check)
      return normal ~= nil and expand(normal) or nil
    end,
  }
end

local WORDS_LIMIT = 4000

---A string that is shown to players.
---@type Type
types.words = {
  lua = "string",
  check = function(value, check)
    local words = types.string.check(value, check)
    if words and #words > WORDS_LIMIT then return fail(check, ("is longer than %d bytes"):format(WORDS_LIMIT)) end
    return words
  end,
}

local by_language = types.map(types.string, types.words)
types.text = types.shorthand(types.words, by_language, function(text) return { en = text } end)
types.text.lua = "Text"

---@param check Check
---@param kind string
---@param name string
---@return string? id
local function look_up(check, kind, name)
  local id = check.registry:resolve(kind, name, check.scope)
  if check.lookups then table.insert(check.lookups, { kind = kind, name = name, id = id }) end
  return id
end

---The id of a definition. Stats of the base pack keep their bare names.
---@param kind string
---@return Type
function types.id(kind)
  local noun = (kind:find "^[aeiou]" and "an " or "a ") .. kind
  return {
    lua = "string",
    check = function(value, check)
      if type(value) ~= "string" then return mismatch(check, "the id of " .. noun, value) end
      local id = look_up(check, kind, value)
      if id or check.lenient then return id or value end
      local hint = suggest(value, check.registry:known_names(kind, check.scope))
      if check.path[#check.path] == value then return fail(check, ("is not %s%s"):format(noun, hint)) end
      return fail(check, ("names %s, which is not %s%s"):format(shown(value), noun, hint))
    end,
  }
end

---@param kind "sprite"|"map"|"sound"|"music"
---@return Type
function types.asset(kind)
  return {
    lua = "string",
    check = function(value, check)
      if type(value) ~= "string" then return mismatch(check, "the name of a " .. kind, value) end
      local id = look_up(check, kind, value)
      if id or check.lenient then return id or value end
      local known = check.registry.assets:known_names(kind, check.scope)
      local in_a_folder = tables.find(known, function(name) return name:match "/([^/]*)$" == value end)
      local hint = in_a_folder and (" (did you mean %s?)"):format(in_a_folder) or suggest(value, known)
      return fail(check, ("names the %s %s, which does not exist%s"):format(kind, shown(value), hint))
    end,
  }
end

---An object of the API, which becomes the table behind it.
---@param class string
---@return Type
function types.object(class)
  return {
    lua = class,
    check = function(value, check)
      local inner = type(value) == "userdata" and debug.getuservalue(value, 1)
      return inner and inner.class == class and inner or fail(check, "must be an object of the class " .. class)
    end,
  }
end

---Anything with an x and a y, such as an enemy.
---@type Type
types.point = {
  lua = "Point",
  check = function(value, check)
    local has_fields = type(value) == "table" or type(value) == "userdata"
    local x, y = has_fields and value.x, has_fields and value.y
    if type(x) == "number" and type(y) == "number" and x + y == x + y then return { x = x, y = y } end
    if has_fields then return fail(check, "must have numbers for its x and y, as in { x = 100, y = 200 }") end
    return mismatch(check, "something with an x and a y", value)
  end,
}

---A copy with only the fields that the schema names, so that packs never come to lean on the others.
---@param schema Type
---@param value any
---@return any
function types.public_part(schema, value)
  if type(value) ~= "table" then return value end
  local item_type = schema.parts and schema.parts[1]
  if not (schema.fields or schema.has_items) then return tables.deep_copy(value) end
  local copy = {}
  for key, item in tables.each(value) do
    local field = item_type or schema.fields[key]
    if field then copy[key] = types.public_part(field, item) end
  end
  return copy
end

---@param schema Type
---@param value any
---@param context { registry?: Registry, scope: string[], lenient?: boolean, lookups?: Lookup[] }
---@return any normal
---@return { path: (string|number)[], message: string }[] faults in a fixed order
function types.check(schema, value, context)
  local check = tables.merged(context, { path = {}, faults = {} })
  local normal = schema.check(value, check)
  table.sort(check.faults, function(a, b) return a.message < b.message end)
  return normal, check.faults
end

return types
