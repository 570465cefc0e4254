-- Two armies of every kind of unit, in ranks that meet in the middle, with every kind of structure
-- beside them. scripts/benchmarks rewrites the first line.
local count, map, x, y, files, spacing = 100, "duel", 144, 196, 10, 2.6

local units = { "tank", "riot", "raider", "tank", "missile", "flak", "tank", "artillery", "scout",
                "builder", "tank", "gunship" }
local others = { "headquarters", "factory", "lab", "turret", "radar", "relay", "wall", "titan" }

return {
  map = map,
  players = { { team = 1 }, { team = 2 } },
  on_start = function(game)
    for player, side in ipairs({ -1, 1 }) do
      local army = {}
      for i = 0, count // 2 - 1 do
        army[i + 1] = game.spawn{ player = player, type = units[i % #units + 1],
          x = x + side * (14 + spacing * (i // files)), y = y + spacing * (i % files - files / 2) }
      end
      for i, type in ipairs(others) do
        game.spawn{ player = player, type = type,
          x = x + side * (8 + 9 * (i % 4)), y = y - 48 - 9 * (i // 5) }
      end
      game.order(army, "attack_move", { x = x, y = y })
    end
  end,
}
