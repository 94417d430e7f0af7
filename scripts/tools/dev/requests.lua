-- What the console and the designer's keys ask of the shell. Each returns a line to show, or raises one.

local Transport = require "tools.dev.transport"
local app = require "ui.app"
local draw = require "native.draw"
local input = require "ui.input"
local lookup = require "core.lookup"
local night = require "ui.screens.night"
local overlays = require "tools.dev.overlays"
local time = require "core.time"

local requests = {}

local DEFAULT_SECONDS, MOST_STEPS = 10, 3600

local HELP = [[
Any Lua expression, with `run`, `player` and `held "WEAPON"`. Words need no quotes: give gears 3
give ID [LEVEL]    spawn ID [COUNT]    boss ID [PHASE]    invincible    shards AMOUNT
jump TIME or BOOKMARK    jump BOSS PHASE    rewind SECONDS    pause    step TICKS    speed FACTOR
loop SECONDS    loop FROM TO    loop off    train WEAPON [LEVEL] [horde]    train BOSS [PHASE]
quest ID [STEP]    flag NAME [VALUE]
show boxes, inspector, damage, timeline, frames or pools    screenshot FILE.png    quit]]

---@return Transport
local function transport() return app.transport or error("no run has begun; start one, or use train", 0) end

---@param value any
---@param usage string
---@return number
local function positive(value, usage)
  return type(value) == "number" and value >= 0 and value < math.huge and value or error(usage, 0)
end

---@return string clock the night's
local function clock() return time.format(app.session:ask("status").seconds) end

---@return string
function requests.help() return HELP end

---@param tick number
function requests.seek(tick)
  transport():seek(math.floor(tick))
  night.return_to_fight()
  input.stop_repeating()
end

---@param seconds? number
---@return string
function requests.rewind(seconds)
  seconds = positive(seconds or DEFAULT_SECONDS, "rewind takes a number of seconds")
  local before = transport():span()
  requests.seek(math.max(before - time.ticks(seconds), 0))
  return ("rewound %.1f s, to %s"):format((before - transport():span()) / time.TICKS_PER_SECOND, clock())
end

---@param is_paused? boolean the opposite of what it is unless given
---@return string
function requests.pause(is_paused)
  if is_paused == nil then is_paused = not transport().is_paused end
  transport().is_paused = is_paused and is_paused ~= "off"
  return transport().is_paused and "paused" or "playing"
end

---@param ticks? number below zero it steps back
function requests.step(ticks)
  ticks = math.tointeger(ticks or 1)
  if not ticks or math.abs(ticks) > MOST_STEPS then error(("step takes up to %d ticks"):format(MOST_STEPS), 0) end
  transport():step(math.max(ticks, 0))
  if ticks < 0 then requests.seek(transport():span() + ticks) end
end

---@param speed? number
---@return string
function requests.speed(speed)
  transport():set_speed(
    positive(speed or 1, ("speed takes a factor from %g to %g"):format(Transport.SLOWEST, Transport.FASTEST))
  )
  return ("speed %gx"):format(transport().speed)
end

---@param first number tick
---@param last number
---@return string
function requests.loop_ticks(first, last)
  if not transport():begin_loop(math.floor(first), math.floor(last)) then
    error("nothing has been played there to loop", 0)
  end
  night.return_to_fight()
  local loop = transport().loop --[[@as Loop]]
  return ("looping %.1f s from %s"):format((loop.last - loop.start.mark.ticks) / time.TICKS_PER_SECOND, clock())
end

---@param from? number|string|false the seconds before now, or a time on the night's clock when `to` is given
---@param to? number|string
---@return string
function requests.loop(from, to)
  if from == false or from == "off" or from == nil and transport().loop then
    transport():end_loop()
    return "the loop has ended"
  end
  local now = transport():span()
  if not to then
    local seconds = positive(from or DEFAULT_SECONDS, "loop takes a number of seconds, two times, or off")
    return requests.loop_ticks(math.max(now - time.ticks(seconds), 0), now)
  end

  local function tick_at(place)
    local seconds, complaint = lookup.time(app.definition("stage", (app.session:ask "stage")), place)
    return now + time.ticks((seconds or error("a loop's end " .. complaint, 0)) - app.session:ask("status").seconds)
  end
  return requests.loop_ticks(tick_at(from), tick_at(to))
end

---@param name string of a weapon or a boss
---@param detail? integer|string its level or its phase
---@param against? string
---@return string
function requests.train(name, detail, against)
  if not app.registry() then error("the game has not loaded", 0) end
  if detail == "horde" or detail == "dummies" then
    detail, against = nil, detail
  end
  local training, last =
    lookup.training(app.registry(), name, detail, against), app.session and app.session.setup or app.game()
  local setup = night.new_setup(last.character, last.stage)
  lookup.train_in(setup, app.registry(), training)
  night.leave()
  night.start(setup, { is_direct = true })
  return "training " .. training.id
end

---@param name string
---@return string
function requests.show(name) return ("%s %s"):format(name, overlays.toggle(name) and "shown" or "hidden") end

---@param path string
---@return string
function requests.screenshot(path)
  if type(path) ~= "string" then error("screenshot takes a file's name", 0) end
  require("ui.main").draw()
  local is_saved, reason = draw.save_png(path)
  return is_saved and "saved " .. path or error(path .. " " .. reason, 0)
end

function requests.quit() app.is_closing = true end

return requests
