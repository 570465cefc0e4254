-- What each type is for, judged from its figures, so that a mod's types need no change here.
local lists = require("lists")

local roster = {}

local function makes_fighters(game, type)
  return lists.best(type.builds, function(name) return game.types[name].weapon and 1 end) ~= nil
end

function roster.role(game, type)
  if type.structure then
    return type.on_deposit and "extractor"
      or makes_fighters(game, type) and "factory"
      or type.headquarters and "headquarters"
      or type.weapon and "turret"
      or "other"
  end
  return type.weapon and "fighter" or #type.builds > 0 and "builder" or "scout"
end

-- The types in a role that a maker can build.
function roster.options(game, maker, role)
  return lists.map(game.types[maker.type].builds, function(name)
    local type = game.types[name]
    local usable = game.unlocked(name) and not type.flies
      and (not type.weapon or type.weapon.hits_ground)
    return usable and roster.role(game, type) == role and type or nil
  end)
end

function roster.cheapest(game, maker, role)
  return (lists.best(roster.options(game, maker, role), function(type) return -type.cost end))
end

function roster.is_siege(type)
  return type.weapon.flight == "ballistic"
end

function roster.is_fast(type)
  return type.speed >= 7.5
end

-- What money spent on one type does to money spent on another: its fire, times how long it lasts,
-- with what it shoots for free while the other closes in.
local function punch(type, other)
  local weapon = type.weapon
  local also_hit = math.min((weapon.splash / other.radius) ^ 3 / 14, 2.5)
  local shots_to_kill = math.ceil(other.hp / math.max(weapon.damage, 1))
  local rate = other.hp / shots_to_kill / weapon.reload * (1 + also_hit)
  if roster.is_siege(type) and not other.structure then
    rate = rate * 0.8
  end
  local lead = math.max(weapon.range - other.weapon.range, 0)
  local free_seconds = other.structure and (lead > 0 and 20 or 0) or lead / other.speed
  -- In a crowd, a longer range lets a few more ranks fire.
  local ranks = weapon.range ^ 0.25
  local cost = math.max(type.cost, 1)
  return rate * ranks * type.hp * (1 + free_seconds / 5) / (cost * cost)
end

-- Above 1 when the first armed type beats the second at equal cost.
function roster.edge(type, other)
  return punch(type, other) / math.max(punch(other, type), 1e-9)
end

return roster
