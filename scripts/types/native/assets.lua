---@meta native.assets
-- Gives each asset a number that lasts as long as the process. Both states; bind_assets.c.

local assets = {}

---Of tags such as "walk|idle|*", the first that the sprite has is used.
---@param png_path string
---@param json_path string?
---@param tags string
---@return integer clip
function assets.clip(png_path, json_path, tags) end

---@param path string
---@return integer map
function assets.map(path) end

---@param path string
---@return integer sound
function assets.sound(path) end

return assets
