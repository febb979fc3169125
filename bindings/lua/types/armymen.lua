---@meta armymen
-- Types for the Lua language server. Add this folder to its workspace.library.
-- armymen-lua(3) describes each function.

---@alias armymen.Seed integer|string A whole number, or its digits.
---@alias armymen.Value boolean|number|string
---@alias armymen.Point number[]|{x: number, y: number, z: number} {x, y}, or a place in a frame.
---@alias armymen.Named integer|string|armymen.Unit|armymen.Group|armymen.Terrain An id, a name or a table.
---@alias armymen.Source armymen.Dice|integer[] Dice, or the faces that a player rolled.
---@alias armymen.Values table<string, armymen.Value>|fun(): table<string, armymen.Value>

---@class armymen.Details
---@field status "illegal"|"need-dice"|"limit"|"bad-file"|"missing-callback"|"differs"|"callback-failed"|"bad-argument"|"unknown-name"
---@field rule? string
---@field line? integer
---@field column? integer
---@field dice_count? integer
---@field dice_sides? integer

---@class armymen.Frame
---@field scale? number The host's units to the inch; 1.
---@field origin? {x: number, y?: number, z?: number} The field's south-west corner, on the ground.
---@field up? "y"|"z" "z" unless given. The other of the two is north.
---@field flip? "x"|"y"|"z" The axis that grows toward the west or the south.
---@field vector? fun(x: number, y: number, z: number): any Makes the points that the game gives.

---@class armymen.Property
---@field name string
---@field type "integer"|"flag"|"length"|"angle"|"decimal"|"choice"|"row"
---@field help string
---@field rule? string
---@field table? string
---@field choices string[]
---@field least number
---@field most number
---@field fallback number
---@field required boolean
---@field ruling boolean

---@class armymen.Resolver
---@field name string
---@field help string
---@field rule string
---@field inputs armymen.Property[]
---@field outcomes string[]
---@field dice? string

---@alias armymen.Set table<string, true>
---@alias armymen.Effect "none"|"turn"|"heading"|"move"|"shot"|"strike"|"aim"|"blast"|"loss"|"notice"

---@class armymen.ActionKind
---@field name string
---@field help string
---@field role "attack"|"move"|"pass"|"end"|"other"
---@field attack boolean
---@field needs armymen.Set
---@field takes armymen.Set

---@class armymen.EventKind
---@field name string
---@field effect armymen.Effect
---@field has armymen.Set
---@field may_have armymen.Set

---@class armymen.Look
---@field figure string
---@field machine boolean
---@field squad boolean
---@field token boolean
---@field men integer
---@field turret number
---@field price integer
---@field price_text? string

---@class armymen.Gauge
---@field name string
---@field kind "strength"|"count"|"money"|"mark"|"word"
---@field tone "plain"|"harm"|"hindrance"
---@field number number
---@field most? number
---@field text string
---@field rule? string

---@class armymen.Entry
---@field kind "start"|"action"|"umpire"
---@field turn integer
---@field side? string
---@field action? armymen.Action
---@field dice integer[]
---@field supplied boolean
---@field follows boolean

---@class armymen.Supposed
---@field out_of_turn? boolean
---@field at? armymen.Point
---@field facing? number

---@class armymen.Roll
---@field purpose string
---@field count integer
---@field sides integer
---@field faces integer[]
---@field need? integer
---@field need_most? integer
---@field reason string
---@field modifiers {amount: integer, reason: string}[]
---@field result integer
---@field rule string

---@class armymen.Outcome
---@field outcome string
---@field amount integer
---@field resolver string
---@field rule string
---@field text string
---@field rolls armymen.Roll[]
---@field extras table<string, armymen.Value>

---@class armymen.Action
---@field kind string
---@field actor? armymen.Named
---@field target? armymen.Named
---@field path? armymen.Point[]
---@field facing? number
---@field at? armymen.Point
---@field type? string
---@field pose? string
---@field weapon? string
---@field amount? integer
---@field text? string

