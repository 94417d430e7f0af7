-- Words on the screen: the language, the fonts, and fitting text into the room that it has.

local app = require "ui.app"
local draw = require "native.draw"
local phrases = require "core.phrases"

---@class TextStyle
---@field font? "small"|"body"|"bold"|"large"|"title"
---@field color? integer
---@field outline? integer
---@field align? "left"|"center"|"right" what x is
---@field width? number the room that it has
---@field letters? number of a paragraph: only so many are drawn

local text = {
  language = "en",
  ---When set, is told of text that is cut off, lacks a glyph or has no translation.
  ---@type fun(flaw: string, words: string)?
  on_flaw = nil,
}

local FALLBACK_LANGUAGE = "en"
local DEFAULT_COLOR = 0xFFFFF4D6
local ALIGNMENT = { left = 0, center = 0.5, right = 1 }
local NO_STYLE = {}

---Galmuri is crisp only at these sizes. `smaller` is tried before text is cut off.
local FONTS = {
  small = { file = "Galmuri9", pixels = 10, line = 13 },
  body = { file = "Galmuri11", pixels = 12, line = 16, smaller = "small" },
  bold = { file = "Galmuri11-Bold", pixels = 12, line = 16, smaller = "small" },
  large = { file = "Galmuri11-Bold", pixels = 24, line = 28, smaller = "bold" },
  title = { file = "NanumPen", pixels = 36, line = 40, smaller = "bold" },
}

---@param flaw string
---@param words string
local function note_flaw(flaw, words)
  if text.on_flaw then text.on_flaw(flaw, words) end
end

---@param name? string
---@return { number: integer, line: integer, pixels: integer, smaller?: string }
local function font_named(name)
  local font = FONTS[name or "body"]
  font.number = font.number or draw.font("/archive/fonts/" .. font.file .. ".ttf", font.pixels)
  return font
end

---@param language string
---@param key? string
---@param values? table<string, any>
---@return string? words from locale/
local function look_up(language, key, values)
  local strings = app.registry() and app.registry().strings[language]
  local phrase = strings and strings[key]
  return phrase and phrases.fill(phrase, strings["language.plural"], values)
end

---A pack's text in the player's language. A locale file's entry comes before the text's own, and text that no
---definition holds, such as a banner's, is its own key.
---@param by_language? table<string, string>
---@param values? table<string, any>
---@param key? string
---@return string
function text.pick(by_language, values, key)
  if not by_language then return "" end
  key = key or app.registry() and phrases.key_of(app.registry(), by_language) or by_language[FALLBACK_LANGUAGE]
  local function words_in(language)
    return look_up(language, key, values) or by_language[language] and phrases.fill(by_language[language], nil, values)
  end

  local words = words_in(text.language)
  if words then return words end
  words = words_in(FALLBACK_LANGUAGE) or select(2, next(by_language)) or ""
  if words:find "%a%a%a" then note_flaw("untranslated", words) end -- a plain string may be a number, or translated
  return words
end

---Text that the run has handed over.
---@param spoken Spoken
---@return string
function text.spoken(spoken) return text.pick(spoken.words, nil, spoken.key) end

---A string from locale/, with its `{name}` placeholders filled in.
---@param key string
---@param values? table<string, any>
---@return string
function text.of(key, values)
  local words = look_up(text.language, key, values)
  if words then return words end
  note_flaw("untranslated", key)
  return look_up(FALLBACK_LANGUAGE, key, values) or key
end

---@param words string
---@return integer? code_point the first that cannot be drawn
function text.missing_character(words)
  words = words:gsub("\n", " ")
  return draw.missing_character(font_named("body").number, words)
    or draw.missing_character(font_named("small").number, words)
end

