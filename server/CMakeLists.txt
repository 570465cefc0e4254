add_subdirectory(directory)
add_subdirectory(monitor)
add_subdirectory(reflex)
add_subdirectory(scenario)

salient_library(server
  SOURCES
    arguments.c dispatch.c embedded.c match_options.c member.c operator.c pause.c program.c roster.c
    revision.c server.c sitting.c
    lobby/door.c lobby/hall.c lobby/ledger.c lobby/seating.c
    match/ai_lines.c match/mind.c match/tick_tally.c match/workshop.c
    offload/allotment.c offload/asides.c offload/broker.c offload/lease.c
    match/ai_seat.c match/edition.c match/filming.c recording.c match/match.c match/plan.c match/stopwatch.c match/worker.c
    replication/belief.c replication/changes.c replication/flow.c replication/focus.c
    replication/packer.c replication/replicator.c replication/snapshots.c
    match/ai_record.c save/draft.c save/folder.c save/header.c save/resumption.c
    save/scribe.c save/turn.c saving.c lobby/homecoming.c
    tournament/league.c tournament/standings.c
  USES ai ai_remote net reflexes scenario sim sim_store)

salient_library(server_settings SOURCES dedicated/config_file.c dedicated/settings.c USES server)

salient_program(salient-server
  SOURCES main.c dedicated/console.c dedicated/json_log.c dedicated/saves.c
  USES monitor server_settings)

salient_program(salient-tool
  SOURCES tool/main.c tool/bot_command.c tool/check_command.c tool/checker.c tool/find_command.c
          tool/map_command.c tool/match_command.c
          tool/path_command.c tool/path_queries.c tool/replay_command.c tool/stream_file.c tool/tournament_command.c
          tool/units_command.c
  USES server)
