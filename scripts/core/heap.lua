-- A list that is kept as a binary heap, with the lowest `rank` first.

local heap = {}

---@param list { rank: number }[]
---@param item { rank: number }
function heap.push(list, item)
  local index = #list + 1
  while index > 1 and list[index // 2].rank > item.rank do
    list[index], index = list[index // 2], index // 2
  end
  list[index] = item
end

---@param list { rank: number }[] not empty
---@return any item
function heap.pop(list)
  local first, last, index = list[1], table.remove(list), 1
  while list[2 * index] do
    local child = 2 * index
    if list[child + 1] and list[child + 1].rank < list[child].rank then child = child + 1 end
    if list[child].rank >= last.rank then break end
    list[index], index = list[child], child
  end
  if list[1] then list[index] = last end
  return first
end

return heap
