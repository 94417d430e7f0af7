-- `vesper reference`: writes the API's manual and the annotations for editors, both from the schemas.

local annotations = require "tools.annotations"
local catalogue_of = require "tools.catalogue"
local disk = require "native.disk"
local errors = require "core.errors"
local launch = require "tools.launch"
local manual = require "tools.manual"
local problems = require "core.problems"

---@param path string
---@param text string
local function write(path, text)
  local is_written, reason = disk.write(path, text)
  if not is_written then errors.add("output", problems.new(path, 0, reason)) end
end

---@param parsed table
---@param install Install
return function(parsed, install)
  local registry = launch.library(parsed, install, { mod_folders = {} }).registry
  if not registry then return end

  local catalogue = catalogue_of(registry)
  write(parsed[1], manual(catalogue))
  write(parsed[2], annotations(catalogue))
end
