---@meta
-- What a personality is given, for an editor's completion. docs/ai.md says how to use it.
-- luacheck: no unused args

---@alias Id integer A team's name for a thing. An enemy unit gets a new one after the fog.

---@class Point
---@field x number metres to the east
---@field y number metres to the south

---@class Circle: Point
---@field radius number

---@class Thing: Point
---@field id Id
---@field player integer
---@field type? string nil for a blip
---@field hp? integer
---@field idle? boolean
---@field finished? boolean
---@field remembered? true an enemy structure or a wreck under the fog, as last seen
---@field cut_off? true
---@field stance? "hold"|"chase" nil when it defends
---@field hold_fire? true
---@field retreat? true
---@field repeat? true
---@field wreck? true
---@field money? integer what is left in a wreck
---@field blip? true

---@class Sighting: Point
---@field id Id
---@field type string
---@field player integer

---@class Ping: Point
---@field player integer

---@class Weapon
---@field flight "straight"|"ballistic"|"homing"
---@field damage integer
---@field reload number
---@field range number
---@field min_range number
---@field splash number
---@field speed number
---@field hits_ground boolean
---@field hits_air boolean

---@class Type
---@field name string
---@field cost integer
---@field build_time number
---@field hp integer
---@field radius number
---@field sight number
---@field radar number
---@field speed number
---@field income number
---@field structure boolean
---@field on_deposit boolean
---@field headquarters boolean
---@field barrier boolean
---@field flies boolean
---@field requires? string a structure that must be finished first
---@field builds string[]
---@field beats string[]
---@field reflexes string[]
---@field weapon? Weapon

---@class Filter
---@field side? "own"|"ally"|"team"|"enemy"
---@field player? integer
---@field type? string|string[]
---@field x? number
---@field y? number
---@field radius? number
---@field among? Id[]
---@field except? Id[]
---@field armed? boolean
---@field hits_ground? boolean
---@field hits_air? boolean
---@field structure? boolean
---@field barrier? boolean
---@field flies? boolean
---@field finished? boolean
---@field idle? boolean
---@field hurt? boolean

---@class Force: Point
---@field count integer
---@field worth integer
---@field flying integer the worth of those that fly
---@field anti_air integer the worth of those that can hit aircraft
---@field anti_ground integer the worth of those that can hit the ground
---@field leader? Id the one nearest to the middle; only from game.force

---@alias OrderKind
---| "stop"
---| "move"
---| "attack_move"
---| "attack"
---| "guard"
---| "build"
---| "assist"
---| "produce"
---| "cancel"
---| "rally"
---| "self_destruct"
---| "patrol"
---| "attack_ground"
---| "repair"
---| "reclaim"
---| "attack_area"
---| "repair_area"
---| "reclaim_area"
---| "stance"
---| "hold_fire"
---| "retreat"
---| "repeat"
---| "reflex"

---@class OrderDetails
---@field x? number
---@field y? number
---@field to? Point the other end of a line to stand on
---@field radius? number
---@field target? Id
---@field type? string
---@field count? integer
---@field value? string|boolean
---@field queue? boolean

---@class Order: OrderDetails
---@field kind OrderKind

---@class Objective
---@field kind "conquest"|"assassination"|"hold_out"|"script"
---@field seconds_left? number
---@field defenders? integer the team that holds out
---@field subjects {player: integer, id: Id}[]

---@class WeakPoint: Point
---@field kind "node"|"neck"
---@field id Id
---@field extractors integer
---@field income number

---@class Node: Point
---@field id Id

---@class Cut: Node
---@field from? Node the nearest supplied node
---@field to? Node the cut-off node that is nearest to that
---@field gap? number

---@class BorderPoint: Point
---@field dx number
---@field dy number
---@field supplied boolean

---@class Plot: Point
---@field type string
---@field radius? number
---@field lane? number

---@class Pen
---@field colour? integer|"white"|"red"|"orange"|"yellow"|"green"|"blue"|"purple"
---@field seconds? number

---@class Personality
---@field think fun(game: Game, memory: table)
---@field on_attacked_by? fun(game: Game, memory: table, victim: Sighting, attacker: Id?)
---@field on_ally_attacked? fun(game: Game, memory: table, victim: Sighting, attacker: Id?)
---@field on_seen_enemy? fun(game: Game, memory: table, enemy: Sighting)
---@field on_intrusion? fun(game: Game, memory: table, enemy: Sighting)
---@field on_no_more_money? fun(game: Game, memory: table)
---@field on_finished? fun(game: Game, memory: table, thing: Sighting)
---@field on_destroyed? fun(game: Game, memory: table, thing: Sighting)
---@field on_ping? fun(game: Game, memory: table, ping: Ping)
---@field traits? table
---@field description? string

