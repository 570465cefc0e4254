-- The lie of the land: home, the way to the enemy, how far each deposit is, and when each part of
-- the map was last seen.
local geometry = require("geometry")
local lists = require("lists")
local situation = require("situation")

local survey = {}

local ROUTES_PER_DECISION = 8

-- Distances are measured for the slimmest unit.
local function slimmest_unit(game)
  local units = {}
  for _, type in pairs(game.types) do
    units[#units + 1] = not type.structure and type or nil
  end
  return lists.best(units, function(type) return -type.radius end).name
end

local function lay_out_spots(now)
  local map, memory = now.game.map, now.memory
  local spacing = math.max(24, math.max(map.width, map.height) / 32)
  memory.spots, memory.spot_spacing = {}, spacing
  for y = spacing / 2, map.height + spacing / 2 - 1, spacing do
    for x = spacing / 2, map.width + spacing / 2 - 1, spacing do
      local wanted = { x = x, y = y }
      local spot = now.game.reach(memory.walker, memory.home, wanted)
      if geometry.distance(spot, wanted) < 0.75 * spacing then
        spot.seen = -300
        table.insert(memory.spots, spot)
      end
    end
  end
end

function survey.begin(now)
  local game, memory = now.game, now.memory
  memory.home = geometry.point(now.headquarters[1] or now.things[1])
  memory.walker = slimmest_unit(game)
  memory.lean = math.random(0, 1) * 2 - 1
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
  lay_out_spots(now)
end

-- How far it is on foot, or false if there is no way to within `slack` metres.
function survey.walk(now, type, from, to, slack)
  local route, length = now.game.route(type, from, to)
  return geometry.distance(route[#route], to) <= slack and length
end

local function measure_deposits(now)
  local memory, left = now.memory, ROUTES_PER_DECISION
  for _, deposit in ipairs(memory.deposits) do
    if deposit.walk == nil and left > 0 then
      deposit.walk = survey.walk(now, memory.walker, memory.home, deposit, 6)
      left = left - 1
    end
  end
end

local function note_what_is_seen(now)
  local game, memory = now.game, now.memory
  for _, spot in ipairs(memory.spots) do
    if game.sees(spot) then
      spot.seen = now.time
    end
  end
  memory.unvisited_starts = lists.filter(memory.unvisited_starts, function(start)
    return not game.sees(start)
  end)
end

-- The nearest enemy base that is known or likely; failing that, any enemy structure.
local function guess_enemy_base(now)
  local game, memory = now.game, now.memory
  local structures = lists.map(game.units{ side = "enemy", structure = true }, game.unit)
  local bases = lists.filter(structures, function(thing)
    return #game.types[thing.type].builds > 0
  end)
  table.move(memory.unvisited_starts, 1, #memory.unvisited_starts, #bases + 1, bases)
  return geometry.nearest(#bases > 0 and bases or structures, memory.home)
    or { x = game.map.width / 2, y = game.map.height / 2 }
end

-- The path finder breaks a tie the same way each time, which would favour one start over its twin.
-- So a way that bends to the side that this match leans to is taken if it is about as short.
local function find_road(now, from, to)
  local game, memory = now.game, now.memory
  local direct, shortest = game.route(memory.walker, from, to)
  local road, first = game.route(memory.walker, from, {
    x = (from.x + to.x) / 2 + memory.lean * (to.y - from.y) / 8,
    y = (from.y + to.y) / 2 - memory.lean * (to.x - from.x) / 8,
  })
  local rest, second = game.route(memory.walker, road[#road], to)
  if first + second > 1.12 * shortest then
    return direct, shortest
  end
  return table.move(rest, 2, #rest, #road + 1, road), first + second
end

local function find_front(now)
  local memory = now.memory
  if #now.producers > 0 and select(2, geometry.nearest(now.producers, memory.home)) > 60 then
    memory.home = geometry.point(now.producers[1])
  end
  memory.road, memory.road_length = find_road(now, memory.home, guess_enemy_base(now))
  memory.first_road_length = memory.first_road_length or math.max(memory.road_length, 150)
end

function survey.update(now)
  measure_deposits(now)
  if situation.every(now, "look", 2) then
    note_what_is_seen(now)
  end
  if situation.every(now, "front", 20) then
    find_front(now)
  end
end

-- The point at a share of the way from home to the enemy.
function survey.on_road(now, share)
  return geometry.along(now.memory.road, share * now.memory.road_length)
end

-- Somewhere worth a look from there: close, and long unseen. Nobody else is sent to it for a while.
function survey.claim_stale_spot(now, from, allowed)
  local spot = lists.best(now.memory.spots, function(spot)
    return now.time >= (spot.claimed_until or 0) and (not allowed or allowed(spot))
      and (now.time - spot.seen + 1) / (geometry.distance(spot, from) + 60)
  end)
  if spot then
    spot.claimed_until = now.time + 45
    return geometry.scatter(spot, now.memory.spot_spacing / 2)
  end
end

return survey
