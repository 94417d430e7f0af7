local BOSSES = { "grimholt", "herald", "sexton", "archivist", "morgana" }
local SUNSET = 9.5 * 60

---@param totals Totals
---@return boolean
local function has_beaten_every_boss(totals)
  for _, id in ipairs(BOSSES) do
    if not totals.bosses["cursed_night:" .. id] then return false end
  end
  return true
end

---@param run Run
local function sunset(run)
  if run.time < SUNSET then return wait(1) end
  run:announce { en = "The sun is going down, gently.", ko = "해가 순하게 저물어 갑니다." }
  run:darken { ambient = "#FFC8A0" }
  wait(20)
  run:win()
end

return stage {
  name = { en = "Everhollow by Day", ko = "낮의 에버홀로우" },
  text = {
    en = "Flower stalls and a fountain. Nothing bites.",
    ko = "꽃가게와 분수가 있는 광장. 아무것도 물지 않습니다.",
  },
  order = 5,
  pin = { x = 96, y = 64 },
  map = "everhollow_day",
  music = "everhollow_day",
  ambient = "#FFFFFF",
  hidden = true,
  peaceful = true,
  unlock = {
    text = { en = "Defeat every boss", ko = "모든 보스를 쓰러뜨리세요" },
    when = has_beaten_every_boss,
  },
  loop = sunset,
  timeline = {},
}
