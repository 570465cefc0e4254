-- The battle behind the main menu. Two AIs run a base each. This spares them the opening: it puts
-- their armies face to face, keeps both up to strength, and sends them toward the middle.
local STRENGTH = 5200 -- what an army is worth when no more is sent to it
local WAVE = 900      -- what is sent at once
local MUSTER = 30     -- metres from the middle of the map

-- A place so far from the middle toward a player's start, and so far to one side.
local function place(game, player, back, aside)
  local start = game.map.starts[player]
  local x, y = game.map.width / 2, game.map.height / 2
  local dx, dy = start.x - x, start.y - y
  local length = math.sqrt(dx * dx + dy * dy)
  return { x = x + (dx * back - dy * aside) / length, y = y + (dy * back + dx * aside) / length }
end

local function fighters(game)
  local list = {}
  for _, kind in pairs(game.types) do
    if kind.weapon and not kind.structure and kind.cost < WAVE then
      -- What shoots only at aircraft would mostly stand and watch.
      for _ = 1, kind.weapon.hits_ground and 4 or 1 do
        list[#list + 1] = kind
      end
    end
  end
  return list
end

-- The cheap come in greater numbers.
local function send(game, player, worth, back)
  local kinds = fighters(game)
  while worth > 0 and #kinds > 0 do
    local a, b = kinds[math.random(#kinds)], kinds[math.random(#kinds)]
    local kind = a.cost < b.cost and a or b
    local at = place(game, player, back + math.random() * 10, math.random() * 36 - 18)
    game.spawn{ player = player, type = kind.name, x = at.x, y = at.y }
    worth = worth - math.max(kind.cost, 50)
  end
end

local function army(game, player)
  local ids, worth = {}, 0
  for _, id in ipairs(game.units{ player = player }) do
    local kind = game.types[game.unit(id).type]
    if kind.weapon and not kind.structure then
      ids[#ids + 1] = id
      worth = worth + kind.cost
    end
  end
  return ids, worth
end

local function advance(game, player)
  local ids = army(game, player)
  game.order(ids, "attack_move", place(game, player, -MUSTER / 3, 0))
end

local function cheapest_post(game)
  local found
  for _, kind in pairs(game.types) do
    local plain = kind.structure and not kind.barrier and not kind.on_deposit
    if plain and (not found or kind.cost < found.cost) then
      found = kind
    end
  end
  return found
end

-- A chain of posts from the base to the front, so that the army is supplied.
local function link_up(game, player, post)
  local start = game.map.starts[player]
  local dx, dy = start.x - game.map.width / 2, start.y - game.map.height / 2
  local aside = 9
  for back = 1.3 * MUSTER, math.sqrt(dx * dx + dy * dy) - 15, 22 do
    local at = place(game, player, back, aside)
    game.spawn{ player = player, type = post.name, x = at.x, y = at.y }
    aside = -aside
  end
end

local function found_base(game, player)
  local start = game.map.starts[player]
  for _, kind in pairs(game.types) do
    if kind.headquarters then
      game.spawn{ player = player, type = kind.name, x = start.x, y = start.y }
    elseif kind == cheapest_post(game) then
      link_up(game, player, kind)
    elseif not kind.structure and #kind.builds > 0 then
      game.spawn{ player = player, type = kind.name, x = start.x, y = start.y + 8 }
    end
  end
end

return {
  map = "duel",
  players = { { team = 1, money = 1000 }, { team = 2, money = 1000 } },
  on_start = function(game)
    for player = 1, 2 do
      found_base(game, player)
      send(game, player, STRENGTH, MUSTER / 2)
    end
    advance(game, 1)
    advance(game, 2)
  end,
  on_second = function(game)
    local player = math.floor(game.time()) % 2 + 1
    local _, worth = army(game, player)
    if worth < STRENGTH - WAVE then
      send(game, player, WAVE, 1.6 * MUSTER)
    end
    advance(game, player)
  end,
}
