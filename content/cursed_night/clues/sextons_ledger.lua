return clue {
  name = { en = "The Sexton's Ledger", ko = "묘지기의 장부" },
  text = {
    en = "One grave, dug and paid for: Morgana, of no family. One coffin, oak. One hundredweight of stones to go \z
      in it, so that the bearers should not wonder. To the sexton, for ringing the bell three days and \z
      nights, loudly: twelve crowns. In the margin he has written, very small, 'I could still hear her.' The \z
      crowns are pasted to the page. He never spent one.",
    ko = "무덤 한 기, 대금 받음. 모르가나, 연고 없음. 참나무 관 하나. 관 메는 이들이 수상히 여기지 않도록 채울 \z
      돌 여든 근. 사흘 밤낮 종을 크게 친 삯, 금화 열두 닢. 여백에 깨알 같은 글씨가 있습니다. '그래도 \z
      들렸다.' 금화는 장부에 풀로 붙어 있습니다. 그는 한 닢도 쓰지 않았습니다.",
  },
  hint = {
    en = "The keeper of the cemetery never puts it down.",
    ko = "묘지를 지키는 자가 한시도 내려놓지 않습니다.",
  },
  picture = "clues/sextons_ledger",
  order = 3,
}
