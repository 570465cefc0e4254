-- Keeps the builders at work: first on the personality's build order, and then on whichever job is
-- the most pressing. A job is a function of (now, builder) that says whether it gave any order.
local economy = require("economy")
local geometry = require("geometry")
local intel = require("intel")
local lists = require("lists")
local roster = require("roster")
local supply = require("supply")
local survey = require("survey")
local works = require("works")

local building = {}

local PATIENCE = 150 -- seconds for one job
local REST = 4 -- seconds, when there was nothing to do
local SAFE = works.DANGER_RADIUS

function building.start(now, self)
  self.shifts = {} -- by builder: {ends} while it has a job, and {rests} between two
  now.memory.sore_spots = {} -- where it has lost structures
  return "update"
end

building.on = {
  structure_lost = function(now, _, place)
    local spots = now.memory.sore_spots
    if not geometry.any_near(spots, place, 30) then
      table.insert(spots, 1, geometry.point(place))
      spots[7] = nil
    end
  end,
}

local function finish_abandoned(now, builder)
  local site = lists.best(now.structures, function(structure)
    local distance = not structure.finished and geometry.distance(structure, builder)
    return distance and distance < 120 and structure.player == now.game.player
      and not works.is_taken(now, structure) and intel.is_safe(now, structure, SAFE) and -distance
  end)
  if site then
    table.insert(now.plans.taken, site)
    return works.order(now, builder, "assist", { target = site.id })
  end
end

local function claim_deposit(now, builder)
  local type = roster.cheapest(now, builder.type, "extractor")
  local deposit = type and lists.best(now.open_deposits, function(deposit)
    return not works.is_taken(now, deposit) and intel.is_safe(now, deposit, SAFE + 12)
      and -geometry.distance(deposit, builder) - deposit.whim * deposit.walk
  end)
  if deposit then
    deposit.retry_at = now.time + 30
    supply.connect(now, builder, deposit)
    return works.build(now, builder, type, deposit)
  end
end

-- In the base if the builder is near it, and otherwise beside the builder.
local function build_in_base(now, builder, role, metres_forward)
  local home = now.memory.home
  local plot = metres_forward > 0 and geometry.along(now.memory.road, metres_forward)
    or geometry.towards(home, now.memory.enemy, metres_forward)
  return geometry.distance(builder, home) < 70 and works.build_near(now, builder, role, plot, 50)
    or survey.forwardness(now, builder) < 0.28
      and works.build_near(now, builder, role, builder, 30)
    or works.build_near(now, builder, role, plot, 80)
end

local function build_factory(now, builder)
  return build_in_base(now, builder, "factory", 18)
end

local function build_lab(now, builder)
  return build_in_base(now, builder, "lab", -12)
end

local function build_radar(now, builder)
  return works.build_near(now, builder, "radar",
    geometry.towards(now.memory.muster, now.memory.home, 18), 25)
end

