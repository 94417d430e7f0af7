return clue {
  name = { en = "The Clock Keeper's Log", ko = "시계탑 관리인의 일지" },
  text = {
    en = "Oiled the great wheel. Wound the weights. At dusk I scratched a small mark behind the dial, so as to \z
      count the days, and found that someone had thought of it before me. The marks go up the wall, across \z
      the beams and all the way down the stairs. They are in my hand. A clock that is never wrong has very \z
      likely stopped. - Fritz",
    ko = "큰 톱니에 기름칠. 추 감음. 해 질 녘, 날짜를 세어 볼 셈으로 문자판 뒤에 작은 금을 하나 \z
      그었다. 그런데 같은 생각을 한 자가 먼저 있었다. 금은 벽을 타고 올라 들보를 건너 계단 맨 \z
      아래까지 이어진다. 전부 내 솜씨다. 한 번도 틀리지 않는 시계는 십중팔구 멈춘 시계다. - 프릿츠",
  },
  hint = {
    en = "It may be lying at the bottom of a treasure chest.",
    ko = "보물 상자 바닥에 깔려 있을지도 모릅니다.",
  },
  picture = "clues/diary_4",
  group = "diary",
  order = 9,
}
