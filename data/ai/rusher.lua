local commander = require("commander")
local building = require("building")
local survey = require("survey")

-- It keeps up the pressure with fast units. Once that has failed a few times, it grows up.
local pressure = { on = {} }

function pressure.start(_, self)
  self.setbacks = 0
  return "settle", 330
end

function pressure.on.retreated(_, self, squad)
  self.setbacks = self.setbacks + (squad.task == "attack" and 1 or 0)
  return self.setbacks >= 3 and "settle" or nil
end

function pressure.settle(now)
  now.likes.fast, now.likes.line, now.likes.ranged = 0.8, 1.2, 0.85
  now.traits.expansion, now.traits.rush = 0.6, 0.7
  return "done"
end

-- A factory far up the road shortens the way to the fight.
local outpost = {}

function outpost.start(now)
  local ready = now.income > 28 and building.request(now, "factory", survey.on_road(now, 0.35))
  return ready and "done" or 10
end

return commander.personality{
  description = "Attacks in the second minute with fast units, and never lets up.",
  traits = {
    boldness = 0.9, expansion = 0.15, fortification = 0.1, preservation = 0.1, raiding = 0.7,
    rush = 1, spread = 0.1, technology = 0.1,
  },
  likes = { fast = 4, line = 0.5, ranged = 0.3, heavy = 0.4 },
  opening = { "factory", "extractor", "extractor", "extractor" },
  ideas = { outpost = outpost, pressure = pressure },
}
