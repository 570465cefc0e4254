-- Groups of fighters. One in no squad is in the reserve, which waits at the muster point.
--
-- A squad in `memory.squads` is {task, ids, ...}. At each decision it gets a `group` in
-- `now.groups`: {squad, units, worth, leader}, where the leader is the unit nearest its middle.
local geometry = require("geometry")
local intel = require("intel")
local lists = require("lists")
local situation = require("situation")
local survey = require("survey")

local squads = {}

local ORDER_PERIOD = 3 -- seconds

function squads.begin(now)
  now.memory.squads = {}
end

-- The group that a squad of these units is, or would be.
function squads.describe(squad, units)
  squad.ids = lists.ids(units)
  return {
    squad = squad, units = units, worth = situation.worth(units),
    leader = geometry.nearest(units, geometry.centre(units)),
  }
end

-- As far forward as is safe, and no further than the player has built.
local function choose_muster(now)
  for _, share in ipairs{ 0.3, 0.22, 0.15 } do
    local point = survey.on_road(now, share)
    if select(2, geometry.nearest(now.structures, point)) < 50
      and intel.danger(now, point, 70) <= situation.worth(now.reserve) / 2 then
      return point
    end
  end
  return geometry.along(now.memory.road, 35)
end

function squads.update(now)
  local memory, enlisted = now.memory, {}
  now.groups = {}
  memory.squads = lists.filter(memory.squads, function(squad)
    local units = lists.map(squad.ids, function(id)
      enlisted[id] = true
      return now.by_id[id]
    end)
    now.groups[#now.groups + 1] = #units > 0 and squads.describe(squad, units) or nil
    return #units > 0
  end)
  now.reserve = lists.filter(now.army, function(unit) return not enlisted[unit.id] end)
  if situation.every(now, "muster", 10) then
    memory.muster = choose_muster(now)
  end
end

-- The groups with a task.
function squads.on_task(now, task)
  return lists.filter(now.groups, function(group)
    return group.squad.task == task and #group.squad.ids > 0
  end)
end

-- Makes a squad of units from the reserve.
function squads.form(now, task, units)
  local taken = {}
  for _, unit in ipairs(units) do
    taken[unit.id] = true
  end
  now.reserve = lists.filter(now.reserve, function(unit) return not taken[unit.id] end)
  local group = squads.describe({ task = task }, units)
  table.insert(now.memory.squads, group.squad)
  table.insert(now.groups, group)
  return group
end

-- Its units are in the reserve from the next decision.
function squads.disband(group)
  group.squad.ids = {}
end

function squads.merge(group, other)
  table.move(other.units, 1, #other.units, #group.units + 1, group.units)
  group.worth = group.worth + other.worth
  group.squad.ids = lists.ids(group.units)
  squads.disband(other)
end

-- How far a crowd of its size reaches from its middle.
function squads.spread(units)
  return 6 + 1.8 * math.sqrt(#units)
end

-- Nobody shoots a wall unasked. If the route falls short of its goal, this sets a squad that is not
-- in a fight on the nearest enemy wall, and says whether it did.
function squads.breach(now, group, route, goal)
  local leader = group.leader
  local wall = geometry.distance(route[#route], goal) > 10
    and intel.danger(now, leader, 40) < group.worth / 3
    and now.game.nearest{ side = "enemy", barrier = true, x = leader.x, y = leader.y }
  return wall and now.game.order(group.squad.ids, "attack", { target = wall })
end

-- Call it at each decision. The squad is sent a short way at a time, from its leader, so that the
-- fast wait for the slow and all arrive together.
function squads.advance(now, group, goal)
  local squad = group.squad
  if now.time < (squad.next_order or 0) then
    return
  end
  squad.next_order = now.time + ORDER_PERIOD
  local route = now.game.route(group.leader.type, group.leader, goal)
  if squads.breach(now, group, route, goal) then
    squad.step = nil
    return
  end
  local speed = now.game.types[group.leader.type].speed
  local step = geometry.along(route, squads.spread(group.units) + 6 * speed)
  local units = group.units
  if squad.step and geometry.distance(step, squad.step) < 8 then
    units = lists.filter(units, function(unit) return unit.idle end)
  else
    squad.step = step
  end
  now.game.order(lists.ids(units), "attack_move", step)
end

-- Whether the enemies round a squad outweigh the friends there by more than `odds`.
function squads.is_losing(now, group, odds)
  local radius = 50 + squads.spread(group.units)
  return now.level.cautious
    and intel.danger(now, group.leader, radius) > odds * intel.support(now, group.leader, radius)
end

function squads.retreat(now, group)
  local squad = group.squad
  local route, length = now.game.route(group.leader.type, group.leader, now.memory.home)
  -- With its back to the base, it might as well fight.
  if length > 70 then
    squad.task, squad.ends = "retreat", now.time + 12
    now.game.order(squad.ids, "move", geometry.along(route, math.min(length - 25, 80)))
  end
  return squad.task == "retreat"
end

-- Ends retreats, and calls in the reserve.
function squads.gather(now)
  for _, group in ipairs(squads.on_task(now, "retreat")) do
    if now.time >= group.squad.ends then
      squads.disband(group)
    end
  end
  if situation.every(now, "gather", ORDER_PERIOD) then
    local muster, spread = now.memory.muster, squads.spread(now.reserve) + 8
    local strays = lists.filter(now.reserve, function(unit)
      return unit.idle and geometry.distance(unit, muster) > spread
    end)
    now.game.order(lists.ids(strays), "attack_move", muster)
  end
end

return squads
