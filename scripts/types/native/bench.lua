---@meta native.bench
-- A known load for the compositor. Shell only; bind_bench.c.

local bench = {}

---Draws one frame on the screen's canvas.
---@param load { clip: integer, count: integer, frame: integer, tint?: integer, turns?: boolean, lights?: integer }
function bench.sprites(load) end

return bench
