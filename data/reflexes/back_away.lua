-- Uses the reload to back away from whatever has to come closer before it can answer.
local SLACK = 3 -- metres inside its own range, so that the next shot is not lost

return {
  on_fired = function(game, _, unit)
    if unit.stance == "hold" or unit.order == "move" then
      return
    end
    local threat = game.nearest_threat()
    if not threat then
      return
    end
    local weapon, enemy = game.types[unit.type].weapon, game.types[threat.type]
    if enemy.structure or enemy.weapon.range >= weapon.range then
      return
    end
    local dx, dy = unit.x - threat.x, unit.y - threat.y
    local distance = math.sqrt(dx * dx + dy * dy)
    if distance > 0 and distance < weapon.range - 2 * SLACK then
      local share = (weapon.range - SLACK + enemy.speed * weapon.reload) / distance - 1
      local away = { x = unit.x + dx * share, y = unit.y + dy * share, straight = true }
      game.dodge(away, weapon.reload)
    end
  end,
}
