-- Keeps the extractors joined to the headquarters: chains of relays out to new ones, mending what
-- was cut, and a second way round each weak point.
local geometry = require("geometry")
local intel = require("intel")
local lists = require("lists")
local roster = require("roster")
local works = require("works")

local supply = {}

local SLACK = 7 -- metres that a relay may stand from where it was wanted
local RELAY_LANES = { 7, 4, 2 }

-- The furthest point of a route that is within reach of a node. A link crosses cliffs and water,
-- but its relay must stand where a builder can go.
local function furthest_within(route, length, node, reach)
  for metres = length, 0, -4 do
    local point = geometry.along(route, metres)
    if geometry.distance(point, node) <= reach then
      return point
    end
  end
end

-- Has the builder put up whatever relays would join a point to the supply. False if it cannot.
function supply.connect(now, builder, point)
  local range = now.game.link_range - 1
  local node, gap = geometry.nearest(works.sources(now), point)
  local relay = roster.cheapest(now, builder.type, "relay")
  if not node or not relay or gap <= range then
    return gap <= range
  end
  local route, length = now.game.route(builder.type, node, point)
  for _ = 1, length // 20 do
    -- Evenly spaced, they leave room for a second chain beside them.
    local reach = math.min(gap / math.ceil(gap / (range - 2)), range - SLACK)
    local wanted = furthest_within(route, length, node, reach)
    node = wanted and works.find_site(now, relay, wanted, SLACK, RELAY_LANES)
    if not node then
      return false
    end
    works.build(now, builder, relay, node)
    gap = geometry.distance(node, point)
    if gap <= range then
      return true
    end
  end
  return false
end

-- A job: see `building`.
function supply.mend_cut(now, builder)
  local extractor = lists.best(now.extractors, function(extractor)
    return extractor.cut_off and not geometry.any_near(lists.filter(now.plans.relay,
      function(relay) return not relay.finished end), extractor, now.game.link_range)
      and intel.is_safe(now, extractor, works.DANGER_RADIUS)
      and -geometry.distance(extractor, builder)
  end)
  if extractor and #now.plans.headquarters > 0 then
    supply.connect(now, builder, extractor)
  end
  return builder.employed
end

-- The team's own that are structures, worst first. A unit that is one will soon have moved on.
function supply.weak_points(now)
  return lists.filter(now.game.weak_points(), function(point)
    local node = point.kind == "node" and now.game.unit(point.id)
    return node and now.game.types[node.type].structure
      and not now.game.types[node.type].headquarters
  end)
end

-- A job: a second node beside a weak point, which is a turret if one can be spared.
function supply.shore_up(now, builder, may_arm)
  local point = now.level.raids and lists.find(supply.weak_points(now), function(point)
    local neighbours = now.game.units(
      geometry.around(point, 18, { side = "team", structure = true }))
    return #neighbours < 3 and not works.is_taken(now, point, 20)
      and geometry.distance(point, builder) < 110
  end)
  if not point then
    return false
  end
  local beside = geometry.beside(point, now.memory.home, 9 * now.memory.lean)
  local role = may_arm and point.extractors > 1 and "turret" or "relay"
  return works.build_near(now, builder, role, beside, 9)
end

return supply
