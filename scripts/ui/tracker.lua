-- The quests over the fight: what to do next, how far it has got, and marks on what it concerns.

local app = require "ui.app"
local arrows = require "ui.arrows"
local draw = require "native.draw"
local paint = require "ui.paint"
local paths = require "core.paths"
local query = require "native.query"
local tables = require "core.tables"
local text = require "ui.text"
local time = require "core.time"

local tracker = {}

local LEFT, TOP, WIDTH, MARGIN = 462, 50, 174, 5
local LINE, BAR_HEIGHT = 13, 9
local QUESTS_SHOWN, LINES_SHOWN = 2, 4
local HURRY_SECONDS = 10
local MARK_HEIGHT, FOE_MARK_HEIGHT = 52, 26
local FOE, BACKING = 0xFFF0504A, 0xA01A0F28

---@alias TrackerRow { words?: string, figure?: string, color?: integer, share?: number, is_urgent?: boolean }

---@param quest Definition
---@return integer
function tracker.color_of(quest) return ({ main = paint.GOLD, hidden = paint.WITCH })[quest.type] or paint.SKY end

---@param rows TrackerRow[]
---@param words string
---@param color integer
local function add_words(rows, words, color)
  local lines = text.wrap(words, "small", WIDTH - 2 * MARGIN)
  if lines[LINES_SHOWN + 1] then lines[LINES_SHOWN] = lines[LINES_SHOWN] .. " " .. lines[LINES_SHOWN + 1] end
  for index = 1, math.min(#lines, LINES_SHOWN) do
    table.insert(rows, { words = lines[index], color = color })
  end
end

---@param goal GoalView
---@return string
function tracker.figures_of(goal)
  local parts = {}
  if (goal.total or 0) > 1 then parts[1] = ("%.0f/%.0f"):format(goal.count // 1, goal.total // 1) end
  parts[#parts + 1] = goal.seconds and time.format(math.ceil(goal.seconds))
  return table.concat(parts, "  ")
end

---@param rows TrackerRow[]
---@param goal GoalView
---@param is_another boolean
local function add_goal(rows, goal, is_another)
  local words, figure = text.spoken(goal.text), tracker.figures_of(goal)
  add_words(rows, is_another and text.of("quest.or", { goal = words }) or words, paint.CREAM)
  if figure ~= "" then
    local has_room = text.width(rows[#rows].words .. "  " .. figure, "small") <= WIDTH - 2 * MARGIN
    if not has_room then table.insert(rows, { words = "" }) end
    rows[#rows].figure, rows[#rows].is_urgent = figure, goal.seconds and goal.seconds < HURRY_SECONDS
  end

  if goal.hint then add_words(rows, text.spoken(goal.hint), paint.MINT) end
  if goal.health then table.insert(rows, { share = goal.health, color = goal.health > 0.4 and paint.MINT or FOE }) end
  if goal.race then
    table.insert(rows, { share = goal.race.own, color = paint.GOLD, words = text.of "quest.you" })
    table.insert(rows, { share = goal.race.rival, color = FOE, words = text.of "quest.rival" })
  end
end

---@param view QuestView one whose step has not begun
---@return string
function tracker.wait_of(view)
  if view.stage then
    return text.of("quest.elsewhere", { stage = text.pick(app.definition("stage", view.stage).name) })
  end
  return view.from and text.of("quest.later", { time = time.format(view.from) }) or text.of "quest.again"
end

---@param view QuestView
---@return TrackerRow[]
local function rows_of(view)
  local quest, rows = app.definition("quest", view.id), {}
  add_words(rows, text.pick(quest.name), tracker.color_of(quest))
  for index, goal in ipairs(view.goals) do
    add_goal(rows, goal, index > 1)
  end
  if not view.goals[1] then add_words(rows, tracker.wait_of(view), paint.DIM) end
  return rows
end

---@param row TrackerRow
---@param y number
local function draw_row(row, y)
  local x, width = LEFT + MARGIN, WIDTH - 2 * MARGIN
  if row.words then text.line(row.words, x, y, { font = "small", color = row.color, width = width }) end
  if row.figure then
    text.line(
      row.figure,
      x + width,
      y,
      { font = "small", align = "right", color = row.is_urgent and FOE or paint.GOLD }
    )
  end
  local indent = row.words and 36 or 0
  if row.share then paint.bar(paint.box(x + indent, y + 2, width - indent, BAR_HEIGHT), row.share, row.color) end
end

---@param mark MarkView
---@return integer
local function color_of_mark(mark)
  return mark.style == "foe" and FOE or tracker.color_of(app.definition("quest", mark.quest or ""))
end

---@param mark MarkView
local function draw_mark(mark)
  local x, y = arrows.on_screen(mark.x, mark.y)
  if x < 0 or x > app.WIDTH or y < MARK_HEIGHT or y > app.HEIGHT then return end
  local bob = 3 * paint.pulse(1.2) // 1
  if mark.label then
    local words = text.spoken(mark.label)
    local half = text.width(words, "small") / 2 + 1
    local style = { font = "small", align = "center", outline = paint.SILHOUETTE }
    text.line(words, math.min(math.max(x, half), app.WIDTH - half), math.min(y + 16, app.HEIGHT - LINE), style)
  end

  if mark.style == "foe" then
    draw.sprite(paint.ui "arrow", x, y - FOE_MARK_HEIGHT - bob, { angle = 90, tint = FOE })
  elseif mark.style ~= "label" then
    local is_errand = mark.style == "goal" or mark.quest and not mark.goal
    draw.sprite(
      paint.ui(is_errand and "quest_marker" or "talk"),
      x,
      y - MARK_HEIGHT - bob,
      { scale = 2, time = app.seconds() }
    )
  end
end

---@param marks MarkView[]
---@param is_wanted fun(mark: MarkView): boolean?
local function point_to_nearest(marks, is_wanted)
  local x, y = query.player()
  local player = { x = x, y = y }
  local wanted = tables.filter(marks, function(mark) return mark.style ~= "label" and is_wanted(mark) end)
  table.sort(wanted, function(a, b) return paths.distance(a, player) < paths.distance(b, player) end)
  local mark = wanted[1]
  if not mark then return end
  arrows.point_to(mark, color_of_mark(mark), paint.ui(mark.goal and "quest_marker" or "talk"), mark.goal ~= nil)
end

---Each route that is shown has one arrow, and so has the nearest that is on offer.
---@param status table
function tracker.draw(status)
  for _, mark in ipairs(status.marks) do
    draw_mark(mark)
  end

  local y, shown = TOP, table.move(status.quests, 1, QUESTS_SHOWN, 1, {})
  for _, view in ipairs(shown) do
    local rows = rows_of(view)
    local height = #rows * LINE + 5
    draw.rect(LEFT, y, WIDTH, height, BACKING)
    draw.rect(LEFT, y, 2, height, rows[1].color)
    for index, row in ipairs(rows) do
      draw_row(row, y + 2 + (index - 1) * LINE)
    end
    y = y + height + 3
  end

  arrows.kept_clear = { left = LEFT - 12, bottom = shown[1] and y + 22 or 0 }
  for _, view in ipairs(shown) do
    for index = 1, #view.goals do
      point_to_nearest(status.marks, function(mark) return mark.quest == view.id and mark.goal == index end)
    end
  end
  point_to_nearest(status.marks, function(mark) return mark.quest ~= nil and not mark.goal end)
end

return tracker
