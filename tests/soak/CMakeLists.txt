salient_executable(soak
  SOURCES footprint.c mischief.c mishaps.c patron.c soak.c stage.c truth.c
  USES server_test_support)
add_dependencies(soak salient-server salient-tool)
