-- Chooses what a squad should go for: much to gain, near by, and not too well guarded.
local geometry = require("geometry")
local intel = require("intel")
local lists = require("lists")
local situation = require("situation")
local squads = require("squads")
local survey = require("survey")

local targets = {}

local TRIES = 3 -- routes looked along for one choice

local function add_weak_points(now, found)
  local asked = { [now.game.team] = true }
  for _, player in ipairs(now.game.players) do
    for _, point in ipairs(not asked[player.team] and now.game.weak_points(player.team) or {}) do
      local node = point.kind == "node" and now.game.unit(point.id)
      if node and now.roster.role[node.type] ~= "headquarters"
        and now.game.types[node.type].structure then
        found[#found + 1] = { x = point.x, y = point.y, id = point.id, soft = true,
          prize = 2 + 3 * point.extractors }
      end
    end
    asked[player.team] = true
  end
end

-- A deposit on the enemy's side that has not been seen lately has probably been taken.
local function add_guesses(now, found)
  for _, start in ipairs(now.memory.unvisited_starts) do
    found[#found + 1] = { x = start.x, y = start.y, prize = 2 }
  end
  for _, deposit in ipairs(now.memory.deposits) do
    if deposit.walk and now.time - (deposit.seen or -math.huge) > 150
      and deposit.side > 0.55 then
      found[#found + 1] = { x = deposit.x, y = deposit.y, soft = true, guess = true, prize = 1 }
    end
  end
end

-- Each is {x, y, prize}, and is `soft` if a raid could take it.
situation.provide("targets", function(now)
  local game, found = now.game, {}
  local clusters = game.forces({ side = "enemy", structure = true, barrier = false }, 16)
  for _, cluster in ipairs(clusters) do
    local unarmed = cluster.worth - cluster.anti_ground
    found[#found + 1] = { x = cluster.x, y = cluster.y, soft = unarmed < 400,
      prize = 0.5 + math.min(unarmed / 60, 3 + unarmed / 600) }
  end
  for _, subject in ipairs(now.objective.subjects) do
    local thing = game.unit(subject.id)
    if thing and game.players[subject.player].team ~= game.team then
      found[#found + 1] = { x = thing.x, y = thing.y, id = thing.id, prize = 40 }
    end
  end
  add_weak_points(now, found)
  add_guesses(now, found)
  return found
end)

-- For a while, the goal that the running squad could not take is left to much stronger ones.
function targets.shun(now, squad, seconds)
  local shunned = lists.filter(now.memory.shunned, function(old) return now.time < old.ends end)
  now.memory.shunned = lists.append(shunned, {
    { x = squad.goal.x, y = squad.goal.y, ends = now.time + seconds, worth = 2 * now.force.worth },
  })
end

function targets.appeal(force, goal, place, prize, danger)
  local keeps_course = goal and geometry.distance(goal, place) < 30
  return prize * (keeps_course and 1.5 or 1)
    / (geometry.distance(place, force) + 50) / (1 + danger / (force.worth + 1))
end

-- The best target, and its appeal, that a force can reach and take without facing more than
-- `wish.limit`. `wish.relief` is what may come to the target's help; `wish.goal` is where the force
-- is going; with `wish.soft`, only soft targets count, and with `wish.depth` only those no further
-- forward than that.
function targets.choose(now, force, wish)
  local shunned = lists.filter(now.memory.shunned, function(place)
    return now.time < place.ends and force.worth < place.worth
  end)
  local options = lists.map(now.targets, function(target)
    if wish.soft and not target.soft or geometry.any_near(shunned, target, 20)
      or wish.depth and survey.forwardness(now, target) > wish.depth then
      return nil
    end
    local danger = intel.danger(now, target, 55, force.airborne)
    local bearable = danger + math.max((wish.relief or 0) - danger / 2, 0) <= wish.limit
    return bearable and {
      target = target, appeal = targets.appeal(force, wish.goal, target, target.prize, danger),
    } or nil
  end)
  for _ = 1, TRIES do
    local option = lists.best(options, function(option) return option.appeal end)
    if not option then
      break
    end
    local route, length = squads.route(now, force, option.target)
    if intel.danger_along(now, route, length, force.airborne) <= wish.limit then
      return { x = option.target.x, y = option.target.y, id = option.target.id }, option.appeal
    end
    option.appeal = nil
  end
  return nil, 0
end

return targets
