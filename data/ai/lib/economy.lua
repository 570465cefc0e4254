-- What to invest in: how many builders, factories and turrets the player should have by now, and
-- which deposits it could take.
local intel = require("intel")
local lists = require("lists")
local situation = require("situation")

local economy = {}

local FACTORY_APPETITE = 16 -- money a second
local DEPOSITS_IN_MIND = 12

function economy.start(now)
  -- How much its distance from home counts against each, so that no two matches open alike.
  for _, deposit in ipairs(now.memory.deposits) do
    deposit.whim = 0.35 + 0.5 * math.random()
  end
  now.memory.best_income = 0
  return "update"
end

function economy.update(now)
  now.memory.best_income = math.max(now.memory.best_income, now.income)
  return 5
end

economy.on = {
  no_money = function(now) now.memory.short_at = now.time end,
}

function economy.is_short(now)
  return now.money < 60 or now.time - (now.memory.short_at or -math.huge) < 5
end

-- The nearest that are free, as far as is known, and within its ambition.
situation.provide("open_deposits", function(now)
  local open, type = {}, now.roster.names.extractor[1]
  local ambition = now.level.reach * (0.36 + 0.24 * now.traits.expansion + now.time / 7000)
  for _, deposit in ipairs(type and now.memory.deposits or open) do
    if deposit.walk and (deposit.side <= ambition or deposit.walk < 45)
      and now.time >= (deposit.retry_at or 0) and #open < DEPOSITS_IN_MIND
      and now.game.can_build{ type = type, x = deposit.x, y = deposit.y } then
      open[#open + 1] = deposit
    end
  end
  return open
end)

-- As many as there is work for, and money to keep at it.
function economy.wanted_builders(now)
  if now.security < 0.6 and now.time > 45 then
    return math.min(3, now.level.builders)
  end
  local eagerness = now.traits.expansion
  local busy = 2.5 + #now.open_deposits * (0.15 + 0.4 * eagerness) + now.income / 30
  local paid = 2.2 + now.income * (0.04 + 0.06 * eagerness)
  return math.min(math.min(busy, paid) + now.money // 1200, now.level.builders)
end

-- `count` includes those that are on order.
function economy.wants_factory(now, count)
  if count == 0 then
    return true
  end
  local fed = now.income / FACTORY_APPETITE
  local earning = count + 0.7 < fed and not economy.is_short(now)
  local hoarding = now.time > 75 and now.money > 450 and count < fed + now.money / 700
  return count < now.level.factories + now.time // 420 and (earning or hoarding)
end

-- Whether it could hold its ground while money goes into a lab or a very dear unit. Whoever is
-- still standing late in a match can.
function economy.can_wait_for_returns(now)
  local caution = math.max(1 - now.time / 1200, 0)
  return now.security > caution and now.army > caution * now.memory.enemy_guess
end

function economy.wants_lab(now)
  local enemy_turrets = lists.sum(now.enemy_turrets, function(turret) return turret.worth end)
  local due = 540 - 360 * now.traits.technology - enemy_turrets / 20 + now.level.first_attack
  return now.time >= due and now.income >= 22 and economy.can_wait_for_returns(now)
end

function economy.wanted_turrets(now)
  local outranging = intel.enemy_worth(now, "ranged") + intel.enemy_worth(now, "siege")
  local wasted = now.level.counters and outranging > 0.75 * now.enemy_seen + 200
  return now.traits.fortification * (wasted and 0.4 or 1)
    * math.min(1.3 * #now.extractors, (now.time - 40) / 28, 2.5 + now.army / 350)
end

-- How many times over its army, and half its turrets, match what has been seen of the enemy's army,
-- or what a rush could have by now.
situation.provide("security", function(now)
  local turrets = now.game.worth{ side = "own", type = now.roster.names.turret }
  local feared = math.max(now.enemy_seen, (now.time - 30) * (4 + 6 * now.traits.rush), 1)
  return (now.army + turrets / 2) / feared
end)

local function count_sites(now, type)
  return #now.game.units{ side = "own", type = type, finished = false }
end

-- All work slows alike when money runs out, so what matters less must wait. While there is ground
-- to take and no danger, that is the factories.
function economy.saves_for_growth(now)
  return now.money < 120 and now.security > 1.2
    and count_sites(now, now.roster.names.extractor) > 0
end

-- When the army is too weak, it is the builders.
function economy.saves_for_army(now)
  return now.money < 150 and now.security < 0.8 and now.time > 30 and count_sites(now) >= 2
end

return economy
