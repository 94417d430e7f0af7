-- Someone at the game's window: they press keys, buttons or the mouse, and see only what the screens list.
-- Every frame that they look at is checked for text that is cut off, lacks a glyph or has no translation.

local app = require "ui.app"
local audio = require "native.audio"
local device = require "native.test"
local draw = require "native.draw"
local errors = require "core.errors"
local problems = require "core.problems"
local screens = require "ui.screens"
local tables = require "core.tables"
local text = require "ui.text"
local ui = require "ui.main"

local t = ...
local Player = {}
Player.__index = Player

local KEYS = { up = "Up", down = "Down", left = "Left", right = "Right", confirm = "Return", back = "Escape" }
KEYS.pause = "Escape"
local BUTTONS = { up = "dpup", down = "dpdown", left = "dpleft", right = "dpright", confirm = "a", back = "b" }
BUTTONS.pause = "start"

---Opens the game. `options` has `hands` ("keys", "controller" or "mouse"), `folder`, `mods` and ui.main's wishes.
function Player.open(options)
  local player = setmetatable({ hands = options.hands or "keys", folder = options.folder or t.folder() }, Player)
  player.library = options.library
    or t.library(
      options.mods or player.folder .. "/mods",
      options.game,
      { choices = options.choices, is_safe = options.is_safe }
    )
  errors.set("files", player.library.problems)
  assert(
    ui.open(tables.merged({ language = "en" }, options, { library = player.library, user_folder = player.folder }))
  )
  if player.hands == "controller" then device.plug(true) end
  t.after(function() player:close() end)
  player:wait(2)
  return player
end

function Player:close()
  if self.is_closed then return end
  self.is_closed = true
  ui.close()
  audio.music(nil) -- a track that is still waiting for its turn may be in a pack that the next test lacks
  if self.hands == "controller" then device.plug(false) end
  while device.poll() do
    self.is_closed = true
  end
  for _, finder in ipairs {
    "files",
    "run",
    "loading saves",
    "saving vesper.profile",
    "resuming",
    "interface",
    "dropping",
  } do
    errors.set(finder, {})
  end
end

function Player:wait(frames)
  for _ = 1, frames do
    for event in device.poll do
      ui.input(event)
    end
    self.wants_to_quit = not ui.update()
  end
end

function Player.screen() return screens.top().name end

function Player.errors() return tables.map(errors.standing(), problems.format) end

---Draws the frame, and saves it under this name if VESPER_SCREENSHOTS names a folder.
function Player.look(_, name)
  local flaws = {}
  function text.on_flaw(flaw, words) table.insert(flaws, flaw .. ": " .. words) end
  ui.draw()
  text.on_flaw = nil
  local folder = os.getenv "VESPER_SCREENSHOTS"
  if folder and name then assert(draw.save_png(("%s/%s-%s.png"):format(folder, text.language, name))) end
  t.equal(flaws, {}, "what is wrong with the text of " .. screens.top().name)
end

function Player:hold(action, is_down)
  if self.hands == "controller" then
    device.button(BUTTONS[action], is_down)
  else
    device.key(KEYS[action], is_down)
  end
  self:wait(1)
end

function Player:point(x, y, button)
  ui.input { type = "pointer", x = x, y = y, value = 0 }
  self:wait(1)
  for value = button and 1 or -1, 0, -1 do
    ui.input { type = "mouse", name = button, x = x, y = y, value = value }
    self:wait(1)
  end
end

function Player:tap(action)
  if self.hands == "mouse" and (action == "back" or action == "pause") then return self:point(0, 0, "right") end
  self:hold(action, true)
  self:hold(action, false)
end

local function find_widget(id)
  local widgets, focused = screens.widgets_of(screens.top())
  local wanted = tables.filter(widgets, function(widget) return widget.id == id end)[1]
  return assert(wanted, ("%s has no %s"):format(screens.top().name, id)), focused
end

local function middle_of(widget) return widget.x + widget.width // 2, widget.y + widget.height // 2 end

---Moves the focus to a widget as a person would: by steps toward it, or by scrolling and pointing.
function Player:go_to(id)
  for step = 1, 200 do
    local wanted, focused = find_widget(id)
    if focused == wanted then return end
    local x, y = middle_of(wanted)
    local from_x, from_y = middle_of(focused)
    if self.hands == "mouse" and not wanted.is_hidden then
      self:point(x, y)
    elseif self.hands == "mouse" then
      ui.input { type = "wheel", value = y < from_y and 1 or -1 }
      self:wait(1)
    elseif y ~= from_y and (step % 3 ~= 0 or focused.adjust or math.abs(x - from_x) < 40) then
      self:tap(y < from_y and "up" or "down")
    else
      self:tap(x < from_x and "left" or "right")
    end
  end
  error(("%s cannot be reached on %s by %s"):format(id, screens.top().name, self.hands))
end

function Player:choose(id)
  self:wait(math.max((screens.top().deaf_frames or 0) - screens.top().age, 0))
  self:go_to(id)
  if self.hands ~= "mouse" then return self:tap "confirm" end
  local x, y = middle_of((find_widget(id)))
  self:point(x, y, "left")
end

---Walks one way for a time, taking the first card of any offer. It stops if the run does.
function Player:walk(direction, frames)
  local AHEAD = { up = { 320, 20 }, down = { 320, 320 }, left = { 20, 180 }, right = { 600, 180 } }
  local function push(is_down)
    if self.hands ~= "mouse" then return self:hold(direction, is_down) end
    ui.input {
      type = "mouse",
      name = "left",
      x = AHEAD[direction][1],
      y = AHEAD[direction][2],
      value = is_down and 1 or 0,
    }
  end

  push(true)
  for _ = 1, frames do
    if self.screen() == "cards" then
      push(false)
      self:choose "card 1"
      self.cards_taken = (self.cards_taken or 0) + 1
      push(true)
    end
    if self.screen() == "result" then break end
    self:wait(1)
  end
  push(false)
  self:wait(1)
  while self.screen() == "cards" do
    self:choose "card 1"
    self:wait(1)
  end
end

function Player.status() return app.session:ask "status" end

return Player
