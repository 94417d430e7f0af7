-- `vesper new`: starts a pack that works as it is, with what an editor needs to complete and check its scripts.

local annotations = require "tools.annotations"
local catalogue_of = require "tools.catalogue"
local disk = require "native.disk"
local errors = require "core.errors"
local files = require "native.files"
local json = require "native.json"
local launch = require "tools.launch"
local log = require "native.log"
local options = require "tools.options"
local problems = require "core.problems"
local tables = require "core.tables"

local TEMPLATE = "/scripts/template"

local EDITOR_SETTINGS = {
  ["runtime.version"] = "Lua 5.4",
  ["runtime.path"] = { "lib/?.lua" },
  ["runtime.builtin"] = { coroutine = "disable", debug = "disable", io = "disable", os = "disable" },
  ["workspace.library"] = { ".vesper" },
  ["workspace.checkThirdParty"] = false,
}

---@param folder string
---@param library Library
---@return string id
local function id_for(folder, library)
  local id = folder:match("([^/]*)/*$"):lower():gsub("[^a-z0-9]+", "_"):match "^[^a-z]*(.-)_*$"
  local is_taken = id == "" or id == "scripts" or tables.any(library.packs, function(pack) return pack.name == id end)
  return is_taken and "my_pack" or id
end

---@param parsed table
---@param install Install
return function(parsed, install)
  local folder = parsed[1]
  local is_in_the_way = disk.info(folder) == "file" or disk.list(folder)[1] or disk.info(folder .. "/.luarc.json")
  if is_in_the_way then options.refuse(("%s is there already and not empty; nothing was written"):format(folder)) end
  local library = launch.library(parsed, install, { mod_folders = {} })
  if not library.registry then return end

  local id, game = id_for(folder, library), library.in_use[library.game_id].manifest
  local name = id:gsub("_", " "):gsub("%f[%w]%l", string.upper)
  local contents = {
    [".luarc.json"] = json.encode(EDITOR_SETTINGS, "readable"),
    [".vesper/api.lua"] = annotations(catalogue_of(library.registry)),
  }
  for path in pairs(files.list(install.root .. TEMPLATE)) do
    contents[path] = files.read(install.root .. TEMPLATE .. "/" .. path)
  end
  local blanks = { PACK_ID = id, PACK_NAME = name, GAME_ID = game.id, GAME_VERSION = game.version }
  contents["pack.lua"] = contents["pack.lua"]:gsub("%u+_%u+", blanks)

  for path, text in pairs(contents) do
    local is_written, reason = disk.write(folder .. "/" .. path, text)
    if not is_written then return errors.add("output", problems.new(folder .. "/" .. path, 0, reason)) end
  end
  log.line(("wrote the pack %s. Try its weapon, and edit it meanwhile:"):format(id))
  log.line(
    ("  vesper dev --mods %s --train %s:spark"):format(folder:find "[^%w_./-]" and ("%q"):format(folder) or folder, id)
  )
end
