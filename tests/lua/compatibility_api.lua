-- Packs that were written for 1.0 load and play unchanged. Their scripts hold the assertions, and print "done: PART".
-- A failure here is mended in Vesper, never in tests/fixtures/1.0.

local Session = require "core.session"
local bots = require "tools.bots"
local disk = require "native.disk"
local log = require "native.log"
local tables = require "core.tables"
local ui = require "ui.main"
local t = ...
local Player = assert(loadfile "tests/lua/support/player.lua")(t)
local api_lines = dofile "tests/lua/support/api_lines.lua"

local PACKS = "tests/fixtures/1.0"

local function all_done(printed, parts)
  local missing = {}
  for part in parts:gmatch "[^,%s][^,]*" do
    if not printed:find("done: " .. part .. "\n", 1, true) then table.insert(missing, part) end
  end
  t.equal(missing, {}, "the parts that did not run")
end

local function win(options, parts)
  local played = t.vesper(("sim --json --for 2:00 --mods %s --game everything %s"):format(PACKS, options))
  t.equal({ played.report.errors, played.report.outcome, played.status }, { {}, "won", 0 })
  all_done(played.log, parts)
  return played.report
end

---Returns a function that gives what the interface's scripts have printed since.
local function listen()
  local lines, write = {}, log.line
  function log.line(line) table.insert(lines, line .. "\n") end
  t.after(function() log.line = write end)
  return function() return table.concat(lines) end
end

local function press(player, ...)
  for _, id in ipairs { ... } do
    player:choose(id)
    player:wait(2)
    player:look()
    t.equal(player.errors(), {}, "the errors after " .. id)
  end
end

