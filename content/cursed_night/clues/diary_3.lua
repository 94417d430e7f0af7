return clue {
  name = { en = "A Child's Diary", ko = "어느 아이의 일기" },
  text = {
    en = "My doll is called Button. She had two legs when I got her and now she has eight, so Mama says I must \z
      be getting good at sewing. I did not sew them. Button goes out at night to play with the other dolls, \z
      and she says I come too, only I never remember. Tomorrow I will be seven. It has been tomorrow for a \z
      very long time.",
    ko = "내 인형 이름은 단추예요. 처음엔 다리가 둘이었는데 지금은 여덟이에요. 엄마는 내 바느질이 늘었대요. \z
      내가 단 게 아닌데. 단추는 밤마다 다른 인형들이랑 놀러 나가요. 나도 같이 간다는데 하나도 기억이 \z
      안 나요. 내일이면 일곱 살이 돼요. 내일이 된다고 한 지 아주아주 오래됐어요.",
  },
  hint = {
    en = "It may be lying at the bottom of a treasure chest.",
    ko = "보물 상자 바닥에 깔려 있을지도 모릅니다.",
  },
  picture = "clues/diary_3",
  group = "diary",
  order = 8,
}
