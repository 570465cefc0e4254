-- Sends fast units and aircraft round the enemy's army, to cut its supply and kill its extractors.
local goals = require("goals")
local intel = require("intel")
local squads = require("squads")
local targets = require("targets")

local raiding = {}

local ODDS = 0.5
local STUCK = 25 -- seconds
local RESPITE = 60 -- seconds for which a place that was too hard is left alone
local MIDDLE = 0.56 -- of the way to the enemy

local raid = squads.define("raid", {})

function raid.start(now, squad)
  local goal = targets.choose(now, now.force,
    { limit = ODDS * now.force.worth, soft = true, goal = squad.goal, depth = squad.depth })
  if goal then
    squad.goal = goal
    return "strike"
  end
  targets.shun(now, squad, RESPITE)
  return intel.danger(now, now.force, 80) > 0 and "retreat" or "done"
end

function raid.strike(now, squad)
  local force, goal = now.force, squad.goal
  local bearable = (1.1 - 0.4 * now.traits.preservation) * force.worth
  if intel.danger(now, force, 50, force.airborne) > bearable then
    targets.shun(now, squad, RESPITE)
    return "retreat"
  elseif squads.is_stuck(now, squad, STUCK) then
    targets.shun(now, squad, RESPITE)
    return "done"
  elseif now.time > squad.since + 5 then
    return "start"
  end
  -- It drives past whatever else there is to shoot at.
  if goal.id and now.game.unit(goal.id) then
    now.game.order(squad.ids, "attack", { target = goal.id })
    squad.step = nil
    return 2
  end
  squads.advance(now, squad, goal)
end

-- Sends spare units of those types, if there are enough and something is open to them.
local function launch(now, types, least, most, depth)
  local ids = now.game.units{ among = now.spare, type = types }
  if now.game.worth{ among = ids } < least then
    return false
  end
  ids = squads.draft(now, ids, now.memory.muster, most)
  local force = squads.measure(now, ids)
  local goal = targets.choose(now, force,
    { limit = ODDS * force.worth, soft = true, depth = depth })
  return goal and squads.form(now, "raid", ids, { goal = goal, depth = depth })
end

function raiding.start(now)
  return now.level.raids and "update" or "done", now.level.first_attack / 2
end

local function go_deep(now, least)
  local names = now.roster.names
  return launch(now, names.air, 1.5 * least, 4 * least) or launch(now, names.fast, least, 2 * least)
end

-- Even a personality that never raids clears the enemy off the ground between the two sides.
local function clear_the_middle(now, least)
  return #now.intruders == 0 and now.game.worth{ among = now.spare } > 2 * least
    and launch(now, now.roster.all_round, least, 1.5 * least, MIDDLE)
end

function raiding.update(now, self)
  local least = now.roster.usual_cost * (2 + now.time / 300)
  local out, eagerness = #squads.on_task(now, "raid"), now.traits.raiding
  if not goals.may_leave_home(now) then
    return "done"
  elseif out < 3 * eagerness and now.time >= (self.next_raid or 0) and go_deep(now, least) then
    self.next_raid = now.time + 35 / eagerness
  elseif out == 0 then
    clear_the_middle(now, least)
  end
  return 6
end

return raiding
