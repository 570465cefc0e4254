return {
  on_attacked = function(game, memory)
    memory.hits = (memory.hits or 0) + 1
    game.dodge(game.haven(), 2)
  end,
}
