-- Keeps the builders at work: extractors on safe deposits, as many factories as the income can
-- feed, and turrets where there is something to guard.
local geometry = require("geometry")
local intel = require("intel")
local lists = require("lists")
local roster = require("roster")
local situation = require("situation")
local survey = require("survey")

local building = {}

local FACTORY_APPETITE = 16 -- money a second
local PATIENCE = 150 -- seconds for one job
local DANGER_RADIUS = 45

function building.begin(now)
  now.memory.job_deadlines = {} -- by builder
  -- How much its distance from home counts against each, so that no two matches open alike.
  for _, deposit in ipairs(now.memory.deposits) do
    deposit.whim = 0.35 + 0.5 * math.random()
  end
end

function building.note_shortage(game, memory)
  memory.short_of_money_at = game.time()
end

-- What stands or is on order, by role, and the ids that are being helped.
local function list_plans(now)
  local plans = { extractor = {}, factory = {}, turret = {}, headquarters = {}, sites = {} }
  local function add(thing)
    local list = plans[now.roles[thing.type]]
    if list and select(2, geometry.nearest(list, thing)) > 1 then
      list[#list + 1] = thing
    end
  end
  for _, structure in ipairs(now.structures) do
    add(structure)
  end
  for _, id in ipairs(now.game.units{ side = "team", structure = false, armed = false }) do
    for _, order in ipairs(now.game.orders(id)) do
      local site = order.kind == "assist" and now.by_id[order.target] or order
      if site.type then
        table.insert(plans.sites, site)
      end
      if order.kind == "build" and now.by_id[id] then
        add(order)
      end
    end
  end
  return plans
end

local function is_taken(plans, site)
  return select(2, geometry.nearest(plans.sites, site)) < 2
end

local function build(now, plans, builder, type, site)
  local order = { type = type.name, x = site.x, y = site.y }
  table.insert(plans[now.roles[type.name]], order)
  table.insert(plans.sites, order)
  return now.game.order(builder.id, "build", order)
end

-- Lanes as wide as the widest unit if there is room, and otherwise wide enough for a column.
local function build_near(now, plans, builder, type, point, radius)
  for _, lane in ipairs{ 7, 4 } do
    local site = now.game.site{
      type = type.name, x = point.x, y = point.y, radius = radius, lane = lane,
    }
    if site and intel.is_safe(now, site, DANGER_RADIUS) then
      return build(now, plans, builder, type, site)
    end
  end
end

local function finish_abandoned(now, plans, builder)
  local site = lists.best(now.structures, function(structure)
    local distance = geometry.distance(structure, builder)
    return not structure.finished and distance < 120 and not is_taken(plans, structure)
      and intel.is_safe(now, structure, DANGER_RADIUS) and -distance
  end)
  if site then
    table.insert(plans.sites, site)
    return now.game.order(builder.id, "assist", { target = site.id })
  end
end

local function wants_factory(now, count)
  if count == 0 then
    return #now.extractors > 0 or now.money > 500
  end
  local all_finished = #lists.filter(now.factories, function(f) return f.finished end) == count
  local short = now.time - (now.memory.short_of_money_at or -math.huge) < 5
  local fed = now.income / FACTORY_APPETITE
  local earning = count + 0.6 < fed and now.money > 80
  local hoarding = all_finished and now.money > 900 and count < fed + 1
  return count < now.level.factories + now.time // 400 and not short and (earning or hoarding)
end

local function add_factory(now, plans, builder)
  local type = roster.cheapest(now.game, builder, "factory")
  if not type or not wants_factory(now, #plans.factory) then
    return false
  end
  -- A builder that is far afield comes home only if money is piling up.
  local home = now.memory.home
  local close = geometry.distance(builder, home) < 90
  return (close or #plans.factory == 0 or now.money > 600)
    and (build_near(now, plans, builder, type, geometry.along(now.memory.road, 18), 70)
      or build_near(now, plans, builder, type, builder, 50))
end

-- The deposits that the player could take now.
function building.open_deposits(now, type)
  local share = now.level.reach * (0.7 + 0.6 * now.traits.expansion) * (1 + now.time / 1200)
  return lists.filter(now.memory.deposits, function(deposit)
    return deposit.walk and deposit.walk <= share * now.memory.first_road_length
      and now.time >= (deposit.retry_at or 0)
      and now.game.can_build{ type = type.name, x = deposit.x, y = deposit.y }
  end)
end

-- One builder of several stays near home, where the factories go.
local function must_stay_home(now, builder)
  return #now.builders > 2 and geometry.nearest(now.builders, now.memory.home) == builder
    and #now.factories < math.min(now.level.factories, 3)
end

local function add_extractor(now, plans, builder)
  local leash = must_stay_home(now, builder) and 80 or math.huge
  local type = roster.cheapest(now.game, builder, "extractor")
  local deposit = type and lists.best(building.open_deposits(now, type), function(deposit)
    return deposit.walk < leash and not is_taken(plans, deposit)
      and intel.is_safe(now, deposit, DANGER_RADIUS + 15)
      and -geometry.distance(deposit, builder) - deposit.whim * deposit.walk
  end)
  if deposit then
    deposit.retry_at = now.time + 40
    return build(now, plans, builder, type, deposit)
  end
end

local function guard_extractor(now, plans, builder, within)
  local type = roster.cheapest(now.game, builder, "turret")
  local allowed = now.traits.fortification * math.min(#now.extractors, now.time / 20)
  if not type or #plans.turret + 1 > allowed then
    return false
  end
  local enemy = survey.on_road(now, 1)
  local extractor = lists.best(now.extractors, function(extractor)
    local distance = geometry.distance(extractor, builder)
    return distance < within
      and select(2, geometry.nearest(plans.turret, extractor)) > type.weapon.range * 0.8
      and -distance - geometry.distance(extractor, enemy)
  end)
  return extractor
    and build_near(now, plans, builder, type, geometry.towards(extractor, enemy, 8), 18)
end

local function guard_close_extractor(now, plans, builder)
  return geometry.distance(builder, now.memory.home) > 50
    and guard_extractor(now, plans, builder, 20)
end

local function guard_any_extractor(now, plans, builder)
  return guard_extractor(now, plans, builder, must_stay_home(now, builder) and 50 or math.huge)
end

local function replace_headquarters(now, plans, builder)
  local type = roster.cheapest(now.game, builder, "headquarters")
  return type and #plans.headquarters == 0 and now.money > type.cost / 2
    and build_near(now, plans, builder, type, builder, 60)
end

local function help_out(now, _, builder)
  local site, distance = geometry.nearest(lists.filter(now.structures, function(structure)
    return not structure.finished
  end), builder)
  return distance < 60 and now.game.order(builder.id, "assist", { target = site.id })
end

-- A free builder takes the first of these that needs doing.
local JOBS = {
  finish_abandoned, add_factory, guard_close_extractor, add_extractor, guard_any_extractor,
  replace_headquarters, help_out,
}

local function flee(now, builder)
  local home = now.memory.home
  if not now.level.cautious or geometry.distance(builder, home) < 25
    or intel.danger(now, builder, 40) <= intel.support(now, builder, 35) then
    return false
  end
  local order = now.game.orders(builder.id)[1]
  if not order or order.kind ~= "move" then
    local route = now.game.route(builder.type, builder, home)
    now.game.order(builder.id, "move", geometry.along(route, 70))
  end
  return true
end

function building.update(now)
  local deadlines, plans = {}, nil
  local retry = situation.every(now, "idle builders", 3)
  for _, builder in ipairs(now.builders) do
    local deadline = now.memory.job_deadlines[builder.id]
    if flee(now, builder) then
      deadline = now.time + PATIENCE
    elseif builder.idle and (deadline or retry) or now.time > (deadline or math.huge) then
      plans = plans or list_plans(now)
      deadline = nil
      for _, job in ipairs(JOBS) do
        if job(now, plans, builder) then
          deadline = now.time + PATIENCE
          break
        end
      end
    end
    deadlines[builder.id] = deadline
  end
  now.memory.job_deadlines = deadlines
end

return building
