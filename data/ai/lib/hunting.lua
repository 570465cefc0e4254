-- With no enemy structure left to go for, the army splits up and combs the map.
local geometry = require("geometry")
local lists = require("lists")
local squads = require("squads")
local survey = require("survey")

local hunting = {}

local MAX_PARTIES = 16
local PATIENCE = 60 -- seconds for one errand

local function split_reserve(now)
  local size = math.max(#now.army // MAX_PARTIES, math.min(#now.army, 3))
  while #now.reserve >= size and size > 0 do
    squads.form(now, "hunt", table.move(now.reserve, 1, size, 1, {}))
  end
end

local function search(now, group)
  local game, squad, leader = now.game, group.squad, group.leader
  local prey = game.nearest{
    side = "enemy", barrier = false, x = leader.x, y = leader.y, radius = 150,
  }
  local lair = prey and game.unit(prey)
  if lair and squads.breach(now, group, game.route(leader.type, leader, lair), lair) then
    squad.prey = nil
  elseif prey and prey ~= squad.prey then
    game.order(squad.ids, "attack", { target = prey })
    squad.prey, squad.ends = prey, now.time + PATIENCE
  elseif leader.idle or now.time > (squad.ends or 0) then
    local spot = survey.claim_stale_spot(now, leader) or geometry.scatter(leader, 60)
    game.order(squad.ids, "attack_move", spot)
    squad.ends = now.time + PATIENCE
  end
end

function hunting.update(now)
  local structures = lists.filter(now.targets, function(target)
    return not target.type or now.game.types[target.type].structure
  end)
  if #structures == 0 then
    split_reserve(now)
  end
  for _, group in ipairs(squads.on_task(now, "hunt")) do
    -- What a party cannot take by itself is left to an attack.
    local _, distance = geometry.nearest(structures, group.leader)
    if #structures > 3 or squads.is_losing(now, group, 1) and distance < math.huge then
      now.game.order(group.squad.ids, "attack_move", now.memory.muster)
      squads.disband(group)
    else
      search(now, group)
    end
  end
end

return hunting
