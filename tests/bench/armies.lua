-- Two blocks of tanks, 4 m apart with 100 m between their fronts. Each tank has its own goal 500 m
-- away: sideways and out of sight in a march, straight ahead in a battle. A headquarters and a line
-- of relays keep each block supplied. scripts/benchmarks fills in the next line, and puts flat.map
-- beside the copy.
local count, battle, size = 10000, true, 1024

return {
  map = "flat.map",
  players = { { team = 1 }, { team = 2 } },
  on_start = function(game)
    local files = math.ceil(math.sqrt(count))
    local top = battle and (size - 4 * files) / 2 or 32
    for player = 1, 2 do
      local ahead = player == 1 and 1 or -1
      local depth = 50 + (count // 2 - 1) // files * 4
      local rear = size / 2 - ahead * depth
      for i = 0, (battle and depth // 40 or 14) - 1 do
        game.spawn {
          player = player,
          type = i == 0 and "headquarters" or "relay",
          x = rear + ahead * (battle and 40 * i or -20),
          y = top + (battle and -44 or 40 * i),
        }
      end
      for i = 0, count // 2 - 1 do
        local x, y = size / 2 - ahead * (50 + i // files * 4), top + i % files * 4
        local tank = game.spawn { player = player, type = "tank", x = x, y = y }
        if battle then
          game.order({ tank }, "attack_move", { x = x + 500 * ahead, y = y })
        else
          game.order({ tank }, "move", { x = x, y = y + 500 })
        end
      end
    end
  end,
}