---@class armymen.Event
---@field kind string
---@field text string
---@field turn integer
---@field rule? string
---@field side? string
---@field actor? integer
---@field target? integer
---@field area? integer
---@field group? integer
---@field amount integer
---@field origin? armymen.Point
---@field to? armymen.Point
---@field path armymen.Point[]
---@field facing? number
---@field radius? number
---@field outcome? armymen.Outcome
---@field effect armymen.Effect
---@field fields armymen.Set Those that are set.
---@field cause? integer Of a loss: an index for game:event().

---@class armymen.ObservedEvent: armymen.Event
---@field game armymen.Game

---@class armymen.Side
---@field name string
---@field bot string
---@field in_play integer
---@field lost integer
---@field money integer
---@field playouts integer
---@field home? integer

---@class armymen.Group
---@field id integer
---@field side string
---@field name? string
---@field label string
---@field in_play integer
---@field lost integer
---@field state table<string, armymen.Value>

---@class armymen.Unit
---@field id integer
---@field side string
---@field type string
---@field name? string
---@field label string
---@field at armymen.Point
---@field facing number
---@field pose string
---@field fate "in-play"|"reserve"|"awaited"|"dead"|"left"|"wrecked"|"captive"|"unseen"
---@field in_play boolean
---@field can_act boolean
---@field is_object boolean
---@field hidden boolean
---@field wounds integer
---@field kills integer
---@field arrives? integer
---@field group? integer
---@field carrier? integer
---@field radius? number
---@field length? number
---@field width? number
---@field height number
---@field elevation number
---@field state table<string, armymen.Value>
---@field values armymen.Values

---@class armymen.NewUnit
---@field side string
---@field type string
---@field at? armymen.Point
---@field name? string
---@field pose? string
---@field facing? number
---@field group? armymen.Named
---@field carrier? armymen.Named
---@field arrives? integer
---@field traits? table<string, armymen.Value>
---@field values? table<string, armymen.Value>

---@class armymen.NewSide
---@field name string
---@field bot? string
---@field first? boolean
---@field home? armymen.Named
---@field funds? integer

---@class armymen.Terrain
---@field id integer
---@field kind string
---@field name? string
---@field at armymen.Point
---@field corners armymen.Point[]
---@field radius? number
---@field height number
---@field owner? string

---@class armymen.NewTerrain
---@field kind? string
---@field name? string
---@field at? armymen.Point
---@field size? number[]
---@field radius? number
---@field corners? armymen.Point[]
---@field height? number
---@field angle? number

---@class armymen.Goal
---@field side string
---@field kind "kill"|"losses"|"reach"|"hold"|"survive"
---@field amount? integer
---@field unit? armymen.Named
---@field area? armymen.Named
---@field progress? integer

---@class armymen.Task
---@field kind "stay"|"defend"|"take"|"guard"
---@field unit? armymen.Named
---@field area? armymen.Named

---@class armymen.Sight
---@field visible boolean
---@field cover boolean
---@field hidden number
---@field distance number
---@field gap number

---@class armymen.Route
---@field action armymen.Action
---@field arrives boolean
---@field to armymen.Point
---@field cost number
---@field allowance number
---@field reachable boolean a way leads to the point, in however many moves
---@field unreachable boolean none does; if neither is true, the search could not tell

---@class armymen.Figure
---@field at armymen.Point
---@field elevation number
---@field height number
---@field radius number

---@class armymen.Question
---@field origin armymen.Figure
---@field to armymen.Figure
---@field climb number
---@field flying boolean

---@class armymen.NewGame
---@field seed armymen.Seed
---@field scenario? string|table
---@field file? string
---@field start? boolean
---@field rules? armymen.Rules|string
---@field field? number[]
---@field title? string
---@field script? armymen.Script
---@field frame? armymen.Frame

---@class armymen.Stored
---@field save? string For load.
---@field log? string For replay.
---@field file? string
---@field script? armymen.Script
---@field frame? armymen.Frame

---@class armymen.Batch
---@field seed armymen.Seed
---@field scenario? string|table
---@field file? string
---@field game? armymen.Game Not in a sweep.
---@field script? armymen.Script
---@field battles? integer
---@field threads? integer
---@field rows? boolean
---@field first? integer Not in a sweep.
---@field progress? fun(finished: integer, battles: integer): boolean? For simulate.
---@field setting? string For a sweep.
---@field values? armymen.Value[] For a sweep.

