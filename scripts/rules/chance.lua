-- Draws from a random stream.

local random = require "native.random"

local chance = {}

---@param stream userdata
---@param low number
---@param high number
---@return number
function chance.between(stream, low, high) return low + (high - low) * random.draw(stream) end

---@param stream userdata
---@param probability number
---@return boolean
function chance.roll(stream, probability) return probability >= 1 or random.draw(stream) < probability end

---@generic T: { weight: number }
---@param stream userdata
---@param items T[]
---@return T? item nil when there is none with any weight
---@return integer? index
function chance.pick(stream, items)
  local total = 0
  for _, item in ipairs(items) do
    total = total + item.weight
  end

  local left = random.draw(stream) * total
  for index, item in ipairs(items) do
    left = left - item.weight
    if left < 0 then return item, index end
  end
end

return chance
