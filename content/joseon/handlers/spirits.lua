-- A slain yokai may leave its spirit for a while. Staying beside it captures it, for resonance and a blessing.

local feats = require "feats"
local resonance = require "resonance"
local spirits = require "spirits"

local CHANCE, GAP_SECONDS = 0.03, 16
local LINGERING_SECONDS, CAPTURING_SECONDS, REACH = 14, 1.2, 24
local RESONANCE = 12
local STEP = 0.1

---@param kind string
---@param family table
local function capture(kind, family)
  local blessings, codex = run.data.blessings, spirits.codex()
  if (blessings[family.id] or 0) < spirits.MOST_BLESSINGS then
    blessings[family.id] = (blessings[family.id] or 0) + 1
    run.player:boost { bonus = family.bonus }
    run:announce({ en = "Spirit captured: {blessing}", ko = "혼 포획: {blessing}" }, { blessing = family.blessing })
  end

  codex[kind], run.data.captures = (codex[kind] or 0) + 1, (run.data.captures or 0) + 1
  if kind == "fox" then run.data.foxes = (run.data.foxes or 0) + 1 end
  save_data("codex", codex)
  feats.note "captures"
  resonance.gain(RESONANCE)
  run:sound "capture"
end

---Leaving it undoes the capture as fast as staying makes it.
---@param place Point
---@return boolean is_captured
local function linger(place)
  local spirit = run:figure { sprite = "pickups/spirit", x = place.x, y = place.y, light = 36 }
  local ring = run:hazard {
    x = place.x,
    y = place.y,
    shape = "arc",
    arc = 360,
    width = 1.5,
    radius = REACH,
    fill = "#2CE8F5",
    damage = 0,
    lifetime = LINGERING_SECONDS,
  }

  local held = 0
  for _ = 1, LINGERING_SECONDS / STEP do
    local way = run.player:distance_to(spirit) <= REACH and run.player.capture_speed or -1
    held = math.max(held + way * STEP / CAPTURING_SECONDS, 0)
    publish("capturing", held > 0 and { x = spirit.x, y = spirit.y, share = held } or nil)
    if held >= 1 then break end
    wait(STEP)
  end

  publish("capturing", nil)
  spirit:remove()
  if ring then ring:remove() end
  if held >= 1 then run:burst(spirit, { sprite = "particles/capture" }) end
  return held >= 1
end

return handler {
  on_start = function(run)
    run.data.blessings, run.data.has_spirit = run.data.blessings or {}, false
    for _, family in ipairs(spirits.FAMILIES) do
      for _ = 1, run.data.blessings[family.id] or 0 do
        run.player:boost { bonus = family.bonus }
      end
    end
  end,

  on_kill = function(event)
    local data, slain = run.data, event.enemy --[[@as Enemy]]
    if data.has_spirit or run.training then return end
    local is_due = run.time >= (data.last_spirit or -GAP_SECONDS) + GAP_SECONDS / run.player.spirit_chance
    if slain.rank ~= "elite" and not (is_due and math.random() < CHANCE * run.player.spirit_chance) then return end
    local kind, family = spirits.of(slain.definition)
    if not (kind and family and slain.visible and run:is_open(slain)) then return end

    data.has_spirit = true
    if linger(slain) then capture(kind, family) end
    data.has_spirit, data.last_spirit = false, run.time
  end,
}
