-- A run on screen, from dusk to its last moment. It also sees that the run is kept while it lasts, and paid for once.

local Banners = require "ui.banners"
local Session = require "core.session"
local app = require "ui.app"
local arrows = require "ui.arrows"
local clock = require "native.clock"
local crashes = require "core.crashes"
local disk = require "native.disk"
local draw = require "native.draw"
local errors = require "core.errors"
local hud = require "ui.hud"
local input = require "ui.input"
local pack_actions = require "ui.pack_actions"
local paint = require "ui.paint"
local problems = require "core.problems"
local query = require "native.query"
local recordings = require "core.recordings"
local routes = require "ui.routes"
local screens = require "ui.screens"
local sound = require "ui.sound"
local tables = require "core.tables"
local text = require "ui.text"

---@class Night: Screen
---@field session Session
---@field banners Banners
---@field pilot? Pilot
---@field id? string nil for a run that is never suspended
---@field countdown integer frames of dusk that are left
---@field ending integer frames since the outcome
---@field unlocked? Definition[] set once the run has been paid for

local night = {}

local DUSK_FRAMES = 180
local AUTOSAVE_TICKS = 60 * 60
local SLOW_MOTION_FRAMES, SLOW_MOTION_STEP = 30, 4
local ENDING_FRAMES = { died = 210, won = 420, stopped = 1 }
local LAST_LINE_FRAMES = 120
local IS_MOVE = { up = true, down = true, left = true, right = true, click = true }

---@type Night?
local current
---The same, but kept after its run has ended.
---@type Night
local newest

---@return boolean
function night.is_under_way() return current ~= nil and not current.session.result end

---@param screen Night
local function pay(screen)
  if screen.unlocked then return end
  screen.unlocked = app.is_practice and {} or app.progress:credit(screen.session.result, screen.id)
  app.progress:close_journal()
end

---@param screen Night
local function keep_recording(screen)
  if not (app.transport and app.transport.is_replay) then recordings.keep(app.user_folder, screen.session.recording) end
end

---Keeps a run that is under way, or pays for it if it cannot be kept.
function night.leave()
  local screen = current
  current = nil
  if not screen then return end
  if app.desk then app.desk.release_run() end
  local is_kept = screen.id ~= nil and not screen.session.result
  if is_kept then
    app.progress:suspend(screen.id --[[@as string]], screen.session)
    app.progress:close_journal()
  else
    screen.session:command "give_up"
  end
  screen.session:finish()
  if not is_kept then pay(screen) end
  if screen.ending == 0 then keep_recording(screen) end
end

---@param screen Night
local function open_pause(screen)
  local function suspend()
    night.leave()
    routes.show_title()
  end
  routes.open("pause", { arguments = { screen.session, screen.id and suspend or nil } })
end

---@param screen Night
local function play_music(screen)
  local music = app.game().music
  local track = app.definition("stage", (screen.session:ask "stage")).music or music.stage
  for _, boss in ipairs(screen.session:ask("status").bosses) do
    track = app.definition("boss", boss.id).music or music.boss or track
  end
  sound.music(track)
end

---@param screen Night
local function show_what_follows(screen)
  local result = screen.session.result --[[@as Result]]
  local function show_result()
    screens.reset(routes.new("result", { arguments = { result, screen.unlocked, routes.show_title } }))
  end
  if not result.ending then return show_result() end
  screens.reset(routes.new("ending", { arguments = { result.ending, show_result } }))
end

---@param screen Night
local function update_ending(screen)
  local session = screen.session
  local outcome = session.result.outcome
  if screen.ending == 0 then
    pay(screen)
    keep_recording(screen)
    sound.music(nil)
    if outcome == "won" then sound.play "victory" end
    if session.result.ending then
      screen.ending = ENDING_FRAMES.won - LAST_LINE_FRAMES
      screen.banners:clear()
    end
  end

  screen.ending = screen.ending + 1
  if screen.ending > SLOW_MOTION_FRAMES or screen.ending % SLOW_MOTION_STEP == 0 then session:step(0, 0) end
  if screen.ending >= ENDING_FRAMES[outcome] then
    current = nil
    show_what_follows(screen)
  end
