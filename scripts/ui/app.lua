-- What every screen shares.

---@class App
---@field library Library
---@field progress Progress
---@field settings Settings
---@field settings_file SaveFile
---@field session? Session the newest run, kept after it ends for the command's report
---@field touched integer the frame of the last input
---@field is_practice? boolean runs earn nothing and are not suspended
---@field is_scratch? boolean
---@field last_tick? number the window closes after this much play
---@field is_closing? boolean
---@field is_stranded? boolean the screens wait for a script to be mended
---@field user_folder string
---@field desk? Desk the designer's tools
---@field transport? Transport their hold on the newest run's time
local app = { WIDTH = 640, HEIGHT = 360, frame = 0, touched = 0 }

---@return Registry
function app.registry() return app.library.registry end

---@return Definition
function app.game()
  return app.registry():get("game", app.library.game_id) --[[@as Definition]]
end

---@return number seconds since the window opened
function app.seconds() return app.frame / 60 end

---Stands in for a definition that has been deleted, so that what is still held can be shown.
---@param kind string
---@param id string
---@return Definition
function app.definition(kind, id)
  return app.registry():get(kind, id)
    or { id = id, kind = kind, name = { en = id }, scope = {}, levels = {}, bonus = {} }
end

return app
