return {
  ["title.library"] = "진화 비급",
  ["characters.title"] = "오늘 밤은 누가 나설까",
  ["run.dusk"] = "붉은 달이 떠오른다",
  ["run.died"] = "닭이 울기엔 너무 늦었다...",
  ["run.won"] = "달빛이 옅어진다...",
  ["result.title"] = "이번 밤의 셈",
  ["result.currency"] = "혼백",
  ["library.recipes"] = "신물",
  ["quest.paid"] = "{name}: 혼백 {count}개",
  ["journal.currency"] = "혼백 {count}개",
  ["talk.currency"] = "(혼백 {count}개)",
}
