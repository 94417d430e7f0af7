---@meta native.typing
-- Text for the console. Shell only; bind_typing.c.

local typing = {}

---While it listens, keys also give events of the type "text", in the user's layout.
---@param is_listening boolean
function typing.listen(is_listening) end

---@return string
function typing.clipboard() end

---It never waits.
---@return string? line of standard input
function typing.next_line() end

return typing
