---Roots an enemy to the spot, in its attack's pose, until its warning has filled.
---@param enemy Enemy
---@param warning Telegraph
return function(enemy, warning)
  enemy:animate "attack"
  run:start(function() enemy:telegraph(warning) end)
  enemy:chase { speed = 0, seconds = warning.seconds }
end
