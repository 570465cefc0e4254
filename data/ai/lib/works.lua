-- Giving a builder its orders: finding a site, and keeping track of what is already on order.
local geometry = require("geometry")
local intel = require("intel")
local lists = require("lists")
local roster = require("roster")
local situation = require("situation")

local works = {}

works.DANGER_RADIUS = 48

-- A structure with a free lane all round it can wall nothing in. It is wide enough for the widest
-- unit if there is room, and otherwise for a column.
local LANES = { 7, 4 }

-- By role: the player's structures and what it has on order. And in `taken`, the sites that the
-- team's builders are busy with.
situation.provide("plans", function(now)
  local game, plans = now.game, { taken = {} }
  for role in pairs(now.roster.names) do
    plans[role] = {}
  end
  for _, structure in ipairs(now.structures) do
    if structure.player == game.player then
      table.insert(plans[now.roster.role[structure.type]], structure)
    end
  end
  for _, id in ipairs(game.units{ side = "team", type = now.roster.names.builder }) do
    local own = game.unit(id).player == game.player
    for _, order in ipairs(game.orders(id)) do
      local site = order.target and game.unit(order.target) or order
      plans.taken[#plans.taken + 1] = site.x and site.kind ~= "move" and site or nil
      local planned = own and order.kind == "build" and plans[now.roster.role[order.type]]
      if planned and not geometry.any_near(planned, order, 1) then
        planned[#planned + 1] = order
      end
    end
  end
  return plans
end)

function works.is_taken(now, site, metres)
  return geometry.any_near(now.plans.taken, site, metres or 2)
end

-- The first order that a decision gives a builder replaces those that it had, and the rest queue.
function works.order(now, builder, kind, order)
  order.queue, builder.employed = builder.employed, true
  return now.game.order(builder.id, kind, order)
end

function works.build(now, builder, type, site)
  local order = { type = type.name, x = site.x, y = site.y }
  table.insert(now.plans[now.roster.role[type.name]], order)
  table.insert(now.plans.taken, order)
  return works.order(now, builder, "build", order)
end

function works.find_site(now, type, point, radius, lanes)
  for _, lane in ipairs(lanes or LANES) do
    local site = now.game.site(geometry.around(point, radius, { type = type.name, lane = lane }))
    if site then
      return site
    end
  end
end

-- Gives the site, or nothing if there is no safe one or the builder has nothing in that role.
function works.build_near(now, builder, role, point, radius)
  local type = roster.cheapest(now, builder.type, role)
  local site = type and intel.is_safe(now, point, works.DANGER_RADIUS)
    and works.find_site(now, type, point, radius)
  return site and works.build(now, builder, type, site) and site
end

-- A short wall across the way from a point to the enemy. It goes inside the square that a factory
-- would take, and so has that square's lane all round it.
function works.build_screen(now, builder, point, facing)
  local wall = roster.cheapest(now, builder.type, "wall")
  local plot = roster.cheapest(now, builder.type, "factory")
  local site = wall and plot and not geometry.any_near(now.plans.wall, point, 12)
    and works.find_site(now, plot, point, 14, { 4 })
  if not site then
    return false
  end
  local runs_south = math.abs(facing.x - site.x) > math.abs(facing.y - site.y)
  for offset = wall.radius - plot.radius, plot.radius - wall.radius, 2 * wall.radius do
    works.build(now, builder, wall,
      { x = site.x + (runs_south and 0 or offset), y = site.y + (runs_south and offset or 0) })
  end
  return true
end

-- Where supply comes from, or soon will.
function works.sources(now)
  local standing = lists.filter(now.structures, function(structure)
    return not structure.cut_off
  end)
  return lists.append(standing, lists.filter(now.plans.relay, function(relay)
    return relay.kind
  end))
end

return works
