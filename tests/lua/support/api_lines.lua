-- Today's pack API as sorted lines of name, type, need and default, with tabs between. Each choice has a line of its
-- own, so whatever is added to the API adds lines and changes none.
--   weapon.icon    a field     Weapon:aim       a function     Weapon:aim(1)     its first argument
--   stats.armor    a stat      Drop.chance      a field        enemy.rank=elite  a choice

local catalogue_of = require "tools.catalogue"
local json = require "native.json"
local tables = require "core.tables"

local function shown(default)
  if type(default) == "number" then return ("%.12g"):format(default) end
  if default == nil or type(default) == "table" and next(default) == nil then return "-" end
  return json.encode(default)
end

local function add(lines, name, annotation, need, default)
  local plain = annotation:gsub('"([%w_]+)"|?', function(choice)
    table.insert(lines, ("%s=%s\tchoice\t-\t-"):format(name, choice))
    return "\0"
  end)
  plain = plain:gsub("\0+nil", "choice?"):gsub("\0+", "choice")
  table.insert(lines, table.concat({ name, plain, need, shown(default) }, "\t"))
end

local function add_fields(lines, owner, fields, if_required, otherwise)
  for name, field in pairs(fields) do
    local default = field.default
    if field.fields then default = nil end -- a record's own fields have their lines
    add(lines, owner .. "." .. name, field.lua, field.required and if_required or otherwise, default)
  end
end

local function add_functions(lines, prefix, functions)
  for name, schema in pairs(functions) do
    add(lines, prefix .. name, schema.returns and "function: " .. schema.returns or "function", "-")
    for index, argument in ipairs(schema) do
      add(
        lines,
        ("%s%s(%d)"):format(prefix, name, index),
        argument[2].lua,
        argument.optional and "optional" or "required"
      )
    end
  end
end

return function(registry)
  local catalogue, lines = catalogue_of(registry), {}
  for _, kind in ipairs(catalogue.kinds) do
    add(lines, kind.name, "definition", "-")
    add_fields(lines, kind.name, kind.fields, "required", "optional")
  end
  for name, record in pairs(catalogue.written) do
    add_fields(lines, name, record.fields, "required", "optional")
  end
  for name, record in pairs(catalogue.handed) do
    add_fields(lines, name, record.fields, "always", "sometimes")
  end

  add_functions(lines, "", catalogue.functions)
  for name, class in pairs(catalogue.classes) do
    add_functions(lines, name .. ":", class.methods)
    for field, schema in pairs(class.fields) do
      add(lines, name .. "." .. field, schema[1], "-")
    end
  end
  for _, stat in ipairs(catalogue.stats) do
    add(
      lines,
      "stats." .. stat.id,
      ("%s of the %s, %g to %g"):format(stat.format, stat.of, stat.min, stat.max),
      "-",
      stat.default
    )
  end

  local unique = {}
  for _, line in ipairs(lines) do
    unique[line] = true
  end
  return tables.keys(unique)
end
