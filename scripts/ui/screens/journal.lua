-- The journal: the quests that have started, step by step, and the endings that have been seen.

local app = require "ui.app"
local describe = require "ui.describe"
local draw = require "native.draw"
local log = require "rules.quests.log"
local night = require "ui.screens.night"
local paint = require "ui.paint"
local routes = require "ui.routes"
local screens = require "ui.screens"
local tables = require "core.tables"
local text = require "ui.text"
local tracker = require "ui.tracker"
local widgets = require "ui.widgets"
local worth = require "rules.quests.worth"

local journal = {}

local LIST, PAGE = paint.box(12, 50, 200, 272), paint.box(222, 46, 410, 296)
local X, WIDTH = PAGE.x + 30, PAGE.width - 60
local LINE, FAINT = 13, 0x48FFFFFF
local RANKS = { under_way = 1, offered = 2, done = 3, partial = 3, failed = 3 }

---@class JournalEntry
---@field definition Definition a quest or an ending
---@field standing "under_way"|"offered"|"done"|"partial"|"failed"
---@field record? QuestRecord
---@field view? QuestView during a run

---@param story Story
---@param views QuestView[]
---@return JournalEntry[]
local function entries_of(story, views)
  ---@type JournalEntry[]
  local entries = tables.map(app.registry():list "quest", function(quest)
    local record = story.quests[quest.id]
    local is_offered = quest.type ~= "hidden" and log.may_start(story, quest)
    local standing = record and (record.step and "under_way" or record.outcome) or is_offered and "offered"
    local view = tables.find(views, function(each) return each.id == quest.id end)
    return standing and { definition = quest, standing = standing, record = record, view = view } or nil
  end)
  table.sort(entries, function(a, b) return RANKS[a.standing] < RANKS[b.standing] end)

  for _, ending in ipairs(app.registry():list "ending") do
    entries[#entries + 1] = story.endings[ending.id] and { definition = ending, standing = "done" } or nil
  end
  return entries
end

---@param entry JournalEntry
---@param step table the one that it is at
---@return string
local function progress_of(entry, step)
  local goal = entry.view and entry.view.goals[1]
  if goal then return tracker.figures_of(goal) end
  local stage = step.stage or entry.definition.stage
  return stage and "(" .. text.pick(app.definition("stage", stage).name) .. ")" or ""
end

---@param entry JournalEntry
---@param story Story
---@param y number
local function draw_steps(entry, story, y)
  local quest, record = entry.definition, entry.record --[[@as QuestRecord]]
  local current = log.current_step(story, quest)
  for _, step in ipairs(quest.steps) do
    if record.passed[step.id] and step ~= current then
      draw.sprite(paint.ui "pip_full", X + 3, y + 7)
      text.line(text.pick(step.text), X + 12, y, { font = "small", color = paint.FADED_INK, width = WIDTH - 12 })
      y = y + LINE
    end
  end
  if not current then return end

  local words = text.pick(current.text) .. "  " .. progress_of(entry, current)
  for _, route in ipairs(current.routes) do
    if log.holds(story, route.needs) then
      words = words .. "\n" .. text.of("quest.or", { goal = text.pick(route.text) })
    end
  end
  draw.sprite(paint.ui "pip_empty", X + 3, y + 9)
  text.paragraph(words, paint.box(X + 12, y + 1, WIDTH - 12, PAGE.y + PAGE.height - 44 - y), { color = paint.BLOOD })
end

---@param quest Definition
---@return string
local function whereabouts_of(quest)
  local person = quest.trigger.person and text.pick(app.definition("person", quest.trigger.person).name)
  local stage = quest.stage and text.pick(app.definition("stage", quest.stage).name) or text.of "journal.anywhere"
  return text.of(person and "journal.ask" or "journal.go", { person = person, stage = stage })
end

---@param entry JournalEntry
---@return string
local function reward_of(entry)
  local quest = entry.definition
  local parts = { text.of("journal.currency", { count = worth(quest, app.game(), entry.record) }) }
  tables.append(parts, describe.bonuses(quest.reward.bonus or {}, 1))
  local awaited = (entry.standing == "under_way" or entry.record and entry.record.owed) and quest.reward.paid_with
  return text.of(awaited and "journal.reward_later" or "journal.reward", { reward = table.concat(parts, ", ") })
end

---@param quest Definition
---@return string? portrait of the first person in it
local function portrait_of(quest)
  local id = quest.trigger.person
  for _, step in ipairs(quest.steps) do
    local goal = step[step.archetype]
    id = id or type(goal) == "table" and goal.person or nil
  end
  return id and app.definition("person", id).portrait
end

---@param entry JournalEntry
---@param story Story
local function draw_quest(entry, story)
  paint.icon(portrait_of(entry.definition), X + WIDTH - 60, PAGE.y + PAGE.height - 82, 128, FAINT)
  local quest, y = entry.definition, PAGE.y + 76
  local heading = text.of("journal." .. quest.type, { chapter = quest.chapter })
    .. " · "
    .. text.of("journal." .. entry.standing)
  text.line(heading, X, PAGE.y + 59, { font = "small", color = paint.FADED_INK, width = WIDTH })
  y = y + 6 + text.paragraph(text.pick(quest.text), paint.box(X, y, WIDTH, 52), { color = paint.INK })

  local rest = paint.box(X, y, WIDTH, PAGE.y + PAGE.height - 44 - y)
  if entry.standing == "under_way" then
    draw_steps(entry, story, y)
  elseif entry.standing == "offered" then
    text.paragraph(whereabouts_of(quest), rest, { color = paint.BLOOD })
  elseif entry.standing ~= "failed" then
    text.paragraph(text.pick(quest.epilogue), rest, { color = paint.LEAF })
  end
  if entry.standing == "failed" then return end
  text.line(reward_of(entry), X, PAGE.y + PAGE.height - 40, { font = "small", color = paint.FADED_INK, width = WIDTH })
end

---@param entry JournalEntry
---@param story Story
local function draw_page(entry, story)
  local definition = entry.definition
  text.line(text.pick(definition.name), X, PAGE.y + 14, { font = "title", color = paint.INK, width = WIDTH })
  if definition.kind == "quest" then return draw_quest(entry, story) end
  paint.icon(definition.pages[1] and definition.pages[1].picture, PAGE.x + PAGE.width / 2, PAGE.y + 152, 320)
  text.line(text.of "journal.watch", X, PAGE.y + PAGE.height - 44, { font = "small", color = paint.FADED_INK })
end

---@param entry JournalEntry
---@return table row
local function row_for(entry)
  local definition = entry.definition
  local function draw_row(widget, is_focused)
    local is_open = RANKS[entry.standing] < RANKS.done
    local icon = ({ under_way = "quest_marker", offered = "talk", failed = "skull" })[entry.standing] or "pip_full"
    widgets.draw_plate(widget, is_focused)
    draw.sprite(paint.ui(definition.kind == "ending" and "trophy" or icon), widget.x + 16, widget.y + 12)
    local color = is_focused and paint.GOLD or is_open and paint.CREAM or paint.DIM
    text.line(text.pick(definition.name), widget.x + 29, widget.y + 4, { color = color, width = widget.width - 37 })
  end
  local function watch() routes.open("ending", { arguments = { definition.id, screens.pop } }) end
  return {
    id = definition.kind .. " " .. definition.id,
    draw = draw_row,
    press = definition.kind == "ending" and watch or nil,
  }
end

---@return Screen
function journal.new()
  local session = night.is_under_way() and app.session or nil
  local story = session and session:ask "story" or app.progress.profile.story
  local views = session and session:ask("status").quests or {}
  return {
    name = "journal",
    back = screens.pop,
    widgets = function(screen)
      local rows = tables.map(entries_of(story, views), row_for)
      return tables.append(widgets.list(screen, LIST, 26, rows), { widgets.back_button(screen) })
    end,
    draw = function(screen)
      local entries = entries_of(story, views)
      paint.menu_backdrop()
      paint.heading(text.of "title.journal", 6)
      paint.frame("page", PAGE)
      screen.shown = screen.focused_row or screen.shown
      if entries[screen.shown] then return draw_page(entries[screen.shown], story) end
      text.paragraph(
        text.of "journal.empty",
        paint.box(X, PAGE.y + 130, WIDTH, 48),
        { color = paint.FADED_INK, align = "center" }
      )
    end,
  }
end

return journal
