local commander = require("commander")
local building = require("building")
local geometry = require("geometry")

-- It puts a wall before each of its turrets.
local ramparts = {}

function ramparts.start(now)
  local game, names = now.game, now.roster.names
  for _, id in ipairs(game.units{ side = "own", type = names.turret }) do
    local turret = game.unit(id)
    if not game.nearest(geometry.around(turret, 20, { side = "team", barrier = true })) then
      building.request(now, "wall", geometry.towards(turret, now.memory.enemy, 10))
    end
  end
  return 8
end

-- It answers a loss with a turret on the spot, and aircraft with all the flak that it can get.
local grudge = { on = {} }

function grudge.start()
  return 600
end

function grudge.on.structure_lost(now, _, place)
  building.request(now, "turret", place)
end

function grudge.on.sighted(now, _, enemy)
  if now.roster.style[enemy.type] == "air" then
    now.likes.anti_air = 1.5
  end
end

return commander.personality{
  description = "Digs in behind turrets and walls, and comes out late with artillery and titans.",
  traits = {
    boldness = 0.35, expansion = 0.65, fortification = 0.75, preservation = 0.7, raiding = 0,
    rush = 0.1, spread = 0, technology = 0.9,
  },
  likes = { fast = 0.2, siege = 0.35, heavy = 2.2, air = 0.1 },
  opening = { "extractor", "extractor", "factory", "extractor", "extractor" },
  ideas = { grudge = grudge, ramparts = ramparts },
}
