-- Builds markup. Text is always escaped, so that nothing in a pack can become part of the page's structure.

local tables = require "core.tables"

---@alias Markup { markup: string }

local html = {}

local ENTITIES = { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;" }

---@param content any markup, a list of contents, or anything else as text
---@return string
function html.render(content)
  if math.type(content) == "float" then return ("%.1f"):format(content) end
  if type(content) ~= "table" then return (tostring(content):gsub('[&<>"]', ENTITIES)) end
  return content.markup or table.concat(tables.map(content, html.render))
end

---@param name string
---@param parts table attributes by name, and contents in order
---@return Markup
function html.element(name, parts)
  local attributes = tables.map(
    tables.keys(parts),
    function(key) return type(key) == "string" and (' %s="%s"'):format(key, html.render(parts[key])) or nil end
  )
  local contents = table.concat(tables.map(parts, html.render))
  return { markup = ("<%s%s>%s</%s>"):format(name, table.concat(attributes), contents, name) }
end

---@param headings string[]
---@param rows table[] lists of contents; a row's `class` is kept
---@return Markup
function html.table(headings, rows)
  local function row_of(cell_name, row)
    local cells = tables.map(row, function(content) return html.element(cell_name, { content }) end)
    return html.element("tr", { class = row.class, cells, "\n" })
  end
  local body = tables.map(rows, function(row) return row_of("td", row) end)
  return html.element("div", { class = "wide", html.element("table", { row_of("th", headings), body }) })
end

return html