---@alias armymen.Estimate {value: number, low: number, high: number}

---@class armymen.Battle
---@field battle integer
---@field seed string
---@field winner? string
---@field ending string
---@field turns integer
---@field actions integer
---@field losses table<string, integer>

---@class armymen.Report
---@field battles integer
---@field seed string
---@field threads integer
---@field sides string[]
---@field wins table<string, integer>
---@field draws integer
---@field timeouts integer
---@field actions integer
---@field bots table<string, string>
---@field win_rates table<string, armymen.Estimate>
---@field draw_rate armymen.Estimate
---@field timeout_rate armymen.Estimate
---@field mean_turns armymen.Estimate
---@field lengths integer[]
---@field fielded table<string, table<string, integer>>
---@field losses table<string, table<string, integer>>
---@field kills table<string, table<string, integer>>
---@field rows? armymen.Battle[]
---@field value? armymen.Value In a sweep.

---@class armymen
---@field version string
---@field DRAW table What victory terms return for a draw.
local armymen = {}

---@return string[]
function armymen.rulesets() end

---@return string[]
function armymen.bots() end

---@param ruleset string
---@param options? table<string, armymen.Value>
---@return armymen.Rules
function armymen.rules(ruleset, options) end

---@param seed armymen.Seed|integer[]
---@param stream? armymen.Seed
---@return armymen.Dice
function armymen.dice(seed, stream) end

---@param run fun(dice: armymen.Dice): armymen.Value
---@return armymen.Odds
function armymen.odds(run) end

---@param spec armymen.NewGame
---@return armymen.Game?, string? message, armymen.Details? details
function armymen.game(spec) end

---@param save string|armymen.Stored
---@param script? armymen.Script
---@return armymen.Game?, string? message, armymen.Details? details
function armymen.load(save, script) end

---@param log string|armymen.Stored
---@param script? armymen.Script
---@return armymen.Game?, string? message, armymen.Details? details
function armymen.replay(log, script) end

---@return armymen.Script
function armymen.script() end

---@param declaration table|string As in armymen-ruleset(5): a table, or YAML.
---@param name? string What messages call the text.
---@return armymen.Ruleset
function armymen.ruleset(declaration, name) end

---@param raised any
---@return string
function armymen.traceback(raised) end

---@param spec armymen.Batch
---@return armymen.Simulation?, string? message, armymen.Details? details
function armymen.simulation(spec) end

---@param spec armymen.Batch
---@return armymen.Report?, string? message, armymen.Details? details
function armymen.simulate(spec) end

---@param spec armymen.Batch
---@return armymen.Report[]?, string? message, armymen.Details? details
function armymen.sweep(spec) end

---@class armymen.Dice
local Dice = {}

---@param sides? integer
---@return integer
function Dice:roll(sides) end

---@param count integer
---@param sides? integer
---@return integer
function Dice:total(count, sides) end

---@param count integer
---@param sides integer
---@param low integer
---@param high integer
---@return integer
function Dice:hits(count, sides, low, high) end

---@param roll armymen.Throw
---@return integer
function Dice:throw(roll) end

---@param faces integer[]
function Dice:supply(faces) end

---@return integer
function Dice:left() end

function Dice:discard() end

---@return armymen.Dice
function Dice:clone() end

---@class armymen.Odds
---@field [armymen.Value] number The probability of that result.
local Odds = {}

---@param result armymen.Value
---@return string?
function Odds:fraction(result) end

---@return number
function Odds:mean() end

---@param least number
---@return number
function Odds:at_least(least) end

---@class armymen.Call
---@field resolver string
---@field inputs armymen.Values
---@field rules armymen.Rules
---@field game? armymen.Game
---@field actor? armymen.Unit
---@field target? armymen.Unit
---@field modifier_total integer
local Call = {}

---@param amount integer
---@param reason string
---@param roll? string
function Call:add_modifier(amount, reason, roll) end

---@param inputs? table<string, armymen.Value>
---@return armymen.Outcome
function Call:original(inputs) end

---@param because? string
---@param rule? string
function Call:explain(because, rule) end

---@class armymen.Scriptable
local Scriptable = {}

