-- Takes the hill's deposits, keeps two factories busy, and meets whatever comes near the summit.
local SUMMIT = { x = 160, y = 222 }
local ARMY = { "tank", "missile", "missile" }

local function set_up(game)
  local builders = game.units{ side = "own", type = "builder" }
  local side = game.player == 1 and -1 or 1
  game.order(builders[1], "build", { type = "factory", x = 160 + 6 * side, y = 234 })
  for _, deposit in ipairs(game.map.deposits) do
    if deposit.y > 200 and (game.player == 1 or deposit.x > 160) then
      game.order(builders[deposit.x < 160 and 1 or 2], "build",
        { type = "extractor", x = deposit.x, y = deposit.y, queue = true })
    end
  end
end

return {
  think = function(game, memory)
    if not memory.made then
      memory.made = 0
      set_up(game)
    end
    for _, factory in ipairs(game.units{ side = "own", type = "factory" }) do
      if game.unit(factory).finished and #game.orders(factory) == 0 then
        memory.made = memory.made + 1
        game.order(factory, "produce", { type = ARMY[memory.made % #ARMY + 1] })
      end
    end
    if game.time() % 3 == 0 then
      local enemy = game.nearest{ side = "enemy", x = SUMMIT.x, y = SUMMIT.y, radius = 90 }
      game.order(game.units{ side = "own", armed = true, structure = false }, "attack_move",
        enemy and game.unit(enemy) or SUMMIT)
    end
  end,
}
