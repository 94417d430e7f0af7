-- The colours that the screens of the village square share.

local square = {
  CREAM = "#EAD4AA",
  GOLD = "#FEE761",
  DIM = "#8B9BB4",
  GREEN = "#63C74D",
  INK = "#181425",
}

return square
