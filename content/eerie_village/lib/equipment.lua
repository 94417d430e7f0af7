-- The six things that can fill the one equipment slot. `run.data.equipment` is the id of the one that is worn, and
-- `run.data.found` of one that has just been picked up.

---@class Equipment
---@field name Text
---@field text Text
---@field bonus? table<string, number|string>
---@field wear? fun(player: Player) runs for as long as it is worn

local equipment =
  { IDS = { "tiger_tooth", "bronze_mirror", "feather_shoes", "jade_ring", "thunder_wood", "gourd_flask" } }

local MIRROR_SECONDS = 25
local THUNDER = { radius = 80, damage = 60 }
local GOURD = { kills = 8, health = 3 }

local function turn_blows_aside()
  run:on("player_hurt", function(event)
    if event.amount == 0 or run.time < (run.data.mirror_ready or 0) then return end
    event.amount, run.data.mirror_ready = 0, run.time + MIRROR_SECONDS
    run:sound "chime"
    run:burst(run.player, { sprite = "particles/spark", count = 10, speed = 90, lifetime = 0.4 })
  end)
end

---@param player Player
local function strike_back(player)
  run:on("player_hurt", function()
    for _, enemy in ipairs(player:enemies_in { radius = THUNDER.radius }) do
      run:burst(enemy, { sprite = "shots/thunderbolt" })
      run:hurt(enemy, { damage = THUNDER.damage, knockback = 24 })
    end
  end)
end

---@param player Player
local function drink_spirits(player)
  run:on("kill", function()
    local is_in_arena = run.data.journey and run.data.journey.is_in_arena -- a mod's stage may have no journey
    if run.kills % GOURD.kills == 0 and not is_in_arena then player:heal(GOURD.health) end
  end)
end

---@type table<string, Equipment>
equipment.BY_ID = {
  tiger_tooth = {
    name = { en = "Tiger's Tooth", ko = "호랑이 이빨" },
    text = { en = "A fifth more damage.", ko = "피해가 20% 늘어난다." },
    bonus = { damage = "+20%" },
  },
  bronze_mirror = {
    name = { en = "Bronze Mirror", ko = "청동 거울" },
    text = { en = "Turns one blow aside every 25 seconds.", ko = "25초마다 공격을 한 번 막아 준다." },
    wear = turn_blows_aside,
  },
  feather_shoes = {
    name = { en = "Feather Shoes", ko = "깃털 신" },
    text = {
      en = "You run faster, and a fall costs nothing.",
      ko = "더 빨리 달리고, 떨어져도 다치지 않는다.",
    },
    bonus = { move_speed = "+10%", fall_damage = "x0" },
  },
  jade_ring = {
    name = { en = "Jade Ring", ko = "옥가락지" },
    text = {
      en = "More critical hits, and beads come from afar.",
      ko = "치명타가 잦아지고 구슬이 멀리서 날아온다.",
    },
    bonus = { critical_chance = 0.15, magnet = "+100%" },
  },
  thunder_wood = {
    name = { en = "Thunder Wood", ko = "벽조목" },
    text = { en = "When you are hurt, lightning answers.", ko = "다치면 벼락이 대신 갚아 준다." },
    wear = strike_back,
  },
  gourd_flask = {
    name = { en = "Gourd Flask", ko = "호리병" },
    text = {
      en = "On the road, every eighth ghost mends you a little.",
      ko = "길에서 귀신 여덟을 잡을 때마다 조금 회복한다.",
    },
    wear = drink_spirits,
  },
}

---@param item Equipment
---@param forms table<string, string> by language, with {name} and {text}
---@return Text
local function worded(item, forms)
  local words = {}
  for language, form in pairs(forms) do
    words[language] = form:gsub("{(%a+)}", function(field) return item[field][language] end)
  end
  return words
end

---With the slot full, the player chooses which to keep.
---@param id string
function equipment.take(id)
  local found, worn = equipment.BY_ID[id], equipment.BY_ID[run.data.equipment]
  local described = worded(found, { en = "{name}: {text}", ko = "{name}: {text}" })
  if not worn then
    run.data.equipment = id
    return run:announce(described)
  end
  local choices = {
    worded(found, { en = "Take the {name}.", ko = "바꾼다: {name}" }),
    worded(worn, { en = "Keep the {name}. {text}", ko = "그대로 둔다: {name}. {text}" }),
  }
  if run:ask { lines = { { text = described } }, choices = choices } == 1 then run.data.equipment = id end
end

---@param id string
---@return table fields of its pickup
function equipment.pickup(id)
  return {
    name = equipment.BY_ID[id].name,
    text = equipment.BY_ID[id].text,
    sprite = "pickups/" .. id,
    radius = 9,
    light = 24,
    glow = "#FEE761",
    sound = "item",
    on_collect = function() run.data.found = id end,
  }
end

---@return string id of one that is not being worn
function equipment.choose()
  local index = math.random(#equipment.IDS)
  return equipment.IDS[equipment.IDS[index] == run.data.equipment and index % #equipment.IDS + 1 or index]
end

return equipment
