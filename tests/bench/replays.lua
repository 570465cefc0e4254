-- A war that never changes: each side makes good its losses, up to 200 tanks, and every ten seconds
-- sends them all at the other. Once the first wrecks decay, it is as busy at any time as at any
-- other. scripts/benchmarks puts flat.map beside a copy.
local function fight(game, player)
  local home, time = player == 1 and 156 or 356, game.time()
  local tanks = game.units { player = player }
  for i = 1, math.min(200 - #tanks, 20) do
    game.spawn { player = player, type = "tank", x = home, y = 156 + (time * 37 + i * 41) % 200 }
  end
  if time % 10 == 0 and #tanks > 0 then
    game.order(tanks, "attack_move", { x = 512 - home, y = 256 })
  end
end

return {
  map = "flat.map",
  players = { { team = 1 }, { team = 2 } },
  on_second = function(game)
    fight(game, 1)
    fight(game, 2)
  end,
}
