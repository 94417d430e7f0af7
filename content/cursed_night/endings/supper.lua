return ending {
  name = { en = "Supper", ko = "저녁 식사" },
  order = 3,
  music = "ending",

  pages = {
    {
      picture = "scenes/ending_supper_1",
      text = {
        en = "It was not a feast. There was soup, and bread, and rather a small cake. The chair wobbled, and she \z
          would not hear of changing it.",
        ko = "잔치랄 것은 없었다. 수프와 빵, 그리고 좀 작은 케이크가 있었다. 의자는 기우뚱거렸지만 그녀는 한사코 \z
          바꾸려 하지 않았다.",
      },
    },
    {
      text = {
        en = "Nobody made a speech. Somebody asked her to pass the salt, and she had to put her spoon down and \z
          look at the sky for a bit.",
        ko = "연설하는 사람은 없었다. 누군가 소금 좀 건네 달라고 했고, 그녀는 숟가락을 내려놓고 잠시 하늘을 \z
          올려다보아야 했다.",
      },
    },
    {
      picture = "scenes/ending_supper_2",
      text = {
        en = "Then the sun went down, and everyone held their breath. The stars came out. A cat crossed the \z
          square. It was only a night, and in the morning it was Thursday.",
        ko = "이윽고 해가 지자 모두 숨을 죽였다. 별이 떴다. 고양이 한 마리가 광장을 가로질렀다. 그저 밤일 \z
          뿐이었다. 그리고 아침이 되자, 목요일이었다.",
      },
    },
  },
}
