-- The page's sections about whole nights. Each function takes what was measured of one version.

local charts = require "tools.balance.charts"
local html = require "tools.balance.html"
local nights = require "tools.balance.nights"
local statistics = require "tools.balance.statistics"
local tables = require "core.tables"
local time = require "core.time"

local sections = {}

local MOST_KILLERS, SURVIVAL_STEP = 10, 5

---@param share number
---@return string
local function percent(share) return ("%.0f%%"):format(100 * share) end

---@type Axis
local CLOCK = { label = "time", show = time.format, is_time = true }

---@param measured table
---@param group Group
---@return string
function sections.name_of(measured, group)
  local is_one_of_many = #tables.filter(measured.groups, function(other) return other.cohort == group.cohort end) > 1
  if not is_one_of_many then return group.cohort end
  return table.concat(
    { group.cohort, measured.names[group.character], group.stage:match "[^:]*$", group.variant },
    ", "
  )
end

---@param measured table
---@param points_of fun(group: Group): number[][]
---@return Series[]
local function for_each_group(measured, points_of)
  return tables.map(
    measured.groups,
    function(group) return { name = sections.name_of(measured, group), points = points_of(group) } end
  )
end

---@param field string
---@return fun(group: Group): number[][]
local function course_of(field)
  return function(group)
    return tables.map(group.course, function(point) return point[field] and { point.seconds, point[field] } end)
  end
end

---@param measured table
---@return table
function sections.outcomes(measured)
  local curves = for_each_group(measured, function(group)
    local points = {}
    for seconds = 0, group.longest_night + SURVIVAL_STEP, SURVIVAL_STEP do
      table.insert(points, { seconds, nights.survival(group.nights, seconds).share })
    end
    return points
  end)
  local bars = tables.map(measured.groups, function(group, index)
    local rate = group.cleared
    local bar = { name = sections.name_of(measured, group), value = rate.share, text = percent(rate.share) }
    return tables.merged(bar, { low = rate.low, high = rate.high, colour = index })
  end)
  return {
    charts.lines("Survival", CLOCK, { label = "still alive", show = percent, most = 1 }, curves),
    charts.bars("Nights cleared, with 95% intervals", bars, 1),
  }
end

---@param measured table
---@return table
function sections.course(measured)
  local pace = for_each_group(measured, course_of "damage_per_second")
  local longest = tables.joined(measured.groups)
  table.sort(longest, function(a, b) return #a.course > #b.course end)
  local toughness = course_of "enemy_health"(longest[1])
  table.insert(pace, { name = "an ordinary enemy's health", points = toughness, is_dashed = true })

  local health = { label = "mean of the living", show = percent, most = 1 }
  return {
    charts.lines("Level", CLOCK, { label = "median" }, for_each_group(measured, course_of "level")),
    charts.lines("Health", CLOCK, health, for_each_group(measured, course_of "health")),
    charts.lines("Damage a second, against enemy health", CLOCK, { label = "median", is_logarithmic = true }, pace),
  }
end

---@param measured table
---@return table
function sections.deaths(measured)
  local by_cohort = {}
  for _, group in ipairs(measured.groups) do
    for id, count in pairs(group.killers) do
      by_cohort[group.cohort] = by_cohort[group.cohort] or {}
      by_cohort[group.cohort][id] = (by_cohort[group.cohort][id] or 0) + count
    end
  end
  return tables.map(tables.keys(by_cohort), function(cohort)
    local bars = tables.map(tables.keys(by_cohort[cohort]), function(id)
      local count = by_cohort[cohort][id]
      return { name = measured.names[id] or id, value = count, text = tostring(count), colour = 2 }
    end)
    table.sort(bars, function(a, b) return a.value > b.value end)
    local total = statistics.sum(statistics.column(bars, "value"))
    local title = ("%s: the last blow in %d deaths"):format(cohort, total)
    return charts.bars(title, table.move(bars, 1, MOST_KILLERS, 1, {}), total)
  end)
end

---@param measured table
---@return table
function sections.bosses(measured)
  local rows = {}
  for _, group in ipairs(measured.groups) do
    for id, boss in pairs(group.bosses) do
      local deaths = boss.deaths
      table.insert(rows, {
        measured.names[id],
        sections.name_of(measured, group),
        deaths.total,
        ("%s (%s to %s)"):format(percent(deaths.share), percent(deaths.low), percent(deaths.high)),
        boss.seconds and ("%.0f (%.0f to %.0f)"):format(boss.seconds, boss.shortest, boss.longest) or "",
      })
    end
  end
  table.sort(rows, function(a, b) return a[1] < b[1] end)
  return { html.table({ "Boss", "Cohort", "Fights", "Died (95% interval)", "Seconds to win: median (range)" }, rows) }
end

---@param measured table
---@return table
function sections.altar(measured)
  local series = tables.map(measured.careers, function(career)
    local points = tables.map(career.spent, function(spent, night) return { night, spent } end)
    local name = (career.is_full and "seed %d: %d nights" or "seed %d: not full in %d"):format(career.seed, #points)
    return { name = name, points = tables.joined({ { 0, 0 } }, points) }
  end)
  return {
    charts.lines("Novices who buy the cheapest upgrade first", { label = "nights" }, { label = "spent" }, series),
  }
end

return sections
