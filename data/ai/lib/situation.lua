-- `now`: how things stand at one decision. It is made afresh each time, and handed to every part of
-- the library. Whatever must last longer goes in `now.memory`.
local levels = require("levels")
local lists = require("lists")
local machine = require("machine")
local roster = require("roster")

local situation = {}

local function own(now, role)
  return lists.map(now.game.units{ side = "own", type = now.roster.names[role] }, now.game.unit)
end

-- Each of these fields is worked out when a decision first reads it, and most never do.
local ON_DEMAND = {
  builders = function(now) return own(now, "builder") end,
  extractors = function(now) return own(now, "extractor") end,
  structures = function(now) -- the team's, without walls
    return lists.map(now.game.units{ side = "team", structure = true, barrier = false },
      now.game.unit)
  end,
  census = function(now) return now.game.census{ side = "own" } end,
  army = function(now) return now.game.worth{ side = "own", type = now.roster.names.fighter } end,
  objective = function(now) return now.game.objective() end,
}

local lazy = {
  __index = function(now, name)
    local work_out = ON_DEMAND[name]
    if work_out then
      now[name] = work_out(now)
      return now[name]
    end
  end,
}

-- Lets a part of the library add a field of that kind.
function situation.provide(name, work_out)
  ON_DEMAND[name] = work_out
end

function situation.read(game, memory)
  return setmetatable({
    game = game, memory = memory, roster = roster.of(game), level = levels[game.level],
    traits = memory.traits, likes = memory.likes, mail = machine.collect_mail(memory),
    time = game.time(), money = game.money(), income = game.income(),
  }, lazy)
end

-- How many things the player has in a role or a style, finished or not.
function situation.count(now, kind)
  return lists.sum(now.roster.names[kind], function(name) return now.census[name] or 0 end)
end

-- True at most once in each period.
function situation.every(now, name, seconds)
  local timers = now.memory.timers
  if now.time < (timers[name] or 0) then
    return false
  end
  timers[name] = now.time + seconds
  return true
end

return situation
