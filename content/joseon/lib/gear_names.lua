local gear_names = {}

gear_names.GRADES = {
  { en = "Plain", ko = "일반" },
  { en = "Fine", ko = "고급" },
  { en = "Rare", ko = "희귀" },
  { en = "Heroic", ko = "영웅" },
  { en = "Legendary", ko = "전설" },
}

local NAMES = {
  hat = {
    { en = "Headband", ko = "머리띠" },
    { en = "Reed Hat", ko = "삿갓" },
    { en = "Horsehair Gat", ko = "흑립" },
    { en = "Officer's Jeollip", ko = "전립" },
    { en = "General's Helmet", ko = "장군 투구" },
  },
  robe = {
    { en = "Hemp Clothes", ko = "삼베옷" },
    { en = "Durumagi", ko = "두루마기" },
    { en = "Official's Robe", ko = "관복" },
    { en = "Brigandine", ko = "두정갑" },
    { en = "Dragon Robe", ko = "곤룡포" },
  },
  shoes = {
    { en = "Straw Sandals", ko = "짚신" },
    { en = "Leather Shoes", ko = "갖신" },
    { en = "Flowered Shoes", ko = "꽃신" },
    { en = "Mokhwa Boots", ko = "목화" },
    { en = "Cloud Boots", ko = "구름신" },
  },
  charm = {
    { en = "Old Coin", ko = "낡은 엽전" },
    { en = "Curved Jade", ko = "곡옥" },
    { en = "Butterfly Norigae", ko = "나비 노리개" },
    { en = "Tiger Claws", ko = "호랑이 발톱" },
    { en = "Dragon's Pearl", ko = "여의주" },
  },
  blade = {
    { en = "Sickle", ko = "낫" },
    { en = "Silver Knife", ko = "은장도" },
    { en = "Officer's Sword", ko = "군관의 환도" },
    { en = "Moon Blade", ko = "월도" },
    { en = "Seven-Star Sword", ko = "칠성검" },
  },
}

---@param item Gear
---@return Text
function gear_names.of(item) return NAMES[item.slot][item.grade] end

return gear_names
