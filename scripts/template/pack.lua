return pack {
  id = "PACK_ID",
  version = "0.1.0",
  api = 1,
  name = "PACK_NAME",
  text = "Adds a weapon.",
  requires = { GAME_ID = ">=GAME_VERSION" },
}
