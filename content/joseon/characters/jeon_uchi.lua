local feats = require "feats"

local CLONES, DISTANCE, DEGREES_PER_SECOND = 5, 26, 25
local CLONE_DAMAGE = 0.04

---Five of him circle the real one, and copy every shot that flies.
---@param player Player
local function split(player)
  local clones = {}
  for index = 1, CLONES do
    clones[index] = run:figure { sprite = "characters/jeon_uchi", x = player.x, y = player.y, tint = "#2CE8F5A0" }
  end
  run:burst(player, { sprite = "souls/smoke", count = CLONES, speed = 60 })
  player:echo { from = clones, damage_factor = CLONE_DAMAGE }
  while true do
    for angle, index in fan(run.time * DEGREES_PER_SECOND, CLONES) do
      clones[index]:move_to(player:ahead(angle, DISTANCE))
    end
    wait()
  end
end

return character {
  name = { en = "Jeon U-chi", ko = "전우치" },
  text = {
    en = "A trickster and a wizard. Five of him fire whatever he fires, and none of them pays for drinks.",
    ko = "장난꾸러기 도사. 분신 다섯이 그가 쏘는 것을 따라 쏘지만, 술값은 아무도 내지 않는다.",
  },
  quote = { en = "After me. No, me.", ko = "나를 따르라. 아니, 나를." },
  order = 5,
  sprite = "characters/jeon_uchi",
  portrait = "characters/jeon_uchi_portrait",
  weapon = "fan",
  stats = { max_health = 90, move_speed = 64 },
  perk = { name = { en = "Five Clones", ko = "분신술" }, bonus = { damage = "-20%" } },
  equip = split,
  unlock = {
    text = { en = "Capture 30 spirits", ko = "혼을 30번 포획하세요" },
    when = function() return feats.count "captures" >= 30 end,
  },
}
