-- Times as people write them: "2:30", "02:30", "1:02:30" or 150.

local time = { TICKS_PER_SECOND = 60 }

---@param value any
---@return number? seconds
---@return string? complaint
function time.parse(value)
  if type(value) == "number" and value >= 0 then return value end
  local text = type(value) == "string" and value:match "^%s*(.-)%s*$" or ""

  local hours, rest = text:match "^(%d+):([0-5]%d:%d%d.*)$"
  local minutes, seconds = (rest or text):match "^(%d+):([0-5]%d%.?%d*)$"
  if minutes and tonumber(seconds) < 60 then
    return (tonumber(hours or 0) * 60.0 + tonumber(minutes)) * 60 + tonumber(seconds)
  end
  if text:find "^%d+$" then return tonumber(text) end

  local hint = text:find "^%d+[.,;]%d%d$" and (' (did you mean "%s"?)'):format((text:gsub("[.,;]", ":"))) or ""
  return nil, 'must be a time such as "2:30", or a number of seconds' .. hint
end

---@param seconds number
---@return string
function time.format(seconds)
  local whole = math.floor(seconds)
  return ("%d:%02d"):format(whole // 60, whole % 60)
end

---@param seconds number
---@return number ticks a whole number, unless the time is endless
function time.ticks(seconds) return (seconds * time.TICKS_PER_SECOND + 0.5) // 1 end

return time
