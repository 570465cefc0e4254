-- Sends scouts to the enemy's start, and then round the deposits that have gone longest unseen.
-- Each scout is a small machine.
local geometry = require("geometry")
local intel = require("intel")
local lists = require("lists")
local machine = require("machine")

local scouting = {}

local SHY_DISTANCE = 52

local function next_stop(now, unit)
  local memory = now.memory
  local start = geometry.nearest(memory.unvisited_starts, unit)
  if start and intel.danger(now, start, 70) + intel.danger(now, unit, 90) == 0 then
    return start
  end
  -- Now and then it looks for the enemy's army, which is likely to be on the road.
  if math.random() < 0.3 then
    return geometry.scatter(geometry.along(memory.road, 0.75 * memory.road_length), 25)
  end
  local deposit = lists.best(memory.deposits, function(deposit)
    local unseen = now.time - math.max(deposit.seen or -200, deposit.scouted or -200)
    return deposit.walk and intel.danger(now, deposit, 50) == 0
      and unseen / (geometry.distance(deposit, unit) + 80)
  end)
  if deposit then
    deposit.scouted = now.time -- so that no other scout goes there too
  end
  return deposit or memory.home
end

local scout = {}

function scout.start(now, self)
  local unit = now.game.unit(self.id)
  local threat = now.game.nearest(geometry.around(unit, SHY_DISTANCE,
    { side = "enemy", hits_ground = true, finished = true }))
  if threat then
    now.game.order(self.id, "move", geometry.towards(unit, now.game.unit(threat), -45))
    return 3
  elseif unit.idle then
    now.game.order(self.id, "move", geometry.towards(next_stop(now, unit), unit, 20))
  end
end

function scouting.start(_, self)
  self.scouts = {} -- machines, by id
  return "update"
end

function scouting.update(now, self)
  local scouts = {}
  for _, id in ipairs(now.game.units{ side = "own", type = now.roster.names.scout }) do
    scouts[id] = self.scouts[id] or { id = id }
    machine.run(now, scout, scouts[id])
  end
  self.scouts = scouts
end

return scouting
