-- Repairs and reclaims whatever is near each time that it runs out of orders, and leaves at the
-- first sight of danger.
local REACH = 40

local function leave(game, _, unit)
  if unit.stance ~= "hold" and unit.order ~= "move" and game.nearest_threat() then
    game.dodge(game.haven(), 8)
  end
end

return {
  on_idle = function(game, _, unit)
    game.order(unit.id, "repair_area", { x = unit.x, y = unit.y, radius = REACH })
    game.order(unit.id, "reclaim_area", { x = unit.x, y = unit.y, radius = REACH, queue = true })
  end,
  on_enemy_seen = leave,
  on_attacked = leave,
}
