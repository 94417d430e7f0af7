-- The stats that the rules read and the words of the shared screens. Every pack requires it without saying so.
return pack {
  id = "base",
  version = "1.0.0",
  api = 1,
  name = "Vesper",
}
