-- What each type is for and what it beats, worked out from the rules, so that a mod's types are
-- used with no change here.
local lists = require("lists")

local roster = {}

local ROLES = {
  "headquarters", "extractor", "factory", "turret", "radar", "lab", "wall", "relay",
  "builder", "scout", "fighter",
}
local STYLES = { "line", "fast", "ranged", "siege", "heavy", "air", "anti_air" }

local function role_of(game, type, required)
  if not type.structure then
    return #type.builds > 0 and "builder" or type.weapon and "fighter" or "scout"
  end
  local makes_fighters = lists.find(type.builds, function(name) return game.types[name].weapon end)
  return type.headquarters and "headquarters" or type.on_deposit and "extractor"
    or makes_fighters and "factory" or type.weapon and "turret" or type.radar > 0 and "radar"
    or required[type.name] and "lab" or type.barrier and "wall" or "relay"
end

local function median(types, measure)
  local values = lists.map(types, measure)
  table.sort(values)
  return values[(#values + 1) // 2]
end

local function style_of(type, usual)
  local weapon = type.weapon
  return not weapon.hits_ground and "anti_air" or type.flies and "air"
    or type.cost > 5 * usual.cost and "heavy" or weapon.flight == "ballistic" and "siege"
    or type.speed > 1.4 * usual.speed and "fast" or weapon.range > 1.3 * usual.range and "ranged"
    or "line"
end

local function can_hit(type, other)
  return type.weapon[other.flies and "hits_air" or "hits_ground"]
end

-- How much good money spent on one armed type does against money spent on another; 1 is even.
local function edge(type, other)
  if not can_hit(type, other) then
    return can_hit(other, type) and 0.3 or 0.5
  end
  local outranges = other.structure and type.weapon.range > other.weapon.range + 5
  return not can_hit(other, type) and 1.6
    or (lists.contains(type.beats, other.name) or outranges) and 1.6
    or lists.contains(other.beats, type.name) and (other.weapon.hits_ground and 0.6 or 0.2) or 1
end

local function sort_by_role(game, known)
  local types, required = {}, {}
  for _, type in pairs(game.types) do
    types[#types + 1] = type
    required[type.requires or ""] = true
  end
  table.sort(types, function(a, b) return a.cost < b.cost end)
  for _, type in ipairs(types) do
    known.role[type.name] = role_of(game, type, required)
    table.insert(known.names[known.role[type.name]], type.name)
  end
  local walkers = lists.filter(types, function(type) return not (type.structure or type.flies) end)
  known.walker = lists.best(walkers, function(type) return -type.radius end).name
end

local function judge_fighters(game, known)
  local fighters = lists.map(known.names.fighter, function(name) return game.types[name] end)
  local armed = lists.filter(fighters, function(type) return type.weapon.hits_ground end)
  local usual = {
    cost = median(fighters, function(type) return type.cost end) or 100,
    speed = median(fighters, function(type) return type.speed end),
    range = median(armed, function(type) return type.weapon.range end),
  }
  known.usual_cost = math.max(usual.cost, 1)
  for _, type in ipairs(fighters) do
    known.style[type.name] = style_of(type, usual)
    table.insert(known.names[known.style[type.name]], type.name)
    known.edge[type.name] = {}
    for name, other in pairs(game.types) do
      known.edge[type.name][name] = other.weapon and edge(type, other)
    end
  end
end

-- The rules never change, so this need not be in `memory`.
local known

-- Gives a table of:
--   role[TYPE]     one of ROLES
--   style[TYPE]    one of STYLES, for a fighter
--   names[KIND]    the types with that role or style, cheapest first
--   edge[A][B]     above 1 when fighter A beats the armed B at equal cost
--   all_round      the types of fighter that can be sent anywhere in small numbers
--   walker         the slimmest ground unit, for which distances are measured
--   usual_cost     of a fighter
function roster.of(game)
  if not known then
    known = { role = {}, style = {}, names = {}, edge = {} }
    for _, kind in ipairs(lists.join(ROLES, STYLES)) do
      known.names[kind] = {}
    end
    sort_by_role(game, known)
    judge_fighters(game, known)
    local names = known.names
    known.all_round = lists.append(lists.join(names.line, names.fast), names.ranged)
  end
  return known
end

-- The types in a role that a maker of that type can build now, cheapest first.
function roster.options(now, maker, role)
  local builds = now.game.types[maker].builds
  return lists.map(now.roster.names[role], function(name)
    return lists.contains(builds, name) and now.game.unlocked(name) and now.game.types[name] or nil
  end)
end

function roster.cheapest(now, maker, role)
  return roster.options(now, maker, role)[1]
end

return roster
