-- Scenarios in The Hon: Joseon. They take the options of `t.scenario`, and are on the same empty field.

local query = require "native.query"
local tables = require "core.tables"
local t = ...

local joseon = { MIDDLE = 1024 }

local HANDLERS = { "curses", "equipment", "gauge", "soul", "spirits" }
local STURDY = [[return character {
  name = "Tester", sprite = "characters/yeon", weapon = "nothing", stats = { max_health = 10000, move_speed = 60 } }]]

function joseon.full(id) return "joseon:" .. id end

local Night = {}

---Runs a line of the console, and returns its answer.
function Night:console(line, ...)
  local answer = self.session:command("console", line:format(...))
  assert(not answer.has_failed, answer.text)
  return answer.text
end

---The player's value of a stat, or else what their bonuses multiply a weapon's by; to four places.
function Night:stat(id)
  local values, totals = self:ask "stats"
  local bonus = totals[id] or { percent = 0, factor = 1 }
  return tonumber(("%.4f"):format(values[id] or (1 + bonus.percent) * bonus.factor))
end

function Night:published(name) return self:ask("status").published.joseon[name] end

---What the night would write to the profile under a key.
function Night:saved(key) return (((self:ask("result").saved or {}).joseon or {})[key] or {}).value end

function Night:kill_all()
  self:console "for _, it in ipairs(player:enemies_in { radius = 1e4 }) do run:hurt(it, { damage = 1e9 }) end"
  return self:play(1 / 60)
end

function Night:count(kind)
  return tonumber(
    self:console(
      "(function() local count = 0 for _, it in ipairs(player:enemies_in { radius = 1e4 }) do \z
      count = count + (it.definition == %q and 1 or 0) end return count end)()",
      joseon.full(kind)
    )
  )
end

---Plays on through any offer of cards.
function Night:carry_on(seconds, x, y)
  local ends = self:ask("status").seconds + seconds - 0.01
  while self:ask("status").seconds < ends and (self.session.activity or "choosing") == "choosing" do
    if self.session.activity then self.session:command("choose", 1) end
    self:play(math.min(ends + 0.01 - self:ask("status").seconds, 1), x, y)
  end
  return self
end

function Night:walk_to(place)
  for _ = 1, 1200 do
    local x, y = query.player()
    local distance = math.sqrt((place.x - x) ^ 2 + (place.y - y) ^ 2)
    if distance < 2 or self.session.activity then break end
    self:play(1 / 60, (place.x - x) / distance, (place.y - y) / distance)
  end
  return self
end

---The player has 10,000 health. Besides a scenario's options:
---  systems  the names of the game's handlers that are left in; by default, none
---  saved    the game's data in the profile
function joseon.scenario(options)
  options = options or {}
  local files = { ["pack.lua"] = t.manifest("test", 'joseon = ">=1.0"'), ["characters/tester.lua"] = STURDY }
  for _, name in ipairs(HANDLERS) do
    local is_kept = tables.find(options.systems or {}, function(kept) return kept == name end)
    files["patches/no_" .. name .. ".lua"] = not is_kept and ('return remove("handler", "joseon:%s")'):format(name)
      or nil
  end

  local setup = tables.merged({ game = "joseon", saved = { joseon = options.saved } }, options.setup)
  local scenario = t.scenario(tables.merged(options, { setup = setup, files = tables.merged(files, options.files) }))
  for name, method in pairs(Night) do
    scenario[name] = method
  end
  return scenario
end

joseon.ALL_SYSTEMS = HANDLERS

return joseon
