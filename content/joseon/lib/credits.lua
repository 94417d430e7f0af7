return {
  {
    heading = { en = "The Hon: Joseon", ko = "혼: 조선" },
    text = { en = "The old heroes are light sleepers.", ko = "옛 영웅들은 잠귀가 밝다." },
  },
  {
    heading = { en = "Code, words, pictures and music", ko = "프로그램, 글, 그림, 음악" },
    text = { en = "AI models, for the Vesper project", ko = "Vesper 프로젝트의 AI 모델들" },
  },
  {
    heading = { en = "With respect to", ko = "경의를 담아" },
    text = {
      en = "Yi Sun-sin, Gang Gam-chan, Heo Jun and King Sejong,\nand everyone who ever told a ghost story",
      ko = "이순신, 강감찬, 허준, 세종대왕\n그리고 귀신 이야기를 들려준 모든 분께",
    },
  },
  { heading = { en = "Colours", ko = "색" }, text = { en = "The Endesga 32 palette", ko = "Endesga 32 팔레트" } },
  {
    heading = { en = "Letters", ko = "글꼴" },
    text = { en = "Galmuri and Nanum Pen Script", ko = "갈무리, 나눔손글씨 펜" },
  },
}
