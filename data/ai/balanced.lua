local commander = require("commander")
local building = require("building")
local intel = require("intel")
local offence = require("offence")

-- It weighs what it has seen: it answers turrets with growth and siege, and an army with walls.
local adapt = {}

function adapt.start(now)
  local turrets, traits = intel.enemy_worth(now, "turret"), now.traits
  local pressed = now.enemy_seen > 1.2 * now.army
  traits.expansion = turrets > now.enemy_seen and 0.8 or 0.65
  traits.fortification = pressed and 0.35 or 0.25
  local muster = now.memory.muster
  local turret = pressed and now.game.nearest{
    side = "own", type = now.roster.names.turret, x = muster.x, y = muster.y,
  }
  if turret then
    building.request_screen(now, now.game.unit(turret))
  end
  return 15
end

-- When it has just thrown back an attack, it strikes before the enemy can make good the loss.
local riposte = {}

function riposte.start(now, self)
  self.peak = now.enemy_seen
  return #now.intruders > 0 and now.enemy_seen > now.army / 2 and "parry" or 4
end

function riposte.parry(now, self)
  self.peak = math.max(self.peak, now.enemy_seen)
  if #now.intruders > 0 then
    return 4
  end
  return now.enemy_seen < self.peak / 2 and "strike" or "start", 6
end

function riposte.strike(now)
  offence.strike_now(now)
  return "start", 60
end

return commander.personality{
  description = "Takes its half of the map, answers what it sees, and strikes back when it can.",
  ideas = { adapt = adapt, riposte = riposte },
}
