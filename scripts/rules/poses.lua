-- Which of its sprite's tags the player shows, and the sounds of jumping and landing. None of it changes the run.

local effects = require "native.effects"
local feedback = require "rules.feedback"
local query = require "native.query"
local side_view = require "native.side_view"
local state = require "rules.state"
local tables = require "core.tables"

local poses = {}

local HIT_POSE_TICKS = 12
local LAMP, NO_LAMP = { light = 72, glow = 0xFFFFE6C8 }, { light = 0 }
local IS_HELD_POSE = { death = true, jump = true, fall = true }
local HARD_LANDING = 120 -- pixels a second

local sprite, pose, is_mirrored = "", "", false
local hurt_until, last_descent = 0, 0

---The pose is struck afresh at the next step, with the lamp that the stage calls for.
---@param new_sprite string
function poses.dress(new_sprite)
  sprite, pose = new_sprite, ""
end

function poses.flinch() hurt_until = state.tick + HIT_POSE_TICKS end

---@param tag string
---@param mirrored boolean
local function strike_pose(tag, mirrored)
  if tag == pose and mirrored == is_mirrored then return end
  pose, is_mirrored = tag, mirrored
  local clip = state.registry.assets:clip(sprite, tag .. "|walk|idle|*")
  local look = { clip = clip, mirrored = mirrored, holds = IS_HELD_POSE[tag] or false }
  effects.pose_player(tables.merged(state.is_dark() and LAMP or NO_LAMP, look), true)
end

---Marks a jump or a landing.
---@return string? tag for a player who is in the air
local function show_footing()
  local is_grounded, descent, has_jumped = side_view.player()
  local moment = has_jumped and "jump" or is_grounded and last_descent > HARD_LANDING and "land"
  local x, y = query.player()
  if moment then feedback.moment(moment, x, y + state.stage.side_view.height / 2) end
  last_descent = descent
  return not is_grounded and (descent < 0 and "jump" or "fall") or nil
end

---@param x number the input
---@param y number
function poses.step(x, y)
  local in_air = state.stage.side_view and show_footing()
  y = state.stage.side_view and 0 or y
  local mirrored = x < 0 or x == 0 and is_mirrored
  if state.outcome == "died" then return strike_pose("death", is_mirrored) end
  if state.tick < hurt_until then return strike_pose("hit", mirrored) end
  if in_air then return strike_pose(in_air, mirrored) end
  if x == 0 and y == 0 then return strike_pose("idle", mirrored) end
  if 1.5 * math.abs(x) >= math.abs(y) then return strike_pose("walk_side", mirrored) end
  strike_pose(y > 0 and "walk_down" or "walk_up", mirrored)
end

return poses
