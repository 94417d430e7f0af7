-- What the player has chosen on the mods screen, and the file that keeps it. It names packs by id and forgets none.

local Progress = require "core.progress"
local SaveFile = require "core.saves"
local json = require "native.json"
local tables = require "core.tables"
local types = require "core.types"

---@class ModChoices
---@field file SaveFile
---@field off table<string, boolean>
---@field order string[]
---@field game? string the last that was chosen
local ModChoices = {}
ModChoices.__index = ModChoices

---@type SaveFormat
local FORMAT = {
  name = "vesper.mods",
  version = 1,
  schema = types.record("ModChoices", {
    off = types.optional(types.map(types.string, types.boolean), "", {}),
    order = types.optional(types.list(types.string), "", {}),
    game = types.optional(types.string, ""),
  }),
}

---@param user_folder string
---@return ModChoices
function ModChoices.open(user_folder)
  local file = SaveFile.new(FORMAT, user_folder .. "/mods.json")
  return setmetatable(
    tables.merged({ file = file, off = {}, order = {} }, tables.deep_copy(Progress.load_file(file))),
    ModChoices
  )
end

function ModChoices:save()
  Progress.save_file(self.file, { off = self.off, order = json.array(self.order), game = self.game })
end

-- A mod whose id is not known, as it has not been opened, is switched off by its file's name.
local BY_FILE = "file "

---@param file string
---@return boolean
function ModChoices:skips(file) return self.off[BY_FILE .. file] == true end

---@param mod Mod
---@return boolean
function ModChoices:is_on(mod) return not (self.off[mod.name] or self:skips(mod.file)) end

---@param mod Mod
---@param is_on boolean
function ModChoices:switch(mod, is_on)
  self.off[mod.name], self.off[BY_FILE .. mod.file] = nil, nil
  if not is_on then self.off[mod.pack and mod.pack.label and mod.name or BY_FILE .. mod.file] = true end
end

---Mods that have not been placed come after those that have.
---@generic T: { name: string }
---@param mods T[]
---@return T[]
function ModChoices:arranged(mods)
  local places, arranged = {}, tables.joined(mods)
  for place, id in ipairs(self.order) do
    places[id] = place
  end
  table.sort(arranged, function(a, b) return (places[a.name] or math.huge) < (places[b.name] or math.huge) end)
  return arranged
end

---@param ids string[] of the mods that are installed
function ModChoices:set_order(ids)
  self.order = tables.joined(ids, tables.filter(self.order, function(id) return not tables.index_of(ids, id) end))
end

return ModChoices
