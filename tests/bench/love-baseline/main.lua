-- The horde workload of docs/performance.md.  Usage: love love-baseline [N] [ffi|tables] [warmup] [ticks]
function love.run()
  local args = love.arg.parseGameArguments(arg)
  local n = tonumber(args[1]) or 10000
  local warmup, ticks = tonumber(args[3]) or 300, tonumber(args[4]) or 300
  local tick, result = require("horde_" .. (args[2] or "ffi"))(n)
  for _ = 1, warmup do tick() end
  local start = love.timer.getTime()
  for _ = 1, ticks do tick() end
  local ms = (love.timer.getTime() - start) * 1000 / ticks
  print(("N=%d ticks=%d ms_per_tick=%.4f kills=%d sum=%.0f"):format(n, ticks, ms, result()))
  return function() return 0 end
end

function love.errorhandler(message)
  io.stderr:write(debug.traceback(tostring(message)), "\n")
  return function() return 1 end
end
