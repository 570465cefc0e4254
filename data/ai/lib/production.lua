-- Keeps the factories busy: builders and scouts as they are needed, and otherwise the fighter that
-- the army is shortest of.
local building = require("building")
local lists = require("lists")
local roster = require("roster")
local survey = require("survey")

local production = {}

local SCOUT_PERIOD = 50 -- seconds from one scout to the next, at the least
local AFFORDABLE = 40 -- no unit may cost more than this many seconds of income

function production.begin(now)
  now.memory.busy_at = {} -- by producer
  -- A liking for each type, so that no two matches bring the same army.
  now.memory.taste = {}
  for name in pairs(now.game.types) do
    now.memory.taste[name] = now.roles[name] == "fighter" and 0.7 + 0.6 * math.random() or nil
  end
end

local function edge_over_enemy(now, type)
  local sum, total = 500, 500 -- as if some of it were an even match
  for name, worth in pairs(now.memory.enemy_mix) do
    sum = sum + worth * math.min(roster.edge(type, now.game.types[name]), 2.5)
    total = total + worth
  end
  return sum / total
end

local function turret_worth(now)
  local worth = 0
  for name, seen in pairs(now.memory.enemy_mix) do
    worth = worth + (now.roles[name] == "turret" and seen or 0)
  end
  return worth
end

-- The part of the army's worth that a type should have, against the other types' parts.
local function wanted_share(now, type)
  local share = now.memory.taste[type.name] or 1
  if roster.is_siege(type) then
    share = share * math.min(0.1 + turret_worth(now) / 2500, 0.5)
  elseif roster.is_fast(type) then
    share = share * (0.2 + now.traits.raiding * (now.time < 240 and 1.5 or 0.8))
  end
  return share * (now.level.counters and edge_over_enemy(now, type) ^ 2 or 1)
end

local function choose_fighter(now, factory, stock)
  local options = roster.options(now.game, factory, "fighter")
  local budget = math.max(AFFORDABLE * now.income, now.money, 300)
  local function need(type)
    return type.cost <= budget
      and wanted_share(now, type) / ((stock.worth[type.name] or 0) + type.cost)
  end
  local type = lists.best(options, need)
  if type and type.radius > 1
    and not survey.walk(now, type.name, factory, survey.on_road(now, 1), 30) then
    type = lists.best(options, function(other) return other.radius <= 1 and need(other) end)
  end
  return type
end

local function wanted_builders(now, producer)
  local builder = roster.cheapest(now.game, producer, "builder")
  local extractor = builder and roster.cheapest(now.game, { type = builder.name }, "extractor")
  local open = extractor and #building.open_deposits(now, extractor) or 0
  local wanted = 2 + open * (0.2 + 0.4 * now.traits.expansion) + now.money // 1200
  return math.min(wanted, now.level.builders, 3 + now.time * now.traits.expansion / 20)
end

local function choose_helper(now, producer, stock)
  local memory = now.memory
  local builder = roster.cheapest(now.game, producer, "builder")
  if builder and stock.builder + 1 <= wanted_builders(now, producer) then
    return builder
  end
  local scout = roster.cheapest(now.game, producer, "scout")
  if scout and stock.scout < now.level.scouts and now.time >= (memory.next_scout or 0) then
    memory.next_scout = now.time + SCOUT_PERIOD
    return scout
  end
end

local function add_to_stock(now, stock, name, count)
  local role = now.roles[name]
  stock[role] = (stock[role] or 0) + count
  stock.worth[name] = (stock.worth[name] or 0) + count * now.game.types[name].cost
end

-- What there is or is on order: numbers by role, and worth by type.
local function take_stock(now)
  local stock = { builder = 0, scout = 0, worth = {} }
  for _, thing in ipairs(now.things) do
    add_to_stock(now, stock, thing.type, 1)
  end
  for _, producer in ipairs(now.producers) do
    for _, order in ipairs(now.game.orders(producer.id)) do
      if order.kind == "produce" then
        add_to_stock(now, stock, order.type, order.count)
      end
    end
  end
  return stock
end

local function queue_length(now, producer)
  return lists.sum(now.game.orders(producer.id), function(order) return order.count or 0 end)
end

-- With the next unit on order no time is lost; but when money is short, extractors come first.
local function needs_order(now, producer)
  local length, dawdle = queue_length(now, producer), now.level.dawdle
  if not dawdle then
    return length < (now.roles[producer.type] == "factory" and now.money > 100 and 2 or 1)
  end
  local busy_at = now.memory.busy_at
  busy_at[producer.id] = length > 0 and now.time or busy_at[producer.id] or -dawdle
  return now.time >= busy_at[producer.id] + dawdle
end

function production.update(now)
  local stock
  for _, producer in ipairs(now.producers) do
    if needs_order(now, producer) then
      stock = stock or take_stock(now)
      local makes_helpers = now.roles[producer.type] ~= "factory" or #now.headquarters == 0
      local type = makes_helpers and choose_helper(now, producer, stock)
        or choose_fighter(now, producer, stock)
      if type then
        now.game.order(producer.id, "produce", { type = type.name })
        add_to_stock(now, stock, type.name, 1)
      end
    end
  end
end

return production
