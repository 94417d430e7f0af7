---@meta
-- What a pack's scripts can use. `make reference` writes this from scripts/core/schemas.

---`"#RRGGBB"` or `"#RRGGBBAA"`
---@alias Color string

---A string, or one for each language: `{ en = "Bell", ko = "종" }`
---@alias Text string|table<string, string>

---`"2:30"`, `"02:30"`, `"1:02:30"` or a number of seconds
---@alias Time string|number

---@class PackDef
---@field api integer # The version of this API that it was written for
---@field borrows? table<string, string> # Like `requires`, for packs of which it uses only pictures, maps and sound
---@field conflicts? table<string, string> # Packs that it cannot run beside; while one is on, this one is off
---@field id string # Lower-case letters, digits and underscores
---@field name Text # What players call it
---@field optional? table<string, string> # Like `requires`, for packs that may be missing; patches of those lie idle
---@field requires? table<string, string> # Packs that load first, each with a range such as `">=1.0"`
---@field text? Text # A sentence about it
---@field version string # Such as `"1.0.0"`

---Names a pack and says what it needs.
---@param fields PackDef
---@return table
function pack(fields) end

---@class AchievementDef
---@field formerly? string[] # Its earlier ids, whose progress it takes over
---@field goal? number # The progress that earns it; `true` counts as 1
---@field hidden? boolean # Its name and text are secret until it is earned
---@field icon string # Shown on cards; 32 by 32 pixels
---@field name Text # What players call it
---@field of_run? (fun(result: Result): number|boolean|nil) # Its progress, from one run; the best is kept
---@field of_totals? (fun(totals: Totals): number|boolean|nil) # Its progress, from the profile
---@field order? number # Its place in lists; then by id
---@field text Text # What the player must do

---Earned once and kept. Its full id is the name by which a store's own achievements can be attached.
---@param fields AchievementDef
---@return table
function achievement(fields) end

---@class ActionDef
---@field button "a"|"b"|"x"|"y"|"leftshoulder"|"rightshoulder"|"leftstick"|"rightstick" # On a controller
---@field formerly? string[] # Its earlier ids, whose progress it takes over
---@field key string # By SDL's name for its position, such as `"Space"` or `"Q"`
---@field name Text # What players call it
---@field order? number # Its place in lists; then by id

---A button of the pack's own during a run, which players can rebind. Scripts hear it with `run:on`.
---@param fields ActionDef
---@return table
function action(fields) end

---@class BalanceDef
---@field career? Career # What the novice does from a fresh profile, besides buying upgrades
---@field cohorts? table<string, Cohort> # More players by name, or new meanings for the usual ones
---@field formerly? string[] # Its earlier ids, whose progress it takes over
---@field targets? Target[] # Each is reported as met or missed

---What [`vesper balance`](balance.md) plays and checks for this pack.
---@param fields BalanceDef
---@return table
function balance(fields) end

---@class BossDef
---@field additive? boolean # Adds light instead of covering
---@field aura? Color # A ring of light on the ground
---@field clue? string # Found when it dies
---@field currency? number # Given to the player when it dies
---@field death_sound? string # Played when it dies
---@field drops? (string|Drop)[] # Each is rolled for by itself
---@field experience? number # The value of the gem that it drops
---@field faces_player? boolean # Its picture turns round toward the player
---@field formerly? string[] # Its earlier ids, whose progress it takes over
---@field ghost? boolean # Passes through walls, and seen from the side it flies
---@field glow? Color # The colour of its `light`
---@field health number # Before the stage's `enemy_health`, which bosses ignore
---@field last_words? Text # Said when it dies
---@field light? number # Radius of the light that it casts
---@field music? string # Plays while it lives
---@field name Text # What players call it
---@field on_death? (fun(enemy: Enemy)) # Runs where it died
---@field phases Phase[] # In order
---@field portrait? string # Shown with its warning
---@field radius? number # Of its body; up to 6 is the fastest to simulate
---@field scale? number # Size of the picture
---@field shots? table<string, ShotSpec> # Its shots, by name
---@field spawn_factor? number # Multiplies the timeline's spawns while it lives
---@field speed? number # Pixels a second
---@field sprite string # Faces right; its tags are `walk`, `attack` and `death`
---@field tint? Color # Multiplied into the picture; its last two digits are the opacity
---@field touch_damage? number # To the player

---Stands still unless its script moves it.
---@param fields BossDef
---@return table
function boss(fields) end

---@class CharacterDef
---@field bonus? table<string, number|string> # Applies to the player and to every weapon
---@field equip? (fun(player: Player, level: integer)) # Runs when it is gained, and afresh at each level
---@field formerly? string[] # Its earlier ids, whose progress it takes over
---@field name Text # What players call it
---@field order? number # Its place in lists; then by id
---@field perk? Perk # A named bonus, shown when choosing
---@field portrait? string # 64 by 64 pixels
---@field quote? Text # Said when chosen
---@field sprite string # Its tags are `idle`, `walk_down`, `walk_up`, `walk_side`, `hit` and `death`
---@field stats? table<string, number> # Replaces the defaults of the player's stats
---@field text? Text # A sentence about it
---@field unlock? Unlock # Keeps it locked until a condition is met
---@field weapon string # The first weapon

---Someone to play as.
---@param fields CharacterDef
---@return table
function character(fields) end

---@class ClueDef
---@field formerly? string[] # Its earlier ids, whose progress it takes over
---@field group? string # `player:find_clue { group = ... }` gives the next one of a group
---@field hint? Text # Shown until it is found
---@field name Text # What players call it
---@field order? number # Its place in lists; then by id
---@field picture? string # Up to 224 by 160 pixels
---@field text Text # The page

---A page of the story, kept in the library once it is found.
---@param fields ClueDef
---@return table
function clue(fields) end

---@class EndingDef
---@field formerly? string[] # Its earlier ids, whose progress it takes over
---@field music? string # Plays under it and the credits
---@field name Text # What players call it
---@field order? number # Its place in lists; then by id
---@field pages EndingPage[] # In order

---Pages that close the story, followed by the game's credits. The journal shows it again once it has been seen.
---@param fields EndingDef
---@return table
function ending(fields) end

---@class EnemyDef
---@field additive? boolean # Adds light instead of covering
---@field aura? Color # A ring of light on the ground
---@field currency? number # Given to the player when it dies
---@field dash? Dash # For the movement `dash`
---@field death_sound? string # Played when it dies
---@field drops? (string|Drop)[] # Each is rolled for by itself
---@field experience? number # The value of the gem that it drops
---@field formerly? string[] # Its earlier ids, whose progress it takes over
---@field ghost? boolean # Passes through walls, and seen from the side it flies
---@field glow? Color # The colour of its `light`
---@field health number # Before the stage's `enemy_health`, which bosses ignore
---@field jump_height? number # Seen from the side, it jumps so high at a wall in its way
---@field knockback_factor? number # Multiplies a push; at 0 the crowd cannot move it either
---@field light? number # Radius of the light that it casts
---@field loop? (fun(enemy: Enemy)) # Runs again and again for each one alive
---@field movement? "chase"|"straight"|"swarm"|"keep_distance"|"dash"|"orbit"|"still" # How it moves
---@field name Text # What players call it
---@field on_death? (fun(enemy: Enemy)) # Runs where it died
---@field radius? number # Of its body; up to 6 is the fastest to simulate
---@field range? number # The distance that it keeps, circles at or dashes from
---@field rank? "normal"|"elite"|"scenery" # Scenery is hit but not aimed at or counted
---@field scale? number # Size of the picture
---@field shots? table<string, ShotSpec> # Its shots, by name
---@field speed? number # Pixels a second
---@field sprite string # Faces right; its tags are `walk`, `attack` and `death`
---@field tint? Color # Multiplied into the picture; its last two digits are the opacity
---@field touch_damage? number # To the player

---A member of the horde, an elite, or something breakable.
---@param fields EnemyDef
---@return table
function enemy(fields) end

---@class GameDef
---@field character string # Played unless another is chosen
---@field credits? Credit[] # Shown after an ending, and by a code on the title
---@field drops? (string|Drop)[] # Rolled for by every enemy of normal rank
---@field enemy_limit? integer # How many can be alive at once
---@field experience (fun(level: integer): number) # What it takes to leave a level
---@field fallbacks? string[] # Offered on cards when nothing else is left
---@field gem string # Carries an enemy's experience
---@field height? integer # Of the world's canvas
---@field hostile_halo? Color # Glows behind every shot that hurts the player
---@field mix? table<string, SoundRules> # How sounds share the sixteen channels
---@field music? table<"title"|"stage"|"boss"|"result", string> # Its tracks
---@field name Text # What players call it
---@field particles? table<"hit"|"kill"|"kill_extra"|"level_up"|"heal"|"summon"|"jump"|"land", Burst> # What these moments look like
---@field passive_slots? integer # How many passives can be held
---@field pictures? table<"title"|"title_night"|"logo"|"map"|"altar"|"chest"|"icon", string> # For its screens; a logo may have a tag for each language
---@field quest_rate? number # The currency that a minute of a normal quest is worth
---@field reward? (fun(result: Result): number) # Currency added at the end of a run
---@field screens? table<"title"|"characters"|"stages"|"altar"|"library"|"cards"|"pause"|"result", string> # Its own screens, in the place of Vesper's
---@field shot_limit? integer # How many can be in flight at once
---@field sounds? table<"achievement"|"alarm"|"back"|"boss_death"|"card"|"chest"|"clue"|"confirm"|"countdown"|"critical"|"death"|"denied"|"dodge"|"evolve"|"fall"|"heal"|"hit"|"hurt"|"jump"|"kill"|"land"|"level_up"|"move"|"night_falls"|"page"|"purchase"|"quest_done"|"quest_failed"|"quest_harm"|"quest_lost"|"quest_progress"|"quest_started"|"quest_step"|"revive"|"talk"|"telegraph"|"victory"|"warning", string> # Other sounds than [the usual](designing.md#sounds) for these moments
---@field stage string # Played unless another is chosen
---@field typical_level? table<Time, number> # The level by time that `--at` grants
---@field warning_color? Color # Of the marks that `enemy:telegraph` puts on the ground
---@field weapon_slots? integer # How many weapons can be held
---@field width? integer # Of the world's canvas

---Makes its pack a game, with a title and a profile of its own.
---@param fields GameDef
---@return table
function game(fields) end

