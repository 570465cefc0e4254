-- Sends fast units and aircraft round the enemy's army, to cut its supply and kill its extractors.
local goals = require("goals")
local intel = require("intel")
local squads = require("squads")
local targets = require("targets")

local raiding = {}

local ODDS = 0.5

local raid = squads.define("raid", {})

function raid.start(now, squad)
  squad.goal = targets.choose(now, now.force,
    { limit = ODDS * now.force.worth, soft = true, goal = squad.goal })
  if squad.goal then
    return "strike"
  end
  return intel.danger(now, now.force, 80) > 0 and "retreat" or "done"
end

function raid.strike(now, squad)
  local force, goal = now.force, squad.goal
  local bearable = (1.1 - 0.4 * now.traits.preservation) * force.worth
  if intel.danger(now, force, 50, force.airborne) > bearable then
    return "retreat"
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

-- Sends the spare units of a style, if there are enough and something is open to them.
function raiding.launch(now, style, least, most)
  local ids = now.game.units{ among = now.spare, type = now.roster.names[style] }
  if now.game.worth{ among = ids } < least then
    return false
  end
  ids = squads.draft(now, ids, now.memory.muster, most)
  local force = squads.measure(now, ids)
  local goal = targets.choose(now, force, { limit = ODDS * force.worth, soft = true })
  return goal and squads.form(now, "raid", ids, { goal = goal }) and true or false
end

function raiding.start(now)
  return now.level.raids and "update" or "done", now.level.first_attack / 2
end

function raiding.update(now)
  local least = now.roster.usual_cost * (2 + now.time / 300)
  local launched = now.traits.raiding > 0 and goals.may_leave_home(now)
    and #squads.on_task(now, "raid") < 3 * now.traits.raiding
    and (raiding.launch(now, "air", 1.5 * least, 4 * least)
      or raiding.launch(now, "fast", least, 2 * least))
  return launched and 25 / now.traits.raiding or 5
end

return raiding
