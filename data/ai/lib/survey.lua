-- The lie of the land: home, the road to the enemy, how far each deposit is and when it was seen.
local geometry = require("geometry")
local lists = require("lists")
local situation = require("situation")

local survey = {}

local ROUTES_AT_ONCE = 8

function survey.start(now)
  local game, memory = now.game, now.memory
  local first = game.units{ side = "own", type = now.roster.names.headquarters }[1]
  memory.home = geometry.point(game.unit(first or game.units{ side = "own" }[1]))
  memory.lean = math.random(0, 1) * 2 - 1
  -- Each gains `seen`; `walk`, from home; and `side`, from 0 at home to 1 at the enemy's.
  memory.deposits = lists.map(game.map.deposits, geometry.point)
  table.sort(memory.deposits, function(a, b)
    return geometry.distance(a, memory.home) < geometry.distance(b, memory.home)
  end)
  memory.unvisited_starts = {}
  for seat, player in ipairs(game.players) do
    if player.team ~= game.team and game.map.starts[seat] then
      table.insert(memory.unvisited_starts, geometry.point(game.map.starts[seat]))
    end
  end
  return "update"
end

-- How far it is on foot, or false if there is no way to within `slack` metres.
function survey.walk(now, type, from, to, slack)
  local route, length = now.game.route(type, from, to)
  return geometry.distance(route[#route], to) <= slack and length
end

local function look_round(now)
  local game, memory, routes = now.game, now.memory, 0
  for _, deposit in ipairs(memory.deposits) do
    if deposit.walk == nil and routes < ROUTES_AT_ONCE then
      deposit.walk = survey.walk(now, now.roster.walker, memory.home, deposit, 6)
      local _, theirs = game.route(now.roster.walker, memory.enemy, deposit)
      deposit.side = deposit.walk and deposit.walk / (deposit.walk + theirs + 1)
      routes = routes + 1
    end
    deposit.seen = game.sees(deposit) and now.time or deposit.seen
  end
  memory.unvisited_starts = lists.filter(memory.unvisited_starts, function(start)
    return not game.sees(start)
  end)
end

-- The nearest enemy base that is known or likely; failing that, any enemy structure.
local function guess_enemy_base(now)
  local game, memory, names = now.game, now.memory, now.roster.names
  local function nearest(type)
    local id = game.nearest{ side = "enemy", type = type, structure = true, barrier = false,
      x = memory.home.x, y = memory.home.y }
    return id and game.unit(id)
  end
  local bases = lists.join(memory.unvisited_starts, { nearest(names.headquarters) })
  return geometry.nearest(bases, memory.home) or nearest(names.factory) or nearest()
    or { x = game.map.width / 2, y = game.map.height / 2 }
end

-- The path finder breaks a tie the same way each time, which would favour one start over its twin.
-- So a way that bends to the side that this match leans to is taken if it is about as short.
local function find_road(now, from, to)
  local game, walker, lean = now.game, now.roster.walker, now.memory.lean
  local direct, shortest = game.route(walker, from, to)
  local road, first = game.route(walker, from, {
    x = (from.x + to.x) / 2 + lean * (to.y - from.y) / 8,
    y = (from.y + to.y) / 2 - lean * (to.x - from.x) / 8,
  })
  local rest, second = game.route(walker, road[#road], to)
  if first + second > 1.12 * shortest then
    return direct, shortest
  end
  return table.move(rest, 2, #rest, #road + 1, road), first + second
end

local function find_front(now)
  local game, memory, names = now.game, now.memory, now.roster.names
  local refuge = game.nearest{ side = "own", type = lists.join(names.headquarters, names.factory),
    x = memory.home.x, y = memory.home.y }
  if refuge and geometry.distance(game.unit(refuge), memory.home) > 60 then
    memory.home = geometry.point(game.unit(refuge))
  end
  memory.enemy = geometry.point(guess_enemy_base(now))
  memory.road, memory.road_length = find_road(now, memory.home, memory.enemy)
end

function survey.update(now)
  if situation.every(now, "front", 30) then
    find_front(now)
  end
  look_round(now)
  return 4
end

-- The point at a share of the way from home to the enemy.
function survey.on_road(now, share)
  return geometry.along(now.memory.road, share * now.memory.road_length)
end

-- 0 at home, and 1 at the enemy's.
function survey.forwardness(now, point)
  local out = geometry.distance(point, now.memory.home)
  return out / (out + geometry.distance(point, now.memory.enemy) + 1)
end

return survey
