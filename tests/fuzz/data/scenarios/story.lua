-- Leaves something in each part of a scenario's state.
return {
  map = "duel",
  title = "A story",
  players = { { team = 1, money = 200 }, { team = 2 }, { team = 2 } },
  on_start = function(game, memory)
    memory.hero = game.spawn{ player = 1, type = "builder", x = 12, y = 12 }
    game.reinforce{ player = 2, units = { tank = 3 }, x = 50, y = 12, to = { x = 12, y = 12 } }
    game.set_subject(memory.hero)
    game.lock(1, "plane")
    game.add_region("home", { x = 12, y = 12, radius = 8 })
    game.mark("home", "home", { label = "Home" })
    game.set_objective("live", { text = "Live", seconds = 60 })
    game.camera("middle", { span = 40 })
    game.every(1, "remind", 7)
    game.when("entered", { player = 2, region = "middle" }, "warn")
  end,
  remind = function(game, _, value)
    game.message("{n} to go", { n = value })
  end,
  warn = function(_, memory, unit)
    memory.intruder = unit
  end,
}
