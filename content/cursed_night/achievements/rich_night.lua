return achievement {
  name = { en = "A Night to Remember", ko = "기억에 남을 밤" },
  text = { en = "Gather 500 shards in one night.", ko = "하룻밤에 기억 조각 500개를 모은다." },
  icon = "icons/award_coin",
  order = 14,
  goal = 500,
  of_run = function(result) return result.currency end,
}