-- The more a personality fortifies, the more of its turrets stand in a line where its army waits.
local function line_is_thin(now)
  local in_line = #lists.filter(now.plans.turret, function(turret)
    return geometry.distance(turret, now.memory.muster) < 35
  end)
  return in_line + 0.5 < (now.traits.fortification - 0.3) * (#now.plans.turret + 1)
end

-- Level with the army, so that whatever outranges the turret comes within range of that.
local function build_line_turret(now, builder)
  local muster = now.memory.muster
  local place = geometry.beside(muster, now.memory.enemy, 32 * math.random() - 16)
  return works.build_near(now, builder, "turret", place, 18)
end

-- Before the extractor that is nearest to the enemy or to a loss, and has no turret yet.
local function build_outer_turret(now, builder, within)
  local ward = not line_is_thin(now) and lists.best(now.extractors, function(extractor)
    local distance = geometry.distance(extractor, builder)
    local exposure = survey.forwardness(now, extractor)
      + (geometry.any_near(now.memory.sore_spots, extractor, 35) and 0.3 or 0)
    return distance < within and exposure > 0.27
      and not geometry.any_near(now.plans.turret, extractor, 24) and 400 * exposure - distance
  end)
  return ward
    and works.build_near(now, builder, "turret", geometry.towards(ward, now.memory.enemy, 9), 18)
end

local function build_turret(now, builder)
  return build_outer_turret(now, builder, 130) or build_line_turret(now, builder)
end

local BY_ROLE = {
  extractor = claim_deposit, factory = build_factory, lab = build_lab, radar = build_radar,
  turret = build_turret,
}

function building.can_open_with(role)
  return BY_ROLE[role] ~= nil
end

-- A step that cannot be done is dropped.
local function follow_opening(now, builder)
  local opening = now.memory.opening
  while #opening > 0 do
    if BY_ROLE[table.remove(opening, 1)](now, builder) then
      return true
    end
  end
end

local function replace_headquarters(now, builder)
  return #now.plans.headquarters == 0 and #now.extractors >= 4 and #now.plans.factory > 0
    and not lists.find(now.extractors, function(extractor) return not extractor.cut_off end)
    and works.build_near(now, builder, "headquarters",
      geometry.nearest(now.extractors, builder), 50)
end

local function add_factory(now, builder)
  return #now.memory.opening == 0 and economy.wants_factory(now, #now.plans.factory)
    and build_factory(now, builder)
end

local function may_arm(now)
  return #now.plans.turret + 1 <= economy.wanted_turrets(now)
end

-- Against a rush, a turret by the headquarters is worth several units.
local function guard_home(now, builder)
  local home = now.memory.home
  local guards = #lists.filter(now.plans.turret, function(turret)
    return geometry.distance(turret, home) < 35
  end)
  return now.level.cautious and now.enemy_seen > 1.2 * now.army + 300 * guards + 100 and guards < 2
    and geometry.distance(builder, home) < 110
    and works.build_near(now, builder, "turret", geometry.along(now.memory.road, 12), 25)
end

local function guard_close_extractor(now, builder)
  return may_arm(now) and survey.forwardness(now, builder) > 0.25
    and build_outer_turret(now, builder, 22)
end

-- On a wide map there is always another deposit, so those who like turrets must not wait for that.
local function catch_up_on_turrets(now, builder)
  return #now.plans.turret + 3 <= economy.wanted_turrets(now) and build_turret(now, builder)
end

local function man_the_line(now, builder)
  return may_arm(now) and line_is_thin(now) and geometry.distance(builder, now.memory.muster) < 70
    and build_line_turret(now, builder)
end

local function shore_up_supply(now, builder)
  return supply.shore_up(now, builder, may_arm(now))
end

local function add_lab(now, builder)
  return #now.plans.lab == 0 and economy.wants_lab(now) and build_lab(now, builder)
end

local function add_radar(now, builder)
  return now.level.cautious and now.time > 300 - 150 * now.traits.fortification
    and not geometry.any_near(now.plans.radar, now.memory.muster, 80) and build_radar(now, builder)
end

local function add_turret(now, builder)
  return may_arm(now) and build_turret(now, builder)
end

local function reclaim(now, builder, within)
  local wrecks = now.level.thrifty and now.game.wrecks(geometry.around(builder, within, {})) or {}
  local wreck = lists.best(lists.first(wrecks, 40), function(wreck)
    return not works.is_taken(now, wreck, 12) and intel.danger(now, wreck, SAFE) == 0
      and wreck.money / (geometry.distance(wreck, builder) + 30)
  end)
  if wreck then
    table.insert(now.plans.taken, wreck)
    return works.order(now, builder, "reclaim_area", geometry.around(wreck, 22, {}))
  end
end

local function reclaim_close_by(now, builder)
  return reclaim(now, builder, 35)
end

local function reclaim_afar(now, builder)
  return reclaim(now, builder, 150)
end

