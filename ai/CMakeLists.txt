salient_library(ai
  SOURCES
    game_arguments.c game_spelling.c game_objective.c game_values.c personality.c remarks.c shelf.c
    player/chalk.c player/filter.c player/ground.c player/seat.c player/sums.c
    player/talk.c player/territory.c player/things.c
    sandbox/base.c sandbox/evaluate.c sandbox/keys.c sandbox/limits.c sandbox/maths.c
    sandbox/pack.c
    sandbox/sandbox.c sandbox/series.c sandbox/source.c sandbox/strings.c sandbox/tables.c
    sandbox/tokens.c
  USES archive view
  PACKAGES "lua5.4|lua-5.4|lua54" "msgpack-c|msgpack")

add_subdirectory(remote)
