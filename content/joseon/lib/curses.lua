-- The six curses, and the three threes of them that hide something more. Those chosen are saved as `curses`.

local curses = {}

---@class Curse
---@field id string
---@field name Text
---@field text Text
---@field reward number the share of soul flames that it adds
---@field bonus? table<string, string>

---@type Curse[]
curses.ALL = {
  {
    id = "blood_moon",
    name = { en = "Blood Moon", ko = "혈월" },
    text = {
      en = "Yokai hit 15% harder and are 10% tougher.",
      ko = "요괴의 공격이 15%, 체력이 10% 늘어납니다.",
    },
    reward = 0.3,
    bonus = { enemy_damage = "+15%", enemy_health = "+10%" },
  },
  {
    id = "ghost_eye",
    name = { en = "Ghost Eye", ko = "귀안" },
    text = {
      en = "The world goes dark, and an elite finds you every minute and a half.",
      ko = "세상이 어두워지고, 1분 30초마다 정예 요괴가 찾아옵니다.",
    },
    reward = 0.2,
  },
  {
    id = "grudge",
    name = { en = "Grudge", ko = "원혼" },
    text = {
      en = "The slain may rise again, fast and angry.",
      ko = "쓰러진 요괴가 빠르고 사나운 원혼으로 되살아나기도 합니다.",
    },
    reward = 0.25,
  },
  {
    id = "seal",
    name = { en = "Seal", ko = "봉인" },
    text = { en = "Your soul cannot resonate.", ko = "영혼이 공명하지 못합니다." },
    reward = 0.25,
    bonus = { resonance = "x0" },
  },
  {
    id = "reversal",
    name = { en = "Reversal", ko = "역행" },
    text = {
      en = "Yin and yang keep only their drawbacks. Stay in balance.",
      ko = "극음과 극양에 해로움만 남습니다. 균형을 지키세요.",
    },
    reward = 0.2,
  },
  {
    id = "impermanence",
    name = { en = "Impermanence", ko = "무상" },
    text = { en = "All healing is halved.", ko = "모든 회복이 절반이 됩니다." },
    reward = 0.25,
    bonus = { healing = "x0.5" },
  },
}

---@type { id: string, of: string[], name: Text, text: Text }[]
curses.COMBINATIONS = {
  {
    id = "blood_night",
    of = { "blood_moon", "ghost_eye", "grudge" },
    name = { en = "Night of Blood", ko = "피의 밤" },
    text = { en = "Each kill heals 1.", ko = "처치할 때마다 체력을 1 회복합니다." },
  },
  {
    id = "penance",
    of = { "seal", "reversal", "impermanence" },
    name = { en = "Penance", ko = "고행" },
    text = { en = "A clear pays three times over.", ko = "클리어하면 혼백을 세 배로 받습니다." },
  },
  {
    id = "asura",
    of = { "blood_moon", "seal", "grudge" },
    name = { en = "Path of the Asura", ko = "수라도" },
    text = {
      en = "Half as many yokai again, and twice the experience.",
      ko = "요괴가 1.5배로 몰려오고 경험치가 두 배가 됩니다.",
    },
  },
}

---@return table<string, boolean> holds by id, of curses and of the combinations that they make
function curses.in_force()
  local holds = load_data "curses" or {}
  for _, combination in ipairs(curses.COMBINATIONS) do
    local of = combination.of
    holds[combination.id] = holds[of[1]] and holds[of[2]] and holds[of[3]]
  end
  return holds
end

---@return number share of soul flames that they add
---@return integer count
function curses.reward()
  local holds, share, count = curses.in_force(), 0, 0
  for _, curse in ipairs(curses.ALL) do
    if holds[curse.id] then
      share, count = share + curse.reward, count + 1
    end
  end
  return share, count
end

---@param id string
function curses.toggle(id)
  local chosen = load_data "curses" or {}
  chosen[id] = not chosen[id] or nil
  save_data("curses", chosen)
end

return curses
