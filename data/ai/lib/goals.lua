-- Playing for the match's objective, and knowing when it is out of reach.
local intel = require("intel")
local situation = require("situation")

local goals = {}

local DESPAIR = 25 -- seconds for which it must look hopeless

local function holds_out(now)
  return now.objective.kind == "hold_out" and now.objective.defenders == now.game.team
end

-- From 0 to 1: how much the clock presses it to attack.
function goals.urgency(now)
  local left = now.objective.seconds_left
  if not left or holds_out(now) then
    return 0
  end
  return math.max(1 - left / math.min(0.6 * (left + now.time), 480), 0)
end

function goals.may_leave_home(now)
  return not holds_out(now)
end

-- Whether anything can still add to its army.
function goals.has_base(now)
  return situation.count(now, "builder") + situation.count(now, "factory")
    + situation.count(now, "headquarters") > 0
end

-- With no base to build up, there is nothing to wait for.
function goals.may_attack(now)
  return goals.may_leave_home(now)
    and (now.time >= now.level.first_attack or goals.urgency(now) > 0 or not goals.has_base(now))
end

function goals.start(now, self)
  self.had_base = now.time
  local traits = now.traits
  if holds_out(now) then
    traits.fortification, traits.expansion = 1, math.min(traits.expansion, 0.4)
  elseif now.objective.kind == "assassination" then
    traits.fortification = math.max(traits.fortification, 0.4)
  end
  -- A scenario has its own idea of how the match ends.
  return now.objective.kind == "script" and "done" or "fight_on"
end

local function is_hopeless(now, self)
  local game = now.game
  local ours = game.worth{ side = "team", armed = true }
  self.had_base = goals.has_base(now) and now.time or self.had_base
  if holds_out(now) or game.worth{ side = "ally", barrier = false } > 0 then
    return false
  elseif not goals.has_base(now) then
    -- An army that cannot be replaced has a few minutes in which to win.
    local odds = 0.5 + (now.time - self.had_base) / 120
    return ours <= odds * now.enemy_army and now.memory.best_income > 0
  end
  local enemy = now.enemy_seen + intel.enemy_worth(now, "turret") / 2
  return now.income < 0.35 * now.memory.best_income and enemy > 5 * (ours + now.money) + 1500
end

function goals.fight_on(now, self)
  return is_hopeless(now, self) and "despair" or 5
end

-- It spares the winner a long mopping up.
function goals.despair(now, self)
  if not is_hopeless(now, self) then
    return "fight_on"
  elseif now.time >= self.since + DESPAIR then
    now.game.resign()
  end
  return 5
end

return goals