---@param resolver string
---@param modifier fun(call: armymen.Call)
---@param name? string
---@return self
function Scriptable:modify(resolver, modifier, name) end

---@param resolver string
---@param replacement fun(call: armymen.Call, dice: armymen.Dice): (string|armymen.Outcome, integer?)
---@param name? string
---@return self
function Scriptable:replace(resolver, replacement, name) end

---@param veto fun(game: armymen.Game, action: armymen.Action): string|boolean|nil
---@param name? string
---@return self
function Scriptable:veto(veto, name) end

---@param terms fun(game: armymen.Game, out_of_turns: boolean): string|table|false|nil
---@param name? string
---@return self
function Scriptable:victory(terms, name) end

---@param question "hidden"|"ground"|"passage"|"overhead"
---@param answerer fun(question: armymen.Question): number|boolean|nil
---@param name? string
---@return self
function Scriptable:answer(question, answerer, name) end

---@param bot fun(view: armymen.Game): armymen.Action
---@param name? string
---@return self
function Scriptable:bot(bot, name) end

---@param kind string
---@param observer fun(event: armymen.ObservedEvent)
---@param name? string
---@return self
function Scriptable:on(kind, observer, name) end

---@return {role: string, subject?: string, name?: string}[]
function Scriptable:callbacks() end

---@class armymen.Script: armymen.Scriptable
local Script = {}

---@class armymen.Rules: armymen.Scriptable
local Rules = {}

---@return string
function Rules:name() end

---@return armymen.Rules
function Rules:clone() end

---@param script armymen.Script
---@return self
function Rules:use(script) end

---@return string[]
function Rules:tables() end

---@return string[]
function Rules:resolvers() end

---@return string[]
function Rules:actions() end

---@return string[]
function Rules:events() end

---@return table<string, armymen.ActionKind>
function Rules:action_kinds() end

---@return table<string, armymen.EventKind>
function Rules:event_kinds() end

---@return table<string, string>
function Rules:sentences() end

---@param unit_type string
---@return armymen.Look
function Rules:look(unit_type) end

---@return string
function Rules:to_json() end

---@param table_name string
---@return string[]
function Rules:rows(table_name) end

---@param table_name string
---@return armymen.Property[]
function Rules:columns(table_name) end

---@param table_name string
---@param row string?
---@return table<string, armymen.Value>
function Rules:row(table_name, row) end

---@param name string
---@return table<string, armymen.Value>
function Rules:unit(name) end

---@param name string
---@return table<string, armymen.Value>
function Rules:weapon(name) end

---@return table<string, armymen.Value>
function Rules:options() end

---@param table_name string
---@param row string?
---@param column string
---@return armymen.Value
function Rules:get(table_name, row, column) end

---@param table_name string
---@param row string?
---@param column string
---@return boolean
function Rules:is_ruling(table_name, row, column) end

---@param table_name string
---@param row string?
---@param column string
---@param value armymen.Value
function Rules:set(table_name, row, column, value) end

---@param table_name string
---@param name string
---@param cells table<string, armymen.Value>
function Rules:add_row(table_name, name, cells) end

---@param name string
---@return armymen.Resolver
function Rules:resolver(name) end

---@param resolver string
---@param inputs table<string, armymen.Value>?
---@param dice armymen.Source
---@return armymen.Outcome?, string? message, armymen.Details? details
function Rules:resolve(resolver, inputs, dice) end

---@param resolver string
---@param inputs table<string, armymen.Value>?
---@param dice armymen.Source
---@return string? outcome, integer|string amount_or_message, armymen.Details?
function Rules:roll(resolver, inputs, dice) end

---@param resolver string
---@param inputs? table<string, armymen.Value>
---@return armymen.Odds?, string? message, armymen.Details? details
function Rules:odds(resolver, inputs) end

---@class armymen.Game: armymen.Scriptable
---@field values armymen.Values
---@field umpire armymen.Umpire
local Game = {}

---@param side armymen.NewSide
---@return true?, string? message, armymen.Details? details
function Game:add_side(side) end

---@param group {side: string, name: string, traits?: table<string, armymen.Value>}
---@return integer?, string? message, armymen.Details? details
function Game:add_group(group) end

