-- The shell's record of problems: each is logged once, kept for the report, and shown until it is mended.

local log = require "native.log"
local problems = require "core.problems"
local tables = require "core.tables"

local errors = {
  ---Every one of this process.
  ---@type Problem[]
  all = {},
  ---Set by a process that passes its problems on to another.
  is_silent = false,
}

---Those that stand now, by what found them: "files", "run", an asset's path and so on.
---@type table<string, Problem[]>
local standing = {}

---@param list Problem[]
---@return table<string, boolean>
local function texts_of(list)
  local texts = {}
  for _, problem in ipairs(list) do
    texts[problems.format(problem)] = true
  end
  return texts
end

---Replaces what one finder has found. A problem that was already standing is not logged again.
---@param finder string
---@param found Problem[]
function errors.set(finder, found)
  local kept, is_kept = {}, {}
  local is_known = found[1] and texts_of(tables.joined(standing[finder], standing.kept)) or {}
  for _, problem in ipairs(found) do
    local text = problems.format(problem)
    if not is_kept[text] then
      is_kept[text] = true
      table.insert(kept, problem)
      if not is_known[text] then
        table.insert(errors.all, problem)
        if not errors.is_silent then log.line(text) end
      end
    end
  end
  standing[finder] = kept
end

---@param finder string
---@param problem Problem
function errors.add(finder, problem) errors.set(finder, tables.joined(standing[finder], { problem })) end

---What a finder has found stands for good, and is not logged when it is found again.
---@param finder string
function errors.keep(finder)
  standing.kept, standing[finder] = tables.joined(standing.kept, standing[finder]), nil
end

---@return Problem[]
function errors.standing()
  local list = {}
  for _, found in pairs(standing) do
    tables.append(list, found)
  end
  return list
end

return errors