---@param value number
---@return string digits in groups of three
function text.count(value)
  local reversed = ("%.0f"):format(value // 1):reverse()
  return (reversed:gsub("%d%d%d", "%0,"):reverse():gsub("^,", ""))
end

---@param words string
---@param font? string
---@return integer
function text.width(words, font) return draw.measure_text(font_named(font).number, words) end

---@param words string
---@return string words with a question mark for each byte that is not UTF-8
local function mended(words)
  while true do
    local is_valid, position = utf8.len(words)
    if is_valid then return words end
    words = words:sub(1, position - 1) .. "?" .. words:sub(position + 1)
  end
end

---@param words string
---@param font string
---@param width number
---@return string head as many characters as fit, and at least one
---@return string rest
local function split_to_fit(words, font, width)
  local head = ""
  for character in words:gmatch(utf8.charpattern) do
    if head ~= "" and text.width(head .. character, font) > width then break end
    head = head .. character
  end
  return head, words:sub(#head + 1)
end

---Draws one line. If it is wider than its room it gets a smaller font, and then an ellipsis.
---@param words string
---@param x number
---@param y number the top
---@param style? TextStyle
---@return integer width
function text.line(words, x, y, style)
  style = style or NO_STYLE
  local name = style.font or "body"
  -- The bold and handwritten faces lack scripts that the plain one has, such as kana.
  if name ~= "small" and draw.missing_character(font_named(name).number, words) then
    y, name = y + (FONTS[name].pixels - FONTS.body.pixels) * 3 // 4, "body"
  end
  while style.width and text.width(words, name) > style.width and FONTS[name].smaller do
    y = y + (FONTS[name].pixels - FONTS[FONTS[name].smaller].pixels) * 3 // 4
    name = FONTS[name].smaller
  end
  if style.width and text.width(words, name) > style.width then
    note_flaw("cut off", words)
    words = split_to_fit(words, name, style.width - text.width("…", name)) .. "…"
  end

  local font, width = font_named(name), text.width(words, name)
  x = x - width * ALIGNMENT[style.align or "left"]
  if text.on_flaw and draw.missing_character(font.number, words) then note_flaw("missing glyph", words) end
  if x < 0 or x + width > app.WIDTH or y + font.pixels > app.HEIGHT then note_flaw("off screen", words) end
  draw.text(font.number, words, x, y, style.color or DEFAULT_COLOR, style.outline)
  return width
end

---Breaks at spaces and line ends, and inside a word only when that is wider than a line.
---@param words string
---@param font string
---@param width number
---@return string[] lines
function text.wrap(words, font, width)
  local lines = {}
  for paragraph in (mended(words) .. "\n"):gmatch "([^\n]*)\n" do
    local line = ""
    for word in paragraph:gmatch "[^ ]+" do
      local longer = line == "" and word or line .. " " .. word
      if line ~= "" and text.width(longer, font) > width then
        table.insert(lines, line)
        longer = word
      end
      line = longer
      while text.width(line, font) > width and utf8.len(line) > 1 do
        lines[#lines + 1], line = split_to_fit(line, font, width)
      end
    end
    table.insert(lines, line)
  end
  return lines
end

---@class Box
---@field x number
---@field y number
---@field width number
---@field height number

---Fills a box from the top. Text that is too long gets a smaller font, and then an ellipsis.
---@param words string
---@param box Box
---@param style? TextStyle
---@return number height that it took
function text.paragraph(words, box, style)
  style = style or NO_STYLE
  local name = style.font or "body"
  local lines = text.wrap(words, name, box.width)
  while #lines * FONTS[name].line > box.height and FONTS[name].smaller do
    name = FONTS[name].smaller
    lines = text.wrap(words, name, box.width)
  end

  local line_height = FONTS[name].line
  local shown = math.min(#lines, math.max(box.height // line_height, 1))
  if shown < #lines then lines[shown] = lines[shown] .. " " .. lines[shown + 1] .. "…" end
  local line_style =
    { font = name, color = style.color, outline = style.outline, align = style.align, width = box.width }
  if shown < #lines then note_flaw("cut off", words) end
  local letters = style.letters or math.huge
  for index = 1, shown do
    local line, length = lines[index], utf8.len(lines[index]) or 0
    if letters < length then line = line:sub(1, utf8.offset(line, math.max(letters, 0) + 1) - 1) end
    letters = letters - length
    text.line(line, box.x + box.width * ALIGNMENT[style.align or "left"], box.y + (index - 1) * line_height, line_style)
  end
  return shown * line_height
end

return text
