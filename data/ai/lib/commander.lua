-- Puts the library's parts together into a personality.
local building = require("building")
local geometry = require("geometry")
local intel = require("intel")
local levels = require("levels")
local lists = require("lists")
local machine = require("machine")
local situation = require("situation")

local commander = {}

-- Each from 0 to 1.
local USUAL_TRAITS = {
  boldness = 0.5, -- the odds that it takes
  expansion = 0.5, -- how fast and far it claims deposits
  fortification = 0.35, -- how many turrets it builds, and how close to home it waits
  preservation = 0.5, -- how soon it leaves a fight
  raiding = 0.5, -- how often fast units and aircraft go for supply
  rush = 0.3, -- how early and small its attacks are
  spread = 0.3, -- how much of its army guards the front in small groups
  technology = 0.5, -- how early it builds a lab
}

-- How much of each style of fighter it wants, against the others. See `roster`.
local USUAL_LIKES = {
  line = 1.2, fast = 0.35, ranged = 1, siege = 0.3, heavy = 0.7, air = 0.25, anti_air = 1,
}

local USUAL_OPENING = { "extractor", "extractor", "factory", "extractor" }

-- Each is a machine. They run in this order at each decision, and then the personality's ideas.
local PARTS = lists.map({
  "survey", "intel", "economy", "goals", "squads", "posts", "defence", "allies", "offence",
  "raiding", "hunting", "building", "production", "scouting",
}, require)

local function copy(source)
  local result = {}
  for key, value in pairs(source) do
    result[key] = value
  end
  return result
end

local function with_usual(given, usual, what)
  local whole = copy(usual)
  for name, value in pairs(given or {}) do
    assert(usual[name], "there is no " .. what .. " '" .. name .. "'")
    assert(type(value) == "number" and value >= 0,
      "the " .. what .. " '" .. name .. "' must be a number from 0")
    whole[name] = value
  end
  return whole
end

-- A type that lacks the reflex, as a mod's may, keeps its own.
local function choose_reflexes(game, reflexes)
  for name, reflex in pairs(reflexes) do
    local type = game.types[name]
    if type and (not reflex or lists.contains(type.reflexes, reflex)) then
      game.order({}, "reflex", { type = name, value = reflex })
    end
  end
end

-- Its ideas may change its traits and likes, so these are kept in memory too.
local function begin(game, memory, character)
  memory.traits, memory.likes = copy(character.traits), copy(character.likes)
  memory.opening, memory.requests = copy(character.opening), {}
  memory.timers, memory.parts, memory.ideas = {}, {}, {}
  choose_reflexes(game, character.reflexes)
end

local function decide(game, memory, character)
  local now = situation.read(game, memory)
  for i, part in ipairs(PARTS) do
    memory.parts[i] = memory.parts[i] or {}
    machine.run(now, part, memory.parts[i])
  end
  for name, idea in pairs(character.ideas) do
    memory.ideas[name] = memory.ideas[name] or {}
    machine.run(now, idea, memory.ideas[name])
  end
end

local function think(game, memory, character)
  if game.time() < (memory.next_decision or 0) or not game.force{ side = "own" } then
    return
  end
  memory.next_decision = game.time() + levels[game.level].reaction
  if not memory.traits then
    begin(game, memory, character)
  end
  decide(game, memory, character)
end

-- The game's hooks become messages, which any machine can hear. A battle makes hundreds alike, so
-- those close to one that is waiting are dropped.
local function relay(memory, topic, thing)
  for _, waiting in ipairs(memory.mail or {}) do
    if waiting.topic == topic and geometry.distance(waiting, thing) < 30 then
      return
    end
  end
  machine.post(memory, topic, thing)
end

local HOOKS = {
  on_attacked_by = function(game, memory, victim, attacker)
    -- Fire from the fog is the only sign of artillery.
    local shelled = not attacker and game.types[victim.type].structure
    relay(memory, shelled and "shelled" or "attacked", victim)
  end,
  on_ally_attacked = function(_, memory, victim) relay(memory, "ally_attacked", victim) end,
  on_seen_enemy = function(game, memory, enemy)
    local known = (memory.enemy_mix or {})[enemy.type]
    if known == 0 or enemy.type and game.types[enemy.type].structure then
      machine.post(memory, "sighted", enemy)
    end
  end,
  on_intrusion = function(_, memory, enemy) relay(memory, "intrusion", enemy) end,
  on_no_more_money = function(_, memory) machine.post(memory, "no_money") end,
  on_ping = function(_, memory, ping) machine.post(memory, "ping", ping) end,
  on_destroyed = function(game, memory, thing)
    intel.note_death(game, memory, thing)
    if thing.player == game.player and game.types[thing.type].structure then
      relay(memory, "structure_lost", thing)
    end
  end,
}

local FIELDS = { "description", "traits", "likes", "opening", "reflexes", "ideas" }

-- Gives the table that a personality's file returns. Every field of `definition` may be left out.
function commander.personality(definition)
  for name in pairs(definition) do
    assert(lists.contains(FIELDS, name), "a personality has no '" .. name .. "'")
  end
  local character = {
    traits = with_usual(definition.traits, USUAL_TRAITS, "trait"),
    likes = with_usual(definition.likes, USUAL_LIKES, "style"),
    opening = definition.opening or USUAL_OPENING,
    reflexes = definition.reflexes or {},
    ideas = definition.ideas or {},
  }
  for _, role in ipairs(character.opening) do
    assert(building.can_open_with(role), "an opening cannot have '" .. role .. "'")
  end
  local script = copy(HOOKS)
  script.description, script.traits = definition.description, character.traits
  function script.think(game, memory)
    think(game, memory, character)
  end
  return script
end

return commander