---@class Game
local game = {}

game.player = 1 ---@type integer
game.team = 1 ---@type integer
game.level = "normal" ---@type "easy"|"normal"|"hard"
game.traits = {} ---@type table
game.types = {} ---@type table<string, Type>
game.map = {} ---@type {width: integer, height: integer, starts: Point[], deposits: Point[]}
game.players = {} ---@type {team: integer}[]
game.link_range = 48 ---@type number

---The game time.
---@return number seconds
function game.time() end

---Its own, or an ally's; nil for an enemy's.
---@param player? integer
---@return integer? money
function game.money(player) end

---By the second.
---@param player? integer
---@return number? income
---@return number? spending
---@return number? lost to cuts
function game.income(player) end

---@param player integer
---@return boolean
function game.defeated(player) end

---@return Objective
function game.objective() end

---Whether the player may make that type now.
---@param type string
---@return boolean
function game.unlocked(type) end

---@param ids Id|Id[]
---@param kind OrderKind
---@param details? OrderDetails
---@return boolean taken
---@return string? reason
function game.order(ids, kind, details) end

---For the team's own.
---@param id Id
---@return Order[]
function game.orders(id) end

---Nil when it is gone.
---@param id Id
---@return Thing?
function game.unit(id) end

---@param filter? Filter
---@return Id[]
function game.units(filter) end

---The nearest to the filter's x and y.
---@param filter Filter
---@return Id?
function game.nearest(filter) end

---The sum of their costs, each less its share of damage.
---@param filter? Filter
---@return integer
function game.worth(filter) end

---How many there are of each type.
---@param filter? Filter
---@return table<string, integer>
function game.census(filter) end

---Them all, summed up; nil if there is none.
---@param filter? Filter
---@return Force?
function game.force(filter) end

---The same for each cluster of them.
---@param filter? Filter
---@param span? number
---@return Force[]
function game.forces(filter, span) end

---@param circle? Circle
---@return Thing[]
function game.wrecks(circle) end

---@param circle? Circle
---@return Thing[]
function game.blips(circle) end

---Those joined to it in the Delaunay graph of all that the team knows of.
---@param id Id
---@return Id[]
function game.neighbours(id) end

---@param point Point
---@return boolean
function game.sees(point) end

---The way that such a unit would drive. It ends as near to `to` as it can.
---@param type string
---@param from Point
---@param to Point
---@return Point[] corners
---@return number length
function game.route(type, from, to) end

---Just the end of that route.
---@param type string
---@param from Point
---@param to Point
---@return Point
function game.reach(type, from, to) end

---The first enemy structure on the route that it would take were there no structures.
---@param type string
---@param from Point
---@param to Point
---@return Id?
function game.obstacle(type, from, to) end

---@param plot Plot
---@return boolean possible
---@return string? reason
function game.can_build(plot) end

---The nearest site that has a free lane all round it.
---@param plot Plot
---@return Point?
function game.site(plot) end

---@param id Id
---@return boolean
function game.supplied(id) end

---For a structure that stood there.
---@param point Point
---@return boolean supplied
---@return integer links
function game.supplied_at(point) end

---@param point Point
---@return boolean
function game.in_territory(point) end

---@param team? integer
---@return integer square_metres
function game.territory_area(team) end

---@param spacing? number
---@param team? integer
---@return BorderPoint[]
function game.border(spacing, team) end

---Worst first.
---@param team? integer
---@return WeakPoint[]
function game.weak_points(team) end

---The team's extractors that are cut off.
---@return Cut[]
function game.cut_off() end

---Marks a place for the team.
---@param point Point
function game.ping(point) end

---Says a line to the team.
---@param text string
function game.say(text) end

function game.resign() end

---@param from Point
---@param to Point
---@param pen? Pen
---@return boolean drawn
function game.draw_line(from, to, pen) end

---@param centre Point
---@param radius number
---@param pen? Pen
---@return boolean drawn
function game.draw_circle(centre, radius, pen) end

---@param at Point
---@param text string|number
---@param pen? Pen
---@return boolean drawn
function game.draw_text(at, text, pen) end

return game
