-- With no enemy structure left to go for, the army splits up and combs the map.
local geometry = require("geometry")
local goals = require("goals")
local lists = require("lists")
local squads = require("squads")

local hunting = {}

local MAX_PARTIES = 12
local PATIENCE = 60 -- seconds for one errand

-- Points that cover all the ground which can be reached.
local function lay_out_spots(now)
  local map, spots = now.game.map, {}
  local spacing = math.max(40, math.max(map.width, map.height) / 16)
  local offset = spacing * math.random()
  for y = offset - spacing / 2, map.height + spacing / 2, spacing do
    for x = offset - spacing / 2, map.width + spacing / 2, spacing do
      local wanted = { x = x, y = y }
      local spot = now.game.reach(now.roster.walker, now.memory.home, wanted)
      spots[#spots + 1] = geometry.distance(spot, wanted) < 0.75 * spacing and spot or nil
    end
  end
  return spots
end

local function take_spot(now, from)
  local spots = now.memory.unsearched or lay_out_spots(now)
  local spot = geometry.nearest(spots, from)
  spots = lists.filter(spots, function(other) return other ~= spot and not now.game.sees(other) end)
  now.memory.unsearched = #spots > 0 and spots or nil
  return spot or geometry.scatter(from, 60)
end

local function knows_of_structures(now)
  return #now.memory.unvisited_starts > 0
    or now.game.worth{ side = "enemy", structure = true, barrier = false } > 0
end

local hunt = squads.define("hunt", {})

function hunt.start(now, squad)
  local game, force = now.game, now.force
  if knows_of_structures(now) and not game.nearest(geometry.around(force, 90, { side = "enemy" }))
    or squads.is_losing(now, 1) then
    return "done"
  end
  local quarry = geometry.around(force, 150, { side = "enemy", barrier = false })
  if force.anti_air == 0 then
    quarry.flies = false
  end
  local prey = game.nearest(quarry)
  if prey then
    squads.advance(now, squad, game.unit(prey))
    squad.ends = nil
  elseif game.unit(force.leader).idle or now.time > (squad.ends or 0) then
    game.order(squad.ids, "attack_move", take_spot(now, force))
    squad.ends, squad.step = now.time + PATIENCE, nil
  end
  return 2
end

function hunting.start()
  return "update"
end

function hunting.update(now)
  if knows_of_structures(now) or not goals.may_attack(now) then
    return 5
  end
  for _, squad in ipairs(squads.on_task(now, "attack")) do
    squad.state = "done"
  end
  local ids = now.game.units{ among = now.spare, hits_ground = true }
  local size = math.max(math.ceil(#ids / MAX_PARTIES), math.min(#ids, 3), 1)
  for first = 1, #ids - size + 1, size do
    squads.form(now, "hunt", table.move(ids, first, first + size - 1, 1, {}), {})
  end
  return 5
end

return hunting