---@class HandlerDef
---@field formerly? string[] # Its earlier ids, whose progress it takes over
---@field on_end? (fun(run: Run, outcome: "won"|"died"|"stopped")) # Once, before the run is paid for; not for a suspended run that is abandoned
---@field on_kill? (fun(event: RunEvent)) # After each kill
---@field on_level_up? (fun(event: RunEvent)) # At each level
---@field on_player_hurt? (fun(event: RunEvent)) # Before harm lands; it may change `event.amount`
---@field on_start? (fun(run: Run)) # Runs when a run begins or is resumed, and after this file is reloaded
---@field order? number # Its place in lists; then by id

---Takes part in every run, whatever the stage and the character.
---@param fields HandlerDef
---@return table
function handler(fields) end

---@class HudDef
---@field draw (fun(canvas: Canvas, view: HudView)) # Runs for each frame
---@field formerly? string[] # Its earlier ids, whose progress it takes over
---@field order? number # Its place in lists; then by id
---@field replaces? ("health"|"experience"|"build"|"clock"|"counters"|"boss"|"quests")[] # Parts of the usual HUD that are then not drawn

---Drawn over the fight. It can look at the run, but not change it.
---@param fields HudDef
---@return table
function hud(fields) end

---@class PassiveDef
---@field bonus? table<string, number|string> # For each level: a flat number, `"+10%"` or `"x1.5"`
---@field equip? (fun(player: Player, level: integer)) # Runs when it is gained, and afresh at each level
---@field formerly? string[] # Its earlier ids, whose progress it takes over
---@field icon string # Shown on cards; 32 by 32 pixels
---@field max_level? integer # Its top level
---@field name Text # What players call it
---@field order? number # Its place in lists; then by id
---@field text? Text # A sentence about it

---An item that changes stats.
---@param fields PassiveDef
---@return table
function passive(fields) end

---@class PersonDef
---@field chats? Chat[] # Small talk outside quests: on each stage, the first whose `needs` hold
---@field formerly? string[] # Its earlier ids, whose progress it takes over
---@field name Text # What players call it
---@field portrait? string # 64 by 64 pixels; the sprite unless given
---@field sprite string # Faces right; its tags are `idle` and `walk`

---Someone to talk to. Weapons and enemies pass through them.
---@param fields PersonDef
---@return table
function person(fields) end

---@class PickupDef
---@field additive? boolean # Adds light instead of covering
---@field climbs? boolean # The sound climbs a scale while they keep coming
---@field formerly? string[] # Its earlier ids, whose progress it takes over
---@field glow? Color # The colour of its `light`
---@field icon? string # For when it is offered on a card
---@field light? number # Radius of the light that it casts
---@field magnetic? boolean # Flies to a player who comes near
---@field marked? boolean # An arrow points to it while it is off screen
---@field merges? boolean # When there are too many, it adds its value to another
---@field name Text # What players call it
---@field on_collect (fun(player: Player, value: number)) # What it does
---@field radius? number # Of its body
---@field scale? number # Size of the picture
---@field sound? string # Played when it is collected
---@field sprite string # Its picture
---@field text? Text # A sentence about it
---@field tiers? table<number, string> # Up to four other pictures, each from a value upward
---@field tint? Color # Multiplied into the picture; its last two digits are the opacity
---@field value? number # Unless the drop gives another

---Lies on the ground until the player touches it.
---@param fields PickupDef
---@return table
function pickup(fields) end

---@class QuestDef
---@field after? string[] # Quests that must have been done, in whole or in part
---@field challenge? number # How hard it is beside the others, for the difficulty curve
---@field chapter? integer # Its part of the story
---@field difficulty? "easy"|"normal"|"hard" # Multiplies its currency by 0.8, 1 or 1.5; a hidden quest's factor is 2
---@field epilogue? Text # What was learned, for the journal once it has ended
---@field failure? Failure # What a failed step leads to
---@field formerly? string[] # Its earlier ids, whose progress it takes over
---@field minutes? number # How long it should take, for its currency
---@field name Text # What players call it
---@field needs? table<string, boolean|number|string> # Flags that must be set, unset (`false`), at least a number, or equal to a string
---@field one_night? boolean # If the night ends first, it fails as a whole; `retry` is then from its trigger
---@field order? number # Its place in lists; then by id
---@field repeats? boolean # It can be played again on a later night, for no reward
---@field reward? Reward # Given once, when it is done
---@field sets? table<string, boolean|number|string> # Flags that it sets when it is done, in whole or in part
---@field stage? string # Where it starts and is played; anywhere unless given
---@field steps QuestStep[] # From three to seven
---@field text Text # For the journal
---@field trigger? Trigger # What starts it; without it, it starts as soon as it can
---@field type? "main"|"side"|"hidden" # A hidden one is not shown until it has started

---Steps that the player follows through one night or many. [Quests](quests.md) explains them.
---@param fields QuestDef
---@return table
function quest(fields) end

---@class ScreenDef
---@field buttons? (fun(menu: Menu): Button[]) # Lists them afresh for each frame
---@field draw? (fun(canvas: Canvas, menu: Menu)) # Runs for each frame, under the buttons
---@field formerly? string[] # Its earlier ids, whose progress it takes over
---@field framed? boolean # It gets a backdrop, its name as a heading, and a Back button
---@field list? ListArea # Where the buttons that have no place are listed
---@field listed? "extras"|"pause" # The menu that opens it: Extras on the title, or in the pause screen
---@field music? string # Plays while it is open
---@field name Text # What players call it
---@field on_input? (fun(menu: Menu, input: string): boolean?) # Sees `up`, `confirm`, `click` and the rest first; true keeps it from the buttons
---@field open? (fun(menu: Menu)) # Runs once, when it opens
---@field order? number # Its place in lists; then by id
---@field overlay? boolean # The screen under it shows through
---@field update? (fun(menu: Menu)) # Runs for each frame

---A screen of the pack's own. Keys, controller and mouse all work its buttons.
---@param fields ScreenDef
---@return table
function screen(fields) end

---@class SettingDef
---@field choices? SettingChoice[] # Of a choice
---@field default boolean|number|string # Its type makes the row a switch, a number or a choice
---@field formerly? string[] # Its earlier ids, whose progress it takes over
---@field max? number # Of a number
---@field min? number # Of a number
---@field name Text # What players call it
---@field order? number # Its place in lists; then by id
---@field step? number # Of a number

---A row on the settings screen, read with `get_setting`.
---@param fields SettingDef
---@return table
function setting(fields) end

---@class StageDef
---@field ambient? Color # The light where there is no lamp
---@field difficulty? integer # Shown when choosing
---@field enemy_damage? table<Time, number> # A multiplier of their damage by time, as `enemy_health` is
---@field enemy_health? table<Time, number> # A multiplier by time, in straight lines that go on past the last
---@field formerly? string[] # Its earlier ids, whose progress it takes over
---@field hidden? boolean # It is not shown until it is unlocked
---@field loop? (fun(run: Run)) # Runs again and again: weather, for example
---@field map string # A Tiled map
---@field music? string # The game's unless given
---@field name Text # What players call it
---@field order? number # Its place in lists; then by id
---@field peaceful? boolean # The player has no weapon, and no time or win counts; the balance lab leaves it out
---@field pin? Point # Its place on the game's village map, in screen pixels
---@field setup? (fun(run: Run)) # Places things, once, when the stage begins
---@field side_view? SideView # Makes it a stage that is [seen from the side](side-view.md), with gravity
---@field text? Text # A sentence about it
---@field timeline TimelineEntry[] # Its waves and bosses
---@field typical_level? table<Time, number> # Instead of the game's
---@field unlock? Unlock # Keeps it locked until a condition is met

---A map and what happens on it.
---@param fields StageDef
---@return table
function stage(fields) end

---@class StatDef
---@field default? number # The base where none is given
---@field format? "number"|"whole"|"percent"|"seconds" # How it is shown; `whole` rounds down
---@field formerly? string[] # Its earlier ids, whose progress it takes over
---@field max? number # The most that it can be
---@field min? number # The least that it can be
---@field name Text # What players call it
---@field of? "weapon"|"player" # Whose it is
---@field order? number # Its place in lists; then by id
---@field quiet? boolean # The pause screen lists it only while it is not at its default

---A number that bonuses change: (base + flat bonuses) x (1 + summed percentages) x multipliers.
---@param fields StatDef
---@return table
function stat(fields) end

---@class StatusDef
---@field damage_factor? number # Multiplies the damage that it deals
---@field formerly? string[] # Its earlier ids, whose progress it takes over
---@field harm_factor? number # Multiplies the damage that it takes
---@field name Text # What players call it
---@field pulse? number # Seconds between pulses of damage
---@field speed_factor? number # Multiplies its speed
---@field sprite? string # A mark above it
---@field tint? Color # Multiplied into its picture

---A passing effect on an enemy.
---@param fields StatusDef
---@return table
function status(fields) end

---@class UpgradeDef
---@field bonus? table<string, number|string> # For each level
---@field costs integer[] # The price of each level
---@field equip? (fun(player: Player, level: integer)) # Runs when it is gained, and afresh at each level
---@field formerly? string[] # Its earlier ids, whose progress it takes over
---@field icon string # Shown on cards; 32 by 32 pixels
---@field name Text # What players call it
---@field order? number # Its place in lists; then by id
---@field text? Text # A sentence about it

---Bought between runs, and kept.
---@param fields UpgradeDef
---@return table
function upgrade(fields) end

---@class WeaponDef
---@field equip? (fun(w: Weapon)) # Runs when it is gained, and afresh whenever its stats change
---@field evolves_from? Recipe # Makes it an evolution, which only a chest offers
---@field fire? (fun(w: Weapon)) # Runs once each cooldown, but not while the last is still running
---@field formerly? string[] # Its earlier ids, whose progress it takes over
---@field hit_sprite? string # Plays once on each enemy that it hits, in place of the game's own
---@field icon string # Shown on cards; 32 by 32 pixels
---@field innate? boolean # It takes no slot and no card offers it; a script gives it
---@field levels? table<integer, table<string, number>> # What each level from 2 adds
---@field name Text # What players call it
---@field on_kill? (fun(w: Weapon, place: Point)) # After each of its kills
---@field order? number # Its place in lists; then by id
---@field shot? ShotSpec # What `shoot` fires
---@field shots? table<string, ShotSpec> # Other shots, by name
---@field sound? string # Played when it shoots
---@field stats? table<string, number> # Its values at level 1
---@field text? Text # A sentence about it

