-- All that a replay must keep, in 45 s: a scout finds a relay that then goes up under the fog, a
-- radar shows tanks on their way, a factory works, and a battle leaves wrecks.
local function squad(game, player, x)
  local ids = {}
  for i = 1, 5 do
    local type = i == 1 and "artillery" or "tank"
    ids[i] = game.spawn { player = player, type = type, x = x, y = 60 + 4 * i }
  end
  return ids
end

return {
  title = "Raid à l'aube",
  summary = "Hold the radar.",
  map = "flat.map",
  players = { { team = 1, money = 3000 }, { team = 3 } },
  on_start = function(game, memory)
    game.spawn { player = 1, type = "headquarters", x = 20, y = 20 }
    game.spawn { player = 1, type = "radar", x = 50, y = 80 }
    game.spawn { player = 2, type = "headquarters", x = 220, y = 100 }
    local factory = game.spawn { player = 1, type = "factory", x = 20, y = 45 }
    game.order({ factory }, "produce", { type = "raider", count = 3 })
    memory.relay = game.spawn { player = 2, type = "relay", x = 150, y = 10 }
    local scout = game.spawn { player = 1, type = "scout", x = 110, y = 10 }
    game.order({ scout }, "move", { x = 135, y = 10 })
    game.order({ scout }, "move", { x = 40, y = 10, queue = true })
    squad(game, 1, 70)
    game.set_objective("hold", { text = "Hold", total = 2 })
    game.mark("relay", { x = 150, y = 10, radius = 6 }, { label = "Relay", danger = true })
    game.order(squad(game, 2, 170), "attack_move", { x = 60, y = 72 })
  end,
  on_second = function(game, memory)
    if game.time() == 16 then
      game.order({ memory.relay }, "self_destruct")
      game.complete_objective("hold", {})
      game.unmark("relay", {})
      game.message("Ils arrivent", { from = "Zoë" })
    elseif game.time() == 45 then
      game.finish(1)
    end
  end,
}
