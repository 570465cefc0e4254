-- One player's 2,000 tanks. They march to and fro in minutes 1 and 60, and stand in between.
return {
  map = "flat.map",
  players = { { team = 1 }, { team = 2 } },
  on_start = function(game)
    for i = 0, 1999 do
      game.spawn { player = 1, type = "tank", x = 400 + i % 50 * 4, y = 400 + i // 50 * 4 }
    end
    game.spawn { player = 2, type = "tank", x = 20, y = 20 }
  end,
  on_second = function(game)
    local time = game.time()
    if time % 20 == 0 and (time < 120 or time >= 3540) then
      for _, id in ipairs(game.units { player = 1 }) do
        local tank = game.unit(id)
        game.order(id, "move", { x = tank.x, y = tank.y + (time % 40 == 0 and -100 or 100) })
      end
    end
  end,
}
