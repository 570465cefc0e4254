add_subdirectory(directory)
add_subdirectory(monitor)
add_subdirectory(reflex)
add_subdirectory(scenario)

salient_library(server
  SOURCES
    arguments.c dispatch.c embedded.c match_options.c member.c operator.c pause.c program.c
    recording.c revision.c roster.c roster_chat.c saving.c server.c sitting.c
    lobby/door.c lobby/hall.c lobby/homecoming.c lobby/ledger.c lobby/seating.c
    match/ai_lines.c match/ai_record.c match/ai_seat.c match/edition.c match/filming.c
    match/match.c match/mind.c match/plan.c match/stopwatch.c match/tick_tally.c
    match/worker.c match/workshop.c
    offload/allotment.c offload/asides.c offload/broker.c offload/lease.c
    replication/belief.c replication/changes.c replication/flow.c replication/focus.c
    replication/packer.c replication/replicator.c replication/snapshots.c
    save/draft.c save/folder.c save/header.c save/resumption.c save/scribe.c save/turn.c
    tournament/league.c tournament/standings.c
  USES ai ai_remote net reflexes scenario sim sim_store)

salient_library(server_settings SOURCES dedicated/config_file.c dedicated/settings.c USES server)

salient_program(salient-server
  SOURCES main.c dedicated/console.c dedicated/json_log.c dedicated/saves.c
  USES monitor server_settings)

salient_program(salient-tool
  SOURCES
    tool/bot_command.c tool/check_command.c tool/checker.c tool/find_command.c tool/main.c
    tool/map_command.c tool/match_command.c tool/path_command.c tool/path_queries.c
    tool/replay_command.c tool/stream_file.c tool/tournament_command.c tool/units_command.c
  USES server)
