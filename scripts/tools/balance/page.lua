-- The report as one page that needs no other file. Two versions stand side by side.

local html = require "tools.balance.html"
local of_arsenal = require "tools.balance.page_arsenal"
local of_nights = require "tools.balance.page_nights"
local of_quests = require "tools.balance.page_quests"
local problems = require "core.problems"
local statistics = require "tools.balance.statistics"
local tables = require "core.tables"
local time = require "core.time"

local element = html.element

local STYLE = [[
:root { color-scheme: light dark; --ink: #221a2e; --paper: #fbf9f4; --faint: #e6e1d8; --good: #007a58; --bad: #c2361b }
@media (prefers-color-scheme: dark) {
  :root { --ink: #ece6f4; --paper: #1a1424; --faint: #352c45; --good: #4fd6a6; --bad: #ff8a70 }
}
body { max-width: 1160px; margin: 2em auto; padding: 0 1em; font: 15px/1.45 system-ui, sans-serif }
body { color: var(--ink); background: var(--paper) }
h2 { margin-top: 1.8em; border-bottom: 2px solid var(--faint) }
.columns { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(440px, 100%), 1fr)); gap: 1.5em 3em }
.columns > .wide { grid-column: 1 / -1 }
.wide { overflow-x: auto }
figure { margin: 0 0 1em }
figcaption { font-weight: 600; margin-bottom: .4em }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .25em 1.6em .25em 0; text-align: left; border-bottom: 1px solid var(--faint) }
.met { color: var(--good) }
.missed { color: var(--bad); font-weight: 600 }
text { font-size: 12px; fill: var(--ink) }
.middle { text-anchor: middle }
.end { text-anchor: end }
.grid { stroke: var(--faint) }
.edge { fill: none; stroke: var(--ink); opacity: .55 }
.node { fill: var(--paper); stroke-width: 2 }
.faint { font-size: 10px; opacity: .7 }
.track { fill: var(--faint) }
.interval { stroke: var(--ink); stroke-width: 2 }
polyline { fill: none; stroke-width: 2; stroke-linejoin: round }
polyline:hover { stroke-width: 4 }
.dashed { stroke-dasharray: 5 4; border-top-style: dashed }
figure ul { display: flex; flex-wrap: wrap; gap: 0 1.2em; margin: .3em 0; padding: 0;
  list-style: none; font-size: 13px }
i { display: inline-block; width: 18px; margin-right: 5px; vertical-align: middle; border-top: 3px solid }
]]

---@param measured table
---@return table
local function targets_of(measured)
  local rows = tables.map(
    measured.targets,
    function(target)
      return { target.label, target.wanted, target.found, element("span", { class = target.verdict, target.verdict }) }
    end
  )
  return { html.table({ "Target", "Wanted", "Found (95% interval)", "" }, rows) }
end

---Each is shown if that part of what was measured has anything in it.
local SECTIONS = {
  { title = "Targets", needs = "targets", show = targets_of },
  { title = "How nights end", needs = "groups", show = of_nights.outcomes },
  { title = "Through the night", needs = "groups", show = of_nights.course },
  { title = "Causes of death", needs = "groups", show = of_nights.deaths },
  { title = "Bosses", needs = "groups", show = of_nights.bosses },
  { title = "Weapons", needs = "weapons", show = of_arsenal.weapons },
  { title = "The strongest builds", needs = "sets", show = of_arsenal.sets },
  { title = "Characters", needs = "characters", show = of_arsenal.characters },
  { title = "Filling the altar", needs = "careers", show = of_nights.altar },
  { title = "Quests", needs = "quests", show = of_quests.story },
  { title = "Steps of quests amid the horde", needs = "quests", show = of_quests.steps },
}

---@param section table
---@param versions table[]
---@return table? markup
local function section_of(section, versions)
  local parts = tables.map(versions, function(measured)
    if not (measured[section.needs] or {})[1] then return nil end
    local shown = section.show(measured)
    return versions[2] and element("div", { element("h3", { measured.label }), shown }) or shown
  end)
  return parts[1] and { element("h2", { section.title }), element("div", { class = "columns", parts }), "\n" }
end

---Night by night, on the same seeds.
---@param before table
---@param after table
---@return table
local function changes_between(before, after)
  local rows = tables.map(before.groups, function(old)
    local new = tables.find(
      after.groups,
      function(group)
        return group.cohort == old.cohort
          and group.character == old.character
          and group.stage == old.stage
          and group.variant == old.variant
      end
    )
    if not new then return nil end
    local same, gained, lost, longer = 0, 0, 0, {}
    for index, night in ipairs(old.nights) do
      local other = new.nights[index] or night
      same = same + (night.hash == other.hash and 1 or 0)
      gained = gained + (night.outcome ~= "won" and other.outcome == "won" and 1 or 0)
      lost = lost + (night.outcome == "won" and other.outcome ~= "won" and 1 or 0)
      longer[index] = other.seconds - night.seconds
    end
    return { of_nights.name_of(before, old), same, gained, lost, ("%+.0f s"):format(statistics.mean(longer)) }
  end)
  local headings = { "Cohort", "Identical nights", "Newly cleared", "No longer cleared", "Mean length" }
  return rows[1] and { element("h2", { "What changed " .. after.label }), html.table(headings, rows) } or {}
end

---@param report table
---@return string
return function(report)
  local versions = report.versions
  local title = "Balance of " .. versions[1].names[versions[1].game]
  local method = "These are bots' results, not people's. Seeds %d to %d; a night is stopped at %s. Packs: %s."
  local last_seed, packs = report.first_seed + report.seeds - 1, table.concat(versions[1].packs, ", ")

  local body = {
    element("h1", { title }),
    element("p", { method:format(report.first_seed, last_seed, time.format(report.longest_seconds), packs) }),
    tables.map(
      report.errors,
      function(problem) return element("p", { class = "missed", problems.format(problem) }) end
    ),
    versions[2] and changes_between(versions[1], versions[2]) or {},
    tables.map(SECTIONS, function(section) return section_of(section, versions) end),
  }
  local head = {
    { markup = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">' },
    element("title", { title }),
    element("style", { { markup = STYLE } }),
  }
  local page = element("html", { lang = "en", element("head", head), element("body", body) })
  return "<!doctype html>\n" .. html.render(page) .. "\n"
end
