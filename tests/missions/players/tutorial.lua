-- Does what the tutorial asks, telling each lesson by what it has been given. On easy it is a
-- clumsy pupil, who blows up everything once on getting builders, and again on getting a factory.
local function own(game, name)
  return game.units{ side = "own", type = name }
end

local function near(game, id, x, y)
  local unit = game.unit(id)
  return math.abs(unit.x - x) < 4 and math.abs(unit.y - y) < 4
end

local function send(game, ids, kind, x, y)
  if ids[1] and game.unit(ids[1]).idle then
    game.order(ids, kind, { x = x, y = y })
  end
end

local function build(game, name, x, y)
  local builder = own(game, "builder")[1]
  if builder and game.unit(builder).idle then
    game.order(builder, "build", { type = name, x = x, y = y })
  end
end

local function blunder(game, memory, name)
  local id = own(game, name)[1]
  if game.level == "easy" and id and game.unit(id).finished and not memory[name] then
    memory[name], memory.dazed_until = true, game.time() + 6
    game.order(game.units{ side = "own" }, "self_destruct")
  end
end

return {
  think = function(game, memory)
    blunder(game, memory, "builder")
    blunder(game, memory, "factory")
    if game.time() < (memory.dazed_until or 0) then
      return
    end
    local army = game.units{ side = "own", armed = true }
    local scout, factory = own(game, "scout")[1], own(game, "factory")[1]
    if #army == 0 and scout then
      memory.since = memory.since or near(game, scout, 72, 136) and game.time()
      local rested = memory.since and game.time() > memory.since + 5
      send(game, { scout }, "move", rested and 58 or 72, rested and 44 or 136)
    elseif #own(game, "builder") == 0 then
      send(game, army, "move", 62, 116)
    elseif #own(game, "extractor") < 2 then
      build(game, "extractor", 33, #own(game, "extractor") == 0 and 136 or 120)
    elseif not factory then
      build(game, "factory", 68, 138)
    elseif #own(game, "missile") > 0 then
      game.order(army, "attack_move", { x = 186, y = 44 })
    elseif #own(game, "relay") == 2 then
      send(game, army, "attack_move", 120, 172)
      build(game, "relay", 120, 164)
    elseif #own(game, "riot") < 4 and #game.orders(factory) == 0 then
      game.order(factory, "produce", { type = "riot" })
    end
  end,
}
