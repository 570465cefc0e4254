local commander = require("commander")
local building = require("building")

-- It puts a wall before each of its turrets.
local ramparts = {}

function ramparts.start(now)
  for _, id in ipairs(now.game.units{ side = "own", type = now.roster.names.turret }) do
    building.request_screen(now, now.game.unit(id))
  end
  return 8
end

-- It answers a lost extractor with a turret on the spot, and aircraft with plenty of flak.
local grudge = { on = {} }

function grudge.start()
  return 600
end

function grudge.on.structure_lost(now, _, place)
  if now.roster.role[place.type] == "extractor" and now.security > 1 then
    building.request(now, "turret", place)
  end
end

function grudge.on.sighted(now, _, enemy)
  if now.roster.style[enemy.type] == "air" then
    now.likes.anti_air = 1.5
  end
end

return commander.personality{
  description = "Digs in behind turrets and walls, and comes out late with artillery and titans.",
  traits = {
    boldness = 0.35, expansion = 0.75, fortification = 0.75, preservation = 0.7, raiding = 0,
    rush = 0.1, spread = 0, technology = 0.9,
  },
  likes = { line = 1.1, fast = 0.25, ranged = 1.25, siege = 0.25, heavy = 1.8, air = 0 },
  opening = { "extractor", "extractor", "factory", "extractor", "extractor" },
  ideas = { grudge = grudge, ramparts = ramparts },
}
