-- The report's rows, as files for a spreadsheet.

local tables = require "core.tables"

local csv = {}

---Text that a spreadsheet would take for a formula gets an apostrophe.
---@param value any
---@return string
local function cell(value)
  if math.type(value) == "float" then return ("%.6g"):format(value) end
  if type(value) == "table" then value = table.concat(value, " ") end
  if type(value) ~= "string" then return value == nil and "" or tostring(value) end
  local text = value:gsub("^[=+@-]", "'%0")
  return text:find '[,"\n]' and '"' .. text:gsub('"', '""') .. '"' or text
end

---@param measured table
---@return table[]
local function night_rows(measured)
  local rows = {}
  for _, group in ipairs(measured.groups) do
    local who = { cohort = group.cohort, character = group.character, stage = group.stage }
    tables.append(rows, tables.map(group.nights, function(night) return tables.merged(who, night) end))
  end
  return rows
end

---@type table<string, { columns: string, rows?: fun(measured: table): table[] }>
local SHEETS = {
  nights = {
    columns = "cohort character stage seed outcome seconds level kills killed_by first_level build_share income hash",
    rows = night_rows,
  },
  weapons = { columns = "id level one crowd strength" },
  sets = { columns = "evolutions rank weapons one crowd strength" },
  characters = { columns = "character build one crowd strength" },
  targets = { columns = "label wanted value verdict" },
}

---@param versions table[] what was measured of each
---@return table<string, string> texts by file name
function csv.files(versions)
  local files = {}
  for name, sheet in pairs(SHEETS) do
    local lines = { "version," .. sheet.columns:gsub(" ", ",") }
    for _, measured in ipairs(versions) do
      for _, row in ipairs(sheet.rows and sheet.rows(measured) or measured[name] or {}) do
        local cells = { cell(measured.label) }
        for field in sheet.columns:gmatch "%S+" do
          table.insert(cells, cell(row[field]))
        end
        table.insert(lines, table.concat(cells, ","))
      end
    end
    files[name .. ".csv"] = table.concat(lines, "\n") .. "\n"
  end
  return files
end

return csv