end

---@param screen Night
---@return boolean has_played
local function play_tick(screen)
  local session = screen.session
  if app.last_tick and session.recording.ticks >= app.last_tick then return false end
  if screen.pilot then
    screen.pilot(session)
  elseif session.activity == "choosing" then
    routes.open("cards", { arguments = { session } })
    return false
  elseif session.activity == "talking" then
    routes.open("talk", { arguments = { session, function() open_pause(screen) end } })
    return false
  else
    local x, y = arrows.on_screen(query.player())
    local across, down = input.movement(x, y, pack_actions.has_pointer())
    pack_actions.send(session, down)
    session:step(across, down)
  end

  local ticks = session.recording.ticks
  if screen.id and ticks % AUTOSAVE_TICKS == 0 and not session.result then
    app.progress:suspend(screen.id, session, true)
  end
  return true
end

---@param screen Night
local function update(screen)
  local session = screen.session
  if app.last_tick and (session.result or session.recording.ticks >= app.last_tick) then
    app.is_closing = true
    return
  end

  screen.banners:update()
  local transport = app.transport
  if session.result and transport and transport.is_paused then return end
  if session.result then return update_ending(screen) end
  if screen.age % 15 == 1 then play_music(screen) end
  if screen.countdown == 0 and transport then
    return transport:frame(function() return play_tick(screen) end)
  end
  if screen.countdown == 0 then return play_tick(screen) end

  if screen.countdown % 60 == 0 then sound.play "countdown" end
  screen.countdown = screen.countdown - 1
  if screen.countdown == 0 then sound.play "night_falls" end
end

---@param session Session
---@param is_under_menu? boolean
function night.draw_fight(session, is_under_menu)
  local settings = app.settings
  draw.world {
    shake = settings.shake,
    numbers = settings.numbers,
    flashes = not settings.reduced_flashing,
    own_opacity = settings.own_opacity,
  }
  hud.draw(session:ask "status", is_under_menu)
end

---@param frames_left integer
local function draw_dusk(frames_left)
  local daylight = frames_left / DUSK_FRAMES
  paint.veil(0.4 * daylight * daylight, 0xFFFF9F43)
  paint.heading(text.of "run.dusk", 66)
  local style = { font = "large", align = "center", color = paint.GOLD, outline = paint.SILHOUETTE }
  text.line(
    tostring(math.ceil(frames_left / 60)),
    app.WIDTH / 2,
    104 - 6 * paint.ease(1 - (frames_left - 1) % 60 / 60),
    style
  )
  local bindings = {}
  for _, action in ipairs(app.registry():list "action") do
    bindings[action.id:match "[^:]*$"] = input.prompt(action.id)
  end
  local hint = text.of("run.how_to_move." .. input.device, bindings)
  text.line(hint, app.WIDTH / 2, 250, { align = "center", outline = paint.SILHOUETTE })
end

---@param screen Night
local function draw_night(screen)
  night.draw_fight(screen.session, screens.top() ~= screen)
  if screens.top() ~= screen then return end
  screen.banners:draw()
  if screen.countdown > 0 then draw_dusk(screen.countdown) end

  local outcome = screen.session.result and screen.session.result.outcome
  local shown = outcome and (screen.ending - ENDING_FRAMES[outcome] + LAST_LINE_FRAMES) / 40 or 0
  if shown > 0 and outcome ~= "stopped" then
    paint.veil(shown * 0.9)
    if screen.session.result.ending or app.definition("stage", screen.session.result.stage).peaceful then return end
    text.line(
      text.of("run." .. outcome),
      app.WIDTH / 2,
      150,
      { font = "title", align = "center", color = paint.faded(paint.CREAM, shown) }
    )
  end
