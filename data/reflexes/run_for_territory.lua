-- Runs for the nearest supplied structure when it is hit, and then goes back to work. Badly hurt,
-- it stays there. It is not put off a move, or off building something that can shoot back.
local function is_steadfast(game, unit)
  local raising_a_gun = unit.making and game.types[unit.making].weapon
  return unit.stance == "hold" or unit.order == "move" or raising_a_gun
end

return {
  on_attacked = function(game, _, unit)
    if not is_steadfast(game, unit) then
      game.dodge(game.haven(), 8)
    end
  end,

  on_badly_hurt = function(game, _, unit)
    if not is_steadfast(game, unit) then
      game.order(unit.id, "move", game.haven())
    end
  end,
}
