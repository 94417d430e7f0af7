---@param alive integer enemies
---@param health number multiplies theirs
---@return table stage
return function(alive, health)
  local mix = { tooth_flower = 5, shadow_cat = 2, spider_doll = 4, candle_ghost = 2 }
  return stage {
    name = "Field",
    map = "town_square",
    timeline = { { from = 0, spawn = mix, keep_alive = alive, health_factor = health } },
  }
end
