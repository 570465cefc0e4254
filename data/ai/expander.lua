local commander = require("commander")
local building = require("building")
local geometry = require("geometry")
local survey = require("survey")

-- It fills the gaps between its structures with relays, so that its ground is one wide territory
-- that no single loss can cut, and in which it sees every intruder.
local lattice = {}

function lattice.start(now)
  local game, structures = now.game, now.structures
  for _ = 1, #structures > 8 and now.security > 0.8 and 6 or 0 do
    local from = structures[math.random(#structures)]
    local gap = game.reach(now.roster.walker, from, geometry.scatter(from, 40))
    if not geometry.any_near(structures, gap, 28) and survey.forwardness(now, gap) < 0.55 then
      building.request(now, "relay", gap)
      break
    end
  end
  return 6
end

-- Once the land is taken, it turns its income into an army and uses it.
local harvest = {}

function harvest.start(now)
  if now.time < 300 or #now.open_deposits > 2 and now.time < 540 then
    return 15
  end
  now.traits.rush, now.traits.spread = 0.4, 0.35
  return "done"
end

return commander.personality{
  description = "Grabs every deposit, spreads small groups along a wide front, and likes aircraft.",
  traits = {
    boldness = 0.5, expansion = 1, fortification = 0.2, preservation = 0.6, raiding = 0.6,
    rush = 0.15, spread = 0.6, technology = 0.7,
  },
  likes = { line = 1.4, ranged = 1, air = 0.5, heavy = 0.6, siege = 0.1 },
  opening = { "extractor", "extractor", "extractor", "factory", "extractor", "extractor" },
  ideas = { harvest = harvest, lattice = lattice },
}
