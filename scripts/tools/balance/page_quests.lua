-- The report's quests: their graph, the difficulty curve, and the seeker's results.

local charts = require "tools.balance.charts"
local html = require "tools.balance.html"
local tables = require "core.tables"
local time = require "core.time"

local page_quests = {}

local element = html.element

local NODE = { width = 176, height = 36, across = 196, down = 58 }
local NAME_LIMIT = 26
local COLOURS = { main = "#e69f00", side = "#56b4e9", hidden = "#cc79a7" }

---A quest stands one row below the lowest that it follows. The main story keeps to the left.
---@param quests table[]
---@return table<string, Point> corners by id
local function lay_out(quests)
  local rows, corners, filled = {}, {}, {}
  for _ = 1, #quests do
    for _, quest in ipairs(quests) do
      rows[quest.id] = rows[quest.id] or 0
      for _, id in ipairs(quest.after[1] and quest.after or quest.through_flags) do
        rows[quest.id] = math.min(math.max(rows[quest.id], (rows[id] or 0) + 1), #quests)
      end
    end
  end

  local ordered = tables.joined(quests)
  table.sort(ordered, function(a, b) return a.type == "main" and b.type ~= "main" end)
  for _, quest in ipairs(ordered) do
    local row = rows[quest.id]
    corners[quest.id], filled[row] =
      { x = 2 + (filled[row] or 0) * NODE.across, y = 2 + row * NODE.down }, (filled[row] or 0) + 1
  end
  return corners
end

---@param from? Point
---@param to Point
---@param is_dashed? boolean
---@return Markup?
local function edge(from, to, is_dashed)
  if not from then return nil end
  local x1, y1, x2, y2 = from.x + NODE.width / 2, from.y + NODE.height, to.x + NODE.width / 2, to.y
  local bow = is_dashed and y2 - y1 > NODE.down and x1 == x2 and 1.1 * NODE.width or 0
  local curve = ("M%g %g C%g %g %g %g %g %g"):format(x1, y1, x1 + bow, (y1 + y2) / 2, x2 + bow, (y1 + y2) / 2, x2, y2)
  return element("path", { class = is_dashed and "edge dashed" or "edge", d = curve })
end

---@param quest table
---@param corner Point
---@param name string
---@return table
local function node(quest, corner, name)
  local cut = utf8.offset(name, NAME_LIMIT + 1)
  local box = { class = "node", stroke = COLOURS[quest.type], rx = 6, width = NODE.width, height = NODE.height }
  local detail = ("%s, chapter %d, pays %d"):format(quest.type, quest.chapter, quest.currency)
  return {
    element("rect", tables.merged(box, corner, { element("title", { quest.id }) })),
    element(
      "text",
      { x = corner.x + 8, y = corner.y + 15, cut and cut <= #name and name:sub(1, cut - 1) .. "…" or name }
    ),
    element("text", { class = "faint", x = corner.x + 8, y = corner.y + 29, detail }),
  }
end

---@param measured table
---@return Markup
local function graph(measured)
  local corners, edges, nodes, width, height = lay_out(measured.quests), {}, {}, 3 * NODE.across, 0
  for _, quest in ipairs(measured.quests) do
    local corner = corners[quest.id]
    tables.append(edges, tables.map(quest.after, function(id) return edge(corners[id], corner) end))
    tables.append(edges, tables.map(quest.through_flags, function(id) return edge(corners[id], corner, true) end))
    table.insert(nodes, node(quest, corner, measured.names[quest.id]))
    width, height = math.max(width, corner.x + NODE.across), math.max(height, corner.y + NODE.down)
  end
  local picture = element("svg", { viewBox = ("0 0 %d %d"):format(width, height), role = "img", edges, nodes })
  return element("figure", { element("figcaption", { "What follows what (dashed: through a flag)" }), picture })
end

---@param quests table[]
---@return Markup
local function curve(quests)
  local challenges, chapters = {}, {}
  for index, quest in ipairs(tables.filter(quests, function(each) return each.type == "main" end)) do
    challenges[index], chapters[index] = { index, quest.challenge }, { index, quest.chapter }
  end
  local series =
    { { name = "challenge", points = challenges }, { name = "chapter", points = chapters, is_dashed = true } }
  return charts.lines(
    "The difficulty curve, as the quests declare it",
    { label = "main quest" },
    { label = "challenge" },
    series
  )
end

---@param measured table
---@return table
function page_quests.story(measured) return { graph(measured), curve(measured.quests) } end

---@param tries table
---@return string
local function result_of(tries)
  local passed = ("%d of %d from %s"):format(tries.passed.count, tries.passed.total, time.format(tries.at))
  return tries.seconds and ("%s, in %s"):format(passed, time.format(tries.seconds)) or passed
end

---@param measured table
---@return table
function page_quests.steps(measured)
  local rows = {}
  for _, quest in ipairs(measured.quests) do
    for _, step in ipairs(tables.filter(quest.steps, function(each) return each.tries[1] end)) do
      local named = { measured.names[quest.id], step.id, step.archetype }
      table.insert(rows, tables.append(named, tables.map(step.tries, result_of)))
    end
  end
  return { html.table({ "Quest", "Step", "Archetype", "First tries passed, early", "and late" }, rows) }
end

return page_quests