---Attacks by itself. Its stats are read as `w.damage` and so on, with levels and bonuses applied.
---@param fields WeaponDef
---@return table
function weapon(fields) end

---The point at a distance in a direction from any place.
---@param place Point
---@param angle number
---@param distance number
---@return Point
function ahead(place, angle, distance) end

---How many keys a table has.
---@param items table
---@return integer
function count_of(items) end

---Spreads angles: `for angle in fan(90, 3, 10)` gives 80, 90 and 100. With no gap they go all round.
---@param middle number
---@param count number
---@param gap? number
---@return fun(): number, integer
function fan(middle, count, gap) end

---The value of one of this pack's settings. A run keeps the values that it began with.
---@param id string
---@return any
function get_setting(id) end

---A copy of what this pack has saved under a key.
---@param key string
---@return any
function load_data(key) end

---A new table with the fields of two; the second's win.
---@param first table
---@param second table
---@return table
function merged(first, second) end

---What a file in `patches/` returns. The function changes a definition's fields, as they were written.
---@param kind string
---@param id string
---@param change fun(definition: table)
---@return table
function patch(kind, id, change) end

---Hands plain data from the run to this pack's HUD elements, as `view.published[key]`.
---@param key string
---@param value any
function publish(key, value) end

---What a file in `patches/` returns to take a definition out of the game. It no longer spawns or is offered.
---@param kind string
---@param id string
---@return table
function remove(kind, id) end

---Keeps plain data in the profile; nil deletes it. What a run saves is kept when the run is paid for.
---@param key string
---@param value any
function save_data(key, value) end

---The sum of a table's values.
---@param numbers table
---@return number
function sum_of(numbers) end

---The shorter turn from one angle to another, from -180 to 180.
---@param from number
---@param to number
---@return number
function turn_between(from, to) end

---Pauses the running task. The part of a tick is carried to its next wait. With no time it waits one tick.
---@param seconds? number
function wait(seconds) end

---The screen, 640 by 360 pixels, as code in `ui/` sees it.
---@class Canvas
---@field time number # Seconds since the window opened
local Canvas = {}

---Draws a bar that is partly full. Its frame takes 3 pixels of each side.
---@param options CanvasBar
function Canvas:bar(options) end

---What to press for an action, on the device in use.
---@param action string
---@return string
function Canvas:binding(action) end

---Writes a centred title.
---@param text Text
---@param y? number
function Canvas:heading(text, y) end

---Draws a picture no larger than a size, with its middle at the place.
---@param options CanvasIcon
function Canvas:icon(options) end

---Draws a framed panel, as the game's own screens have.
---@param options CanvasPanel
function Canvas:panel(options) end

---Fills a box with lines, and returns the height that they took.
---@param options CanvasParagraph
---@return number
function Canvas:paragraph(options) end

---Draws a button's plate. It takes the box that a button's `draw` is handed.
---@param box ButtonBox
function Canvas:plate(box) end

---Shows the profile's currency in the top right corner.
function Canvas:purse() end

---Fills a rectangle.
---@param options CanvasRect
function Canvas:rect(options) end

---Draws a picture, with its middle at the place.
---@param options CanvasSprite
function Canvas:sprite(options) end

---Writes a line, and returns its width.
---@param options CanvasText
---@return integer
function Canvas:text(options) end

---Where a place on the map is on the screen.
---@param place Point
---@return Point
function Canvas:to_screen(place) end

---What `run:effect` has begun.
---@class Effect
---@field alive boolean # False once it has been stopped, or its owner has ended
---@field data table # The script's own notes, kept through reloads
local Effect = {}

---Ends its tasks, and all that they have placed or given for as long as their owner.
function Effect:stop() end

---One enemy or boss. Once it is gone it keeps its last place, and orders to it do nothing.
---@class Enemy: Point
---@field alive boolean # False once it is gone
---@field data table # The script's own notes, kept through reloads
---@field definition string # Its definition's full id
---@field grounded boolean # Seen from the side, whether it stands on something
---@field health number # What it has left
---@field id integer # Differs for every enemy of a run
---@field max_health number # What it began with
---@field rank "normal"|"elite"|"scenery"|"boss" # What sort it is
---@field visible boolean # Whether the camera shows it
---@field x number # Pixels from the map's left
---@field y number # Pixels from the map's top
local Enemy = {}

---Applies a status.
---@param status StatusHit
function Enemy:afflict(status) end

---The point at a distance in a direction.
---@param angle number
---@param distance number
---@return Point
function Enemy:ahead(angle, distance) end

---The direction of something, from -180 to 180.
---@param target Point
---@return number
function Enemy:angle_to(target) end

---The direction of the player.
---@return number
function Enemy:angle_to_player() end

---Plays a tag of its sprite once.
---@param tag string
function Enemy:animate(tag) end

---Walks toward the player, and waits until the time is up.
---@param options Chase
function Enemy:chase(options) end

---Rushes in a straight line, and waits until it arrives.
---@param options DashOrder
function Enemy:dash(options) end

---How far away something is.
---@param target Point
---@return number
function Enemy:distance_to(target) end

---How far away the player is.
---@return number
function Enemy:distance_to_player() end

---Every enemy that touches a shape, which the stat `area` does not enlarge.
---@param area Area
---@return Enemy[]
function Enemy:enemies_in(area) end

---Gives health back.
---@param amount number
function Enemy:heal(amount) end

---Seen from the side, jumps and waits until it has landed. A ghost does nothing.
---@param options Leap
function Enemy:leap(options) end

---Puts it somewhere else at once.
---@param place Point
function Enemy:move_to(place) end

---Up to `count` other enemies, nearest first.
---@param count number
---@param range? number
---@return Enemy[]
function Enemy:nearest_enemies(count, range) end

---The nearest other enemy within a range, by default 200.
---@param range? number
---@return Enemy?
function Enemy:nearest_enemy(range) end

---Takes it away, with no death and no drops.
function Enemy:remove() end

---Fires shots evenly all round.
---@param options RingOptions
function Enemy:ring(options) end

---Makes it proof against damage, or ends that.
---@param is_shielded boolean
function Enemy:shield(is_shielded) end

---Fires a shot. What the options leave out comes from the named shot, then from the maker's stats.
---@param options? ShotOptions
---@return Shot?
function Enemy:shoot(options) end

---Calls enemies up in a circle round itself, or round a place.
---@param options Summon
---@return Enemy[]
function Enemy:summon(options) end

---Shows a warning on the ground, and waits until it has filled.
---@param options Telegraph
function Enemy:telegraph(options) end

---The same as `telegraph`, but it does not wait.
---@param options Telegraph
function Enemy:warn(options) end

---Makes its kind use the tags with a suffix, such as `walk_2` for `"_2"`, for as long as it lives.
---@param suffix string
function Enemy:wear(suffix) end

---The same as `telegraph`, but it stands still and plays its tag `attack`.
---@param options Telegraph
function Enemy:wind_up(options) end

---The same as `shoot`, but it stands still and hits everything that it touches.
---@param options? ShotOptions
---@return Shot?
function Enemy:zone(options) end

---A picture that stands among the creatures. Nothing touches it, and it fades when its owner ends.
---@class Figure: Point
---@field data table # The script's own notes, kept through reloads
---@field walking boolean # Until it has arrived
---@field x number # Pixels from the map's left
---@field y number # Pixels from the map's top
local Figure = {}

---The point at a distance in a direction.
---@param angle number
---@param distance number
---@return Point
function Figure:ahead(angle, distance) end

---The direction of something, from -180 to 180.
---@param target Point
---@return number
function Figure:angle_to(target) end

---How far away something is.
---@param target Point
---@return number
function Figure:distance_to(target) end

---Every enemy that touches a shape, which the stat `area` does not enlarge.
---@param area Area
---@return Enemy[]
function Figure:enemies_in(area) end

---Puts it somewhere else at once.
---@param place Point
function Figure:move_to(place) end

---Up to `count` other enemies, nearest first.
---@param count number
---@param range? number
---@return Enemy[]
function Figure:nearest_enemies(count, range) end

---The nearest other enemy within a range, by default 200.
---@param range? number
---@return Enemy?
function Figure:nearest_enemy(range) end

---Lets it fade.
function Figure:remove() end

---Sends it round the walls, with its tag `walk`.
---@param place Point
---@param speed number
function Figure:walk_to(place, speed) end

---A step of a quest that has a `script`, while it is being played. What it shows goes when it ends.
---@class Goal
---@field attempt integer # From 1; each failure adds one
---@field count number # What `set_progress` was last given, even on an earlier night
---@field data table # The script's own notes, until the step starts again
local Goal = {}

---Fails the step.
function Goal:fail() end

---Stands a picture on the map.
---@param options GoalFigure
function Goal:figure(options) end

---Points the player to a place, or to none.
---@param place? Point
function Goal:mark(place) end

---A `place` of the map by its name or, with none, somewhere nearby.
---@param name? string
---@return Point
function Goal:place(name) end

---Shows a count in the tracker, and keeps it.
---@param count number
---@param total number
function Goal:set_progress(count, total) end

---Passes the step.
function Goal:succeed() end

---One open screen, and its way to the profile and the run. What changes the screen or the run happens when the function that asked for it returns. While drawing or listing buttons, a script may only read.
---@class Menu
---@field age number # Seconds since it opened
---@field currency integer # The profile's
---@field data table # The screen's own notes; they begin as what `open` was given
---@field focus string? # The id of the button in focus
---@field language string # Such as `"en"`
---@field offer CardOffer? # The cards that wait to be chosen from
---@field result Result? # Of the last run, once it is over
---@field resumable boolean # Whether `resume_run` has a run to take up
---@field totals Totals # The profile's
---@field view HudView? # The run, while there is one
local Menu = {}

---Banishes one of the offer's cards.
---@param index integer
function Menu:banish(index) end

---Buys the next level, if it can.
---@param id string
---@return boolean
function Menu:buy_upgrade(id) end

---Takes one of the offer's cards.
---@param index integer
function Menu:choose(index) end

---Goes back to the screen under this one, or to the title.
function Menu:close() end

---Asks first.
---@param question Text
---@param on_yes fun()
function Menu:confirm(question, on_yes) end

---Asks first only if a new run would take the place of a suspended one.
---@param on_yes fun()
function Menu:confirm_new_run(on_yes) end

---What one level of a definition's `bonus` gives, in the player's language.
---@param kind string
---@param id string
---@return string
function Menu:describe(kind, id) end

