-- The overlay that shows one entity: its stats, where each modifier comes from, and where its tasks are waiting.

local app = require "ui.app"
local draw = require "native.draw"
local arrows = require "ui.arrows"
local inspect = require "native.inspect"
local paint = require "ui.paint"
local panel = require "tools.dev.panel"
local query = require "native.query"
local tables = require "core.tables"

local inspector = { scrolled = 0 }

local BOX = paint.box(4, 48, 236, 252)

---@type { session: Session, sort: string, handle?: integer }?
local chosen

---@param x number on the screen
---@param y number
function inspector.choose_at(x, y)
  local left, top = query.view()
  local origin_x, origin_y = arrows.on_screen(left, top)
  local scale = arrows.on_screen(left + 1, top) - origin_x
  local sort, handle = inspect.pick(left + (x - origin_x) / scale, top + (y - origin_y) / scale)
  chosen, inspector.scrolled = sort and { session = app.session, sort = sort, handle = handle }, 0
end

---@param modifier table
---@return PanelRow
local function modifier_row(modifier)
  local parts = {}
  if (modifier.flat or 0) ~= 0 then table.insert(parts, ("%+g"):format(modifier.flat)) end
  if (modifier.percent or 0) ~= 0 then table.insert(parts, ("%+.4g%%"):format(modifier.percent * 100)) end
  if (modifier.factor or 1) ~= 1 then table.insert(parts, "x" .. panel.figure(modifier.factor)) end
  return { "    " .. modifier.source:gsub("[%w_]+:", ""), table.concat(parts, " "), color = paint.DIM }
end

---@param inspected Inspected
---@return PanelRow[]
local function rows_of(inspected)
  local rows = tables.map(
    inspected.waits,
    function(wait)
      return { wait.place:gsub("^[^/]*/", "waits at ", 1), ("%.2f s"):format(wait.seconds), color = paint.SKY }
    end
  )
  for _, stat in ipairs(inspected.values) do
    local value, modifiers = stat.value, stat.modifiers or {}
    table.insert(rows, { stat.name, type(value) == "number" and panel.figure(value) or tostring(value) })
    if modifiers[1] and stat.base then
      table.insert(rows, { "    base", panel.figure(stat.base), color = paint.DIM })
    end
    tables.append(rows, tables.map(modifiers, modifier_row))
  end
  return rows
end

---@param inspected Inspected
local function draw_brackets(inspected)
  local left, top = arrows.on_screen(inspected.x - inspected.radius - 2, inspected.y - inspected.radius - 2)
  local right, bottom = arrows.on_screen(inspected.x + inspected.radius + 2, inspected.y + inspected.radius + 2)
  for _, corner in ipairs { { left, top }, { right - 1, top }, { left, bottom - 1 }, { right - 1, bottom - 1 } } do
    local x, y = corner[1], corner[2]
    draw.rect(x == left and x or x - 4, y, 6, 2, paint.GOLD)
    draw.rect(x, y == top and y or y - 4, 2, 6, paint.GOLD)
  end
end

---@return PanelRow[] rows the heading, and those that have not been scrolled past
---@return Inspected? inspected
function inspector.rows()
  local is_chosen = chosen and chosen.session == app.session
  local inspected = chosen and is_chosen and app.session:ask("inspect", chosen.sort, chosen.handle)
  if not inspected then
    return { { "Inspector" }, { is_chosen and "It is gone." or "Click something. Pausing helps." } }
  end

  local rows = rows_of(inspected)
  inspector.scrolled = math.min(math.max(inspector.scrolled, 0), math.max(#rows + 2 - BOX.height // panel.ROW, 0))
  return table.move(rows, inspector.scrolled + 1, #rows, 2, { { inspected.title } }), inspected
end

function inspector.draw()
  local rows, inspected = inspector.rows()
  if inspected then draw_brackets(inspected) end
  panel.draw(BOX, rows)
end

return inspector
