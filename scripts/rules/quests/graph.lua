-- How quests depend on each other, through `after` and through flags, and how a quest's steps lead to one another.

local log = require "rules.quests.log"
local tables = require "core.tables"

---One mention of a flag in a definition.
---@class FlagUse
---@field flag string
---@field value? boolean|number|string nil where a script decides it
---@field definition? Definition
---@field unit? Unit
---@field path? (string|number)[] to it in the definition
---@field line? integer or its line in a script

local graph = {}

local FIELDS = { needs = "reads", sets = "writes", adds = "writes" }
local IN_SCRIPTS = {
  { list = "writes", pattern = "():set_flag%s*%(%s*[\"']([%w_:]+)" },
  { list = "reads", pattern = "():flag%s*%(?%s*[\"']([%w_:]+)" },
  { list = "reads", pattern = "()%.flags%[[\"']([%w_:]+)", is_full = true },
}

---@param value table
---@param path (string|number)[]
---@param visit fun(key: string, item: any, path: (string|number)[]): boolean? true keeps it from going deeper
local function walk(value, path, visit)
  for key, item in pairs(value) do
    local inner = tables.joined(path, { key })
    if key ~= "text" and not visit(key, item, inner) and type(item) == "table" then walk(item, inner, visit) end
  end
end

---Scripts are searched as text, so a flag whose name they work out is not found.
---@param registry Registry
---@return { reads: FlagUse[], writes: FlagUse[] }
function graph.flags(registry)
  local uses = { reads = {}, writes = {} }
  for _, definition in ipairs(tables.joined(registry:list "quest", registry:list "person")) do
    walk(definition, {}, function(key, item, path)
      for flag, value in pairs(FIELDS[key] and item or {}) do
        local unit = registry.origins[definition].units[1]
        table.insert(
          uses[FIELDS[key]],
          { flag = flag, value = value, definition = definition, unit = unit, path = path }
        )
      end
      return FIELDS[key] ~= nil
    end)
  end

  for _, unit in pairs(registry.units) do
    for _, search in ipairs(IN_SCRIPTS) do
      for position, name in unit.source:gmatch(search.pattern) do
        local line = 1 + select(2, unit.source:sub(1, position --[[@as integer]]):gsub("\n", ""))
        local flag = (search.is_full or name:find ":") and name or unit.pack.id .. ":" .. name
        table.insert(uses[search.list], { flag = flag, unit = unit, line = line })
      end
    end
  end
  return uses
end

---@param write FlagUse
---@param flag string
---@param wanted? boolean|number|string
---@return boolean
function graph.can_satisfy(write, flag, wanted)
  if write.flag ~= flag or write.value == false then return false end
  if write.value == nil or wanted == nil or type(wanted) == "boolean" then return true end
  return type(wanted) == "number" and type(write.value) == "number" and write.value > 0 or write.value == wanted
end

---@param registry Registry
---@param writes FlagUse[]
---@return table<string, string> obstacles for each quest that can never start, the first thing that it lacks
function graph.unreachable(registry, writes)
  local is_reached, obstacles = {}, {}

  local function obstacle_of(quest)
    local missing = tables.find(quest.after, function(id) return not is_reached[id] end)
    if missing then return ("it comes after %s, which never can"):format(missing) end
    for flag, wanted in pairs(quest.needs or {}) do
      local function is_possible(write)
        return graph.can_satisfy(write, flag, wanted) and (not write.definition or is_reached[write.definition.id])
      end
      local holds_from_the_start = log.holds(log.new(), { [flag] = wanted })
      if not (holds_from_the_start or tables.any(writes, is_possible)) then
        return ("nothing that can be reached before it sets %s as it needs"):format(flag)
      end
    end
  end

  repeat
    local has_grown = false
    for _, quest in ipairs(registry:list "quest") do
      obstacles[quest.id] = not is_reached[quest.id] and obstacle_of(quest) or nil
      has_grown = has_grown or not (obstacles[quest.id] or is_reached[quest.id])
      is_reached[quest.id] = not obstacles[quest.id]
    end
  until not has_grown
  return obstacles
end

---@param registry Registry
---@param quest Definition
---@return string[]? cycle of ids through `after`, from the quest back to itself
function graph.cycle_of(registry, quest)
  local is_seen = {}
  local function search(from, trail)
    for _, id in ipairs(from and from.after or {}) do
      local longer = tables.joined(trail, { id })
      if id == quest.id then return longer end
      if not is_seen[id] then
        is_seen[id] = true
        local found = search(registry:get("quest", id), longer)
        if found then return found end
      end
    end
  end
  return search(quest, { quest.id })
end

---@param quest Definition
---@param index integer
---@return integer[] steps that may come next, where one past the last is the end; that leaves out a lost quest's end
local function followers_of(quest, index)
  local step, followers = quest.steps[index], {}
  local function add(wanted)
    local follower = wanted == "end" and #quest.steps + 1 or log.index_of_step(quest, wanted) or index + 1
    table.insert(followers, follower)
    while quest.steps[follower] and quest.steps[follower].needs do
      follower = follower + 1
      table.insert(followers, follower)
    end
  end

  for _, route in ipairs(log.routes_of(step)) do
    local spec = type(route[route.archetype]) == "table" and route[route.archetype] or {}
    local outcomes = spec.choices or route.archetype == "sneak" and { spec.seen or {}, spec.unseen or {} } or { {} }
    for _, round in ipairs(spec.rounds or {}) do
      outcomes = tables.joined(outcomes, round.choices)
    end
    for _, outcome in ipairs(outcomes) do
      if not outcome.fails or outcome.next then add(outcome.next or route.next) end
    end
  end

  local failure = step.failure or quest.failure
  if failure.result == "partial" or failure.next and failure.next ~= "end" then add(failure.next) end
  return followers
end

---A way that goes back to an earlier step adds nothing to the lengths.
---@param quest Definition
---@return { shortest?: integer, longest?: integer, unreached: table[] } # the lengths are nil if it can never end
function graph.course_of(quest)
  local finish, shortest, longest, queue = #quest.steps + 1, {}, {}, {}
  for index = 1, finish do
    shortest[index], longest[index], queue[index] = 0, 0, index
    if not (quest.steps[index] or {}).needs then break end
  end

  for _, index in ipairs(queue) do
    for _, follower in ipairs(index < finish and followers_of(quest, index) or {}) do
      if not shortest[follower] then table.insert(queue, follower) end
      shortest[follower] = shortest[follower] or shortest[index] + 1
    end
  end
  for index = 1, finish - 1 do
    for _, follower in ipairs(shortest[index] and followers_of(quest, index) or {}) do
      local length = math.max(longest[index] or 0, shortest[index]) + 1
      if follower > index then longest[follower] = math.max(longest[follower] or 0, length) end
    end
  end

  local unreached = tables.map(quest.steps, function(step, index) return not shortest[index] and step or nil end)
  return { shortest = shortest[finish], longest = shortest[finish] and longest[finish], unreached = unreached }
end

return graph
