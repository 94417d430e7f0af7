-- Finds the line on which a field of a definition is written. Lua keeps no lines for table fields, so this follows the
-- braces of the table that the file returns. It only runs when there is an error to report.

---@class Token
---@field text string
---@field line integer

---@param source string
---@param position integer
---@return integer last where the token, comment or space that starts here ends
---@return boolean is_token
local function span(source, position)
  local is_comment = source:sub(position, position + 1) == "--"
  local equals = source:match("^%[(=*)%[", is_comment and position + 2 or position)
  if equals then return select(2, source:find("]" .. equals .. "]", position, true)) or #source, not is_comment end
  if is_comment then return source:find("\n", position, true) or #source, false end

  local first = source:sub(position, position)
  if first == '"' or first == "'" then
    local last = position + 1
    while last < #source and source:sub(last, last) ~= first do
      last = last + (source:sub(last, last) == "\\" and 2 or 1)
    end
    return last, true
  end

  local _, last = source:find("^[%w_]+", position)
  if source:find("^[=~<>]=", position) then last = position + 1 end
  return last or position, not first:find "%s"
end

---@param source string
---@return Token[]
local function tokens_of(source)
  local tokens, position, line = {}, 1, 1
  while position <= #source do
    local last, is_token = span(source, position)
    local text = source:sub(position, last)
    if is_token then tokens[#tokens + 1] = { text = text, line = line } end
    line = line + select(2, text:gsub("\n", ""))
    position = last + 1
  end
  return tokens
end

local OPENS = { ["{"] = true, ["("] = true, ["["] = true, ["function"] = true, ["if"] = true, ["do"] = true }
local CLOSES = { ["}"] = true, [")"] = true, ["]"] = true, ["end"] = true }

---@param tokens Token[]
---@param index integer where a field starts
---@return string? key nil for an item of a list
---@return integer value where its value starts
local function key_at(tokens, index)
  local function text(offset) return tokens[index + offset] and tokens[index + offset].text end
  if text(1) == "=" then return text(0), index + 2 end
  if text(0) == "[" and text(2) == "]" then return (text(1):gsub("[\"']", "")), index + 4 end
  return nil, index
end

---@param tokens Token[]
---@param open integer the index of a table's opening brace
---@param wanted string|number
---@return integer? start
---@return integer? value
local function find_field(tokens, open, wanted)
  local depth, items, starts_field = 0, 0, true
  for index = open + 1, #tokens do
    local text = tokens[index].text
    if depth == 0 and text == "}" then return end
    if starts_field then
      local key, value = key_at(tokens, index)
      items = key and items or items + 1
      if (key or tostring(items)) == tostring(wanted) then return index, value end
    end
    depth = depth + (OPENS[text] and 1 or CLOSES[text] and -1 or 0)
    starts_field = depth == 0 and (text == "," or text == ";")
  end
end

---@param tokens Token[]
---@return integer? open the brace in the last `return name {` that is not indented inside something
local function find_returned_table(tokens)
  local depth, found = 0, nil
  for index, token in ipairs(tokens) do
    if depth == 0 and token.text == "return" then
      for brace = index + 1, math.min(index + 3, #tokens) do
        if tokens[brace].text == "{" then found = found or brace end
      end
    end
    depth = depth + (OPENS[token.text] and 1 or CLOSES[token.text] and -1 or 0)
  end
  return found
end

---A file's problems come one after another.
local last_read = { source = "", tokens = {} }

---@param source string
---@param path (string|number)[]
---@return integer line of the field, or of as much of its path as is written out
return function(source, path)
  if source ~= last_read.source then last_read = { source = source, tokens = tokens_of(source) } end
  local tokens = last_read.tokens
  local open = find_returned_table(tokens)
  if not open then
    -- A patch has no table, only assignments: take the last mention of the field's name.
    for index = #tokens, 1, -1 do
      if tokens[index].text == path[#path] then return tokens[index].line end
    end
    return 1
  end

  local line = tokens[open].line
  for _, key in ipairs(path) do
    local start, value = find_field(tokens, open, key)
    if not (start and value) then break end
    line = tokens[start].line
    if not tokens[value] or tokens[value].text ~= "{" then break end
    open = value
  end
  return line
end