---Adds currency to the profile.
---@param amount integer
function Menu:gain_currency(amount) end

---A copy of a definition, without functions: text in the player's language, ids in full, times in seconds.
---@param kind string
---@param id string
---@return table
function Menu:get(kind, id) end

---Ends the run.
function Menu:give_up() end

---Whether it is unlocked, found or earned.
---@param kind string
---@param id string
---@return boolean
function Menu:is_unlocked(kind, id) end

---The full ids of a kind of definition, in order.
---@param kind string
---@return string[]
function Menu:list(kind) end

---Opens a pack's screen over this one, or else one of Vesper's: `characters`, `stages` (which takes `{ character = id }`), `altar`, `library`, `journal`, `achievements`, `credits`, `settings`, `mods`, `games` or `extras`.
---@param screen string
---@param data? table
function Menu:open(screen, data) end

---How far a quest has got: the id of its step while it is under way, and its outcome once it has ended.
---@param id string
---@return { step: string?, outcome: "done"|"partial"|"failed"|nil }
function Menu:quest(id) end

---Closes the game.
function Menu:quit() end

---Deals the offer again.
function Menu:reroll() end

---Takes up the suspended run.
function Menu:resume_run() end

---Sets one of the story's flags in the profile, or with `false` unsets it.
---@param name string
---@param value boolean|number|string
function Menu:set_flag(name, value) end

---Passes the offer by.
function Menu:skip() end

---Plays a sound.
---@param sound string
function Menu:sound(sound) end

---Takes currency from the profile, or returns false if there is too little.
---@param amount integer
---@return boolean
function Menu:spend_currency(amount) end

---Starts a run, whatever is unlocked. It reads other choices, such as equipment, with `load_data`.
---@param choice? RunChoice
function Menu:start_run(choice) end

---Keeps the run for later, and goes to the title.
function Menu:suspend_run() end

---Shows a short message in the corner.
---@param text Text
---@param values? table
function Menu:toast(text, values) end

---Unlocks it for good, whatever its condition.
---@param kind string
---@param id string
function Menu:unlock(kind, id) end

---How many levels have been bought.
---@param id string
---@return integer
function Menu:upgrade_level(id) end

---Text, or a key of `locale/`, in the player's language.
---@param text Text
---@param values? table
---@return string
function Menu:words(text, values) end

---The player, with each player stat as a field.
---@class Player: Point
---@field angle number # The way that they last moved
---@field data table # The script's own notes, kept through reloads
---@field grounded boolean # False while they jump or fall
---@field health number # What they have left
---@field level integer # From 1
---@field x number # Pixels from the map's left
---@field y number # Pixels from the map's top
---@field max_health integer # Health
---@field regeneration number # Regeneration
---@field armor number # Armour
---@field dodge number # Dodge
---@field move_speed number # Move speed
---@field magnet number # Magnet
---@field growth number # Experience
---@field luck number # Drop rate
---@field revivals integer # Revivals
---@field rerolls integer # Rerolls
---@field skips integer # Skips
---@field banishes integer # Banishes
---@field enemy_health number # Enemy health
---@field enemy_damage number # Enemy damage
---@field jump_height number # Jump height
---@field fall_damage number # Cost of a fall
---@field spawn_rate number # Enemy numbers
---@field healing number # Healing
---@field safe_seconds number # Safety after a hit
---@field [string] any # A stat that a pack defines
local Player = {}

---The point at a distance in a direction.
---@param angle number
---@param distance number
---@return Point
function Player:ahead(angle, distance) end

---The direction of something, from -180 to 180.
---@param target Point
---@return number
function Player:angle_to(target) end

---Pulls in the magnetic pickups within a range, or all.
---@param range? number
function Player:attract(range) end

---Adds a bonus for a time. The stats show it from the next tick.
---@param options Boost
function Player:boost(options) end

---How far away something is.
---@param target Point
---@return number
function Player:distance_to(target) end

---Repeats every free-flying shot of the player's weapons from other places. Copies do nothing but damage.
---@param options Echo
function Player:echo(options) end

---Every enemy that touches a shape, which the stat `area` does not enlarge.
---@param area Area
---@return Enemy[]
function Player:enemies_in(area) end

---Finds a clue, and returns false if there was none left to find.
---@param which ClueChoice
---@return boolean
function Player:find_clue(which) end

---Adds to what the run has earned.
---@param amount number
function Player:gain_currency(amount) end

---Their `growth` multiplies it.
---@param amount number
function Player:gain_experience(amount) end

---Gives a weapon, or raises it to a level, even if the slots are full.
---@param options WeaponGift
function Player:give(options) end

---Gives health back.
---@param amount number
function Player:heal(amount) end

---Harms them as an enemy's hit would, even just after another.
---@param amount number
function Player:hurt(amount) end

---Puts them somewhere else at once.
---@param place Point
function Player:move_to(place) end

---Up to `count` other enemies, nearest first.
---@param count number
---@param range? number
---@return Enemy[]
function Player:nearest_enemies(count, range) end

---The nearest other enemy within a range, by default 200.
---@param range? number
---@return Enemy?
function Player:nearest_enemy(range) end

---Offers a chest's cards.
function Player:open_chest() end

---The run itself: the global `run`.
---@class Run
---@field camera { left: number, top: number, right: number, bottom: number } # The edges of what it shows
---@field character string # Its full id
---@field currency integer # Gained so far
---@field data table # The script's own notes, kept through reloads
---@field kills integer # So far
---@field player Player # The player
---@field stage string # Its full id
---@field time number # Seconds on the night's clock
---@field training boolean # Whether this is the training ground, where a weapon or a boss is measured alone
local Run = {}

---Earns an achievement.
---@param id string
function Run:achieve(id) end

---Shows a banner. A value that is a text is shown in the player's language.
---@param text Text
---@param values? table<string, number|Text>
function Run:announce(text, values) end

---Opens a conversation that ends in a choice, waits for it, and returns its number.
---@param options Question
---@return integer
function Run:ask(options) end

---Keeps the camera inside a rectangle, or fixed on one that is no larger than the view.
---@param options CameraBounds
function Run:bound_camera(options) end

---Throws particles.
---@param place Point
---@param burst Burst
function Run:burst(place, burst) end

---Moves the run to the start of another map. Bosses and pickups come along, and other enemies stay behind.
---@param map string
function Run:change_map(map) end

---At the end of this tick, goes on to another stage, whose timeline begins. Only gems come along.
---@param stage string
function Run:change_stage(stage) end

---Dims the light everywhere and puts out the map's lamps.
---@param options Darkness
function Run:darken(options) end

---Puts a pickup on the ground.
---@param options DropOrder
function Run:drop(options) end

---As `start`, but the function has an owner of its own, which can be ended sooner.
---@param task fun()
---@return Effect
function Run:effect(task) end

---Every enemy on the map, or those of one rank.
---@param rank? "normal"|"elite"|"scenery"|"boss"
---@return Enemy[]
function Run:enemies(rank) end

---Stands a picture on the map.
---@param options FigureOrder
---@return Figure
function Run:figure(options) end

---The value of one of the story's flags.
---@param name string
---@return boolean|number|string|nil
function Run:flag(name) end

---Flashes the screen, at most three times a second.
---@param color Color
function Run:flash(color) end

---The `y` of the first tile to stand on at or below a place; nothing over a pit.
---@param place Point
---@return number?
function Run:ground_below(place) end

---Places an area that hurts the player and belongs to no enemy.
---@param options HazardOptions
---@return Shot?
function Run:hazard(options) end

---Damages an enemy with no weapon credited, and returns the damage dealt, with any overkill.
---@param enemy Enemy
---@param hit Hit
---@return number
function Run:hurt(enemy, hit) end

---Whether an action's button is down.
---@param action string
---@return boolean
function Run:is_held(action) end

---Whether the player could walk to a place.
---@param place Point
---@return boolean
function Run:is_open(place) end

---Places a light that shows through darkness.
---@param options LightOrder
function Run:light(options) end

---Calls a function at each event, while the owner lasts. `map` is when one is changed or reloaded.
---@param event "player_hurt"|"kill"|"level_up"|"action"|"enter"|"leave"|"map"
---@param handler fun(event: RunEvent)
function Run:on(event, handler) end

---Open ground so far from the player, in a direction or the next clockwise; or else their own place.
---@param angle number
---@param distance number
---@return Point
function Run:open_place(angle, distance) end

---Places something to stand on in a stage that is seen from the side, while the owner lasts.
---@param options PlatformOrder
function Run:platform(options) end

---Says whether an action is worth pressing now. Its button lights up, and bots press it.
---@param action string
---@param is_wanted boolean
function Run:prompt(action, is_wanted) end

---Opens a conversation at the end of this tick.
---@param lines Line[]
function Run:say(lines) end

---Sets one of the story's flags, or with `false` unsets it.
---@param name string
---@param value boolean|number|string
function Run:set_flag(name, value) end

---Shakes the screen, by up to 8 pixels.
---@param pixels number
function Run:shake(pixels) end

---Plays a sound.
---@param sound string
---@param semitones? number
function Run:sound(sound, semitones) end

---Brings enemies in from off screen, or at a place.
---@param options Spawn
---@return Enemy[]
function Run:spawn(options) end

---Brings a boss in after its warning, from off screen or at a place.
---@param options BossSpawn
function Run:spawn_boss(options) end

---The map's objects of a type, except `light`.
---@param type string
---@return Spot[]
function Run:spots(type) end

---Runs a function beside this task, with the same owner.
---@param task fun()
function Run:start(task) end

---Ends the run in victory.
function Run:win() end

---One shot. Once it has ended it keeps the place last read or, with `on_expire`, the one where it ended.
---@class Shot: Point
---@field alive boolean # False once it has ended
---@field angle number # Where it is heading, or its place in its orbit
---@field data table # The script's own notes, kept through reloads
---@field id integer # Differs for every shot of a run
---@field weapon Weapon # The weapon that fired it; nil for an enemy's shot or a hazard
---@field x number # Pixels from the map's left
---@field y number # Pixels from the map's top
local Shot = {}

---The point at a distance in a direction.
---@param angle number
---@param distance number
---@return Point
function Shot:ahead(angle, distance) end

---The direction of something, from -180 to 180.
---@param target Point
---@return number
function Shot:angle_to(target) end

---How far away something is.
---@param target Point
---@return number
function Shot:distance_to(target) end

---Every enemy that touches a shape, which the stat `area` does not enlarge.
---@param area Area
---@return Enemy[]
function Shot:enemies_in(area) end

