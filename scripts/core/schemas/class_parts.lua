-- The form in which an object of the API is described, and the pieces that several of them share.

local common = require "core.schemas.common"
local tables = require "core.tables"
local types = require "core.types"

local optional, required, record = types.optional, types.required, types.record

---@alias ArgumentSchema { [1]: string, [2]: Type, optional?: boolean }

---@class MethodSchema
---@field doc string
---@field returns? string
---@field [integer] ArgumentSchema

---@class ClassSchema
---@field doc string
---@field fields table<string, { [1]: string, [2]: string }> the annotation and the description
---@field methods table<string, MethodSchema>
---@field stats? "weapon"|"player" whose stats it has as fields

local parts = {}

parts.DATA = { "table", "The script's own notes, kept through reloads" }
parts.DURATION = optional(common.seconds, "How long it lasts; without it, as long as its owner")
parts.WHERE = { x = required(common.any_number, "Where"), y = required(common.any_number, "See `x`") }

parts.HIT = record("Hit", {
  damage = optional(common.amount, "By default the weapon's, or none"),
  knockback = optional(common.any_number, "Pixels, away from the player"),
  status = optional(common.status, "A status to apply"),
})

---The one argument of a method that takes a table of options.
---@param class string
---@param ... table<string, Type> its fields
---@return ArgumentSchema
function parts.options(class, ...) return { "options", record(class, tables.merged(...)) } end

return parts
