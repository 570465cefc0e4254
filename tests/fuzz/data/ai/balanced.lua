-- Builds, fights, talks and asks a little of everything, and trusts its memory.
return {
  think = function(game, memory)
    memory.seen = memory.seen or { name = "me", sure = true, share = 0.5 }
    memory.self, memory.thinks = memory, (memory.thinks or 0) + 1
    local home, away = game.map.starts[game.player], game.map.starts[game.player == 1 and 2 or 1]
    local builders = game.units{ side = "own", type = "builder", idle = true }
    local site = game.site{ type = "turret", x = home.x, y = home.y, lane = 2 }
    if site then
      game.order(builders, "build", { type = "turret", x = site.x, y = site.y })
    end
    game.order(game.units{ type = "headquarters", idle = true }, "produce", { type = "tank" })
    game.order(game.units{ armed = true, structure = false, idle = true }, "attack_move", away)
    memory.seen.forces, memory.seen.weak = game.forces{ side = "enemy" }, game.weak_points()
    memory.seen.route = game.route("tank", home, away)
    game.ping(away)
    game.say("onward")
  end,
  on_attacked_by = function(_, memory, victim)
    memory.victim = victim
  end,
}