local function repair(now, builder)
  local id = now.level.thrifty and now.game.nearest(geometry.around(builder, 90,
    { side = "team", structure = true, barrier = false, hurt = true }))
  local patient = id and now.game.unit(id)
  return patient and not works.is_taken(now, patient) and intel.is_safe(now, patient, SAFE)
    and works.order(now, builder, "repair", { target = id })
end

-- It speeds up what is being built, or else production if money is piling up.
local function help_out(now, builder)
  local site = now.game.nearest(geometry.around(builder, 60, { side = "team", finished = false }))
    or now.level.thrifty and now.money > 400 and now.game.nearest(
      geometry.around(builder, 120, { side = "own", type = now.roster.names.factory }))
  builder.patience = 20
  return site and works.order(now, builder, "assist", { target = site })
end

-- A job that a personality's idea has asked for with `building.request`.
local function serve_request(now, builder, within)
  local request, distance = geometry.nearest(now.memory.requests, builder)
  if not request or distance > (within or math.huge) then
    return false
  end
  now.memory.requests = lists.filter(now.memory.requests, function(other)
    return other ~= request
  end)
  if request.role == "wall" then
    return works.build_screen(now, builder, request, now.memory.enemy)
  end
  supply.connect(now, builder, request)
  works.build_near(now, builder, request.role, request, 16)
  return builder.employed
end

local function serve_close_request(now, builder)
  return serve_request(now, builder, 35)
end

-- Asks for a structure in that role near a point. False if one is asked for there, or too many are.
function building.request(now, role, point)
  local requests = now.memory.requests
  if #requests < 4 and not geometry.any_near(requests, point, 15) then
    requests[#requests + 1] = { role = role, x = point.x, y = point.y }
    return true
  end
  return false
end

-- Asks for a wall between a structure and the enemy, unless it has one.
function building.request_screen(now, structure)
  return not now.game.nearest(geometry.around(structure, 20, { side = "team", barrier = true }))
    and building.request(now, "wall", geometry.towards(structure, now.memory.enemy, 10))
end

-- A free builder takes the first of these that needs doing.
local URGENT_JOBS = {
  follow_opening, guard_home, finish_abandoned, replace_headquarters, supply.mend_cut,
  add_factory, reclaim_close_by,
}
local JOBS = lists.join(URGENT_JOBS, {
  guard_close_extractor, man_the_line, catch_up_on_turrets, serve_close_request, claim_deposit,
  add_lab, reclaim_afar, serve_request, shore_up_supply, add_radar, add_turret, repair, help_out,
})

local function find_job(now, builder)
  local jobs = economy.saves_for_army(now) and URGENT_JOBS or JOBS
  return lists.find(jobs, function(job) return job(now, builder) end)
end

local function flee(now, builder)
  local home = now.memory.home
  local danger = now.level.cautious and intel.danger(now, builder, 42) or 0
  if danger == 0 or geometry.distance(builder, home) < 25
    or danger <= intel.support(now, builder, 35) then
    return false
  end
  local order = now.game.orders(builder.id)[1]
  if not order or order.kind ~= "move" then
    local route = now.game.route(builder.type, builder, home)
    now.game.order(builder.id, "move", geometry.along(route, 60))
  end
  return true
end

local function next_shift(now, builder, shift)
  if flee(now, builder) then
    return { ends = now.time + PATIENCE }
  elseif shift.ends and not builder.idle and now.time < shift.ends then
    return shift
  elseif shift.ends and now.level.dawdle > 0 then
    return { rests = now.time + now.level.dawdle / 2 }
  elseif now.time < (shift.rests or 0) then
    return shift
  elseif find_job(now, builder) then
    return { ends = now.time + (builder.patience or PATIENCE) }
  end
  return { rests = now.time + REST }
end

function building.update(now, self)
  local shifts = {}
  for _, builder in ipairs(now.builders) do
    shifts[builder.id] = next_shift(now, builder, self.shifts[builder.id] or {})
  end
  self.shifts = shifts
end

return building
