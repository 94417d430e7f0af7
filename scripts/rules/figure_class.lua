-- The Figure object: a picture that a script has stood on the map.

local api = require "core.api"
local figures = require "rules.figures"
local places = require "rules.places"
local state = require "rules.state"

local parts = places.with_place(function(figure) return figure.x, figure.y end, {
  getters = { walking = function(figure) return figure.way ~= nil end },
  methods = {
    move_to = function(figure, place)
      figure.x, figure.y, figure.way = place.x, place.y, nil
    end,
    walk_to = function(figure, place, speed)
      if not figure.fade then figures.send(figure, place, speed) end
    end,
    remove = figures.remove,
  },
})

state.objects.Figure = api.class("Figure", parts)
