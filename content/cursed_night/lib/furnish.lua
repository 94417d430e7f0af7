local BREAKABLES = { pot = 5, crate = 2, candlestick = 3 }
local SHARE_OF_SPOTS = 0.6
local MURALS = 2

---For a stage's `setup`: breakables and murals, on other spots of the map each night.
return function()
  for _, spot in ipairs(run:spots "breakable") do
    if math.random() < SHARE_OF_SPOTS then run:spawn { enemy = BREAKABLES, x = spot.x, y = spot.y } end
  end

  local walls = run:spots "mural"
  for _ = 1, math.min(MURALS, #walls) do
    local wall = table.remove(walls, math.random(#walls))
    run:drop { pickup = "mural", x = wall.x, y = wall.y }
  end
end
