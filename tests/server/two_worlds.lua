-- One seed decides what player 1 does and sees, in the west. Another decides what goes on in the
-- east, further off than any of player 1's units gets in 40 s. The test fills in the next line.
local open_seed, hidden_seed = 1, 1

local ARMY = { "tank", "riot", "missile", "artillery", "builder" }
local ANYTHING = { "tank", "artillery", "raider", "titan", "wall", "turret", "factory", "builder" }

local function draw(state, low, high)
  state.bits = (state.bits * 1103515245 + 12345) % 2147483648
  return low + state.bits // 65536 % (high - low + 1)
end

local function pick(state, list)
  return list[draw(state, 1, #list)]
end

-- Things appear, march, fight, build and die, and walls go up across the way east.
local function stir_the_fog(game, memory)
  local hidden = memory.hidden
  for _ = 1, draw(hidden, 2, 8) do
    local x, y = draw(hidden, 500, 620), draw(hidden, 8, 112)
    local player, kind = draw(hidden, 2, 3), pick(hidden, ANYTHING)
    local id = game.spawn { player = player, type = kind, x = x, y = y }
    game.order({ id }, "attack_move", { x = 1120 - x, y = 120 - y })
    game.order({ id }, "build", { type = "turret", x = x, y = y, queue = true })
    memory.secret = draw(hidden, 1, 2) == 1 and id or 0 -- real in some worlds only
  end
  local x, top = draw(hidden, 460, 480), draw(hidden, 1, 60)
  for y = top, top + draw(hidden, 0, 58), 2 do
    game.spawn { player = 2, type = "wall", x = x, y = y }
  end
end

local function play(game, memory)
  local open = memory.open
  local squad = pick(open, memory.squads)
  local x, y = draw(open, 10, 150), draw(open, 10, 110)
  game.order(squad.ids, "attack_move", { x = x, y = y, queue = draw(open, 1, 2) == 1 })
  if squad.player == 1 then
    print(game.order(squad.ids, "attack", { target = memory.secret }))
    print(game.order(squad.ids, "build", { type = "factory", x = x + 460, y = y }))
    game.order({ pick(open, squad.ids) }, "move", { x = 630, y = y })
  end
end

return {
  map = hidden_seed .. ".map", -- nor must a file's name show
  players = { { team = 1, money = 900 }, { team = 2, money = 100000 }, { team = 3, money = 900 } },
  on_start = function(game, memory)
    memory.open, memory.hidden, memory.squads = { bits = open_seed }, { bits = hidden_seed }, {}
    for number = 1, 2 * #ARMY do
      stir_the_fog(game, memory)
      local squad = { player = number % 2 + 1, ids = {} }
      for i = 1, 8 do
        local x, y = draw(memory.open, 10, 50) + squad.player * 50 - 50, draw(memory.open, 10, 110)
        local kind = ARMY[(number + 1) // 2]
        squad.ids[i] = game.spawn { player = squad.player, type = kind, x = x, y = y }
      end
      memory.squads[number] = squad
    end
  end,
  on_second = function(game, memory)
    stir_the_fog(game, memory)
    play(game, memory)
    play(game, memory)
  end,
}
