---@meta native.workers
-- Copies of this program, each of which answers a line with a line. Shell only; bind_workers.c.

local workers = {}

---@param ... string its command line
---@return userdata? worker
---@return string reason when it has failed
function workers.start(...) end

---@param worker userdata
function workers.stop(worker) end

---@param worker userdata
---@param line string
function workers.send(worker, line) end

---@param list userdata[] at most 256
---@param seconds number
---@return integer? index of one that has answered or ended
function workers.wait(list, seconds) end

---@param worker userdata
---@return string? line nil when it has ended
function workers.receive(worker) end

---For a worker itself, which answers through `log.output`.
---@return string? line nil when there will be no more
function workers.next_request() end

---@return integer
function workers.processors() end

---Replaces the last line of standard error, if that is a terminal.
---@param text string
---@return boolean is_shown
function workers.show_status(text) end

return workers
