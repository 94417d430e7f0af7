return ending {
  name = { en = "Endless Noon", ko = "끝나지 않는 한낮" },
  order = 1,
  music = "title",

  pages = {
    {
      picture = "scenes/ending_cold_1",
      text = {
        en = "It was quick, and she did not make it hard for you. When the sun came up there was only a green \z
          dress, and a chair that had been sat in once.",
        ko = "금방 끝났다. 그녀는 당신을 힘들게 하지 않았다. 해가 떴을 때 남은 것은 초록 옷 한 벌과, 딱 한 번 \z
          누군가 앉았던 의자뿐이었다.",
      },
    },
    {
      picture = "scenes/ending_cold_2",
      text = {
        en = "No monster was ever seen in Everhollow again. The barns are always full. Nobody is cold, nobody is \z
          hungry, and nobody remembers a thing.",
        ko = "그 뒤로 에버홀로우에 괴물은 나타나지 않았다. 곳간은 늘 가득하다. 아무도 춥지 않고, 아무도 배고프지 \z
          않고, 아무도 아무것도 기억하지 못한다.",
      },
    },
    {
      text = {
        en = "Only one small girl still waves at the tower, and cannot say why. And you, who keep what you \z
          remember, sometimes hear the stairs creak at dusk, as if it could all be done again.",
        ko = "작은 여자아이 하나만이 까닭도 모른 채 탑에 손을 흔든다. 그리고 기억을 간직하는 당신은 해 질 녘이면 \z
          가끔 계단이 삐걱대는 소리를 듣는다. 모든 것을 다시 해 볼 수 있다는 듯이.",
      },
    },
  },
}
