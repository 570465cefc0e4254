-- Frees the gunships and the guns, and waits for the Marshal by the ford.
local STOPS = {
  { until_there_is = "gunship", x = 50, y = 190 },
  { until_there_is = "artillery", x = 202, y = 242 },
  { x = 196, y = 166 },
}

return {
  think = function(game, memory)
    memory.stop = memory.stop or 1
    local stop = STOPS[memory.stop]
    if stop.until_there_is and game.units{ side = "own", type = stop.until_there_is }[1] then
      memory.stop = memory.stop + 1
    end
    if game.time() % 4 ~= 0 then
      return
    end
    local army = game.units{ side = "own", armed = true }
    local marshal = game.objective().subjects[1]
    if marshal then
      memory.seen = game.unit(marshal.id)
    end
    game.order(army, "attack_move", memory.seen or stop)
    game.order(game.units{ side = "own", type = "scout" }, "move", stop)
  end,
}
