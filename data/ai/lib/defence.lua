-- Answers enemies near the team's structures with enough of the reserve to beat them.
local geometry = require("geometry")
local intel = require("intel")
local lists = require("lists")
local situation = require("situation")
local squads = require("squads")

local defence = {}

local WATCH = 42 -- metres round a structure
local FIGHT = 60 -- metres across one fight
local BASE = 70 -- metres round home, which is defended at any odds
local MARGIN = 1.8

-- The enemy forces on the team's ground, nearest to home first, each with all that is round it.
local function find_intruders(now)
  local memory = now.memory
  local forces = lists.filter(memory.forces, function(force)
    return now.time - force.seen < 8 and now.game.nearest{
      side = "team", structure = true, barrier = false, x = force.x, y = force.y, radius = WATCH,
    }
  end)
  if memory.shelled and now.time - memory.shelled.seen < 8 then
    forces[#forces + 1] = memory.shelled
  end
  table.sort(forces, function(a, b)
    return geometry.distance(a, memory.home) < geometry.distance(b, memory.home)
  end)
  local intruders = {}
  for _, force in ipairs(forces) do
    if select(2, geometry.nearest(intruders, force)) > FIGHT then
      local worth = math.max(intel.danger(now, force, FIGHT), force.worth)
      intruders[#intruders + 1] = { x = force.x, y = force.y, worth = worth, met = 0 }
    end
  end
  return intruders
end

local function soonest_there(now, units, place, worth)
  local seconds = {}
  for _, unit in ipairs(units) do
    seconds[unit.id] = geometry.distance(unit, place) / now.game.types[unit.type].speed
  end
  table.sort(units, function(a, b) return seconds[a.id] < seconds[b.id] end)
  return situation.up_to(units, worth)
end

local function at_home(now, place)
  return geometry.distance(place, now.memory.home) < BASE
end

local function send_defenders(now, intruder)
  -- Those that are still on their way to the muster would arrive one by one.
  local reach = geometry.distance(now.memory.muster, intruder) + squads.spread(now.reserve) + 20
  local ready = lists.filter(now.reserve, function(unit)
    return geometry.distance(unit, intruder) < reach
  end)
  local available = intruder.met + situation.worth(ready) + now.game.worth{
    side = "team", armed = true, structure = true, x = intruder.x, y = intruder.y, radius = 40,
  }
  local hopeless = now.level.cautious and available < 1.1 * intruder.worth
  if intruder.met >= 1.3 * intruder.worth or hopeless and not at_home(now, intruder) then
    return
  end
  local units = soonest_there(now, ready, intruder, MARGIN * intruder.worth + 100 - intruder.met)
  if #units > 0 then
    local group = squads.form(now, "defend", units)
    group.squad.goal, group.squad.ends = geometry.point(intruder), now.time + 10
    squads.advance(now, group, intruder)
  end
end

function defence.update(now)
  now.intruders = find_intruders(now)
  for _, group in ipairs(squads.on_task(now, "defend")) do
    local squad = group.squad
    local intruder, distance = geometry.nearest(now.intruders, squad.goal)
    if distance < 80 then
      intruder.met = intruder.met + group.worth
      squad.goal, squad.ends = geometry.point(intruder), now.time + 6
    end
    if now.time > squad.ends then
      now.game.order(squad.ids, "attack_move", now.memory.muster)
      squads.disband(group)
    elseif not (squads.is_losing(now, group, 1.6) and squads.retreat(now, group)) then
      squads.advance(now, group, squad.goal)
    end
  end
  for _, intruder in ipairs(now.intruders) do
    send_defenders(now, intruder)
  end
end

return defence
