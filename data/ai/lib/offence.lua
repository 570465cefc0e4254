-- Takes the war to the enemy, in waves that grow.
local geometry = require("geometry")
local goals = require("goals")
local intel = require("intel")
local lists = require("lists")
local machine = require("machine")
local squads = require("squads")
local targets = require("targets")

local offence = {}

local RETHINK = 6 -- seconds
local STUCK = 50 -- seconds

-- The most that it will face for each 1 of its own. It grows with time, so that no match drags on.
local function odds(now)
  return 0.45 + 0.4 * now.traits.boldness + math.max(now.time - 720, 0) / 1500 + goals.urgency(now)
end

local function choose_goal(now, force, goal)
  -- Once under way, it takes more to put a squad off.
  local limit = now.level.cautious and force.worth * odds(now) * (goal and 1.3 or 1) or math.huge
  local target, appeal = targets.choose(now, force,
    { limit = limit, relief = 0.8 * now.enemy_army, goal = goal })
  -- An army turns back for an invasion that the defenders cannot meet.
  local intruder, urgency = lists.best(goal and now.intruders or {}, function(intruder)
    return intruder.met < intruder.worth and not intruder.airborne
      and targets.appeal(force, goal, intruder, 40 * intruder.worth / force.worth, intruder.worth)
  end)
  return urgency > appeal and geometry.point(intruder) or target
end

local function is_beaten(now)
  local bearable = odds(now) + 0.75 - 0.4 * now.traits.preservation
  return squads.is_losing(now, bearable) and squads.can_retreat(now)
end

-- The nearest enemy turret and the units that outrange it, if a siege would spare the squad a fight
-- that it would feel.
local function plan_siege(now, squad)
  local game, force = now.game, now.force
  local id = now.level.sieges and game.nearest(geometry.around(force, 72,
    { side = "enemy", structure = true, hits_ground = true, finished = true }))
  local turret = id and game.unit(id)
  if not turret or intel.danger(now, turret, 42) < force.worth / 5
    or game.worth(geometry.around(force, 55, { side = "enemy", armed = true, structure = false }))
      > force.worth / 8 then
    return nil
  end
  turret.range = game.types[turret.type].weapon.range
  local outranging = lists.filter(now.roster.names.fighter, function(name)
    return game.types[name].weapon.range > turret.range + 6
  end)
  local guns = game.units{ among = squad.ids, type = outranging, hits_ground = true }
  return game.worth{ among = guns } >= game.types[turret.type].cost and turret or nil, guns
end

local attack = squads.define("attack", {})

-- It waits for its stragglers, but not for long.
function attack.start(now, squad)
  local force = now.force
  local close = now.game.units(geometry.around(force, force.spread + 22, { among = squad.ids }))
  if #close >= 0.8 * force.count or now.time > squad.since + 20
    or intel.danger(now, force, 60) > 0 then
    return "advance"
  end
  now.game.order(now.game.units{ among = squad.ids, except = close }, "attack_move", force)
  return 5
end

function attack.advance(now, squad)
  if is_beaten(now) then
    return "retreat"
  end
  if now.time >= (squad.rethink or 0) then
    if squads.is_stuck(now, squad, STUCK) then
      targets.shun(now, squad, 90)
      squad.mark = nil
    end
    squad.goal, squad.rethink = choose_goal(now, now.force, squad.goal), now.time + RETHINK
  end
  if not squad.goal then
    return "done"
  elseif plan_siege(now, squad) then
    return "besiege"
  elseif squad.goal.id and geometry.distance(now.force, squad.goal) < 45
    and intel.danger(now, now.force, 50) < now.force.worth / 3 and now.game.unit(squad.goal.id) then
    now.game.order(squad.ids, "attack", { target = squad.goal.id })
    squad.step = nil
    return 3
  end
  squads.advance(now, squad, squad.goal)
end

-- Those that outrange the turret shell it, and the rest stand by them.
function attack.besiege(now, squad)
  local turret, guns = plan_siege(now, squad)
  if not turret or is_beaten(now) or squads.is_stuck(now, squad, STUCK) then
    squad.step, squad.turret = nil, nil
    return "advance", turret and 1
  elseif turret.id ~= squad.turret then
    squad.turret = turret.id
    now.game.order(guns, "attack", { target = turret.id })
    now.game.order(now.game.units{ among = squad.ids, except = guns }, "move",
      geometry.towards(turret, now.force, turret.range + 14 + now.force.spread))
  end
  return 1
end

-- Sends those units if there is anything that they could take, and says whether it did.
function offence.launch(now, ids)
  local force = squads.measure(now, ids)
  local goal = force and force.anti_ground > 0 and choose_goal(now, force)
  if goal then
    squads.form(now, "attack", ids, { goal = goal, rethink = now.time + RETHINK })
    machine.post(now.memory, "attacking", { x = goal.x, y = goal.y, worth = force.worth })
  end
  return goal and true or false
end

-- The same with all that can be spared, without waiting for a full wave.
function offence.strike_now(now)
  return goals.may_attack(now) and not now.level.wave and offence.launch(now, now.spare)
end

local function join_forces(now)
  local attacks = squads.on_task(now, "attack")
  local first = attacks[1] and attacks[1].state ~= "retreat" and squads.measure(now, attacks[1].ids)
  for i = 2, first and #attacks or 0 do
    local other = squads.measure(now, attacks[i].ids)
    if other and geometry.distance(first, other) < 30 + first.spread then
      squads.enlist(now, attacks[1], attacks[i].ids)
    end
  end
end

-- A wave is so many seconds of income, and a smaller one will do to follow up another.
local function next_wave(now, self)
  local waited, ids = now.time - self.last_wave, now.spare
  if not goals.has_base(now) then
    return ids
  elseif now.level.wave then
    local growth = math.max(now.time / now.level.first_attack, 1)
    local most = now.level.wave * growth * growth
    return waited > 90 and squads.draft(now, ids, now.memory.enemy, most)
  end
  local following = #squads.on_task(now, "attack") > 0
  local seconds = (200 - 190 * now.traits.rush + self.lessons) * (following and 0.25 or 1)
    / (1 + 2 * goals.urgency(now))
  ids = following and now.reserve or ids
  local ready = now.game.worth{ among = ids } >= math.max(seconds * math.max(now.income, 10), 400)
  return (ready or waited > 420) and ids
end

function offence.start(now, self)
  now.memory.shunned = {} -- see `targets`
  self.last_wave, self.lessons = 0, 0
  return "update"
end

-- Each wave that is thrown back makes the next ones larger.
offence.on = {
  retreated = function(_, self, squad)
    if squad.task == "attack" then
      self.lessons = math.min(self.lessons + 15, 90)
    end
  end,
}

function offence.update(now, self)
  join_forces(now)
  local ids = goals.may_attack(now) and next_wave(now, self)
  if ids and offence.launch(now, ids) then
    self.last_wave = now.time
  end
  return 4
end

return offence
