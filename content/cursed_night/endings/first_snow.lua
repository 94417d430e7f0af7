return ending {
  name = { en = "The First Snow", ko = "첫눈" },
  order = 2,
  music = "ending",

  pages = {
    {
      picture = "scenes/ending_chair_1",
      text = {
        en = "She took the stairs one at a time, holding on. At each step a little of the night ran back up into \z
          the tower, like a tide going out.",
        ko = "그녀는 손을 꼭 잡고 한 계단씩 내려왔다. 한 걸음마다 밤이 조금씩, 썰물처럼 탑으로 물러갔다.",
      },
    },
    {
      picture = "scenes/ending_chair_2",
      text = {
        en = "The town woke in its own beds and its own shapes, and remembered. For a long while nobody could look \z
          at anybody. Then something cold touched the baker's nose.",
        ko = "마을 사람들은 제 침대에서 제 모습으로 깨어났고, 기억해 냈다. 한참 동안 아무도 서로를 쳐다보지 \z
          못했다. 그때 차가운 무언가가 빵집 주인의 코에 내려앉았다.",
      },
    },
    {
      text = {
        en = "It was a hard winter, and not everyone saw the end of it. But it ended. And on the first warm day, \z
          somebody carried a long table out into the square.",
        ko = "혹독한 겨울이었고, 모두가 그 끝을 보지는 못했다. 그래도 겨울은 끝났다. 그리고 처음으로 따뜻해진 날, \z
          누군가 긴 식탁을 광장에 내놓았다.",
      },
    },
  },
}
