-- The moments that have a sound, and how sounds share the channels, where a game does not say.

local tables = require "core.tables"

local moments = {}

local IN_KEY = { priority = 5, cap = 1, variance = 0 }
local FOREMOST = { priority = 9, cap = 1, variance = 0 }

---The name of each one's sound.
moments.SOUNDS = {
  achievement = "achievement",
  alarm = "alarm",
  back = "ui_back",
  boss_death = "boss_death",
  card = "card_pick",
  chest = "chest_open",
  clue = "clue",
  confirm = "ui_confirm",
  countdown = "countdown",
  critical = "critical",
  death = "death",
  denied = "ui_denied",
  dodge = "dodge",
  evolve = "evolve",
  fall = "fall",
  heal = "heal",
  hit = "hit",
  hurt = "hurt",
  jump = "jump",
  kill = "kill",
  land = "land",
  level_up = "level_up",
  move = "ui_move",
  night_falls = "night_falls",
  page = "page",
  purchase = "purchase",
  quest_done = "quest_done",
  quest_failed = "quest_fail",
  quest_harm = "break_pot",
  quest_lost = "quest_fail",
  quest_progress = "chime_2",
  quest_started = "quest_start",
  quest_step = "quest_step",
  revive = "revive",
  talk = "talk",
  telegraph = "telegraph",
  victory = "victory",
  warning = "warning",
}

local MIX = {
  hit = { priority = 0, cap = 3, variance = 1.5 },
  kill = { priority = 0, cap = 3, variance = 2 },
  hurt = { priority = 6 },
  telegraph = { priority = 7 },
  level_up = IN_KEY,
  warning = FOREMOST,
  boss_death = FOREMOST,
  death = FOREMOST,
  victory = FOREMOST,
}

---Fills in a game's `sounds` and `mix`. A moment whose usual sound the game lacks stays silent.
---@param game table
---@param check Check
---@param sound_rules Type
function moments.complete(game, check, sound_rules)
  game.sounds, game.mix = tables.merged(game.sounds), tables.merged(game.mix)
  for moment, name in pairs(moments.SOUNDS) do
    local sound = game.sounds[moment] or check.registry:resolve("sound", name, check.scope)
    game.sounds[moment] = sound
    if sound and MIX[moment] then game.mix[sound] = game.mix[sound] or sound_rules.check(MIX[moment], check) end
  end
end

return moments
