return {
  ["title.library"] = "Evolutions",
  ["characters.title"] = "Who goes out tonight?",
  ["run.dusk"] = "The red moon is rising",
  ["run.died"] = "The cock crows, too late...",
  ["run.won"] = "The moon grows pale...",
  ["result.title"] = "The Night's Reckoning",
  ["result.currency"] = "Soul flames",
  ["library.recipes"] = "Treasures",
  ["quest.paid"] = { one = "{name}: one soul flame", other = "{name}: {count} soul flames" },
  ["journal.currency"] = { one = "one soul flame", other = "{count} soul flames" },
  ["talk.currency"] = { one = "(one soul flame)", other = "({count} soul flames)" },
}
