-- Takes the war to the enemy: raids on extractors, attacks in waves that grow, and at the last a
-- hunt across the whole map.
local geometry = require("geometry")
local hunting = require("hunting")
local intel = require("intel")
local lists = require("lists")
local roster = require("roster")
local situation = require("situation")
local squads = require("squads")

local offence = {}

local PRIZES = { extractor = 3, factory = 4, headquarters = 3, turret = 1.5, builder = 2 }
local RAID_TARGETS = { extractor = true, builder = true }
local RETHINK = 5 -- seconds
local STUCK = 45
local RAID_SIZE = 4

function offence.begin(now)
  now.memory.shunned = {} -- places that a squad could not get at, each {x, y, ends}
  now.memory.next_raid = now.level.first_attack / 2
  now.memory.last_wave = now.level.first_attack - 90
end

local function list_targets(now)
  local game, memory = now.game, now.memory
  local targets = lists.map(game.units{ side = "enemy", barrier = false }, function(id)
    local thing = game.unit(id)
    thing.prize = PRIZES[now.roles[thing.type]] or game.types[thing.type].structure and 1
    return thing.prize and thing or nil
  end)
  for _, start in ipairs(memory.unvisited_starts) do
    targets[#targets + 1] = { x = start.x, y = start.y, prize = 2 }
  end
  memory.shunned = lists.filter(memory.shunned, function(place) return now.time < place.ends end)
  return lists.filter(targets, function(target)
    return select(2, geometry.nearest(memory.shunned, target)) > 12
  end)
end

-- The most that it will face for each 1 of its own. It grows with time, so that no match drags on.
local function odds(now)
  return 0.45 + 0.5 * now.traits.boldness + math.max(now.time - 600, 0) / 2400
end

local function appeal(group, place, prize, danger)
  local keeps_course = group.squad.goal and geometry.distance(group.squad.goal, place) < 30
  return prize * (keeps_course and 1.4 or 1)
    / (geometry.distance(place, group.leader) + 50) / (1 + danger / group.worth)
end

local function choose_goal(now, group)
  local raid = group.squad.task == "raid"
  local limit = now.level.cautious and group.worth * (raid and 0.4 or odds(now)) or math.huge
  -- Once under way, it takes more to put a squad off.
  limit = limit * (group.squad.goal and 1.2 or 1)
  -- An attack, unlike a raid, stays long enough for much of the enemy's army to come.
  local relief = raid and 0 or intel.army_worth(now)
  local target, best = lists.best(now.targets, function(target)
    if raid and not RAID_TARGETS[now.roles[target.type]] then
      return nil
    end
    target.danger = target.danger or intel.danger(now, target, 60)
    return target.danger + 0.6 * math.max(relief - target.danger, 0) <= limit
      and appeal(group, target, target.prize, target.danger)
  end)
  -- An army turns back for an invasion that the defenders cannot meet.
  local intruder, urgency = lists.best(raid and {} or now.intruders, function(intruder)
    return intruder.met < intruder.worth
      and appeal(group, intruder, 30 * intruder.worth / group.worth, intruder.worth)
  end)
  local goal = urgency > best and intruder or target
  return goal and geometry.point(goal)
end

-- A squad that neither moves nor hurts anything near it is stuck.
local function is_stuck(now, group)
  local squad, leader = group.squad, group.leader
  local enemies = now.game.worth{ side = "enemy", x = leader.x, y = leader.y, radius = 70 }
  local mark = squad.mark
  if not mark or geometry.distance(mark, leader) > 25 or enemies < mark.enemies then
    squad.mark = { x = leader.x, y = leader.y, enemies = enemies, time = now.time }
  end
  return now.time - squad.mark.time > STUCK
end

local function lead(now, group)
  local squad = group.squad
  if squads.is_losing(now, group, squad.task == "raid" and 0.8 or odds(now) + 0.45)
    and squads.retreat(now, group) then
    return
  end
  if now.time >= (squad.rethink or 0) then
    if squad.goal and is_stuck(now, group) then
      table.insert(now.memory.shunned, { x = squad.goal.x, y = squad.goal.y, ends = now.time + 90 })
      squad.mark = nil
    end
    squad.goal, squad.rethink = choose_goal(now, group), now.time + RETHINK
  end
  if squad.goal then
    squads.advance(now, group, squad.goal)
  else
    squads.disband(group)
  end
end

local function launch(now, task, units)
  local goal = choose_goal(now, squads.describe({ task = task }, units))
  if goal then
    lead(now, squads.form(now, task, units))
  end
  return goal ~= nil
end

local function consider_raid(now)
  if not now.level.raids or now.traits.raiding == 0 or now.time < now.memory.next_raid then
    return
  end
  local fast = lists.filter(now.reserve, function(unit)
    return roster.is_fast(now.game.types[unit.type])
  end)
  if #fast >= RAID_SIZE + now.time // 300 and launch(now, "raid", fast) then
    now.memory.next_raid = now.time + 30 / now.traits.raiding
  end
end

-- A wave is so many seconds of income, and there is no waiting for ever to afford one.
local function consider_wave(now)
  local memory, units = now.memory, now.reserve
  local waited = now.time - memory.last_wave
  local seconds = (100 - 60 * now.traits.rush) * (1 + math.min(now.time, 900) / 1200)
    * (#squads.on_task(now, "attack") > 0 and 0.4 or 1)
  local ready = situation.worth(units) >= math.max(seconds * now.income, 600) or waited > 240
  if now.level.wave then
    local growth = math.max(now.time / now.level.first_attack, 1) ^ 2
    units, ready = situation.up_to(units, now.level.wave * growth), waited > 90
  end
  if #units > 0 and (ready or #now.factories == 0) and launch(now, "attack", units) then
    memory.last_wave = now.time
  end
end

local function join_forces(now)
  local groups = squads.on_task(now, "attack")
  for i, group in ipairs(groups) do
    for j = i + 1, #groups do
      local other = groups[j]
      if #group.squad.ids > 0 and #other.squad.ids > 0
        and geometry.distance(group.leader, other.leader) < 25 + squads.spread(group.units) then
        squads.merge(group, other)
      end
    end
  end
end

function offence.update(now)
  now.targets = list_targets(now)
  join_forces(now)
  for _, task in ipairs{ "attack", "raid" } do
    for _, group in ipairs(squads.on_task(now, task)) do
      lead(now, group)
    end
  end
  if situation.every(now, "launch", 2) then
    consider_raid(now)
    -- With no base to build up, there is nothing to wait for.
    if now.time >= now.level.first_attack or #now.builders + #now.producers == 0 then
      consider_wave(now)
      hunting.update(now)
    end
  end
  squads.gather(now)
end

return offence
