-- A plain routine for the sparring partners in ai/sparring. It takes deposits, spends its money,
-- and follows one idea whatever the enemy does. It neither scouts nor retreats.
--
--   unit     the one type of fighter that it produces
--   wave     the worth at which it sends them, at the nearest enemy structure
--   reach    how many deposits it takes
--   builders, factories   how many it has at least, if not 3 and 1
--   pause    seconds from one look at the game to the next, if not 2
--   creep    it builds turrets toward the enemy, one within reach of the last
local geometry = require("geometry")
local lists = require("lists")

local drill = {}

local BUILDERS = 3
local LINK = 38 -- metres from one relay to the next

local function own(game, type)
  return game.units{ side = "own", type = type }
end

local function build_near(game, builder, type, point)
  local site = game.site{ type = type, x = point.x, y = point.y, radius = 40, lane = 3 }
  return site and game.order(builder.id, "build",
    { type = type, x = site.x, y = site.y, queue = true })
end

local function take_deposit(game, memory, builder)
  local deposit = lists.find(memory.deposits, function(deposit)
    return game.time() >= deposit.retry_at
      and game.can_build{ type = "extractor", x = deposit.x, y = deposit.y }
  end)
  if not deposit then
    return false
  end
  deposit.retry_at = game.time() + 90
  local node = game.nearest{ side = "own", structure = true, x = deposit.x, y = deposit.y }
  local route, length = game.route("builder", node and game.unit(node) or builder, deposit)
  for metres = LINK, length - 8, LINK do
    build_near(game, builder, "relay", geometry.along(route, metres))
  end
  return game.order(builder.id, "build",
    { type = "extractor", x = deposit.x, y = deposit.y, queue = true })
end

local function creep(game, memory, builder)
  local front = game.nearest{ side = "own", type = "turret", x = memory.goal.x, y = memory.goal.y }
  local route = game.route("builder", front and game.unit(front) or memory.home, memory.goal)
  return build_near(game, builder, "turret", geometry.along(route, front and 14 or 40))
end

local function lacks(game, memory, type, wanted)
  local lacking = #own(game, type) < wanted and game.time() >= (memory[type] or 0)
  if lacking then
    memory[type] = game.time() + 30
  end
  return lacking
end

local function employ(game, memory, plan, builder)
  local needed = plan.unit and game.types[plan.unit].requires
  local factories = plan.unit and math.max(game.income() // 15, plan.factories or 1) or 0
  return lacks(game, memory, "factory", factories)
      and build_near(game, builder, "factory", memory.home)
    or needed and game.income() > 16 and lacks(game, memory, needed, 1)
      and build_near(game, builder, needed, memory.home)
    or take_deposit(game, memory, builder)
    or plan.creep and creep(game, memory, builder)
end

local function produce(game, plan)
  local short = #own(game, "builder") < (plan.builders or BUILDERS)
  for _, id in ipairs(own(game, "headquarters")) do
    if short and #game.orders(id) == 0 then
      game.order(id, "produce", { type = "builder" })
    end
  end
  for _, id in ipairs(own(game, "factory")) do
    if #game.orders(id) < 2 then
      game.order(id, "produce", { type = plan.unit })
    end
  end
end

local function aim(game, memory)
  local id = game.nearest{ side = "enemy", structure = true, barrier = false,
    x = memory.home.x, y = memory.home.y }
  if id then
    memory.goal = geometry.point(game.unit(id))
  elseif game.sees(memory.goal) then
    memory.goal = geometry.point(game.map.deposits[math.random(#game.map.deposits)])
  end
end

local function fight(game, memory, plan)
  local waiting = game.units{ side = "own", type = plan.unit, except = memory.sent }
  local intruder = game.nearest(geometry.around(memory.home, 70, { side = "enemy" }))
  if game.worth{ among = waiting } >= plan.wave then
    memory.sent = game.units{ side = "own", type = plan.unit }
  elseif intruder then
    game.order(waiting, "attack_move", game.unit(intruder))
  end
  game.order(game.units{ among = memory.sent, idle = true }, "attack_move", memory.goal)
end

local function begin(game, memory, plan)
  memory.home = geometry.point(game.map.starts[game.player])
  memory.goal = geometry.point(game.map.starts[game.player == 1 and 2 or 1])
  memory.sent = {}
  local deposits = lists.map(game.map.deposits, function(deposit)
    local _, walk = game.route("builder", memory.home, deposit)
    return { x = deposit.x, y = deposit.y, walk = walk, retry_at = 0 }
  end)
  table.sort(deposits, function(a, b) return a.walk < b.walk end)
  memory.deposits = lists.first(deposits, plan.reach)
end

function drill.personality(plan)
  return {
    think = function(game, memory)
      if game.time() < (memory.next_think or 0) then
        return
      elseif not memory.home then
        begin(game, memory, plan)
      end
      memory.next_think = game.time() + (plan.pause or 2)
      aim(game, memory)
      for _, id in ipairs(game.units{ side = "own", type = "builder", idle = true }) do
        employ(game, memory, plan, game.unit(id))
      end
      produce(game, plan)
      if plan.unit then
        fight(game, memory, plan)
      end
    end,
  }
end

return drill