local function frozen_lines()
  local lines = {}
  for line in io.lines(PACKS .. "/api.txt") do
    table.insert(lines, line)
  end
  assert(#lines > 1000, "the frozen list has been cut short")
  return lines
end

---The record or function that a line's field or argument belongs to.
local function owner_of(line) return line:match "^([%w_]+)%." or line:match "^([%w_:]+)%(" or line:match "^[%w_:]+" end

---What has gone or changed, and what is newly required by something that was there.
local function breaches(frozen, current)
  local was, is, owners, found = {}, {}, {}, {}
  for _, line in ipairs(frozen) do
    was[line], owners[owner_of(line)] = true, true
  end
  for _, line in ipairs(current) do
    is[line] = true
    if not was[line] and owners[owner_of(line)] and line:find "\trequired\t" then table.insert(found, "+ " .. line) end
  end
  for _, line in ipairs(frozen) do
    if not is[line] then table.insert(found, "- " .. line) end
  end
  return found
end

t.test(
  "every line of the frozen API is still true, and nothing more is required",
  function() t.equal(breaches(frozen_lines(), api_lines(t.library(PACKS, "everything").registry)), {}) end
)

t.test("an addition is no breach, unless old packs would have to give it", function()
  local old = { "Drop.chance\tnumber\toptional\t1", "Run:win\tfunction\t-\t-" }
  local function with(line) return #breaches(old, tables.joined(old, { line })) end
  t.equal({ with "Drop.size\tnumber\toptional\t-", with "New.size\tnumber\trequired\t-" }, { 0, 0 })
  t.equal({ with "Drop.size\tnumber\trequired\t-", with "Run:win(1)\tnumber\trequired\t-" }, { 1, 1 })
  t.equal(breaches(old, { "Drop.chance\tnumber\toptional\t2" }), { "- " .. old[1], "- " .. old[2] })
end)

t.test("the packs' code has every frozen name", function()
  local words = {}
  for path in t.shell(("find %s -name '*.lua'"):format(PACKS)):gmatch "[^\n]+" do
    for word in disk.read(path):gsub("%-%-[^\n]*", ""):gmatch "[%w_]+" do
      words[word] = true
    end
  end
  local unused = tables.filter(frozen_lines(), function(line)
    local name = line:match "^[^\t]*":match "[%w_]+$"
    return name and not words[name]
  end)
  t.equal(unused, {})
end)

t.test("the game passes vesper check", function()
  local checked = t.vesper(("check %s/everything --json"):format(PACKS))
  t.equal({ checked.report.pack, checked.report.errors, checked.status }, { "everything", {}, 0 })
end)

t.test("the objects and the events do what the manual says", function()
  local parts = "globals, stats, player, enemies, shots, scenery, tasks, harm, mortal, events, garden"
  win("--stage laboratory", parts .. ", character, on_start, on_kill, on_level_up, on_player_hurt, on_end")
end)

t.test("waves and a boss are fought, as the neighbour has patched them, and the run is paid for", function()
  local parts = "setup, stage loop, enemy loop, enemy death, weapon kill, boss phase, boss death, passive, upgrade"
  local report =
    win("--give glove --upgrade lesson:1 --save", parts .. ", reward, unlock, of_run, of_totals, neighbour")
  t.equal(report.bosses_killed, { "everything:warden" })
end)

t.test("a stage that is seen from the side is crossed", function() win("--stage ledge", "ground, jump, crossing") end)

t.test("every goal of a quest is played, up to an ending", function()
  local report = win("--stage village --bot seeker", "retry, goal")
  t.equal(report.ending, "everything:farewell")
  t.equal(report.quests, {
    ["everything:crossroads"] = "done",
    ["everything:errands"] = "done",
    ["everything:parting"] = "done",
    ["everything:setbacks"] = "partial",
    ["everything:trials"] = "done",
  })
end)

t.test("the neighbour overrides a picture, unless a pack that it conflicts with is on", function()
  local function badge(options)
    return t.library(PACKS, "everything", options).registry.assets:path("sprite", "everything:badge")
  end
  t.contains(badge(), "overrides")

  local rival = t.folder { ["pack.lua"] = t.manifest("everything_else", 'everything = ">=1.0"') }
  assert(not badge({ extra_packs = { rival } }):find "overrides")
end)

t.test("the HUD is handed bosses, quests and marks", function()
  local printed, library = listen(), t.library(PACKS, "everything")
  for _, stage in ipairs { "everything:field", "everything:village" } do
    local setup = { seed = 1, game = "everything", stage = stage, character = "everything:tester", invincible = true }
    local session, pilot = Session.start(library, setup, {}), bots.pilot("seeker", 1)
    for tick = 1, 120 * 60 do
      if session.result then break end
      pilot(session)
      if tick % 45 == 0 then ui.draw_still(library, session) end
    end
    t.equal(Player.errors(), {})
  end
  all_done(printed(), "hud, boss view, goal view, race view, mark view")
end)

t.test("every button of the game's screens is pressed", function()
  local printed = listen()
  local player = Player.open { mods = PACKS, game = "everything", hands = "mouse" }
  press(player, "shop", "buy", "close", "shelf", "read", "unlock", "menu.yes", "menu.back")
  press(player, "easel", "apples", "dim", "own")
  player:go_to "count"
  player.hands = "keys"
  player:tap "right"
  press(player, "menu.back", "extras", "menu.back", "play", "tester", "school")
  for _, id in ipairs { "reroll", "banish", "skip", "choose" } do
    for _ = 1, 600 do
      if player.screen() == "cards" then break end
      player:wait(1)
    end
    press(player, id)
  end
  player:tap "pause"
  press(player, "suspend", "resume")
  if player.screen() ~= "pause" then player:tap "pause" end
  press(player, "give_up", "home", "quit")

  assert(player.wants_to_quit)
  all_done(printed(), "canvas, plate, update, on_input, adjust, confirm, words in en")
  local ids =
    "shop buy close shelf read unlock easel extras play tester school reroll banish skip choose suspend resume"
  all_done(printed(), ((ids .. " give_up home quit"):gsub("%S+", "button %0,")))
end)

t.test("a pack's own words are translated, by itself and by its neighbour", function()
  local printed, library = listen(), t.library(PACKS, "everything")
  for _, language in ipairs { "ko", "fr" } do
    local player = Player.open { library = library, language = language }
    player:choose "shelf"
    player:wait(2)
    player:choose "read"
    t.equal(player.errors(), {})
    player:close()
  end
  all_done(printed(), "words in ko, words in fr")
end)
