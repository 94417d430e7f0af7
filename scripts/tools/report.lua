-- What a command prints when a run has ended, and the files that it was asked to leave.

local Registry = require "core.registry"
local draw = require "native.draw"
local errors = require "core.errors"
local json = require "native.json"
local log = require "native.log"
local problems = require "core.problems"
local tables = require "core.tables"
local time = require "core.time"

local report = {}

local NO_RUN = { ticks = 0, outcome = "stopped", level = 0, kills = 0, peak_enemies = 0, hash = "", seconds = 0 }

---@param problem Problem
---@return Problem
local function without_stack(problem)
  return { pack = problem.pack, file = problem.file, line = problem.line, message = problem.message }
end

---@return Problem[] problems every one so far, as reports give them
function report.errors() return json.array(tables.map(errors.all, without_stack)) end

---@param library Library
---@param result? table nil when no run could start
---@param extra table more fields
---@return table
local function fields_of(library, result, extra)
  result = result or NO_RUN
  local damage = {}
  for _, weapon in ipairs(result.weapons or {}) do
    damage[weapon.id] = weapon.damage
  end

  local quests = {}
  for id, record in pairs(result.story and result.story.quests or {}) do
    quests[id] = record and (record.step and "at " .. record.step or record.outcome) or nil
  end

  local packs = library.registry and library.registry:whole_scope() or {}
  tables.remove(packs, Registry.BASE_PACK)
  return tables.merged(extra, {
    ticks = result.ticks,
    outcome = result.outcome,
    level = result.level,
    kills = result.kills,
    peak_enemies = result.peak_enemies,
    hash = result.hash,
    damage = damage,
    quests = quests,
    ending = result.ending,
    pacing = result.pacing,
    bosses_killed = json.array(tables.joined(result.bosses_killed)),
    packs = json.array(packs),
    errors = report.errors(),
  })
end

---@param part table
---@return string
local function describe_pacing(part)
  local line = ("  %-36s %-8s %4.0f s, longest lull %.1f s"):format(
    part.stage,
    part.trigger,
    part.seconds,
    part.longest_lull
  )
  local words =
    { line .. (part.lull_x and " at x " .. part.lull_x or ""), part.falls > 0 and "falls: " .. part.falls or nil }
  for route, count in pairs(part.routes) do
    table.insert(words, ("%s: %d places"):format(route, count))
  end
  return table.concat(words, ", ")
end

---@param parsed table
---@param library Library
---@param result? table
---@param extra table
function report.print(parsed, library, result, extra)
  local fields = fields_of(library, result, extra)
  if parsed.json then return log.output(json.encode(fields, "report")) end
  if not result then return end

  local summary = "%s at %s: level %d, %d kills, at most %d enemies at once (hash %s)"
  local clock = time.format(result.seconds)
  log.output(summary:format(result.outcome, clock, result.level, result.kills, result.peak_enemies, result.hash))
  for id, damage in pairs(fields.damage) do
    log.output(("  %-36s %10.0f damage"):format(id, damage))
  end
  for id, standing in pairs(fields.quests) do
    log.output(("  %-36s %s"):format(id, standing))
  end
  for _, part in ipairs(fields.pacing or {}) do
    log.output(describe_pacing(part))
  end
  if fields.ending then log.output(("  %-36s reached"):format(fields.ending)) end
end

---@param path string
---@param is_done? boolean
---@param reason? string
local function note_failure(path, is_done, reason)
  if not is_done then errors.add("output", problems.new(path, 0, tostring(reason))) end
end

---The screen must have been drawn already.
---@param parsed table
---@param session? Session
function report.save_files(parsed, session)
  if parsed.screenshot then note_failure(parsed.screenshot, draw.save_png(parsed.screenshot)) end
  if parsed.record and session then note_failure(parsed.record, session.recording:write(parsed.record)) end
end

return report
