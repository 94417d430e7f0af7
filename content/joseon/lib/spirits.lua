-- The families of yokai, and the blessing that a captured spirit of each gives for the rest of the night.

local spirits = { MOST_BLESSINGS = 10 }

---@type { id: string, bonus: table<string, string|number>, blessing: Text, kinds: string[] }[]
spirits.FAMILIES = {
  {
    id = "ghost",
    bonus = { area = "+2%" },
    blessing = { en = "Area +2%", ko = "범위 +2%" },
    kinds = { "japgwi", "maiden_ghost", "egg_ghost", "palace_maid" },
  },
  {
    id = "beast",
    bonus = { move_speed = "+1.5%" },
    blessing = { en = "Speed +1.5%", ko = "이동 속도 +1.5%" },
    kinds = { "fox", "changgwi", "bulgasari" },
  },
  {
    id = "goblin",
    bonus = { damage = "+2%" },
    blessing = { en = "Damage +2%", ko = "공격력 +2%" },
    kinds = { "wisp", "dokkaebi", "eoduksini", "jangseung" },
  },
  {
    id = "dead",
    bonus = { cooldown = "-1%" },
    blessing = { en = "Cooldown -1%", ko = "쿨다운 -1%" },
    kinds = { "hungry_ghost", "water_ghost", "ox_guard", "dead_guard" },
  },
}

---Elites, and a grown eoduksini, leave the spirit of their kin.
local KIN = { red_dokkaebi = "dokkaebi", white_fox = "fox", horse_guard = "ox_guard", eoduksini_giant = "eoduksini" }

---@param enemy string a full id
---@return string? kind of its spirit
---@return table? family
function spirits.of(enemy)
  local name = enemy:match "^joseon:(.*)"
  for _, family in ipairs(spirits.FAMILIES) do
    for _, kind in ipairs(family.kinds) do
      if kind == (KIN[name] or name) then return kind, family end
    end
  end
end

---@return table<string, integer> counts of those ever captured, by kind
function spirits.codex() return load_data "codex" or {} end

return spirits
