---@meta native.audio
-- The mixer. Shell only; bind_audio.c.

local audio = {}

---@return boolean has_device
function audio.open() end

---@param sound integer
---@param semitones? number
function audio.play(sound, semitones) end

---@param path string
---@param rules { priority?: integer, cap?: integer, variance?: number, volume?: number }
function audio.set_rules(path, rules) end

---With no path the music stops.
---@param path? string
function audio.music(path) end

---@param music number
---@param sounds number
function audio.set_volumes(music, sounds) end

function audio.update() end

---@param path string
---@return string? complaint if it is in no format that is played
function audio.check(path) end

---Reads it ahead of need.
---@param sound integer
function audio.prepare(sound) end

return audio
