return achievement {
  name = { en = "A Little Pruning", ko = "가지치기" },
  text = {
    en = "Put 10,000 monsters to sleep in one night.",
    ko = "하룻밤에 괴물 10,000마리를 잠재운다.",
  },
  icon = "icons/award_scissors",
  order = 10,
  goal = 10000,
  of_run = function(result) return result.kills end,
}
