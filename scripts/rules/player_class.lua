-- The Player object.

local api = require "core.api"
local pickups = require "native.pickups"
local places = require "rules.places"
local player = require "rules.player"
local query = require "native.query"
local side_view = require "native.side_view"
local state = require "rules.state"
local stats = require "rules.stats"
local tasks = require "core.tasks"
local weapons = require "rules.weapons"
local world = require "native.world"

---@param options { weapon: string, level: integer }
local function give(_, options)
  local definition, held = state.registry:get("weapon", options.weapon), weapons.find(options.weapon)
  if not definition then return end
  local level = math.min(options.level, definition.max_level)
  if not held or held.level < level then weapons.give(definition, level) end
end

local parts = places.with_place(query.player, {
  stat = function(_, name) return stats.read(player.values, name) end,
  getters = {
    angle = places.player_angle,
    health = function() return player.health end,
    level = function() return player.level end,
    grounded = function() return not state.stage.side_view or (side_view.player()) end,
  },
  methods = {
    heal = function(_, amount) player.heal(amount) end,
    hurt = function(_, amount) player.hurt(amount, tasks.current_owner().blame or state.stage.id) end,
    gain_experience = function(_, amount) player.gain_experience(amount) end,
    gain_currency = function(_, amount) state.currency = state.currency + amount end,
    attract = function(_, range) pickups.attract(range or math.huge) end,
    open_chest = function() table.insert(player.waiting, "chest") end,
    find_clue = function(_, which)
      if not (which.clue or which.group) then error("find_clue: give a `clue` or a `group`", 0) end
      return player.find_clue(which)
    end,
    give = give,
    move_to = function(_, place) world.place_player(place.x, place.y) end,
    echo = function(_, options) weapons.add_echo(options, tasks.lasting(options.seconds)) end,
    boost = function(_, options) stats.add_bonus(tasks.lasting(options.seconds), options.bonus, 1) end,
  },
})

state.objects.Player = api.class("Player", parts)
