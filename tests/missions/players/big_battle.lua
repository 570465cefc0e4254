-- Sends everybody straight ahead, and then at the forts that are left.
return {
  think = function(game)
    if game.time() == 1 or game.time() % 60 == 0 then
      local corps = { {}, {}, {} }
      for _, id in ipairs(game.units{ side = "own", structure = false }) do
        local y = game.unit(id).y
        table.insert(corps[y < 240 and 1 or y < 400 and 2 or 3], id)
      end
      for number, ids in ipairs(corps) do
        game.order(ids, "attack_move", { x = 750, y = 160 * number })
      end
    end
  end,
}
