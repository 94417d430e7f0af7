-- Words from a pack, a file's name or the clipboard: filled in, wrapped and drawn. The first three bytes choose the
-- font, the room and how much of a speech has been typed out.

local phrases = require "core.phrases"
local tables = require "core.tables"
local text = require "ui.text"

local kit = ...
local target = {}

local FONTS = { "small", "body", "bold", "large", "title" }
local ALIGNMENTS = { "left", "center", "right" }
local SEED_EVERY = 12

function target.seeds()
  local seeds = {}
  for _, strings in pairs(kit.library().registry.strings) do
    for index, key in ipairs(tables.keys(strings)) do
      local settings = string.char(index % 256, 60, 255)
      seeds[#seeds + 1] = index % SEED_EVERY == 0 and settings .. phrases.joined(strings[key]) or nil
    end
  end
  return seeds
end

local function without_spaces(words) return (words:gsub("[ \n]", "")) end

function target.try(data)
  if #data < 3 then return end
  local look, room, letters = data:byte(1, 3)
  local font, width = FONTS[look % #FONTS + 1], 2 * room - 8
  local words = phrases.fill({ other = data:sub(4) }, "english", { count = letters, name = "%1{count}" })

  local lines = text.wrap(words, font, width)
  local is_same = without_spaces(table.concat(lines)) == without_spaces(words)
  assert(is_same or not utf8.len(words), "wrapping has changed the words")
  for _, line in ipairs(lines) do
    assert(text.width(line, font) <= width or utf8.len(line) <= 1, "a wrapped line is too wide")
  end

  local style = { font = font, align = ALIGNMENTS[look % #ALIGNMENTS + 1], outline = look > 200 and 0xFF000000 or nil }
  text.paragraph(words, { x = 500, y = 330, width = width, height = look }, tables.merged(style, { letters = letters }))
  text.line(words, 2, -4, tables.merged(style, { width = width }))
  text.missing_character(words)
end

return target