---Up to `count` other enemies, nearest first.
---@param count number
---@param range? number
---@return Enemy[]
function Shot:nearest_enemies(count, range) end

---The nearest other enemy within a range, by default 200.
---@param range? number
---@return Enemy?
function Shot:nearest_enemy(range) end

---Ends it.
function Shot:remove() end

---Changes its flight.
---@param changes Steering
function Shot:steer(changes) end

---A weapon that the player holds. It stands where the player does, and has each weapon stat as a field.
---@class Weapon: Point
---@field angle number # The way that the player last moved
---@field data table # The script's own notes, kept through reloads
---@field definition string # Its definition's full id
---@field level integer # From 1
---@field x number # Pixels from the map's left
---@field y number # Pixels from the map's top
---@field damage number # Damage
---@field cooldown number # Cooldown
---@field area number # Area
---@field amount integer # Amount
---@field speed number # Speed
---@field duration number # Duration
---@field pierce integer # Pierce
---@field bounces integer # Bounces
---@field knockback number # Knockback
---@field critical_chance number # Critical chance
---@field critical_factor number # Critical damage
---@field [string] any # A stat that a pack defines
local Weapon = {}

---The point at a distance in a direction.
---@param angle number
---@param distance number
---@return Point
function Weapon:ahead(angle, distance) end

---Toward the nearest enemy in range, or else `angle`. It prefers one within `slack` degrees of `angle`.
---@param range number
---@param slack? number
---@return number
function Weapon:aim(range, slack) end

---The direction of something, from -180 to 180.
---@param target Point
---@return number
function Weapon:angle_to(target) end

---How far away something is.
---@param target Point
---@return number
function Weapon:distance_to(target) end

---Every enemy that touches a shape, which the stat `area` does not enlarge.
---@param area Area
---@return Enemy[]
function Weapon:enemies_in(area) end

---Damages an enemy directly, and returns the damage dealt, with any overkill.
---@param enemy Enemy
---@param hit? Hit
---@return number
function Weapon:hurt(enemy, hit) end

---Up to `count` other enemies, nearest first.
---@param count number
---@param range? number
---@return Enemy[]
function Weapon:nearest_enemies(count, range) end

---The nearest other enemy within a range, by default 200.
---@param range? number
---@return Enemy?
function Weapon:nearest_enemy(range) end

---Fires a shot. What the options leave out comes from the named shot, then from the maker's stats.
---@param options? ShotOptions
---@return Shot?
function Weapon:shoot(options) end

---The same as `shoot`, but it stands still and hits everything that it touches.
---@param options? ShotOptions
---@return Shot?
function Weapon:zone(options) end

---@type Run
run = Run

---@class Ambush
---@field count? integer # How many, in a ring off screen
---@field enemy string|table<string, number> # Who
---@field text? Text # Its banner

---@class Area
---@field angle? number # Degrees: 0 is right and 90 is down
---@field arc? number # Degrees that an arc spans
---@field length? number # Of a line
---@field radius? number # Of a circle or arc; half a line's thickness
---@field shape? "circle"|"arc"|"line" # A circle unless given, even with `arc` or `length`
---@field width? number # Makes an arc a band of this width
---@field x? number # Where it is; by default, where its maker is
---@field y? number # See `x`

---@class Boost
---@field bonus table<string, number|string> # As a passive's
---@field seconds? number # How long it lasts; without it, as long as its owner

---@class BossSpawn
---@field boss string # Which
---@field final? boolean # Killing it wins the run
---@field health_factor? number # Multiplies its health
---@field x? number # With `y`, exactly where
---@field y? number # See `x`

---@class BossView: Point
---@field id string # Its full id
---@field phase? string # Its id
---@field share? number # Of its health that is left
---@field x? number # Once it has arrived
---@field y? number # See `x`

---@class Burst
---@field additive? boolean # Adds light instead of covering
---@field angle? number # The middle of the spread
---@field count? integer # How many particles
---@field glow? Color # The colour of its `light`
---@field gravity? number # Downward pull
---@field lifetime? number # Seconds; by default the animation's
---@field light? number # Radius of the light that it casts
---@field scale? number # Size of the picture
---@field speed? number # The fastest, in pixels a second
---@field spread? number # Degrees; all round unless given
---@field sprite string # Its animation plays once
---@field tint? Color # Multiplied into the picture; its last two digits are the opacity

---@class Button
---@field adjust? (fun(step: integer)) # Makes it a row that left and right change, by -1 and 1
---@field disabled? boolean # Dims it, and refuses presses
---@field draw? (fun(canvas: Canvas, box: ButtonBox)) # Draws it, instead of the usual plate
---@field height? number # Of a button that has a place
---@field icon? string # Shown before the label
---@field id string # Stays the same from frame to frame
---@field press? (fun(): false?) # What it does; false plays the sound of a refusal
---@field text? Text # Its label, or a key of `locale/`
---@field value? Text # Shown between the arrows of a row that has `adjust`
---@field values? table # For the label's `{placeholders}`
---@field width? number # Of a button that has a place
---@field x? number # With `y`, its place; a button with none goes in the screen's scrolling list
---@field y? number # See `x`

---@class ButtonBox: Point
---@field focused boolean # Whether it is in focus
---@field height number # Pixels
---@field width number # Pixels
---@field x number # Its left
---@field y number # Its top

---@class CameraBounds
---@field height number # Pixels
---@field seconds? number # How long it lasts; without it, as long as its owner
---@field width number # Pixels
---@field x number # Its left
---@field y number # Its top

---@class CanvasBar
---@field color? Color # Its colour
---@field height number # Pixels
---@field share number # From 0 to 1
---@field width number # Pixels
---@field x number # From the screen's left
---@field y number # From the screen's top

---@class CanvasIcon
---@field size? number # Pixels
---@field sprite string # Which
---@field tint? Color # Multiplied into the picture; its last two digits are the opacity
---@field x number # From the screen's left
---@field y number # From the screen's top

---@class CanvasPanel
---@field height number # Pixels
---@field sprite? string # Stretched in nine slices instead of the usual frame
---@field tint? Color # Multiplied into the picture; its last two digits are the opacity
---@field width number # Pixels
---@field x number # From the screen's left
---@field y number # From the screen's top

---@class CanvasParagraph
---@field align? "left"|"center"|"right" # What `x` is, or how lines lie in their box
---@field color? Color # Its colour
---@field font? "small"|"body"|"bold"|"large"|"title" # Its size
---@field height number # Pixels
---@field outline? Color # A line round each letter
---@field text Text # The words, or their key in `locale/`
---@field values? table # For its `{placeholders}`; `count` chooses the plural form
---@field width number # Pixels
---@field x number # From the screen's left
---@field y number # From the screen's top

---@class CanvasRect
---@field color? Color # Its colour
---@field height number # Pixels
---@field width number # Pixels
---@field x number # From the screen's left
---@field y number # From the screen's top

---@class CanvasSprite
---@field additive? boolean # Adds light instead of covering
---@field angle? number # Degrees
---@field mirrored? boolean # Faces the other way
---@field scale? number # Its size
---@field sprite string # Which
---@field tag? string # Which of its animations
---@field time? number # Seconds into it; by default the canvas's
---@field tint? Color # Multiplied into the picture; its last two digits are the opacity
---@field x number # From the screen's left
---@field y number # From the screen's top

---@class CanvasText
---@field align? "left"|"center"|"right" # What `x` is, or how lines lie in their box
---@field color? Color # Its colour
---@field font? "small"|"body"|"bold"|"large"|"title" # Its size
---@field outline? Color # A line round each letter
---@field text Text # The words, or their key in `locale/`
---@field values? table # For its `{placeholders}`; `count` chooses the plural form
---@field width? number # The room that it has; what is longer is shrunk, then cut
---@field x number # From the screen's left
---@field y number # From the screen's top

---@class CardOffer
---@field banishes integer # How many are left
---@field cards OfferedCard[] # To choose from
---@field reason "level"|"chest" # What brought it
---@field rerolls integer # How many are left
---@field skips integer # How many are left

---@class Career
---@field between? (fun(totals: Totals)) # Does with saved data what a player would between nights
---@field milestones? table<string, fun(totals: Totals): boolean> # Asked after each night
---@field stage? (fun(totals: Totals): string) # The id of the stage for the next night

---@class Chase
---@field seconds number # How long
---@field speed? number # Instead of its own

---@class ChaseGoal
---@field count? integer # How often they must be caught
---@field lines? Line[] # Said when the player arrives
---@field person string # Who
---@field place? string|Point # The name of a `place` on the map, or a point; without it, somewhere nearby
---@field speed? number # Of their sprints, between which they rest; a seventh less at each new try

---@class Chat
---@field lines Line[] # Said each time that the player walks up
---@field needs? table<string, boolean|number|string> # Flags that must be set, unset (`false`), at least a number, or equal to a string
---@field place string|Point # Where they stand
---@field stage string # Where

---@class Choice
---@field adds? table<string, number> # Flags that it counts up
---@field ending? string # Wins the run, and is then shown
---@field fails? boolean # Choosing it fails the step
---@field gift? Gift # Given at once
---@field lines? Line[] # Said afterwards
---@field needs? table<string, boolean|number|string> # Flags that must be set, unset (`false`), at least a number, or equal to a string
---@field next? string # The id of the step that follows, or `"end"`; by default the next in the list
---@field price? Price # Paid for choosing it
---@field reward_factor? number # Multiplies the quest's currency; the best that is earned counts
---@field sets? table<string, boolean|number|string> # Flags that it sets
---@field sway? number # In a negotiation, how far it wins the other side over
---@field text Text # What the player says or does, in up to about 70 letters

---@class ClueChoice
---@field clue? string # This one
---@field group? string # Or the next of this group

---@class Cohort
---@field altar? number # The share of each upgrade's levels that it has, rounded down
---@field bot "idle"|"novice"|"expert"|"seeker" # Who plays
---@field character? string # The game's first unless given
---@field data? table # What `load_data` gives this pack's scripts: equipment, say
---@field everywhere? boolean # Plays every character on every stage, and a target must hold for each pair
---@field stage? string # The game's first unless given
---@field stages? string[] # Plays each of these; with `everywhere`, only these
---@field tries? integer # Instead of every seed, it plays until it wins, so many nights at most
---@field variants? table<string, table> # More `data` by name; each is played in turn

