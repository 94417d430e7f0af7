-- Makes a stage out of its particulars, and plays it: the road, the boss, the reward, and then home or on.
-- How far it has got is in `run.data.journey`, so a reload or a resumed run takes it up where it was.

local road = require "road"
local sections = require "sections"

---@class Journey
---@field draws table<string, number> that shuffle the encounters
---@field sprung table<string, boolean>
---@field earned table<string, number> experience, by section
---@field has_finds? boolean
---@field is_in_arena? boolean
---@field is_boss_dead? boolean
---@field is_rewarded? boolean

---@class Leg
---@field number integer
---@field name Text
---@field text Text
---@field id string of its map and its music
---@field boss string
---@field next? string
---@field ambient string
---@field seconds number[] that the opening and the middle should take
---@field health number multiplies that of its enemies
---@field damage number the same for their damage
---@field afterwards Text what the exorcist thinks once the boss has fallen

local journey = {}

local BOSS_LIFT, COINS_PER_STAGE, LEVELS_PER_STAGE = 40, 30, 6
local MOURNING_SECONDS = 4
local GO_ON = { en = "Go on, with the health that you have left.", ko = "남은 체력 그대로 계속 간다." }
local GO_HOME = {
  en = "Go home. The village adds half to your purse.",
  ko = "마을로 돌아간다. 모은 엽전의 절반을 더 받는다.",
}

---@param state Journey
local function walk_the_road(state)
  local arena, walking
  local function read_map()
    if walking then walking:stop() end
    arena, walking = sections.named "arena", run:effect(function() road(state) end)
  end
  local listening = run:effect(function()
    read_map()
    run:on("map", read_map)
  end)
  while not sections.is_well_inside(arena) do
    wait()
  end
  listening:stop()
end

local function clear_the_field()
  for _, enemy in ipairs(run:enemies()) do
    if enemy.rank ~= "boss" then enemy:remove() end
  end
  run.player:attract()
end

---@param leg Leg
local function call_boss(leg)
  local place = run:spots("boss")[1] or run.player:ahead(0, 200)
  clear_the_field()
  run:sound "gate_shut"
  run:shake(4)
  run:spawn_boss { boss = leg.boss, x = place.x, y = place.y - BOSS_LIFT }
end

---@param leg Leg
---@param state Journey
local function reward(leg, state)
  clear_the_field()
  run:on("player_hurt", function(event) event.amount = 0 end)
  if state.is_rewarded then return end
  wait(MOURNING_SECONDS)
  state.is_rewarded = true
  save_data("furthest", math.max(load_data "furthest" or 0, leg.number))
  run.player:gain_currency(COINS_PER_STAGE * leg.number)
  if leg.next then run.player:open_chest() end
end

---@param leg Leg
local function part_ways(leg)
  wait(0.5)
  local lines = { { who = "player", text = leg.afterwards } }
  if not leg.next then
    run:say(lines)
  elseif run:ask { lines = lines, choices = { GO_ON, GO_HOME } } == 1 then
    return run:change_stage(leg.next)
  end
  run:win()
end

---@param leg Leg
local function play(leg)
  ---@type Journey
  local state = run.data.journey
  publish("leg", { number = leg.number, name = leg.name })
  if not state.is_in_arena then
    walk_the_road(state)
    state.is_in_arena = true
    call_boss(leg)
  end
  run:on("kill", function(event) state.is_boss_dead = state.is_boss_dead or event.enemy.rank == "boss" end)
  while not state.is_boss_dead do
    wait()
  end
  reward(leg, state)
  part_ways(leg)
  wait(math.huge)
end

---@param leg Leg
---@return table fields of its stage
function journey.stage(leg)
  local middle_at, arena_at = leg.seconds[1], leg.seconds[1] + leg.seconds[2]
  local level = 1 + LEVELS_PER_STAGE * (leg.number - 1)
  return {
    name = leg.name,
    text = leg.text,
    order = leg.number,
    difficulty = leg.number,
    map = leg.id,
    music = leg.id,
    ambient = leg.ambient,
    side_view = { jump = "jump" },
    enemy_health = { [0] = leg.health },
    enemy_damage = { [0] = leg.damage },
    typical_level = { [0] = level, [middle_at] = level + 1, [arena_at] = level + 4, [3600] = level + 4 },
    timeline = {
      { at = middle_at, bookmark = "middle", place = "middle" },
      { at = (middle_at + arena_at) // 2, bookmark = "ledge", place = "ledge" },
      { at = arena_at, bookmark = "arena", place = "arena" },
    },
    setup = function(run)
      run.data.journey = { draws = {}, sprung = {}, earned = {} }
      wait(0.3)
      if sections.holds(sections.named "opening", run.player.x) then run:announce(leg.name) end
    end,
    loop = function() play(leg) end,
  }
end

return journey
