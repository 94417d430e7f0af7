---@meta native.crash
-- Where a crash is reported, and the journal that goes with the report. Shell only; bind_crash.c.

local crash = {}

---From now on a crash leaves NAME.log and NAME.journal in the folder. Only the first call counts.
---@param folder string
---@param name string
function crash.watch(folder, name) end

---@param first_line string
---@param path? string a file that is kept at most a second behind
function crash.begin_journal(first_line, path) end

---@param text string
function crash.add_to_journal(text) end

function crash.close_journal_file() end

return crash