---@class CollectGoal
---@field chance? number # That a kill drops one
---@field dropped_by? string # They fall from this enemy one by one, instead of lying about
---@field items Find[] # Each must be picked up
---@field sprite string # What they look like

---@class Credit
---@field heading? Text # Written over it
---@field text Text # One line or several

---@class Darkness
---@field ambient Color # The light that is left
---@field seconds? number # How long it lasts; without it, as long as its owner

---@class Dash
---@field rest? number # Seconds that it only walks afterwards
---@field seconds number # How long it rushes
---@field speed number # Pixels a second
---@field wind_up? number # Seconds that it stands and aims

---@class DashOrder
---@field angle? number # Toward the player unless given
---@field distance number # Pixels
---@field seconds number # How long it takes

---@class DefendGoal
---@field hits? integer # How many raiders it takes to bring it down
---@field lines? Line[] # Said when the player arrives
---@field per_second? number # How many come
---@field person? string # Who is defended, instead of a `sprite`
---@field place? string|Point # The name of a `place` on the map, or a point; without it, somewhere nearby
---@field raiders string|table<string, number> # They walk straight at it. The rest of the horde leaves it alone.
---@field seconds number # How long it must stand
---@field sprite? string # What is defended

---@class DeliverGoal
---@field ambush? Ambush # Springs halfway
---@field hits? integer # So many hits on the player break it; without it, none do
---@field person? string # Who waits there
---@field place? string|Point # Where it is picked up; without it, the player has it already
---@field slowdown? number # The share of the player's speed that it takes
---@field sprite string # What is carried
---@field to string|Point # Where to

---@class DilemmaGoal
---@field choices Choice[] # What can be done
---@field lines Line[] # What is said
---@field person? string # Who waits to be walked up to; with neither this nor a place, it begins at once
---@field place? string|Point # The name of a `place` on the map, or a point; without it, somewhere nearby

---@class Drop
---@field chance? number # Luck multiplies any chance below 1
---@field pickup string # What is dropped
---@field value? number # Instead of the pickup's own

---@class DropOrder
---@field pickup string # Which
---@field value? number # Instead of the pickup's own
---@field x number # Where
---@field y number # See `x`

---@class Echo
---@field damage_factor? number # Multiplies the copies' damage
---@field from Figure[] # Each fires a copy
---@field seconds? number # How long it lasts; without it, as long as its owner

---@class EndingPage
---@field picture? string # Fills the screen; the last page's unless given
---@field text Text # Up to about 240 letters

---@class EscortGoal
---@field hits? integer # How many touches they can bear. One is mended after each quiet five seconds.
---@field lines? Line[] # Said when the player arrives
---@field person string # Who
---@field place? string|Point # The name of a `place` on the map, or a point; without it, somewhere nearby
---@field to string|Point # Where to

---@class ExploreGoal
---@field places Sight[] # Each must be reached, in any order
---@field radius? number # How near counts

---@class Failure
---@field lines? Line[] # Said afterwards
---@field next? string # The step that follows a `partial` or `lasting` failure
---@field result? "retry"|"partial"|"lasting" # `retry`: the step begins again. `partial`: the quest goes on, for half its currency. `lasting`: it is lost for good or, with `next`, goes on another way.
---@field sets? table<string, boolean|number|string> # Flags that it sets

---@class FigureOrder
---@field light? number # Radius of the light that it casts
---@field seconds? number # How long it lasts; without it, as long as its owner
---@field sprite string # Faces right; its tags are `idle` and `walk`
---@field tint? Color # Multiplied into the picture; its last two digits are the opacity
---@field x number # Where
---@field y number # See `x`

---@class Find
---@field place? string|Point # The name of a `place` on the map, or a point; without it, somewhere nearby
---@field sprite? string # Instead of the usual one
---@field text? Text # Its small story, shown when it is picked up

---@class Gift
---@field clue? string # A page for the library
---@field currency? integer # Added to what the run has earned
---@field experience? number # Given to the player
---@field pickup? string # Dropped beside the player

---@class GoalFigure
---@field sprite string # Which
---@field x number # Where
---@field y number # See `x`

---@class GoalView
---@field archetype string # Such as `hunt`
---@field count? number # How much is done
---@field health? number # The share that is left of what is being protected
---@field hint? Spoken # A riddle's newest
---@field race? table # The shares of the course that have been run: `own` and `rival`
---@field seconds? number # That are left
---@field text Spoken # What the player must do
---@field total? number # Of how much

---@class HazardOptions
---@field acceleration? number # Added to its speed each second; a returning shot needs a negative one
---@field additive? boolean # Adds light instead of covering
---@field angle? number # Degrees: 0 is right and 90 is down
---@field arc? number # Degrees that an arc spans
---@field bounces? number # How often it may bounce
---@field damage? number # Damage of a hit
---@field delay? number # Seconds of its lifetime before it can hit
---@field distance? number # From its maker, when it orbits or is attached
---@field fill? Color # Paints the shape itself: always if it has no sprite, else during its delay
---@field glow? Color # The colour of its `light`
---@field gravity? number # Added to its downward speed each second
---@field growth? number # Added to its radius each second
---@field knockback? number # Pixels
---@field length? number # Of a line
---@field lifetime? number # Seconds; `math.huge` lasts as long as its owner
---@field light? number # Radius of the light that it casts
---@field motion? "straight"|"home"|"return"|"orbit"|"attached" # Straight unless given
---@field on_expire? (fun(shot: Shot)) # When it ends, for any reason
---@field on_hit? (fun(shot: Shot, enemy: Enemy, damage: number)) # After each hit on an enemy
---@field pierce? number # Enemies that it passes through before one stops it
---@field radius? number # Of a circle or arc; half a line's thickness
---@field rehit? number # Seconds before it may hit the same enemy again; without it, never
---@field rotates? boolean # The picture points where it is going
---@field scale? number # Size of the picture
---@field shape? "circle"|"arc"|"line" # A circle unless given, even with `arc` or `length`
---@field speed? number # Pixels a second; outward, for an orbit
---@field spin? number # Degrees a second that the picture turns
---@field sprite? string # Its picture, which points right
---@field status? StatusHit # A status that its hits apply
---@field task? (fun(shot: Shot)) # Runs beside the shot and ends with it
---@field tint? Color # Multiplied into the picture; its last two digits are the opacity
---@field turn? number # Degrees a second that it homes, orbits or curves
---@field underfoot? boolean # Lies under the creatures
---@field walls? "pass"|"stop"|"bounce" # It passes unless given; it bounces off the screen's edge too
---@field width? number # Makes an arc a band of this width
---@field x? number # Where it is; by default, where its maker is
---@field y? number # See `x`

---@class HeldItem
---@field id string # Its full id
---@field level integer # From 1

---@class Hit
---@field damage? number # By default the weapon's, or none
---@field knockback? number # Pixels, away from the player
---@field status? StatusHit # A status to apply

---@class HudView
---@field bosses BossView[] # Those present or on their way
---@field currency integer # Gained so far
---@field experience number # The share of the way to the next level
---@field health number # The player's
---@field kills integer # So far
---@field level integer # The player's
---@field marks MarkView[] # What the quests point to
---@field max_health number # The player's
---@field passives HeldItem[] # Those held
---@field peaceful? boolean # Whether the stage is
---@field player Point # Where the player is
---@field prompted table<string, boolean> # The actions that are worth pressing, by full id
---@field published table # What this pack's run scripts have passed to `publish`, by key
---@field quests QuestView[] # Those under way, the most urgent first
---@field stage string # Its full id
---@field time number # Seconds on the night's clock
---@field weapons HeldItem[] # Those held

---@class HuntGoal
---@field boss? string # Only this boss counts, even if it fell earlier in the night
---@field count? integer # How many
---@field enemy? string # Only this kind counts
---@field health_factor? number # Multiplies the health of those that wait
---@field place? string|Point # They wait here, marked, and no others count
---@field rank? "normal"|"elite" # Only this rank counts

---@class Leap
---@field across? number # Pixels to the right at which it would land on level ground
---@field height number # Pixels

---@class LightOrder
---@field color? Color # Its colour
---@field radius number # How far it reaches
---@field refuge? boolean # Tells bots that it is a place to go to
---@field seconds? number # How long it lasts; without it, as long as its owner
---@field x number # Where
---@field y number # See `x`

---@class Line
---@field needs? table<string, boolean|number|string> # Flags that must be set, unset (`false`), at least a number, or equal to a string
---@field text Text # What is said
---@field who? string # A person, `player` or `narrator`; by default, whoever is being talked to

---@class ListArea
---@field height? number # Of the rows that are in sight
---@field row? number # The height of a row
---@field width? number # Of each row
---@field x? number # Its left
---@field y? number # Its top

---@class MarkView: Point
---@field goal? integer # Which of the quest's `goals` it belongs to; none for a trigger, or for small talk
---@field label? Spoken # Written over it
---@field quest? string # Its full id
---@field style "goal"|"talk"|"foe"|"label" # What it marks
---@field x number # Where on the map
---@field y number # See `x`

---@class NegotiateGoal
---@field person string # Who
---@field place? string|Point # The name of a `place` on the map, or a point; without it, somewhere nearby
---@field rounds Round[] # In order
---@field sway number # What the choices must add up to

---@class OfferedCard
---@field banishable boolean # Whether it can be banished
---@field from integer # The level that is held; 0 for something new
---@field id string # Its full id
---@field kind "weapon"|"passive"|"pickup" # What it gives
---@field to integer # The level that it gives

---@class Outcome
---@field adds? table<string, number> # Flags that it counts up
---@field ending? string # Wins the run, and is then shown
---@field gift? Gift # Given at once
---@field lines? Line[] # Said afterwards
---@field next? string # The id of the step that follows, or `"end"`; by default the next in the list
---@field reward_factor? number # Multiplies the quest's currency; the best that is earned counts
---@field sets? table<string, boolean|number|string> # Flags that it sets

---@class Perk
---@field bonus? table<string, number|string> # What it gives
---@field name Text # What players call it

---@class Phase
---@field enter? (fun(boss: Enemy)) # Runs once, before the loop; its effects last for the phase
---@field id string # Names the phase, which is how it is found again after a reload
---@field loop? (fun(boss: Enemy)) # Runs again and again
---@field until_health? number # The share of health at which the next begins

---@class PlatformOrder
---@field dx? number # How far it goes to the right, and back
---@field dy? number # How far it goes down, and back
---@field height number # Pixels
---@field period? number # Seconds that it takes there and back
---@field phase? number # The share of `seconds` by which it is ahead
---@field solid? boolean # It is a wall from every side, and cannot move
---@field sprite? string # Its top is in line with the platform's
---@field width number # Pixels
---@field x number # Its left
---@field y number # Its top

