return {
  {
    heading = { en = "Cursed Night", ko = "저주받은 밤" },
    text = { en = "A storybook with teeth", ko = "이빨 달린 동화책" },
  },
  {
    heading = { en = "Code, story, pictures and music", ko = "프로그램, 이야기, 그림, 음악" },
    text = { en = "AI models, for the Vesper project", ko = "Vesper 프로젝트의 AI 모델들" },
  },
  {
    heading = { en = "Those who woke", ko = "깨어난 사람들" },
    text = {
      en = "Rosie, Fritz, Bruno, Milo and Agnes\nWick, Pip, Mrs. Plum, Odo, Ivy and Tuck\n\z
        and the cat, who was never asleep",
      ko = "로지, 프릿츠, 브루노, 밀로, 아그네스\n윅, 핍, 플럼 부인, 오도, 아이비, 턱\n그리고 잠든 적 없는 고양이",
    },
  },
  {
    heading = { en = "Played to death by", ko = "죽도록 플레이해 준 이들" },
    text = {
      en = "Four bots, one of which never moved",
      ko = "봇 넷. 그중 하나는 끝내 움직이지 않았다",
    },
  },
  {
    heading = { en = "Built on", ko = "바탕이 된 소프트웨어" },
    text = {
      en = "Lua, SDL2 and SDL2_mixer, PhysicsFS\nstb, libzip and Jansson",
      ko = "Lua, SDL2와 SDL2_mixer, PhysicsFS\nstb, libzip, Jansson",
    },
  },
  {
    heading = { en = "Letters", ko = "글꼴" },
    text = {
      en = "Galmuri and Nanum Pen Script,\nunder the SIL Open Font License",
      ko = "갈무리, 나눔손글씨 펜\n(SIL 오픈 폰트 라이선스)",
    },
  },
  {
    text = {
      en = "Thank you for playing.\nThere is a chair for you.",
      ko = "플레이해 주셔서 고맙습니다.\n당신의 의자도 있습니다.",
    },
  },
}