---@param unit armymen.NewUnit
---@return integer?, string? message, armymen.Details? details
function Game:add_unit(unit) end

---@param terrain armymen.NewTerrain
---@return integer?, string? message, armymen.Details? details
function Game:add_terrain(terrain) end

---@param goal armymen.Goal
---@return true?, string? message, armymen.Details? details
function Game:add_goal(goal) end

---@param side string
---@param roster table[]
---@param at armymen.Point
---@return integer[]?, string? message, armymen.Details? details
function Game:enlist(side, roster, at) end

---@param side string
---@param bot string
---@return true?, string? message, armymen.Details? details
function Game:set_bot(side, bot) end

---@param side string
---@param playouts integer
---@return true?, string? message, armymen.Details? details
function Game:set_playouts(side, playouts) end

---@param of string|integer|armymen.Side|armymen.Group|armymen.Unit A name is a side's, and an id a unit's.
---@param task? armymen.Task
---@return true?, string? message, armymen.Details? details
function Game:set_task(of, task) end

---@param of string|integer|armymen.Side|armymen.Group|armymen.Unit
---@return armymen.Task?
function Game:task(of) end

---@param script armymen.Script
---@return self
function Game:use(script) end

function Game:drop_observers() end

---@param dice? armymen.Source
---@return armymen.Event[]?, string? message, armymen.Details? details
function Game:start(dice) end

---@return string
function Game:title() end

---@return string
function Game:seed() end

---@return integer
function Game:revision() end

---@return number width, number depth
function Game:field() end

---@return armymen.Rules
function Game:rules() end

---@return integer
function Game:turn() end

---@return string?
function Game:phase() end

---@return string?
function Game:side_to_act() end

---@return boolean
function Game:over() end

---@return string?
function Game:winner() end

---@return string?
function Game:ending() end

---@return string?
function Game:viewer() end

---@return table<string, armymen.Value>
function Game:state() end

---@return armymen.Side[]
function Game:sides() end

---@return armymen.Group[]
function Game:groups() end

---@return armymen.Unit[]
function Game:units() end

---@class armymen.Arrays: table<string, number[]|boolean[]>
---@field state table<string, number[]|boolean[]>

---@return armymen.Arrays
function Game:arrays() end

---@param before armymen.Game
---@return integer[] units, integer[] terrain
function Game:changes_since(before) end

---@param which armymen.Named
---@return armymen.Unit
function Game:unit(which) end

---@param at armymen.Point
---@return armymen.Unit?
function Game:unit_at(at) end

---@return armymen.Terrain[]
function Game:terrain() end

---@return armymen.Goal[]
function Game:goals() end

---@param unit armymen.Named
---@return armymen.Look
function Game:look(unit) end

---@param of? string|integer|armymen.Side|armymen.Group|armymen.Unit A name is a side's, and an id a unit's.
---@return armymen.Gauge[]
function Game:status(of) end

---@return string
function Game:to_json() end

---@return string
function Game:to_svg() end

---@param before? armymen.Game
---@return string
function Game:scene_json(before) end

---@param unit armymen.Named
---@param at? armymen.Point
---@param facing? number
---@return armymen.Game?, string? message, armymen.Details? details
function Game:suppose(unit, at, facing) end

---@param viewer armymen.Named
---@param target armymen.Named
---@param supposed? armymen.Supposed
---@return armymen.Sight?, string? message, armymen.Details? details
function Game:sight(viewer, target, supposed) end

---@param unit armymen.Named
---@param to armymen.Point
---@return armymen.Route?, string? message, armymen.Details? details
function Game:route(unit, to) end

---@param unit? armymen.Named
---@return armymen.Action[]
function Game:menu(unit) end

---@param unit? armymen.Named
---@return string
function Game:menu_json(unit) end

---@param order string
---@return armymen.Action?, string? message, armymen.Details? details
function Game:parse(order) end

---@param action armymen.Action
---@return string
function Game:spell(action) end

---@param action armymen.Action
---@return true?, string? message, armymen.Details? details
function Game:check(action) end

---@param action armymen.Action
---@param supposed? armymen.Supposed
---@return armymen.Odds?, string? message, armymen.Details? details
function Game:odds(action, supposed) end

