add_subdirectory(scenario)

salient_library(server
  SOURCES arguments.c match_options.c program.c
  USES net)

salient_program(salient-tool
  SOURCES tool/main.c
  USES server)
