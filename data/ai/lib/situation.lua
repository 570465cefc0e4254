-- `now`: what a player has at one decision, sorted by use. It is read afresh each time, and handed
-- to every part of the library. Whatever must last longer goes in `now.memory`.
local levels = require("levels")
local lists = require("lists")
local roster = require("roster")

local situation = {}

local LISTS = {
  builder = "builders", scout = "scouts", fighter = "army", extractor = "extractors",
  factory = "factories", headquarters = "headquarters", turret = "turrets",
}

local function file_thing(now, thing, role)
  local type = now.game.types[thing.type]
  thing.worth = type.cost * thing.hp / type.hp
  table.insert(now.things, thing)
  now.by_id[thing.id] = thing
  if LISTS[role] then
    table.insert(now[LISTS[role]], thing)
  end
  if type.structure then
    table.insert(now.structures, thing)
    if thing.finished and #type.builds > 0 then
      table.insert(now.producers, thing)
    end
  end
end

function situation.read(game, memory)
  local now = {
    game = game, memory = memory, traits = game.traits, level = levels[game.level],
    time = game.time(), money = game.money(), income = game.income(),
    roles = {}, things = {}, by_id = {}, structures = {}, producers = {},
  }
  for _, name in pairs(LISTS) do
    now[name] = {}
  end
  for name, type in pairs(game.types) do
    now.roles[name] = roster.role(game, type)
  end
  for _, id in ipairs(game.units{ side = "own" }) do
    local thing = game.unit(id)
    file_thing(now, thing, now.roles[thing.type])
  end
  return now
end

function situation.worth(things)
  return lists.sum(things, function(thing) return thing.worth end)
end

-- The first of the things that together have that worth.
function situation.up_to(things, worth)
  return lists.filter(things, function(thing)
    worth = worth - thing.worth
    return worth + thing.worth > 0
  end)
end

-- True once in each period.
function situation.every(now, name, seconds)
  local timers = now.memory.timers or {}
  now.memory.timers = timers
  if now.time < (timers[name] or 0) then
    return false
  end
  timers[name] = now.time + seconds
  return true
end

return situation