---@param attacks armymen.Action|armymen.Action[]
---@param measure? "enemies-lost"|"friends-lost"|"target-lost"|"harm"
---@param supposed? armymen.Supposed
---@return armymen.Odds?, string? message, armymen.Details? details
function Game:attack_odds(attacks, measure, supposed) end

---@param action armymen.Action
---@param dice? armymen.Source
---@return armymen.Event[]?, string? message, armymen.Details? details
function Game:apply(action, dice) end

---@param action armymen.Action
---@param dice? armymen.Source
---@return true?, string? message, armymen.Details? details
function Game:relay(action, dice) end

---@return armymen.Action?, string? message, armymen.Details? details
function Game:choose() end

---@return armymen.Thought?, string? message, armymen.Details? details
function Game:think() end

---@return armymen.Event[]?, string? message, armymen.Details? details
function Game:step() end

---@param most_actions? integer
---@return true?, string? message, armymen.Details? details
function Game:play(most_actions) end

---@param steps? integer
---@return true?, string? message, armymen.Details? details
function Game:undo(steps) end

---@param steps? integer
---@return armymen.Event[]?, string? message, armymen.Details? details
function Game:redo(steps) end

---@return integer
function Game:undo_count() end

---@return integer
function Game:redo_count() end

---@return armymen.Event[]
function Game:events() end

---@param index integer
---@return armymen.Event
function Game:event(index) end

---@param first? integer
---@return string
function Game:events_json(first) end

---@return armymen.Entry[]?, string? message, armymen.Details? details
function Game:history() end

function Game:clear_events() end

---@param record boolean
function Game:record_events(record) end

---@return armymen.Game
function Game:clone() end

---@param side string
---@param seed? armymen.Seed
---@return armymen.Game?, string? message, armymen.Details? details
function Game:view(side, seed) end

---@return string
function Game:hash() end

function Game:close() end

---@param path? string
---@return string?, string? message, armymen.Details? details
function Game:save(path) end

---@param path? string
---@return string?, string? message, armymen.Details? details
function Game:log(path) end

---@param path string
---@return armymen.Game?, string? message, armymen.Details? details
function Game:keep_log(path) end

---@param path? string
---@return string?, string? message, armymen.Details? details
function Game:scenario(path) end

---@param side string
---@return table[]
function Game:roster(side) end

---@param of? armymen.Named A side's name, a unit's id or a table; nil for the game.
---@param name string
---@return armymen.Value
function Game:get(of, name) end

---@param at armymen.Point
---@param distance number
---@return integer[]
function Game:pieces_near(at, distance) end

---@param from armymen.Point
---@param to? armymen.Point
---@return integer[]
function Game:terrain_along(from, to) end

---@param at armymen.Point
---@return number
function Game:elevation(at) end

---@param unit armymen.Named
---@param path armymen.Point[]
---@return number
function Game:path_cost(unit, path) end

---@param battles? integer
---@return true?, string? message, armymen.Details? details
function Game:conform(battles) end

---@class armymen.Umpire
local Umpire = {}

---@param unit armymen.Named
---@param to armymen.Point
---@param facing? number
---@return armymen.Event[]?, string? message, armymen.Details? details
function Umpire:move(unit, to, facing) end

---@param places {unit: armymen.Named, at: armymen.Point, facing?: number}[]
---@param tolerance? number How far a unit may be shifted to find room; a quarter of an inch.
---@return armymen.Event[]?, string? message, armymen.Details? details
function Umpire:place(places, tolerance) end

---@param unit armymen.Named
---@param wounds? integer
---@param by? armymen.Named
---@return armymen.Event[]?, string? message, armymen.Details? details
function Umpire:wound(unit, wounds, by) end

---@param unit armymen.Named
---@param wounds? integer
---@return armymen.Event[]?, string? message, armymen.Details? details
function Umpire:heal(unit, wounds) end

---@param unit armymen.Named
---@param by? armymen.Named
---@return armymen.Event[]?, string? message, armymen.Details? details
function Umpire:kill(unit, by) end

---@param unit armymen.Named
---@return armymen.Event[]?, string? message, armymen.Details? details
function Umpire:remove(unit) end

