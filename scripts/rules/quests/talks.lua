-- Conversations, which take turns. While one is open the run does not advance, and a victory waits for it. The shell
-- turns its pages, and answers once, at its end.

local log = require "rules.quests.log"
local phrases = require "core.phrases"
local player = require "rules.player"
local state = require "rules.state"
local tables = require "core.tables"

---@class Talk
---@field lines { who: string, text: Spoken }[]
---@field choices? table[] as written
---@field owner? Owner it is withdrawn when this ends
---@field on_answer? fun(choice?: table)

local talks = {}

local WAITING_LIMIT = 64

---@type Talk[]
local waiting = {}

---Text for the shell, with the key by which a locale file translates it.
---@param text? table<string, string>
---@return Spoken?
function talks.spoken(text) return text and { words = text, key = phrases.key_of(state.registry, text) } end

---With nothing to say or to choose from, it is answered at once.
---@param lines? table[]
---@param options? { who?: string, choices?: table[], owner?: Owner, on_answer?: fun(choice?: table) }
function talks.open(lines, options)
  local talk = tables.merged(options)
  talk.lines = tables.map(lines or {}, function(line)
    if not log.holds(state.story, line.needs) then return nil end
    return { who = line.who or talk.who or "narrator", text = talks.spoken(line.text) }
  end)
  if not (talk.lines[1] or talk.choices) then return talk.on_answer and talk.on_answer() end
  if #waiting >= WAITING_LIMIT and not talk.on_answer then return end
  table.insert(waiting, talk)
end

---@return Talk?
function talks.current()
  while waiting[1] and waiting[1].owner and not waiting[1].owner.alive do
    table.remove(waiting, 1)
  end
  return waiting[1]
end

---@param choice table
---@return boolean
local function is_open(choice)
  local is_affordable = state.currency >= (choice.price and choice.price.currency or 0)
  return is_affordable and log.holds(state.story, choice.needs)
end

---@param price? { currency?: integer, health?: number }
local function pay(price)
  state.currency = state.currency - (price and price.currency or 0)
  player.health = player.health * (1 - (price and price.health or 0))
end

---@param index? integer of the choice; the first that is open unless given
function talks.answer(index)
  local talk = talks.current()
  if not talk then return end
  local choice = talk.choices and (index and talk.choices[index] or tables.find(talk.choices, is_open))
  if choice and not is_open(choice) then return end

  table.remove(waiting, 1)
  if choice then pay(choice.price) end
  if talk.on_answer then talk.on_answer(choice) end
end

function talks.clear() waiting = {} end

---@return table? talk as plain data
function talks.describe()
  local talk = talks.current()
  local choices = tables.map(
    talk and talk.choices or {},
    function(choice) return { text = talks.spoken(choice.text), price = choice.price, is_open = is_open(choice) } end
  )
  return talk and { lines = talk.lines, choices = choices }
end

---Those that wait for an answer are opened again by their steps.
---@return table[] saved
function talks.save()
  return tables.map(waiting, function(talk) return not talk.on_answer and { lines = talk.lines } or nil end)
end

---@param saved table[]
function talks.restore(saved) waiting = saved end

return talks
