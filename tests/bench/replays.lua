-- A war that never changes: each second, each side makes good some of its losses, up to 200 tanks,
-- and sends them at the other. So the end of its replay is as busy as the start. scripts/bench puts
-- flat.map beside a copy.
local function reinforce(game, player, most)
  local x, goal = player == 1 and 156 or 356, player == 1 and 356 or 156
  for i = 1, math.min(200 - #game.units { player = player }, most) do
    local y = 156 + (game.time() * 37 + i * 41) % 200
    local tank = game.spawn { player = player, type = "tank", x = x, y = y }
    game.order({ tank }, "attack_move", { x = goal, y = y })
  end
end

return {
  map = "flat.map",
  players = { { team = 1 }, { team = 2 } },
  on_second = function(game)
    reinforce(game, 1, 20)
    reinforce(game, 2, 20)
  end,
}
