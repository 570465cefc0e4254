-- Sends scouts to the enemy's start, and then to whatever has gone longest unseen.
local geometry = require("geometry")
local intel = require("intel")
local survey = require("survey")

local scouting = {}

local SHY_DISTANCE = 48

function scouting.begin(now)
  now.memory.scouts_fleeing = {} -- until when, by id
end

local function next_stop(now, scout)
  local start = geometry.nearest(now.memory.unvisited_starts, scout)
  if start and intel.danger(now, start, 70) == 0 and intel.danger(now, scout, 90) == 0 then
    return start
  end
  return survey.claim_stale_spot(now, scout, function(spot)
    return now.time - spot.seen > 30 and select(2, geometry.nearest(now.memory.forces, spot)) > 60
  end)
end

function scouting.update(now)
  local game, fleeing = now.game, {}
  for _, scout in ipairs(now.scouts) do
    local flees_until = now.memory.scouts_fleeing[scout.id] or 0
    local threat = game.nearest{
      side = "enemy", armed = true, x = scout.x, y = scout.y, radius = SHY_DISTANCE,
    }
    if now.time < flees_until then
      fleeing[scout.id] = flees_until
    elseif threat then
      game.order(scout.id, "move", geometry.towards(scout, game.unit(threat), -40))
      fleeing[scout.id] = now.time + 3
    elseif scout.idle then
      game.order(scout.id, "move", next_stop(now, scout) or now.memory.home)
    end
  end
  now.memory.scouts_fleeing = fleeing
end

return scouting
