---@meta native.window
-- Shell only; bind_window.c.

local window = {}

---@param title string
---@return true? is_done
---@return string reason when it has failed
function window.open(title) end

---@param title string
---@param icon? integer a clip
function window.dress(title, icon) end

---@param is_fullscreen boolean
---@param scale number
function window.set_mode(is_fullscreen, scale) end

---@return integer
function window.largest_scale() end

---@param name string
---@return string label what is printed on that key
function window.key_label(name) end

---@return string
function window.system_language() end

return window
