-- Groups of fighters. Each squad is a machine (see `machine`) whose plan is its task's, and whose
-- `self` has `task` and `ids`. A fighter in no squad is in the reserve, at the muster point.
--
-- While a squad runs, `now.force` is its sum as `game.force` gives it, with the leader's place.
local geometry = require("geometry")
local intel = require("intel")
local lists = require("lists")
local machine = require("machine")
local situation = require("situation")

local squads = {}

local plans = {} -- by task

function squads.start(now)
  now.memory.squads = {}
  return "update"
end

-- A task's plan. Every one can go to the state "retreat". If it is `on_call`, its units can be
-- drafted for other tasks.
function squads.define(task, plan)
  plan.retreat = plan.retreat or squads.retreat
  plans[task] = plan
  return plan
end

function squads.on_task(now, task)
  return lists.filter(now.memory.squads, function(squad)
    return squad.task == task and squad.state ~= "done"
  end)
end

local function fighters_outside(now, counts)
  local enlisted = {}
  for _, squad in ipairs(now.memory.squads) do
    if squad.state ~= "done" and counts(squad) then
      lists.append(enlisted, squad.ids)
    end
  end
  return now.game.units{ side = "own", type = now.roster.names.fighter, except = enlisted }
end

situation.provide("reserve", function(now)
  return fighters_outside(now, function() return true end)
end)

-- The reserve, and those in squads that are on call.
situation.provide("spare", function(now)
  return fighters_outside(now, function(squad) return not plans[squad.task].on_call end)
end)

-- Those of `ids` that are nearest to a place, roughly, and together have that worth if they can.
function squads.draft(now, ids, place, worth)
  local game, chosen = now.game, {}
  for _, radius in ipairs{ 40, 70, 110, 170, 4000 } do
    local ring = game.units(geometry.around(place, radius, { among = ids, except = chosen }))
    local there = game.worth{ among = ring }
    if there >= worth then
      return lists.append(chosen, lists.first(ring, #ring * worth / math.max(there, 1)))
    end
    chosen, worth = lists.append(chosen, ring), worth - there
  end
  return chosen
end

-- Moves units into a squad, from wherever they were.
function squads.enlist(now, squad, ids)
  for _, other in ipairs(now.memory.squads) do
    other.ids = now.game.units{ among = other.ids, except = ids }
  end
  lists.append(squad.ids, ids)
  squad.step, now.reserve, now.spare = nil, nil, nil
end

-- `squad` has whatever else its plan needs to start with.
function squads.form(now, task, ids, squad)
  squad.task, squad.ids = task, {}
  squads.enlist(now, squad, ids)
  table.insert(now.memory.squads, squad)
  return squad
end

-- Nil if they are all dead.
function squads.measure(now, ids)
  local force = now.game.force{ among = ids }
  if force then
    local leader = now.game.unit(force.leader)
    force.x, force.y, force.type = leader.x, leader.y, leader.type
    force.airborne = force.flying >= force.worth
    force.spread = 6 + 1.8 * math.sqrt(force.count) -- how far such a crowd reaches from its middle
  end
  return force
end

-- Left with their last orders, they would go on to whatever the squad has just given up.
local function dismiss(now, squad)
  local kind = intel.danger(now, now.force, 80) > 0 and "move" or "attack_move"
  now.game.order(squad.ids, kind, now.memory.muster)
end

function squads.update(now)
  for _, squad in ipairs(now.memory.squads) do
    now.force = squads.measure(now, squad.ids)
    if now.force then
      if now.force.count < #squad.ids then
        squad.ids = now.game.units{ among = squad.ids }
      end
      machine.run(now, plans[squad.task], squad)
      if squad.state == "done" then
        dismiss(now, squad)
      end
    else
      squad.state = "done"
    end
  end
  now.memory.squads = lists.filter(now.memory.squads, function(squad)
    return squad.state ~= "done"
  end)
  now.force, now.reserve, now.spare = nil, nil, nil
end

local function walker_of(now, force)
  return now.game.types[force.type].flies and now.roster.walker or force.type
end

-- The way that a force would take, and its length.
function squads.route(now, force, goal)
  if force.airborne then
    return { geometry.point(force), goal }, geometry.distance(force, goal)
  end
  return now.game.route(walker_of(now, force), force, goal)
end

-- Nobody shoots a wall unasked. If the route falls short of its goal, this sets a squad that is not
-- in a fight on what is in its way, and says whether it did.
local function breach(now, squad, route, goal)
  local force = now.force
  local wall = geometry.distance(route[#route], goal) > 10
    and intel.danger(now, force, 40) < force.worth / 3
    and now.game.obstacle(walker_of(now, force), force, goal)
  return wall and now.game.order(squad.ids, "attack", { target = wall })
end

-- Call it every few seconds. The squad is sent a short way at a time, from its leader, so that the
-- fast wait for the slow and all arrive together.
function squads.advance(now, squad, goal)
  local force = now.force
  if now.time < (squad.next_step or 0) then
    return
  end
  squad.next_step = now.time + 3
  local route = squads.route(now, force, goal)
  if breach(now, squad, route, goal) then
    squad.step = nil
    return
  end
  local step = geometry.along(route, force.spread + 6 * now.game.types[force.type].speed)
  local ids = squad.ids
  if squad.step and geometry.distance(step, squad.step) < 10 then
    ids = now.game.units{ among = ids, idle = true }
  else
    squad.step = step
  end
  now.game.order(ids, "attack_move", step)
end

-- Whether the enemies round a squad outweigh the friends there by more than `odds`.
function squads.is_losing(now, odds)
  local force = now.force
  local radius = 48 + force.spread
  local danger = now.level.cautious and intel.danger(now, force, radius, force.airborne) or 0
  return danger > 0 and danger > odds * intel.support(now, force, radius)
end

-- Whether it has neither moved nor hurt anything near it for so long.
function squads.is_stuck(now, squad, seconds)
  local force, mark = now.force, squad.mark
  local enemies = now.game.worth(geometry.around(force, 75, { side = "enemy" }))
  if not mark or geometry.distance(mark, force) > 25 or enemies < mark.enemies then
    squad.mark = { x = force.x, y = force.y, time = now.time }
  end
  squad.mark.enemies = enemies
  return now.time - squad.mark.time > seconds
end

-- With its back to the base, a squad might as well fight.
function squads.can_retreat(now)
  return geometry.distance(now.force, now.memory.home) > 60
end

-- A state: it runs toward home for as long as it is chased, and then joins the reserve.
function squads.retreat(now, squad)
  local begun = now.time > squad.since
  if begun and not (squads.is_losing(now, 0.8) and squads.can_retreat(now)) then
    return "done"
  elseif not begun then
    machine.post(now.memory, "retreated", { task = squad.task, x = now.force.x, y = now.force.y })
  end
  local route, length = squads.route(now, now.force, now.memory.home)
  now.game.order(squad.ids, "move", geometry.along(route, math.min(length - 20, 90)))
  return 7
end

return squads
