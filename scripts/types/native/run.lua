---@meta native.run
-- The shell's hold on the run state. Only plain data passes, by copy; bind_run.c.

local run = {}

---@param entry string a module
---@param seed integer
---@param world table the sizes of its pools and view, and whether it has `effects`
function run.start(entry, seed, world) end

function run.stop() end

---@param name string a function of the entry
---@param ... any
---@return any ...
function run.call(name, ...) end

---@param reused? userdata an old one
---@return userdata snapshot
function run.snapshot(reused) end

---@param snapshot userdata
function run.restore(snapshot) end

---Frees it at once. The collector does not know how large it is.
---@param snapshot userdata
function run.discard(snapshot) end

---@param is_muted boolean whether the run's sounds are dropped
function run.mute(is_muted) end

---@return integer bytes of its arena that the run has used
function run.memory() end

return run
