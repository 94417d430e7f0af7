-- A problem is something wrong in a pack, a save or a recording, as plain data that names its place.

---@class Problem
---@field pack string
---@field file string starts with the pack's name
---@field line integer 0 when it concerns the whole file
---@field message string
---@field stack? string[]
---@field reason? Reason the same, for a screen to put in the player's language

local problems = { OUT_OF_MEMORY = "this ran out of memory; the packs' scripts share 480 MB" }

local MESSAGE_LIMIT = 400

---Text from a pack goes to terminals and into JSON, so it must be UTF-8 with no control codes.
---@param text string
---@return string
function problems.clean(text)
  text = text:sub(1, MESSAGE_LIMIT):gsub("%c", " "):gsub("\xC2[\x80-\x9F]", " ")
  while true do
    local is_valid, position = utf8.len(text)
    if is_valid then return text end
    text = text:sub(1, position - 1) .. "?" .. text:sub(position + 1)
  end
end

---@param file string
---@param line integer
---@param message string
---@return Problem
function problems.new(file, line, message)
  file = problems.clean(file)
  return { pack = file:match "^[^/]*", file = file, line = line, message = problems.clean(message) }
end

---Splits the place off a message that Lua made.
---@param message any
---@return string message
---@return integer? line
function problems.split(message)
  if type(message) ~= "string" then return "an error was raised with a " .. type(message) .. " for its message" end
  if message == "not enough memory" then return problems.OUT_OF_MEMORY end
  local line, rest = message:sub(1, 4 * MESSAGE_LIMIT):match "^[^\n]-%.[Ll][Uu][Aa]:(%d+): (.*)$"
  return rest or message, line and math.tointeger(tonumber(line))
end

---Blames the innermost function that is a pack's, or else where the task's own function begins.
---@param thread thread one that has failed
---@param message any
---@param origin function
---@return Problem
function problems.of_thread(thread, message, origin)
  local stack, place = {}, nil
  for level = 0, 200 do
    local frame = debug.getinfo(thread, level, "Sl")
    if not frame then break end
    if frame.currentline > 0 and not frame.source:find "^@scripts/" then
      place = place or frame
      stack[#stack + 1] = #stack < 8 and problems.clean(frame.source:sub(2) .. ":" .. frame.currentline) or nil
    end
  end

  place = place or debug.getinfo(origin, "S")
  local problem = problems.new(place.source:sub(2), place.currentline or place.linedefined, (problems.split(message)))
  problem.stack = stack[1] and stack or nil
  return problem
end

---@param problem Problem
---@return string
function problems.format(problem)
  local line = problem.line > 0 and ":" .. problem.line or ""
  return ("%s%s: %s"):format(problem.file, line, problem.message)
end

return problems
