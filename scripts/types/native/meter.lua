---@meta native.meter
-- Where time and memory go. Nothing that it gives may decide anything in a run. Both states; bind_meter.c.

local meter = {}

---@return number seconds from some fixed moment
function meter.now() end

---@param is_on boolean whether the stages of the core's step are timed
function meter.time_stages(is_on) end

---@return table<string, number> seconds by stage, since the last call
function meter.take_stages() end

---@return integer bytes the most that the process has had resident
function meter.peak_memory() end

return meter
