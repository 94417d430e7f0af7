-- What the console offers for the word that is being typed.

local Evaluator = require "core.evaluator"
local classes = require "core.schemas.api"
local overlays = require "tools.dev.overlays"
local sandbox = require "core.sandbox"
local tables = require "core.tables"

local OF_THE_RUN = { "boss", "flag", "give", "held", "invincible", "jump", "player", "quest", "run", "shards", "spawn" }
local CLASSES = { run = "Run", player = "Player" }
local KINDS = {
  give = { "weapon", "passive", "upgrade" },
  held = { "weapon" },
  spawn = { "enemy" },
  boss = { "boss" },
  jump = { "boss" },
  quest = { "quest" },
  train = { "weapon", "boss" },
}

---@param registry Registry
---@param verb string
---@param first? string its first argument, if that has been typed
---@param stage? Definition
---@return string[]
local function arguments_of(registry, verb, first, stage)
  local scope = registry:whole_scope()
  if verb == "show" then return overlays.names() end
  local quest = first and verb == "quest" and registry:get("quest", registry:find_id("quest", first, scope))
  if quest then
    return tables.map(quest.steps, function(step) return step.id end)
  end
  if first then
    local boss = registry:get("boss", registry:find_id("boss", first, scope))
    if boss then
      return tables.map(boss.phases, function(phase) return phase.id end)
    end
    return verb == "train" and { "dummies", "horde" } or {}
  end

  local names = tables.map(verb == "jump" and stage and stage.timeline or {}, function(entry) return entry.bookmark end)
  for _, kind in ipairs(KINDS[verb] or {}) do
    tables.append(names, tables.map(registry:list(kind), function(definition) return definition.id:match "[^:]*$" end))
  end
  return names
end

---@param registry Registry
---@param object string
---@return string[]
local function members_of(registry, object)
  local class, library = classes[CLASSES[object]], sandbox.new_globals()[object]
  if not class then return type(library) == "table" and tables.keys(library) or {} end
  local stats = tables.map(registry:list "stat", function(stat) return stat.of == class.stats and stat.id or nil end)
  return tables.joined(tables.keys(class.fields), tables.keys(class.methods), stats)
end

---@param line string up to the cursor
---@param registry Registry
---@param stage? Definition
---@return string typed the unfinished word
---@return string[] words that it may become, in order
return function(line, registry, stage)
  local before, typed = line:match "^(.-)([%w_]*)$"
  local object = before:match "([%a_]+)[.:]$"
  local verb, rest = before:match "^%s*([%a_]+)([%s(\"'].*)$"
  local known = object and members_of(registry, object)
    or (KINDS[verb] or verb == "show") and arguments_of(registry, verb, rest:match "[%w_]+", stage)
    or tables.joined(OF_THE_RUN, Evaluator.REQUESTS, { "math", "print", "string", "table" })

  local fitting = {}
  for _, word in ipairs(known) do
    fitting[word] = word:sub(1, #typed) == typed or nil
  end
  return typed, tables.keys(fitting)
end
