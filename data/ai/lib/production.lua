-- Keeps the factories busy: builders and scouts as they are needed, and otherwise the fighter that
-- the army is shortest of, given the personality's likes and what the enemy was seen to have.
local economy = require("economy")
local intel = require("intel")
local lists = require("lists")
local roster = require("roster")
local situation = require("situation")
local survey = require("survey")

local production = {}

local SCOUT_PERIOD = 55 -- seconds from one scout to the next, at the least
local AFFORDABLE = 70 -- no unit may cost more than this many seconds of income
local EVEN_MATCH = 400 -- worth that is taken to be of no particular type

function production.start(now, self)
  self.busy_at = {} -- by producer
  self.taste = {} -- by type, so that no two matches bring the same army
  for _, name in ipairs(now.roster.names.fighter) do
    self.taste[name] = 0.8 + 0.4 * math.random()
  end
  return "update"
end

-- By type: how many there are or are on order. Also, by producer, how long its queue is.
situation.provide("stock", function(now)
  local stock, names = { counts = {}, queues = {} }, now.roster.names
  stock.producers = now.game.units{
    side = "own", type = lists.join(names.headquarters, names.factory), finished = true,
  }
  for _, id in ipairs(stock.producers) do
    stock.queues[id] = 0
    for _, order in ipairs(now.game.orders(id)) do
      if order.kind == "produce" then
        stock.counts[order.type] = (stock.counts[order.type] or 0) + order.count
        stock.queues[id] = stock.queues[id] + order.count
      end
    end
  end
  return stock
end)

local function count_of(now, name)
  return (now.census[name] or 0) + (now.stock.counts[name] or 0)
end

-- A geometric mean, so that one deadly enemy is not made up for by an easy one.
local function edge_over_enemy(now, type)
  local sum, total, edges = 0, EVEN_MATCH, now.roster.edge[type.name]
  for _, role in ipairs{ "fighter", "turret" } do
    for _, name in ipairs(now.roster.names[role]) do
      -- Only a few of the turrets are met at once.
      local worth = now.memory.enemy_mix[name] * (role == "turret" and 0.5 or 1)
      sum, total = sum + worth * math.log(edges[name]), total + worth
    end
  end
  return math.exp(sum / total)
end

-- The part of the army's worth that a type should have, against the other types' parts.
local function wanted_share(now, self, type)
  local style = now.roster.style[type.name]
  local share = self.taste[type.name] * now.likes[style] / #now.roster.names[style]
  if style == "anti_air" then
    -- Even a beginner answers aircraft, if slowly.
    local threat = intel.enemy_worth(now, "air") / (now.army + EVEN_MATCH)
    return share * math.min(threat, 2) * (now.level.counters and 3 or 1.5)
  elseif style == "siege" then
    share = share * math.min(0.5 + intel.enemy_worth(now, "turret") / 1200, 2.5)
  end
  local edge = now.level.counters and edge_over_enemy(now, type) or 1
  return share * edge * edge * edge
end

local function choose_fighter(now, self, producer)
  local seconds = economy.can_wait_for_returns(now) and AFFORDABLE or AFFORDABLE / 5
  local budget = math.max(seconds * now.income, now.money, 300)
  local options = roster.options(now, producer.type, "fighter")
  local function need(type)
    return type.cost <= budget
      and wanted_share(now, self, type) / ((count_of(now, type.name) + 0.5) * type.cost)
  end
  local type = lists.best(options, need)
  if type and type.radius > 1 and not type.flies
    and not survey.walk(now, type.name, producer, now.memory.enemy, 40) then
    return lists.best(options, function(other) return other ~= type and need(other) end)
  end
  return type
end

local function choose_helper(now, self, producer)
  local builder = roster.cheapest(now, producer.type, "builder")
  if builder and count_of(now, builder.name) + 1 <= economy.wanted_builders(now) then
    return builder
  end
  local scout = roster.cheapest(now, producer.type, "scout")
  if scout and count_of(now, scout.name) < now.level.scouts
    and now.time >= (self.scout_at or 0) then
    self.scout_at = now.time + SCOUT_PERIOD
    return scout
  end
end

-- With the next unit on order, no time is lost between the two.
local function needs_order(now, self, id)
  local length, dawdle = now.stock.queues[id], now.level.dawdle
  if dawdle == 0 then
    return length < (now.money > 100 and 2 or 1)
  end
  self.busy_at[id] = length > 0 and now.time or self.busy_at[id] or -dawdle
  return now.time >= self.busy_at[id] + dawdle
end

local function choose(now, self, producer)
  local is_factory = now.roster.role[producer.type] == "factory"
  local helps = now.stock.queues[producer.id] == 0
    and (not is_factory or situation.count(now, "headquarters") == 0)
  return helps and choose_helper(now, self, producer)
    or is_factory and not economy.saves_for_growth(now) and choose_fighter(now, self, producer)
    or not is_factory and choose_fighter(now, self, producer)
end

function production.update(now, self)
  for _, id in ipairs(now.stock.producers) do
    local type = needs_order(now, self, id) and choose(now, self, now.game.unit(id))
    if type then
      now.game.order(id, "produce", { type = type.name })
      now.stock.counts[type.name] = (now.stock.counts[type.name] or 0) + 1
    end
  end
  return 2
end

return production
