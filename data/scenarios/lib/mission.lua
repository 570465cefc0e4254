-- What the shipped missions have in common.
local mission = {}

-- Marks a text for translation, which each player's own game does.
function mission.text(text)
  return text
end

-- How strong the enemy is, by level.
function mission.odds(game)
  return ({ easy = 0.6, normal = 1, hard = 1.6 })[game.level]
end

-- Units for game.reinforce that cost about `worth`, which is shared out as `shares` says. Forces
-- that are reckoned in money keep their strength when the rules change.
function mission.force(game, worth, shares)
  local whole, units = 0, {}
  for _, share in pairs(shares) do
    whole = whole + share
  end
  for name, share in pairs(shares) do
    units[name] = math.max(1, math.floor(worth * share / whole / game.types[name].cost + 0.5))
  end
  return units
end

function mission.spawn(game, player, name, place)
  local at = game.region(place)
  return game.spawn{ player = player, type = name, x = at.x, y = at.y }
end

-- Those of the ids for which `test(unit)` holds; with no test, those that are still there.
function mission.select(game, ids, test)
  local chosen = {}
  for _, id in ipairs(ids) do
    local unit = game.unit(id)
    if unit and (not test or test(unit)) then
      table.insert(chosen, id)
    end
  end
  return chosen
end

function mission.finished(game, filter)
  return mission.select(game, game.units(filter), function(unit) return unit.finished end)
end

-- Sends those of them that have nothing to do.
function mission.press_on(game, ids, place)
  local idle = mission.select(game, ids, function(unit) return unit.idle end)
  game.order(idle, "attack_move", game.region(place))
end

function mission.append(list, more)
  return table.move(more, 1, #more, #list + 1, list)
end

-- Settles the match, and ends it when the last words have been read. A mission that uses this has
-- `curtain = mission.curtain`.
function mission.conclude(game, memory, winner)
  if not memory.winner then
    memory.winner = winner
    game.after(6, "curtain")
  end
end

function mission.curtain(game, memory)
  game.finish(memory.winner)
end

return mission
