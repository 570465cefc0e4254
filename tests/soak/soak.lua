-- A war that nobody can win, among four teams of four. Each player is kept to a fixed number of
-- things, so that whatever goes on growing is a leak.
local MOST_UNITS, MOST_STRUCTURES = 20, 12
local RAIDS = {
  { tank = 3, missile = 1 },
  { raider = 4, scout = 1 },
  { gunship = 2, flak = 1 },
  { riot = 2, artillery = 2 },
  { titan = 1 },
}

local function spawn_at_home(game, player, type, offset)
  local home = game.map.starts[player]
  game.spawn { player = player, type = type, x = home.x + offset, y = home.y + offset }
end

local function cull(game, player, structure, most)
  local ids = game.units { player = player, structure = structure }
  for _ = most + 1, #ids do
    game.destroy(table.remove(ids, math.random(#ids)))
  end
end

local function tend(game, player)
  cull(game, player, false, MOST_UNITS)
  cull(game, player, true, MOST_STRUCTURES)
  if #game.units { player = player, type = "headquarters" } == 0 then
    spawn_at_home(game, player, "headquarters", 0)
  end
  if #game.units { player = player, type = "builder" } == 0 then
    spawn_at_home(game, player, "builder", 8)
  end
  game.set_money(player, math.max(game.money(player), 300))
end

local function raid(game, player)
  local home, away = game.map.starts[player], game.map.starts[player % #game.players + 1]
  local units = RAIDS[math.random(#RAIDS)]
  game.reinforce { player = player, units = units, x = home.x - 12, y = home.y, to = away }
end

-- Neighbours are enemies.
local players = {}
for player = 1, 16 do
  players[player] = { team = 1 + player % 4, money = 1000 }
end

return {
  map = "random:1:16:small",
  players = players,
  on_start = function(game)
    for player = 1, #players do
      tend(game, player)
    end
  end,
  on_second = function(game)
    local player = 1 + math.floor(game.time()) % #players
    if game.defeated(player) then
      return
    end
    tend(game, player)
    if math.random(4) == 1 then
      raid(game, player)
    elseif math.random(200) == 1 then
      game.destroy(game.units { player = player })
      game.message("Player {n} starts again.", { n = player })
    end
  end,
}
