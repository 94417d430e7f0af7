-- Small helpers for tables and lists.

local unordered_next = require("native.order").unordered_next

local tables = {}

local EMPTY = {}

---Like `pairs`, but faster and in no fixed order. Only for walks whose result cannot depend on the order.
---@generic K, V
---@param source table<K, V>
---@return fun(source: table<K, V>, key?: K): K, V
---@return table<K, V>
function tables.each(source) return unordered_next, source end

---A new table with the fields of each argument; later ones win.
---@param ... table?
---@return table
function tables.merged(...)
  local result = {}
  for index = 1, select("#", ...) do
    for key, value in unordered_next, (select(index, ...)) or EMPTY do
      result[key] = value
    end
  end
  return result
end

---@generic T
---@param value T
---@param copies? table<table, table> what has been copied so far, so that a cycle ends
---@return T
function tables.deep_copy(value, copies)
  if type(value) ~= "table" then return value end
  copies = copies or {}
  if copies[value] then return copies[value] end

  local copy = {}
  copies[value] = copy
  for key, field in unordered_next, value do
    copy[key] = tables.deep_copy(field, copies)
  end
  return copy
end

---@param a any
---@param b any
---@return boolean
function tables.equal(a, b)
  if a == b or type(a) ~= "table" or type(b) ~= "table" then return a == b end
  for key, value in unordered_next, a do
    if not tables.equal(value, b[key]) then return false end
  end
  for key in unordered_next, b do
    if a[key] == nil then return false end
  end
  return true
end

---In order.
---@generic K
---@param source table<K, any>
---@return K[]
function tables.keys(source)
  local keys = {}
  for key in pairs(source) do
    keys[#keys + 1] = key
  end
  return keys
end

---@generic T, R
---@param list T[]
---@param transform fun(item: T, index: integer): R? an item that gives nil is left out
---@return R[]
function tables.map(list, transform)
  local result = {}
  for index, item in ipairs(list) do
    result[#result + 1] = transform(item, index)
  end
  return result
end

---@generic T
---@param list T[]
---@param wanted fun(item: T): any
---@return T[]
function tables.filter(list, wanted)
  local result = {}
  for _, item in ipairs(list) do
    if wanted(item) then result[#result + 1] = item end
  end
  return result
end

---@generic T
---@param list T[]
---@param wanted fun(item: T): any
---@return T? first
function tables.find(list, wanted)
  for _, item in ipairs(list) do
    if wanted(item) then return item end
  end
end

---@generic T
---@param list T[]
---@param wanted fun(item: T): any
---@return boolean
function tables.any(list, wanted) return tables.find(list, wanted) ~= nil end

---@generic T
---@param list T[]
---@param wanted T
---@return integer?
function tables.index_of(list, wanted)
  for index, item in ipairs(list) do
    if item == wanted then return index end
  end
end

---@generic T
---@param list T[]
---@param item T
function tables.remove(list, item)
  local index = tables.index_of(list, item)
  if index then table.remove(list, index) end
end

---@generic T
---@param list T[]
---@param more T[]
---@return T[] list
function tables.append(list, more) return table.move(more, 1, #more, #list + 1, list) end

---A new list with the items of each argument in turn.
---@generic T
---@param ... T[]?
---@return T[]
function tables.joined(...)
  local result = {}
  for index = 1, select("#", ...) do
    tables.append(result, (select(index, ...)) or {})
  end
  return result
end

return tables
