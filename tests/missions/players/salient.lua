-- Builds up at home, then takes the south road to the neck, and stands on it.
local HOME, FORD, NECK = { x = 72, y = 222 }, { x = 246, y = 236 }, { x = 256, y = 146 }
local ARMY = { "tank", "missile" }
local MARCH = 300

local function set_up(game)
  local builders = game.units{ side = "own", type = "builder" }
  game.order(builders[1], "build", { type = "factory", x = 40, y = 228 })
  game.order(builders[2], "build", { type = "extractor", x = 70, y = 216 })
  for _, site in ipairs{ { 104, 262 }, { 136, 240 }, { 172, 262 } } do
    game.order(builders[3], "build", { type = "extractor", x = site[1], y = site[2], queue = true })
  end
  for x = 48, 68, 10 do
    game.order(builders[2], "build", { type = "turret", x = x, y = 210, queue = true })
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
    local army = game.units{ side = "own", armed = true, structure = false }
    if game.time() < MARCH and game.time() % 5 == 0 then
      game.order(army, "attack_move", HOME)
    elseif game.time() == MARCH then
      game.order(army, "attack_move", FORD)
      game.order(army, "attack_move", { x = NECK.x, y = NECK.y, queue = true })
    end
  end,
}