---@class Point
---@field x number # Pixels from the map's left
---@field y number # Pixels from the map's top

---@class Price
---@field currency? integer # Of what this run has earned
---@field health? number # A share of the health that the player has left

---@class QuestRoute
---@field adds? table<string, number> # Flags that it counts up
---@field chase? ChaseGoal # Catch someone, who must not get too far away
---@field collect? CollectGoal # Gather things
---@field defend? DefendGoal # Keep raiders from something
---@field deliver? DeliverGoal # Carry something to a place
---@field dilemma? DilemmaGoal # Make a choice
---@field ending? string # Wins the run, and is then shown
---@field escort? EscortGoal # Lead someone, who keeps pace, to a place
---@field explore? ExploreGoal # Reach places
---@field gift? Gift # Given at once
---@field hunt? HuntGoal # Kill something
---@field lines? Line[] # Said afterwards
---@field needs? table<string, boolean|number|string> # Flags that must be set, unset (`false`), at least a number, or equal to a string
---@field negotiate? NegotiateGoal # Win someone over
---@field next? string # The id of the step that follows, or `"end"`; by default the next in the list
---@field race? RaceGoal # Pass flags before a rival
---@field reward_factor? number # Multiplies the quest's currency; the best that is earned counts
---@field riddle? RiddleGoal # Choose things in the right order
---@field script? (fun(goal: Goal)) # Anything else. The step lasts until it calls `succeed` or `fail`, even after it has returned.
---@field seconds? number # It fails after so long, counted from when it [begins](quests.md#steps)
---@field sets? table<string, boolean|number|string> # Flags that it sets
---@field sneak? SneakGoal # Take something from under its guards' noses
---@field survive? Time # Be alive at this time of the night
---@field talk? TalkGoal # Hear someone out
---@field text Text # What the player must do, for the tracker

---@class QuestStep
---@field adds? table<string, number> # Flags that it counts up
---@field chase? ChaseGoal # Catch someone, who must not get too far away
---@field collect? CollectGoal # Gather things
---@field defend? DefendGoal # Keep raiders from something
---@field deliver? DeliverGoal # Carry something to a place
---@field dilemma? DilemmaGoal # Make a choice
---@field ending? string # Wins the run, and is then shown
---@field escort? EscortGoal # Lead someone, who keeps pace, to a place
---@field explore? ExploreGoal # Reach places
---@field failure? Failure # Instead of the quest's
---@field formerly? string[] # Its earlier ids, whose progress it takes over
---@field from? Time # Not before this time of the night
---@field gift? Gift # Given at once
---@field hunt? HuntGoal # Kill something
---@field id string # Names the step, which is how progress finds it again after an edit
---@field lines? Line[] # Said afterwards
---@field needs? table<string, boolean|number|string> # It is skipped unless these flags hold
---@field negotiate? NegotiateGoal # Win someone over
---@field next? string # The id of the step that follows, or `"end"`; by default the next in the list
---@field race? RaceGoal # Pass flags before a rival
---@field reward_factor? number # Multiplies the quest's currency; the best that is earned counts
---@field riddle? RiddleGoal # Choose things in the right order
---@field routes? QuestRoute[] # Other ways through. The first to succeed counts, and the step fails if all do.
---@field script? (fun(goal: Goal)) # Anything else. The step lasts until it calls `succeed` or `fail`, even after it has returned.
---@field seconds? number # It fails after so long, counted from when it [begins](quests.md#steps)
---@field sets? table<string, boolean|number|string> # Flags that it sets
---@field sneak? SneakGoal # Take something from under its guards' noses
---@field stage? string # Where it is played; the quest's unless given
---@field survive? Time # Be alive at this time of the night
---@field talk? TalkGoal # Hear someone out
---@field text Text # What the player must do, for the tracker

---@class QuestView
---@field from? number # The time that it waits for
---@field goals GoalView[] # The step's open routes; none while it waits
---@field id string # Its full id
---@field stage? string # The other stage that it waits for
---@field step string # Its id

---@class Question
---@field choices Text[] # From two to four; bots take the first
---@field lines Line[] # What is said first

---@class RaceGoal
---@field lines? Line[] # Said when the player arrives
---@field person string # Who
---@field place? string|Point # The name of a `place` on the map, or a point; without it, somewhere nearby
---@field speed? number # The rival's; a tenth less at each new try
---@field sprite? string # Stands at each flag
---@field through (string|Point)[] # The flags, in order; the last is the finish

---@class RandomGift
---@field clue? string # A page for the library
---@field currency? integer # Added to what the run has earned
---@field experience? number # Given to the player
---@field pickup? string # Dropped beside the player
---@field weight? number # Its share of the chances

---@class Recipe
---@field passive string # Must be owned
---@field weapon string # Must be at its top level, and is replaced

---@class Result
---@field bosses_killed string[] # Full ids
---@field character string # Its full id
---@field clues string[] # The full ids of those found
---@field currency integer # Gained during the run
---@field ending? string # The full id of the one that it reached
---@field killed_by? string # The full id of an enemy or a boss, or of the stage for its hazards
---@field kills integer # Without scenery
---@field level integer # The player's
---@field life number # The seconds on the night's clock at which the player first fell, or else at the end
---@field outcome "won"|"died"|"stopped" # How the run ended
---@field passives HeldItem[] # Those held
---@field revivals integer # How many were used
---@field seconds number # On the night's clock
---@field stage string # The full id of the one that it ended on
---@field weapons WeaponResult[] # Every one that was held

---@class Reward
---@field bonus? table<string, number|string> # Cumulative: as a passive's, in every run from then on
---@field clue? string # A page for the library
---@field currency? integer # Instead of minutes x the game's `quest_rate` x the difficulty's factor
---@field experience? number # Given to the player
---@field one_of? RandomGift[] # Random: one of these is given too
---@field paid_with? string # Delayed: all of it is held back until that quest has ended
---@field pickup? string # Dropped beside the player

---@class RiddleGoal
---@field answer string[] # Their ids, in order
---@field guards? string|table<string, number> # A few are called up by each mistake
---@field hint_seconds? number # From one hint to the next; a mistake brings it at once
---@field hints? Text[] # Each plainer than the last. After them all, the right option is marked.
---@field lines? Line[] # Said when the player arrives
---@field mistakes? integer # So many fail the step; without it, none do
---@field options RiddleOption[] # They stand in a circle, and the player chooses one by standing at it
---@field place? string|Point # The name of a `place` on the map, or a point; without it, somewhere nearby

---@class RiddleOption
---@field id string # For the answer
---@field name Text # Written over it
---@field sound? string # Played when it is chosen
---@field sprite string # What it looks like

---@class RingOptions
---@field acceleration? number # Added to its speed each second; a returning shot needs a negative one
---@field additive? boolean # Adds light instead of covering
---@field angle? number # Degrees: 0 is right and 90 is down
---@field arc? number # Degrees that an arc spans
---@field bounces? number # How often it may bounce
---@field count integer # How many
---@field damage? number # Damage of a hit
---@field delay? number # Seconds of its lifetime before it can hit
---@field distance? number # From its maker, when it orbits or is attached
---@field fill? Color # Paints the shape itself: always if it has no sprite, else during its delay
---@field glow? Color # The colour of its `light`
---@field gravity? number # Added to its downward speed each second
---@field growth? number # Added to its radius each second
---@field knockback? number # Pixels
---@field length? number # Of a line
---@field lifetime? number # Seconds; `math.huge` lasts as long as its owner
---@field light? number # Radius of the light that it casts
---@field motion? "straight"|"home"|"return"|"orbit"|"attached" # Straight unless given
---@field on_expire? (fun(shot: Shot)) # When it ends, for any reason
---@field on_hit? (fun(shot: Shot, enemy: Enemy, damage: number)) # After each hit on an enemy
---@field pierce? number # Enemies that it passes through before one stops it
---@field radius? number # Of a circle or arc; half a line's thickness
---@field rehit? number # Seconds before it may hit the same enemy again; without it, never
---@field rotates? boolean # The picture points where it is going
---@field scale? number # Size of the picture
---@field shape? "circle"|"arc"|"line" # A circle unless given, even with `arc` or `length`
---@field shot? string # Starts from this one of the definition's `shots`
---@field speed? number # Pixels a second; outward, for an orbit
---@field spin? number # Degrees a second that the picture turns
---@field sprite? string # Its picture, which points right
---@field status? StatusHit # A status that its hits apply
---@field task? (fun(shot: Shot)) # Runs beside the shot and ends with it
---@field tint? Color # Multiplied into the picture; its last two digits are the opacity
---@field turn? number # Degrees a second that it homes, orbits or curves
---@field underfoot? boolean # Lies under the creatures
---@field walls? "pass"|"stop"|"bounce" # It passes unless given; it bounces off the screen's edge too
---@field width? number # Makes an arc a band of this width
---@field x? number # Where it is; by default, where its maker is
---@field y? number # See `x`

---@class Round
---@field choices Choice[] # Each has its `sway`
---@field lines Line[] # What the other side says

---@class RunChoice
---@field character? string # The game's unless given
---@field stage? string # The game's unless given

---@class RunEvent
---@field action? string # Of `action`: its full id
---@field amount? number # Of `player_hurt`: the damage before armor, which the handler may change
---@field enemy? Enemy # Of `kill`: the one killed. Of `player_hurt`: the one that touched, if any
---@field level? integer # Of `level_up`: the level reached
---@field pressed? boolean # Of `action`: false when it is let go
---@field trigger? Spot # Of `enter` and `leave`: the map's rectangle
---@field weapon? Weapon # Of `kill`: the one that made it, if any

---@class SettingChoice
---@field name Text # What players call it
---@field value string # What scripts get

