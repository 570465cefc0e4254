-- The threat map: where the enemy's forces are, and what they are made of. A unit that leaves sight
-- loses its id, so forces are remembered by place, and fade.
local geometry = require("geometry")
local lists = require("lists")
local situation = require("situation")

local intel = {}

local SPAN = 20 -- metres round the first unit of a force
local FORCE_LIFE = 45 -- seconds
local MIX_LIFE = 400
local GUESS_LIFE = 900
local ARMY_SHARE = 0.8 -- of what the enemy's extractors earn
local TURRET_REACH = 42
local TURRET_WEIGHT = 1.6 -- against units that cost the same

function intel.start(now, self)
  now.memory.forces = {} -- as game.forces gives them, with `seen`
  now.memory.enemy_mix = {} -- worth by type
  now.memory.enemy_guess = 0 -- the worth of its army, from its likely income
  self.updated = now.time
  return "update"
end

-- A death that was seen is one fewer to reckon with.
function intel.note_death(game, memory, thing)
  local mix, type = memory.enemy_mix, game.types[thing.type]
  if mix and mix[thing.type] and game.players[thing.player].team ~= game.team then
    mix[thing.type] = math.max(mix[thing.type] - type.cost, 0)
    memory.enemy_guess = math.max(memory.enemy_guess - (type.structure and 0 or type.cost), 0)
  end
end

local function add_blips(now, forces)
  local guesses, worth = {}, now.roster.usual_cost
  for _, blip in ipairs(now.game.blips()) do
    local force, distance = geometry.nearest(guesses, blip)
    if distance > SPAN then
      force = { x = blip.x, y = blip.y, worth = 0, flying = 0, anti_air = 0, anti_ground = 0 }
      guesses[#guesses + 1] = force
    end
    force.worth, force.anti_ground = force.worth + worth, force.anti_ground + worth
  end
  lists.append(forces, guesses)
end

local function fade(force, share)
  force.worth, force.flying = force.worth * share, force.flying * share
  force.anti_air, force.anti_ground = force.anti_air * share, force.anti_ground * share
  return force
end

local function place_forces(now, elapsed)
  local game = now.game
  local fresh = game.forces({ side = "enemy", armed = true, structure = false }, SPAN)
  add_blips(now, fresh)
  for _, force in ipairs(fresh) do
    force.seen = now.time
  end
  -- One that is close to a force in sight is probably that force.
  local hidden = lists.map(now.memory.forces, function(old)
    local lingers = now.time - old.seen < FORCE_LIFE and not geometry.any_near(fresh, old, SPAN)
      and not game.sees(old)
    return lingers and fade(old, math.max(1 - elapsed / FORCE_LIFE, 0)) or nil
  end)
  now.memory.forces = lists.append(fresh, hidden)
end

local function count_types(now, elapsed)
  local mix, seen = now.memory.enemy_mix, now.game.census{ side = "enemy", armed = true }
  for _, role in ipairs{ "fighter", "turret" } do
    for _, name in ipairs(now.roster.names[role]) do
      local kept = (mix[name] or 0) * math.max(1 - elapsed / MIX_LIFE, 0)
      mix[name] = math.max((seen[name] or 0) * now.game.types[name].cost, kept)
    end
  end
end

-- A deposit on the enemy's side is taken to be theirs, unless it was seen lately.
local function guess_production(now, seconds)
  local game, memory = now.game, now.memory
  local extractor = now.roster.names.extractor[1]
  local count = #game.units{ side = "enemy", type = now.roster.names.extractor }
  local hidden = #lists.filter(memory.deposits, function(deposit)
    return deposit.walk and deposit.side > 0.5 and now.time - (deposit.seen or -math.huge) > 120
      and game.can_build{ type = extractor, x = deposit.x, y = deposit.y }
  end)
  local income = (count + hidden * math.min(now.time / 200, 1)) * game.types[extractor].income
  local made = memory.enemy_guess + ARMY_SHARE * math.min(income, now.income) * seconds
  memory.enemy_guess = math.max(made * (1 - seconds / GUESS_LIFE), now.enemy_seen)
end

function intel.update(now, self)
  if now.roster.names.extractor[1] and situation.every(now, "guess", 10) then
    guess_production(now, 10)
  end
  place_forces(now, now.time - self.updated)
  count_types(now, now.time - self.updated)
  self.updated = now.time
end

situation.provide("enemy_turrets", function(now)
  return now.game.forces({ side = "enemy", armed = true, structure = true }, 8)
end)

local function sum_near(forces, point, radius, arms)
  local sum, x, y = 0, point.x, point.y
  for i = 1, #forces do
    local force = forces[i]
    local dx, dy = force.x - x, force.y - y
    if dx * dx + dy * dy <= radius * radius then
      sum = sum + force[arms]
    end
  end
  return sum
end

-- The worth of the enemy's units within a radius, and of its turrets in reach, that can shoot at
-- the ground; or at aircraft, if `flying`.
function intel.danger(now, point, radius, flying)
  local arms = flying and "anti_air" or "anti_ground"
  return sum_near(now.memory.forces, point, radius, arms)
    + TURRET_WEIGHT * sum_near(now.enemy_turrets, point, math.min(radius, TURRET_REACH), arms)
end

-- The greatest danger along a list of points.
function intel.danger_along(now, route, length, flying)
  local worst = 0
  for metres = 0, length, 30 do
    worst = math.max(worst, intel.danger(now, geometry.along(route, metres), 42, flying))
  end
  return worst
end

-- The worth of the team's own units within a radius, and of its turrets in reach.
function intel.support(now, point, radius)
  local worth = now.game.worth
  return worth(geometry.around(point, radius, { side = "team", armed = true, structure = false }))
    + TURRET_WEIGHT * worth(geometry.around(point, math.min(radius, 25),
      { side = "team", armed = true, structure = true }))
end

function intel.is_safe(now, point, radius)
  local danger = intel.danger(now, point, radius)
  return danger == 0 or danger <= intel.support(now, point, radius) / 2
end

-- The worth of all that the enemy is thought to have in a role or a style.
function intel.enemy_worth(now, kind)
  return lists.sum(now.roster.names[kind], function(name)
    return now.memory.enemy_mix[name] or 0
  end)
end

situation.provide("enemy_seen", function(now)
  local placed = lists.sum(now.memory.forces, function(force) return force.worth end)
  return math.max(placed, intel.enemy_worth(now, "fighter"))
end)

-- What it has been seen to have, or could have made in the fog. A guess alone never daunts for long
-- a player whose own army keeps growing.
situation.provide("enemy_army", function(now)
  return math.max(now.enemy_seen, math.min(now.memory.enemy_guess, 1.2 * now.army))
end)

return intel