end

---@param screen Night
---@param action string
---@return boolean
local function act(screen, action)
  local button, pointer = hud.PAUSE_BUTTON, input.pointer
  local is_on_button = action == "click" and pointer.x >= button.x and pointer.y >= button.y
  local is_interrupted = action == "interrupt" and not screen.pilot
  local wants_pause = action == "pause" or action == "back" and input.device ~= "button" or is_on_button
  if (wants_pause or is_interrupted) and not screen.session.result then open_pause(screen) end
  if app.transport and IS_MOVE[action] and not app.transport.is_paused then app.transport:take_over() end
  return true
end

---What every new run starts from.
---@return table
function night.base_setup()
  local seed = (clock.date() * 1000 + clock.now() * 1e6 // 1) % 1e9 // 1 | 0
  return tables.merged(app.progress:for_run(), { seed = seed })
end

---@param character string
---@param stage string
---@return Setup
function night.new_setup(character, stage)
  local setup = night.base_setup()
  setup.game, setup.character, setup.stage = app.library.game_id, character, stage
  return setup
end

---A run that the command line started skips dusk, and never displaces one that is suspended.
---@param setup Setup
---@param options { pilot?: Pilot, is_direct?: boolean, id?: string }
function night.start(setup, options)
  local progress, banners = app.progress, Banners.new()
  local may_suspend = not (
    app.is_practice
    or app.last_tick
    or options.pilot
    or progress.suspended
    or progress.has_journal
  )
  local id = options.id or may_suspend and ("%d-%d"):format(clock.date(), setup.seed) or nil
  local journal_path = id and progress.journal_path
  if journal_path then disk.make_folders(journal_path:match "^(.*)/") end

  app.session = Session.start(app.library, setup, {
    effects = true,
    is_checked = true,
    on_notice = function(notice) banners:add(notice) end,
    journal = { label = { run = id, report = crashes.report }, path = journal_path },
  })
  if app.desk then app.desk.follow(app.session) end

  current = {
    name = "night",
    is_lively = true,
    session = app.session,
    banners = banners,
    pilot = options.pilot,
    id = id,
    countdown = (options.is_direct or options.id or app.definition("stage", setup.stage).peaceful) and 0 or DUSK_FRAMES,
    ending = 0,
    update = update,
    draw = draw_night,
    act = act,
  }
  newest = current
  screens.reset(current)
end

---A new run takes the place of one that is suspended, which is paid out.
---@param character string
---@param stage string
function night.begin(character, stage)
  local suspended = app.progress.suspended
  if suspended then app.progress:credit(suspended.result, suspended.id) end
  night.start(night.new_setup(character, stage), {})
end

---Shows the newest run again after it has been rewound, even from its result.
function night.return_to_fight()
  current, newest.ending, newest.countdown = newest, 0, 0
  newest.banners:clear()
  if screens.top() ~= newest then screens.reset(newest) end
end

---Lets go of a run that no longer exists.
function night.forget()
  if current then app.progress:close_journal() end
  current, app.session = nil, nil
end

---Takes up the suspended run, paused. If it cannot be, it is left as it is and the player is told why.
---@return false? refused
function night.resume()
  local suspended = app.progress.suspended --[[@as SuspendedRun]]
  local setup = suspended.setup
  local reason = Session.lack_of(app.library, setup)
  local is_started, failure = false, nil
  if not reason then
    is_started, failure = pcall(night.start, setup, { id = suspended.id })
  end

  if not is_started then
    app.progress:close_journal()
    errors.set("resuming", {})
    errors.add(
      "resuming",
      problems.new(app.progress.run_file.path or "run", 0, reason or ("cannot be resumed: " .. tostring(failure)))
    )
    return false
  end
  errors.set("resuming", {})
  open_pause(current --[[@as Night]])
end

return night