---@class ShotOptions
---@field acceleration? number # Added to its speed each second; a returning shot needs a negative one
---@field additive? boolean # Adds light instead of covering
---@field angle? number # Degrees: 0 is right and 90 is down
---@field arc? number # Degrees that an arc spans
---@field bounces? number # How often it may bounce
---@field damage? number # Damage of a hit
---@field delay? number # Seconds of its lifetime before it can hit
---@field distance? number # From its maker, when it orbits or is attached
---@field fill? Color # Paints the shape itself: always if it has no sprite, else during its delay
---@field glow? Color # The colour of its `light`
---@field gravity? number # Added to its downward speed each second
---@field growth? number # Added to its radius each second
---@field knockback? number # Pixels
---@field length? number # Of a line
---@field lifetime? number # Seconds; `math.huge` lasts as long as its owner
---@field light? number # Radius of the light that it casts
---@field motion? "straight"|"home"|"return"|"orbit"|"attached" # Straight unless given
---@field on_expire? (fun(shot: Shot)) # When it ends, for any reason
---@field on_hit? (fun(shot: Shot, enemy: Enemy, damage: number)) # After each hit on an enemy
---@field pierce? number # Enemies that it passes through before one stops it
---@field radius? number # Of a circle or arc; half a line's thickness
---@field rehit? number # Seconds before it may hit the same enemy again; without it, never
---@field rotates? boolean # The picture points where it is going
---@field scale? number # Size of the picture
---@field shape? "circle"|"arc"|"line" # A circle unless given, even with `arc` or `length`
---@field shot? string # Starts from this one of the definition's `shots`
---@field speed? number # Pixels a second; outward, for an orbit
---@field spin? number # Degrees a second that the picture turns
---@field sprite? string # Its picture, which points right
---@field status? StatusHit # A status that its hits apply
---@field task? (fun(shot: Shot)) # Runs beside the shot and ends with it
---@field tint? Color # Multiplied into the picture; its last two digits are the opacity
---@field turn? number # Degrees a second that it homes, orbits or curves
---@field underfoot? boolean # Lies under the creatures
---@field walls? "pass"|"stop"|"bounce" # It passes unless given; it bounces off the screen's edge too
---@field width? number # Makes an arc a band of this width
---@field x? number # Where it is; by default, where its maker is
---@field y? number # See `x`

---@class ShotSpec
---@field acceleration? number # Added to its speed each second; a returning shot needs a negative one
---@field additive? boolean # Adds light instead of covering
---@field arc? number # Degrees that an arc spans
---@field bounces? number # How often it may bounce
---@field damage? number # Damage of a hit
---@field delay? number # Seconds of its lifetime before it can hit
---@field distance? number # From its maker, when it orbits or is attached
---@field fill? Color # Paints the shape itself: always if it has no sprite, else during its delay
---@field glow? Color # The colour of its `light`
---@field gravity? number # Added to its downward speed each second
---@field growth? number # Added to its radius each second
---@field knockback? number # Pixels
---@field length? number # Of a line
---@field lifetime? number # Seconds; `math.huge` lasts as long as its owner
---@field light? number # Radius of the light that it casts
---@field motion? "straight"|"home"|"return"|"orbit"|"attached" # Straight unless given
---@field on_expire? (fun(shot: Shot)) # When it ends, for any reason
---@field on_hit? (fun(shot: Shot, enemy: Enemy, damage: number)) # After each hit on an enemy
---@field pierce? number # Enemies that it passes through before one stops it
---@field radius? number # Of a circle or arc; half a line's thickness
---@field rehit? number # Seconds before it may hit the same enemy again; without it, never
---@field rotates? boolean # The picture points where it is going
---@field scale? number # Size of the picture
---@field shape? "circle"|"arc"|"line" # A circle unless given, even with `arc` or `length`
---@field speed? number # Pixels a second; outward, for an orbit
---@field spin? number # Degrees a second that the picture turns
---@field sprite? string # Its picture, which points right
---@field status? StatusHit # A status that its hits apply
---@field task? (fun(shot: Shot)) # Runs beside the shot and ends with it
---@field tint? Color # Multiplied into the picture; its last two digits are the opacity
---@field turn? number # Degrees a second that it homes, orbits or curves
---@field underfoot? boolean # Lies under the creatures
---@field walls? "pass"|"stop"|"bounce" # It passes unless given; it bounces off the screen's edge too
---@field width? number # Makes an arc a band of this width

---@class SideView
---@field buffer_seconds? number # Before landing, in which a press of jump is kept
---@field grace_seconds? number # After leaving a ledge, in which a jump still works
---@field gravity? number # Added to a fall's speed each second
---@field height? number # Of the player's body against walls
---@field jump string # The id of the `action` that jumps
---@field width? number # Of the player's body against walls

---@class Sight
---@field place? string|Point # The name of a `place` on the map, or a point; without it, somewhere nearby
---@field text? Text # Shown on arriving

---@class SneakGoal
---@field count? integer # How many guards
---@field guards string # They circle it, looking ahead. Once one sees the player, all must be killed.
---@field health_factor? number # Multiplies theirs
---@field place? string|Point # The name of a `place` on the map, or a point; without it, somewhere nearby
---@field seen? Outcome # Follows if the prize is taken after an alarm
---@field sprite string # The prize
---@field unseen? Outcome # Follows if the prize is taken with no alarm

---@class SoundRules
---@field cap? integer # Copies at once
---@field priority? integer # Takes a channel from a lower one
---@field variance? number # Semitones of random pitch
---@field volume? number # Loudness

---@class Spawn
---@field count? integer # How many
---@field enemy string|table<string, number> # An enemy, or a mix by weight
---@field formation? "scatter"|"ring"|"wall"|"cluster" # How they stand, off screen
---@field health_factor? number # Multiplies their health
---@field side? "left"|"right"|"top"|"bottom" # Where they come from; any unless given
---@field x? number # With `y`, exactly where
---@field y? number # See `x`

---@class Spoken
---@field key? string # Its key in `locale/`
---@field words table<string, string> # By language, which a canvas takes as `text`

---@class Spot: Point
---@field height number # 0 for a point
---@field name string # Its name in Tiled
---@field properties table # Its custom properties, by name
---@field type string # Its type, or class, in Tiled
---@field width number # 0 for a point
---@field x number # Where it is
---@field y number # See `x`

---@class StatusHit
---@field id string # Which status
---@field power? number # Damage of each pulse
---@field seconds number # How long it lasts

---@class Steering
---@field acceleration? number # Added to its speed each second; a returning shot needs a negative one
---@field angle? number # Degrees: 0 is right and 90 is down
---@field motion? "straight"|"home"|"return"|"orbit"|"attached" # Straight unless given
---@field speed? number # Pixels a second; outward, for an orbit
---@field turn? number # Degrees a second that it homes, orbits or curves
---@field x? number # Where it is; by default, where its maker is
---@field y? number # See `x`

---@class Summon
---@field count? integer # How many
---@field enemy string|table<string, number> # An enemy, or a mix by weight
---@field radius? number # Of the circle
---@field x? number # Where it is; by default, where its maker is
---@field y? number # See `x`

---@class TalkGoal
---@field choices? Choice[] # What can be answered
---@field lines Line[] # What is said
---@field person? string # Who waits to be walked up to; with neither this nor a place, it begins at once
---@field place? string|Point # The name of a `place` on the map, or a point; without it, somewhere nearby

---@class Target
---@field against? string # Of `play_per_clear`: the cohort that counts as 1
---@field at? Time # Of `survival` and `health_pace`
---@field boss? string # Of `boss_deaths` and `boss_seconds`
---@field cohort? string # Whose nights: idle, novice, novice_half, expert or one of `cohorts`
---@field figure "altar_nights"|"best_set"|"boss_deaths"|"boss_seconds"|"build_share"|"character_spread"|"clear_rate"|"first_level"|"health_pace"|"longest_night"|"milestone_nights"|"play_per_clear"|"survival"|"weapon_spread" # What is measured
---@field from? Time # Of `health_pace`
---@field max? number # See `min`
---@field milestone? string # Of `milestone_nights`: one of the career's
---@field min? number # A share, a ratio, seconds or nights, as the figure is
---@field of_weapons? "plain"|"evolved"|"innate" # Of `weapon_spread`: only these count

---@class Telegraph
---@field angle? number # Degrees: 0 is right and 90 is down
---@field arc? number # Degrees that an arc spans
---@field length? number # Of a line
---@field radius? number # Of a circle or arc; half a line's thickness
---@field seconds number # How long
---@field shape? "circle"|"arc"|"line" # A circle unless given, even with `arc` or `length`
---@field width? number # Makes an arc a band of this width
---@field x? number # Where it is; by default, where its maker is
---@field y? number # See `x`

---@class TimelineEntry
---@field at? Time # When it happens, once
---@field bookmark? string # A name for `--at`
---@field boss? string # Arrives after its warning
---@field count? integer # How many
---@field final? boolean # Killing this boss wins the run
---@field formation? "scatter"|"ring"|"wall"|"cluster" # How they stand, off screen
---@field from? Time # When it begins, if it lasts
---@field health_factor? number # Multiplies the health of what it spawns, and of its boss
---@field keep_alive? number|number[] # Tops these kinds up to a number, or to a ramp
---@field per_second? number|number[] # Spawns a second, or a ramp such as `{ 1, 4 }`
---@field place? string # The name of the map's object at which a run begins if `--at` is this late
---@field run? (fun(run: Run)) # A script, which may wait
---@field side? "left"|"right"|"top"|"bottom" # Where they come from; any unless given
---@field spawn? string|table<string, number> # An enemy, or a mix by weight
---@field to? Time # When it ends; never unless given

---@class Totals
---@field best_seconds number # The longest run
---@field bosses table<string, integer> # Kills by full id
---@field characters_won table<string, integer> # Wins by full id
---@field clues table<string, boolean> # Those found
---@field endings table<string, boolean> # Those seen
---@field flags table # The story's, by full name
---@field kills integer # In all runs
---@field longest_life number # The longest that the player has lasted without falling
---@field quests table<string, "done"|"partial"|"failed"> # Those that have ended
---@field recipes table<string, boolean> # The evolutions that have been made
---@field runs integer # Runs finished
---@field stages_won table<string, integer> # Wins by full id
---@field upgrades table<string, integer> # The levels that have been bought
---@field wins integer # Runs won

---@class Trigger
---@field from? Time # Not before this time of the night
---@field lines? Line[] # Said as it starts
---@field person? string # Waits to be walked up to
---@field place? string|Point # Where they wait; with no person, reaching it starts the quest
---@field when? (fun(run: Run): boolean) # Asked twice a second

---@class Unlock
---@field text Text # What the player must do
---@field when (fun(totals: Totals): boolean) # Asked after each run

---@class WeaponGift
---@field level? integer # Its top level at most
---@field weapon string # Which

---@class WeaponResult
---@field damage number # All that it dealt
---@field id string # Its full id
---@field level integer # From 1
---@field seconds number # How long it was held
