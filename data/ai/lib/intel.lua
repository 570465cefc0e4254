-- What is known of the enemy's army. A unit that leaves sight loses its name, so forces are
-- remembered by place, and fade.
local geometry = require("geometry")
local lists = require("lists")

local intel = {}

local CELL = 32
local FORCE_LIFE = 40 -- seconds
local MIX_LIFE = 150
local UNSEEN_ATTACKER = 300 -- a guess at its worth

function intel.begin(now)
  now.memory.forces = {} -- each {x, y, worth, seen}
  now.memory.enemy_mix = {} -- worth by type
  now.memory.intel_time = now.time
end

-- Fire from the fog is the only sign of artillery.
function intel.note_attack(game, memory, victim, attacker)
  if not attacker and game.types[victim.type].structure then
    memory.shelled = { x = victim.x, y = victim.y, worth = UNSEEN_ATTACKER, seen = game.time() }
  end
end

local function look(now)
  local game, cells, forces, mix = now.game, {}, {}, {}
  for _, id in ipairs(game.units{ side = "enemy", armed = true }) do
    local thing = game.unit(id)
    local type = game.types[thing.type]
    local worth = math.max(type.cost * thing.hp / type.hp, 1)
    mix[thing.type] = (mix[thing.type] or 0) + worth
    if not type.structure then
      local cell = thing.y // CELL * 1000 + thing.x // CELL
      local force = cells[cell]
      if not force then
        force = { x = thing.x, y = thing.y, worth = 0, seen = now.time }
        cells[cell], forces[#forces + 1] = force, force
      end
      force.worth = force.worth + worth
    end
  end
  return forces, mix
end

function intel.update(now)
  local memory = now.memory
  local elapsed = now.time - memory.intel_time
  memory.intel_time = now.time

  local forces, mix = look(now)
  local in_sight = table.move(forces, 1, #forces, 1, {})
  for _, old in ipairs(memory.forces) do
    -- One that is close to a force in sight is probably that force.
    if now.time - old.seen < FORCE_LIFE and not now.game.sees(old)
      and select(2, geometry.nearest(in_sight, old)) > CELL / 2 then
      old.worth = old.worth * math.max(1 - elapsed / FORCE_LIFE, 0)
      forces[#forces + 1] = old
    end
  end
  memory.forces = forces

  for name, worth in pairs(memory.enemy_mix) do
    mix[name] = math.max(mix[name] or 0, worth * math.max(1 - elapsed / MIX_LIFE, 0))
  end
  memory.enemy_mix = mix
end

-- The worth of the enemy's units and turrets within a radius.
function intel.danger(now, point, radius)
  local turrets = now.game.worth{
    side = "enemy", armed = true, structure = true, x = point.x, y = point.y,
    radius = math.min(radius, 45),
  }
  return 1.3 * turrets + lists.sum(now.memory.forces, function(force)
    return geometry.distance(force, point) <= radius and force.worth or 0
  end)
end

-- The worth of the enemy's whole army, at a guess.
function intel.army_worth(now)
  local placed = lists.sum(now.memory.forces, function(force) return force.worth end)
  local counted = 0
  for name, worth in pairs(now.memory.enemy_mix) do
    counted = counted + (now.roles[name] == "fighter" and worth or 0)
  end
  return math.max(placed, counted)
end

-- The worth of the team's own within a radius.
function intel.support(now, point, radius)
  return now.game.worth{ side = "team", armed = true, x = point.x, y = point.y, radius = radius }
end

function intel.is_safe(now, point, radius)
  return intel.danger(now, point, radius) <= intel.support(now, point, radius) / 2
end

return intel
