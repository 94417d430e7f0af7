---@meta native.effects
-- What is only seen and heard. Run state only; bind_effects.c.

local effects = {}

---What every hit and kill shows.
---@param feedback table
function effects.set_feedback(feedback) end

---@param burst table
---@param x number
---@param y number
function effects.burst(burst, x, y) end

---@param x number
---@param y number
---@param value number
---@param style "normal"|"critical"|"heal"|"hurt"
function effects.number(x, y, value, style) end

---@param sound integer
---@param semitones? number
function effects.sound(sound, semitones) end

---@param pixels number
function effects.shake(pixels) end

---@param scenery { ambient?: integer, lamps?: number }
function effects.set_scenery(scenery) end

---@param index integer
---@param x number
---@param y number
---@param radius number
---@param color integer
function effects.set_light(index, x, y, radius, color) end

---@param index integer
---@param look table with no clip, there is none
---@param x number
---@param y number
function effects.set_figure(index, look, x, y) end

---@param look table
---@param restarts? boolean
function effects.pose_player(look, restarts) end

function effects.flash_player() end

return effects
