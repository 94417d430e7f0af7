-- After a crash: says where its report is, recovers the run that was under way, and asks whether to resume it.

local Recovery = require "core.recovery"
local app = require "ui.app"
local night = require "ui.screens.night"
local paint = require "ui.paint"
local problems = require "core.problems"
local screens = require "ui.screens"
local tables = require "core.tables"
local text = require "ui.text"
local time = require "core.time"
local widgets = require "ui.widgets"

local recovery = {}

local PANEL = paint.box(110, 56, 420, 248)
local LEFT, WIDTH = PANEL.x + 28, PANEL.width - 56
local WORK_SECONDS = 0.014 -- of each frame
local DEAF_FRAMES = 20

---@param screen Screen
---@return SuspendedRun?
local function offered_run(screen) return screen.is_about_run and app.progress.suspended or nil end

---@param screen Screen
---@return Widget[]
local function list_widgets(screen)
  if screen.work:share_done() then return {} end
  local first, run = paint.box(220, PANEL.y + 148, 200, widgets.BUTTON_HEIGHT), offered_run(screen)
  if not run then
    return widgets.menu(tables.merged(first, { y = first.y + 40 }), { { id = "pause.continue", press = screens.pop } })
  end

  local function resume()
    screens.pop()
    return night.resume()
  end
  local function pay_out()
    screens.pop()
    app.progress:credit(run.result, run.id)
  end
  local entries = { { id = "recovery.end", press = pay_out }, { id = "recovery.later", press = screens.pop } }
  local label = text.of("title.resume", { time = time.format(run.result.seconds) })
  table.insert(entries, screen.work.is_repeat and 2 or 1, { id = "title.resume", label = label, press = resume })
  return widgets.menu(first, entries)
end

---@param screen Screen
local function draw_offer(screen)
  local share = screen.work:share_done()
  paint.veil(0.75)
  paint.frame("panel", PANEL)
  local heading = { font = "bold", align = "center", color = paint.GOLD, width = WIDTH }
  text.line(text.of "recovery.heading", app.WIDTH / 2, PANEL.y + 26, heading)

  local news = share and "recovery.working"
    or not offered_run(screen) and "recovery.no_run"
    or screen.work.is_repeat and "recovery.again"
    or "recovery.kept"
  text.paragraph(text.of(news), paint.box(LEFT, PANEL.y + 50, WIDTH, 48), { align = "center" })
  if share then paint.bar(paint.box(220, PANEL.y + 170, 200, 12), share, paint.GOLD) end
  if not screen.report then return end

  local style = { font = "small", align = "center", color = paint.DIM }
  text.line(text.of "recovery.report", app.WIDTH / 2, PANEL.y + 100, style)
  style.color = paint.SKY
  text.paragraph(problems.clean(screen.report), paint.box(LEFT, PANEL.y + 113, WIDTH, 26), style)
end

---@param log_path? string of the crash, if it left one
---@return Screen
function recovery.new(log_path)
  local had_journal = app.progress.has_journal
  local work = Recovery.begin(app.progress, app.user_folder)
  return {
    name = "recovery",
    is_overlay = true,
    is_lively = true,
    deaf_frames = DEAF_FRAMES,
    work = work,
    is_about_run = had_journal or work.is_repeat,
    report = log_path or work.kept_journal,
    update = function() work:work(WORK_SECONDS) end,
    back = function()
      if not work:share_done() then screens.pop() end
    end,
    widgets = list_widgets,
    draw = draw_offer,
  }
end

---Closing the window must not lose what is being recovered.
function recovery.finish()
  local screen = screens.top()
  if screen.name == "recovery" then screen.work:work(math.huge) end
end

return recovery
