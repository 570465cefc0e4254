-- What to invest in: how many builders, factories and turrets the player should have by now, and
-- which deposits it could take.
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
  local ambition = now.level.reach * (0.46 + 0.08 * now.traits.expansion + now.time / 6000)
  for _, deposit in ipairs(type and now.memory.deposits or open) do
    if deposit.walk and (deposit.side <= ambition or deposit.walk < 45)
      and now.time >= (deposit.retry_at or 0) and #open < DEPOSITS_IN_MIND
      and now.game.can_build{ type = type, x = deposit.x, y = deposit.y } then
      open[#open + 1] = deposit
    end
  end
  return open
end)

function economy.wanted_builders(now)
  local eagerness = now.traits.expansion
  local wanted = 2.5 + #now.open_deposits * (0.15 + 0.4 * eagerness) + now.income / 30
    + now.money // 1200
  return math.min(wanted, now.level.builders, 3 + now.time * eagerness / 15)
end

-- `count` includes those that are on order.
function economy.wants_factory(now, count)
  if count == 0 then
    return true
  end
  local fed = now.income / FACTORY_APPETITE
  local earning = count + 0.6 < fed and not economy.is_short(now)
  local hoarding = now.money > 700 and count < fed + 1
  return count < now.level.factories + now.time // 420 and (earning or hoarding)
end

function economy.wants_lab(now)
  local enemy_turrets = lists.sum(now.enemy_turrets, function(turret) return turret.worth end)
  local due = 780 - 600 * now.traits.technology - enemy_turrets / 10 + now.level.first_attack
  return now.time >= due and now.income >= 22 and now.army >= 0.7 * now.enemy_army
end

function economy.wanted_turrets(now)
  return now.traits.fortification * math.min(1.3 * #now.extractors, now.time / 22)
end

-- All work slows alike when money runs out. So while there is ground to take and no danger, the
-- factories wait, and leave the money to the extractors.
function economy.saves_for_growth(now)
  local needed = math.max(1.1 * now.enemy_army, now.time * (1 + 9 * now.traits.rush))
  return now.money < 120 and now.army >= needed
    and #now.game.units{ side = "own", type = now.roster.names.extractor, finished = false } > 0
end

return economy
