-- Runs on an empty field with one quest, `test:errand`, for the tests of quests.

local query = require "native.query"
local tables = require "core.tables"
local t = ...

local questing = { MIDDLE = 1024 }

local FILES = {
  ["characters/tester.lua"] = [[return character {
    name = "Tester", sprite = "characters/rosie", weapon = "nothing",
    stats = { max_health = 10000, move_speed = 60 } }]],
  ["people/friend.lua"] = 'return person { name = "Friend", sprite = "people/wick" }',
  ["enemies/imp.lua"] = 'return enemy { name = "Imp", sprite = "enemies/shadow_cat", health = 5, touch_damage = 1 }',
}

---The source of a quest. In it, `at(x, y)` is a place so far from where the player begins.
function questing.source(steps, fields)
  local template = [[local function at(x, y) return { x = 1024 + x, y = 1024 + y } end
return quest { name = "Errand", text = "An errand", %s
  steps = { %s } }]]
  return template:format(fields or "", steps)
end

local Quester = {}

function Quester:story() return self:ask "story" end

function Quester:record(id) return self:story().quests["test:" .. (id or "errand")] end

---The step that the quest is at, or how it ended.
function Quester:standing(id)
  local record = self:record(id)
  return record and (record.step or record.outcome)
end

function Quester:flag(name) return self:story().flags["test:" .. name] end

---The first open goal of the most urgent quest, as the tracker has it.
function Quester:goal() return self:ask("status").quests[1].goals[1] end

function Quester:marks(style)
  return tables.filter(self:ask("status").marks, function(mark) return mark.style == style end)
end

---Walks straight to a place so far from the start, or until a conversation opens.
function Quester:walk_to(x, y)
  for _ = 1, 1200 do
    local from_x, from_y = query.player()
    local across, down = questing.MIDDLE + x - from_x, questing.MIDDLE + y - from_y
    local distance = math.sqrt(across * across + down * down)
    if distance < 2 or self.session.activity then break end
    self:play(1 / 60, across / distance, down / distance)
  end
  return self:play(0.1)
end

function Quester:answer(index)
  t.equal(self.session.activity, "talking", "what the run is doing")
  self.session:command("answer", index)
  return self
end

function Quester:said()
  return tables.map(self:ask("talk").lines, function(line) return line.text.words.en end)
end

function Quester:console(line)
  local answer = self.session:command("console", line)
  assert(not answer.has_failed, answer.text)
  return self:play(0.1)
end

function Quester:kill_all()
  return self:console "for _, it in ipairs(player:enemies_in { radius = 1e4 }) do run:hurt(it, { damage = 1e9 }) end"
end

---`options` are a scenario's, with `fields` for more of the quest.
function questing.start(steps, options)
  options = options or {}
  local files = tables.merged(FILES, { ["quests/errand.lua"] = questing.source(steps, options.fields) }, options.files)
  local scenario = t.scenario(tables.merged(options, { files = files }))
  for name, method in pairs(Quester) do
    scenario[name] = method
  end
  return scenario
end

return questing