---@param unit armymen.Named
---@param trait string
---@param setting armymen.Value
---@return armymen.Event[]?, string? message, armymen.Details? details
function Umpire:set_trait(unit, trait, setting) end

---@param terrain armymen.Named
---@param changes armymen.NewTerrain
---@return armymen.Event[]?, string? message, armymen.Details? details
function Umpire:change_terrain(terrain, changes) end

---@param terrain armymen.Named
---@return armymen.Event[]?, string? message, armymen.Details? details
function Umpire:remove_terrain(terrain) end

---@param table_name string
---@param row string?
---@param column string
---@param value armymen.Value
---@return armymen.Event[]?, string? message, armymen.Details? details
function Umpire:set_rule(table_name, row, column, value) end

---@param side string
---@param money integer
---@return armymen.Event[]?, string? message, armymen.Details? details
function Umpire:grant(side, money) end

---@param winner? string|table A side, or DRAW.
---@return armymen.Event[]?, string? message, armymen.Details? details
function Umpire:end_game(winner) end

---@class armymen.Thought
local Thought = {}

---@param most_actions integer
---@return boolean
function Thought:advance(most_actions) end

---@return boolean
function Thought:done() end

---@return armymen.Action?, string? message, armymen.Details? details
function Thought:action() end

---@class armymen.Simulation
local Simulation = {}

---@param actions? integer
function Simulation:step(actions) end

---@param progress? fun(finished: integer, battles: integer): boolean?
---@return armymen.Report
function Simulation:run(progress) end

---@return integer finished, integer battles
function Simulation:progress() end

---@return boolean
function Simulation:over() end

function Simulation:cancel() end

---@return armymen.Report
function Simulation:report() end

---@param battle integer
---@return armymen.Game
function Simulation:replay(battle) end

---@class armymen.Throw
---@field count? integer 1.
---@field sides? integer 6.
---@field need? integer
---@field need_most? integer With this, each die is a try of its own.
---@field reason? string
---@field purpose? string
---@field rule? string
---@field modifiers? table<string, integer|false> From each reason to its amount.

---@alias armymen.Effect fun(act: armymen.Act, order: armymen.Order)
---@alias armymen.Resolve fun(call: armymen.RuleCall, dice: armymen.Dice): string?, (integer|string)?, (table|string)?

---@class armymen.Ruleset
local Ruleset = {}

---@param name string
---@param resolve armymen.Resolve
---@return armymen.Ruleset
---@overload fun(self, name: string, declaration: table, resolve?: armymen.Resolve): armymen.Ruleset
function Ruleset:resolver(name, resolve) end

---@param name string
---@param apply armymen.Effect
---@return armymen.Ruleset
---@overload fun(self, name: string, declaration: table, apply?: armymen.Effect): armymen.Ruleset
function Ruleset:action(name, apply) end

---@param action string
---@param check fun(act: armymen.Act, order: armymen.Order): (string|false)?, string?
---@return armymen.Ruleset
function Ruleset:check(action, check) end

---@param action string
---@param offer armymen.Effect
---@return armymen.Ruleset
function Ruleset:offer(action, offer) end

---@param step string
---@param run fun(act: armymen.Act, piece?: armymen.RulePiece)
---@return armymen.Ruleset
function Ruleset:on(step, run) end

---@param name string Its place in the declaration, such as "actions.move.allowance".
---@param amount fun(act: armymen.Act, piece?: armymen.RulePiece, usual: any): (number|boolean)?
---@return armymen.Ruleset
function Ruleset:amount(name, amount) end

---@param name string Its place in the declaration, such as "sees".
---@param run function
---@return armymen.Ruleset
function Ruleset:define(name, run) end

---@param options? table<string, armymen.Value>
---@return armymen.Rules
function Ruleset:rules(options) end

---@param ruleset armymen.Ruleset
---@return armymen.Script
function Script:ruleset(ruleset) end

---@param ruleset string
---@param options? table<string, armymen.Value>
---@return armymen.Rules
function Script:rules(ruleset, options) end

-- What a ruleset's functions are lent: see armymen-lua-ruleset(3). Any other key of one of these is
-- the ruleset's own state, column, option or input.

