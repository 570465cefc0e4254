-- Answers enemies on the team's ground, an ally's too, with enough spare units to beat them.
local geometry = require("geometry")
local intel = require("intel")
local lists = require("lists")
local machine = require("machine")
local situation = require("situation")
local squads = require("squads")
local survey = require("survey")

local defence = {}

local WATCH = 45 -- metres round a structure
local FIGHT = 55 -- metres across one fight
local BASE = 65 -- metres round home, which is defended at any odds
local STAND = 85 -- metres round the muster
local STAND_TIME = 14 -- seconds
local MARGIN = 2
local ALARM_LIFE = 8 -- seconds

function defence.start(now)
  now.memory.alarms = {} -- places where there is trouble that cannot be seen, or can no longer
  return "update"
end

local function raise_alarm(now, _, place)
  local alarms = now.memory.alarms
  if not geometry.any_near(alarms, place, FIGHT / 2) then
    alarms[#alarms + 1] = { x = place.x, y = place.y, worth = now.roster.usual_cost, flying = 0,
      seen = now.time }
  end
end

defence.on = { intrusion = raise_alarm, shelled = raise_alarm }

local function is_on_our_ground(now, force)
  return now.time - force.seen < ALARM_LIFE
    and (geometry.distance(force, now.memory.muster) < FIGHT or now.game.nearest(
      geometry.around(force, WATCH, { side = "team", structure = true, barrier = false })))
end

-- Where the road comes near the enemy's side, what is seen may be the tip of their army.
local function backing(now, force)
  local forward = survey.forwardness(now, force)
  if forward < 0.3 or geometry.distance(force, survey.on_road(now, forward)) > 60 then
    return 0
  end
  local placed = lists.sum(now.memory.forces, function(other) return other.worth end)
  return math.max(now.enemy_army - placed, 0) * math.min(4 * (forward - 0.3), 0.8)
end

-- The enemy forces on the team's ground, nearest to home first, each with all that is round it, and
-- with the worth that has been sent to meet it.
situation.provide("intruders", function(now)
  local memory, intruders = now.memory, {}
  local forces = lists.filter(lists.join(memory.forces, memory.alarms), function(force)
    return is_on_our_ground(now, force)
  end)
  table.sort(forces, function(a, b)
    return geometry.distance(a, memory.home) < geometry.distance(b, memory.home)
  end)
  for _, force in ipairs(forces) do
    if not geometry.any_near(intruders, force, FIGHT) then
      intruders[#intruders + 1] = {
        x = force.x, y = force.y, met = 0, airborne = force.flying > force.worth / 2,
        worth = math.max(intel.danger(now, force, FIGHT), force.worth),
        backing = backing(now, force),
      }
    end
  end
  return intruders
end)

local defend = squads.define("defend", {})

function defend.start(now, squad)
  local intruder, distance = geometry.nearest(now.intruders, squad.goal)
  local daunting = intruder and intruder.backing > 0 and intruder.worth + intruder.backing
    > 1.2 * math.max(intel.support(now, now.force, 60), now.force.worth)
  if distance < 70 and not daunting then
    intruder.met = intruder.met + now.force.worth
    squad.goal, squad.ends = geometry.point(intruder), now.time + 4
  end
  if now.time > squad.ends then
    return "done"
  elseif squads.is_losing(now, 1.7 - 0.5 * now.traits.preservation) and squads.can_retreat(now) then
    return "retreat"
  end
  squads.advance(now, squad, squad.goal)
end

-- An army that stands fires first, and all at once. So it waits a while for a large one that is
-- coming its way.
local function lets_it_come(now, intruder)
  local memory = now.memory
  local waiting = intel.support(now, memory.muster, 35)
  if intruder.airborne or intruder.met > 0 or geometry.distance(intruder, memory.muster) > STAND
    or intruder.worth + intruder.backing < waiting / 2 or waiting < now.army / 3 then
    return false
  elseif situation.every(now, "stand", 3 * STAND_TIME) then
    memory.stands_until = now.time + STAND_TIME
  end
  return now.time < memory.stands_until
end

local function send_defenders(now, intruder)
  local game, memory = now.game, now.memory
  -- Those that are much further off than the muster would arrive one by one.
  local reach = geometry.distance(memory.muster, intruder) + 50
  local able = game.units(geometry.around(intruder, reach,
    { among = now.spare, [intruder.airborne and "hits_air" or "hits_ground"] = true }))
  local turrets = game.worth(geometry.around(intruder, 35,
    { side = "team", armed = true, structure = true }))
  local allies = game.worth(geometry.around(intruder, FIGHT,
    { side = "ally", armed = true, structure = false }))
  -- For relays alone it takes no risk.
  local at_stake = game.worth(geometry.around(intruder, WATCH + 10,
    { side = "team", structure = true, barrier = false })) > 4 * now.roster.usual_cost
  local needed = ((at_stake and 0.85 or 1.3) + 0.4 * now.traits.preservation)
    * (intruder.worth + intruder.backing)
  local outmatched = intruder.met + game.worth{ among = able } + turrets + allies < needed
  if outmatched then
    machine.post(memory, "outmatched", geometry.point(intruder))
  end
  if now.level.cautious and geometry.distance(intruder, memory.home) > BASE
    and (outmatched or lets_it_come(now, intruder)) then
    return
  end
  local ids = squads.draft(now, able, intruder,
    MARGIN * intruder.worth + intruder.backing + 100 - intruder.met)
  local squad = lists.find(squads.on_task(now, "defend"), function(squad)
    return squad.state == "start" and geometry.distance(squad.goal, intruder) < 20
  end)
  if #ids > 0 and squad then
    squads.enlist(now, squad, ids)
  elseif #ids > 0 then
    squads.form(now, "defend", ids, { goal = geometry.point(intruder), ends = now.time + 8 })
    game.order(ids, "attack_move", intruder)
  end
end

function defence.update(now)
  now.memory.alarms = lists.filter(now.memory.alarms, function(alarm)
    return now.time - alarm.seen < ALARM_LIFE
  end)
  for _, intruder in ipairs(now.intruders) do
    if intruder.met < 1.5 * intruder.worth and #now.spare > 0 then
      send_defenders(now, intruder)
    end
  end
end

return defence
