-- A map's encounters. Objects of one name are the places among which that encounter is shuffled, once for each run.

---@class Encounter
---@field name string
---@field place Spot
---@field enemies string[] one id for each

local encounters = {}

local SIGHT_MARGIN, LEVEL_REACH, ELBOW_ROOM = 16, 64, 56
local SPACING, LIFT = 14, 12

---@param place Spot with the property `enemies`, such as "imp:3,pebble_imp:1"
---@return string[]
local function enemies_of(place)
  local listed, enemies = place.properties.enemies, {}
  if type(listed) ~= "string" then error(("the encounter %s needs the text property `enemies`"):format(place.name)) end
  for entry in listed:gmatch "[^,%s]+" do
    local id, count = entry:match "^(.+):(%d+)$"
    for _ = 1, tonumber(count) or 1 do
      table.insert(enemies, id or entry)
    end
  end
  return enemies
end

---@param draws table<string, number> by name; those that it lacks are added
---@return Encounter[]
function encounters.read(draws)
  local places = {}
  for _, spot in ipairs(run:spots "encounter") do
    local name = spot.name ~= "" and spot.name or ("at %.0f, %.0f"):format(spot.x, spot.y)
    places[name] = places[name] or {}
    table.insert(places[name], spot)
  end

  local list = {}
  for name, among in pairs(places) do
    draws[name] = draws[name] or math.random()
    local place = among[math.floor(draws[name] * #among) + 1]
    table.insert(list, { name = name, place = place, enemies = enemies_of(place) })
  end
  return list
end

---@param encounter Encounter
---@param feet number the y of the ground that the player last stood on
---@param camera table the run's
---@return boolean
function encounters.is_due(encounter, feet, camera)
  local place = encounter.place
  local is_in_sight = place.x < camera.right + SIGHT_MARGIN and place.x > camera.left
  return is_in_sight and math.abs(place.y - feet) <= LEVEL_REACH and run.player:distance_to(place) > ELBOW_ROOM
end

---They stand in a row, as far as the ground goes.
---@param encounter Encounter
function encounters.spring(encounter)
  local place, x = encounter.place, encounter.place.x
  for _, id in ipairs(encounter.enemies) do
    local enemy = run:spawn({ enemy = id, x = x, y = place.y - LIFT })[1]
    if enemy and enemy.visible then run:burst(enemy, { sprite = "particles/ink" }) end
    x = run:ground_below { x = x + SPACING, y = place.y - 1 } == place.y and x + SPACING or place.x
  end
end

return encounters
