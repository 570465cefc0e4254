-- Ten fronts of 400 m, each with five ranks a side, so that all 10,000 units are fighting, and in
-- sight of both teams. Each second, whatever has fallen is replaced behind its line.
local RANKS = { "tank", "riot", "tank", "raider", "missile" }
local FRONTS, FILES, SPACING = 10, 100, 4

local function enlist(game, post, behind)
  local x = post.x - post.ahead * behind
  local id = game.spawn { player = post.player, type = post.type, x = x, y = post.y }
  game.order(id, "attack_move", { x = post.x + post.ahead * 50, y = post.y })
  post.unit = id
end

local players = {}
for player = 1, 8 do
  players[player] = { team = player <= 4 and 1 or 2 }
end

return {
  map = "flat.map",
  players = players,
  on_start = function(game, memory)
    memory.posts = {}
    for front = 0, FRONTS - 1 do
      for team = 0, 1 do
        local ahead = (front + team) % 2 == 0 and 1 or -1
        for i = 0, FILES * #RANKS - 1 do
          local file, rank = i // #RANKS, i % #RANKS
          local post = {
            player = 1 + team * 4 + file * 4 // FILES,
            type = RANKS[1 + rank],
            ahead = ahead,
            x = 197 + front * 70 - ahead * (12 + rank * 3),
            y = 312 + file * SPACING,
          }
          enlist(game, post, 0)
          table.insert(memory.posts, post)
        end
      end
    end
  end,
  on_second = function(game, memory)
    for _, post in ipairs(memory.posts) do
      if not game.unit(post.unit) then
        enlist(game, post, 8)
      end
    end
  end,
}