---@alias armymen.Who armymen.RulePiece|integer|string
---@alias armymen.Place armymen.RulePiece|number[]
---@alias armymen.News armymen.Order|{kind?: string, rule?: string, actor?: armymen.Who, target?: armymen.Who, group?: armymen.RuleGroup, side?: armymen.RuleSide|string, amount?: integer, at?: armymen.Place, radius?: number}

---@class armymen.Act
---@field game armymen.RuleGame
---@field dice armymen.Dice
---@field resolve fun(self, resolver: string, inputs?: table, about?: armymen.News): {outcome: string, amount: integer, extras?: table<string, integer>}
---@field tell fun(self, kind: string, about?: armymen.News, rule?: string)
---@field set fun(self, holder: armymen.RulePiece|armymen.RuleGroup|armymen.RuleSide|armymen.RuleGame, name: string, value: any)
---@field move fun(self, piece: armymen.Who, toward: armymen.Place, distance: number, rule?: string)
---@field kill fun(self, victim: armymen.Who, killer?: armymen.Who, rule?: string)
---@field withdraw fun(self, piece: armymen.Who, rule?: string)
---@field end_game fun(self, winner?: armymen.RuleSide|string, rule?: string)
---@field offer fun(self, action?: table)

---@class armymen.Order
---@field kind string
---@field side armymen.RuleSide
---@field actor? armymen.RulePiece
---@field target? armymen.RulePiece
---@field at? number[]
---@field path number[][]
---@field facing? number
---@field weapon? armymen.Row
---@field amount integer
---@field text? string

---@class armymen.RuleCall
---@field options armymen.Row
---@field game? armymen.RuleGame
---@field actor? armymen.RulePiece
---@field target? armymen.RulePiece
---@field modifier_total integer
---@field explain fun(self, because?: string, rule?: string)
---@field [string] any

---@class armymen.Row
---@field name string
---@field [string|integer] any

---@class armymen.RulePiece
---@field id integer
---@field type armymen.Row
---@field side armymen.RuleSide
---@field group? armymen.RuleGroup
---@field state table<string, any>
---@field at number[]
---@field in_play boolean
---@field radius number
---@field height number
---@field name? string
---@field label string
---@field facing number
---@field elevation number
---@field fate string
---@field pose string
---@field kills integer
---@field carrier? armymen.RulePiece
---@field can_act boolean
---@field [string] any

---@class armymen.RuleSide
---@field id integer
---@field state table<string, any>
---@field name? string
---@field in_play integer
---@field lost integer
---@field pieces fun(self): armymen.RulePiece[]
---@field [string] any

---@class armymen.RuleGroup: armymen.RuleSide
---@field label string
---@field side armymen.RuleSide

---@class armymen.RuleTerrain
---@field id integer
---@field kind string
---@field name? string
---@field at number[]
---@field height number
---@field radius number
---@field corners number[][]
---@field [string] any

---@class armymen.RuleGame
---@field options armymen.Row
---@field state table<string, any>
---@field turn integer
---@field phase? string
---@field side_to_act? armymen.RuleSide
---@field field number[]
---@field piece fun(self, which: armymen.Who): armymen.RulePiece
---@field side fun(self, which: integer|string): armymen.RuleSide
---@field pieces fun(self, side?: armymen.RuleSide|string): armymen.RulePiece[]
---@field sides fun(self): armymen.RuleSide[]
---@field groups fun(self): armymen.RuleGroup[]
---@field row fun(self, table_name: string, name: string): armymen.Row
---@field distance fun(self, from: armymen.Place, to: armymen.Place): number
---@field sight fun(self, viewer: armymen.Who, target: armymen.Who): armymen.Sight
---@field pieces_near fun(self, at: armymen.Place, distance: number): armymen.RulePiece[]
---@field terrain_along fun(self, from: armymen.Place, to?: armymen.Place): armymen.RuleTerrain[]
---@field elevation fun(self, at: armymen.Place): number
---@field path_cost fun(self, piece: armymen.Who, path: armymen.Place[]): number
---@field route fun(self, piece: armymen.Who, to: armymen.Place): number[][]?, boolean|string
---@field check fun(self, action: table): true?, string?
---@field [string] any

return armymen
