local CHANCE, GAP_TICKS = 0.3, 6 -- so at most ten a second
local RADIUS, DAMAGE_SHARE = 24, 0.35 -- of the health that the slain began with

---A kill may burst, and what that kills may burst in turn. The weapon that began it has the credit.
local function chain_coins()
  local next_tick = 0
  run:on("kill", function(event)
    local slain = event.enemy --[[@as Enemy]]
    local weapon, tick = event.weapon, math.floor(run.time * 60 + 0.5)
    if not weapon or tick < next_tick or math.random() >= CHANCE then return end
    next_tick = tick + GAP_TICKS
    wait(GAP_TICKS / 60)
    run:burst(slain, { sprite = "souls/coin_blast", scale = 1.5 })
    run:sound "explosion"
    for _, enemy in ipairs(slain:enemies_in { radius = RADIUS }) do
      weapon:hurt(enemy, { damage = weapon.damage + DAMAGE_SHARE * math.min(slain.max_health, enemy.max_health) })
    end
  end)
end

return character {
  name = { en = "Im Kkeokjeong", ko = "임꺽정" },
  text = {
    en = "A butcher turned bandit. What he kills bursts into coins, and those burst what is next to it.",
    ko = "백정 출신의 의적. 그가 쓰러뜨린 요괴는 엽전이 되어 터지고, 그 옆의 놈도 따라 터진다.",
  },
  quote = { en = "Everyone gets a share.", ko = "다 같이 나눠 갖자고." },
  order = 6,
  sprite = "characters/im_kkeokjeong",
  portrait = "characters/im_kkeokjeong_portrait",
  weapon = "coins",
  stats = { max_health = 145, move_speed = 55 },
  perk = { name = { en = "Chained Coins", ko = "엽전 연쇄 폭발" }, bonus = { luck = "+15%" } },
  equip = chain_coins,
  unlock = {
    text = { en = "Slay 30,000 yokai in all", ko = "요괴를 모두 30,000마리 처치하세요" },
    when = function(totals) return totals.kills >= 30000 end,
  },
}
