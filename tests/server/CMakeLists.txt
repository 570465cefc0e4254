salient_test(scenario_test SOURCES scenario_test.c USES scenario)

salient_library(server_test_support
  SOURCES likeness.c parlour.c venue.c
  USES net_test_support server test_support)

foreach(name ledger lobby replication stopwatch stream)
  salient_test(server_${name}_test SOURCES ${name}_test.c USES server_test_support)
endforeach()
foreach(name embedded session staying)
  salient_test(server_${name}_test SOURCES ${name}_test.c USES server_test_support LABELS threads)
endforeach()
foreach(name dedicated programs)
  salient_test(server_${name}_test SOURCES ${name}_test.c USES server_test_support)
  add_dependencies(server_${name}_test salient-server salient-tool)
endforeach()
add_dependencies(server_stream_test salient-tool)
salient_test(server_monitor_test SOURCES monitor_test.c USES monitor server_test_support)
add_dependencies(server_monitor_test salient-server salient-tool)

salient_test(server_two_worlds_test SOURCES two_worlds_test.c LABELS slow)
add_dependencies(server_two_worlds_test salient-tool)
salient_test(server_bad_line_test SOURCES bad_line_test.c USES server_test_support)

salient_test(directory_test SOURCES directory_test.c USES directory server_test_support)
salient_test(directory_program_test
  SOURCES directory_program_test.c USES server_test_support)
salient_test(directory_networks_test
  SOURCES directory_machines.c directory_networks_test.c
  USES finding_test_support LABELS slow)
foreach(name program networks)
  add_dependencies(directory_${name}_test salient-directory salient-server salient-tool)
endforeach()

salient_test(allotment_test SOURCES allotment_test.c USES server)
foreach(name lending workshop)
  salient_test(server_${name}_test SOURCES ${name}_test.c USES server_test_support LABELS threads)
endforeach()
salient_test(server_offload_test
  SOURCES offload_test.c USES server_test_support LABELS slow)
add_dependencies(server_offload_test salient-server salient-tool)
salient_library(test_ring SOURCES ring.c USES reflexes test_support)
salient_test(server_reflex_test SOURCES reflex_test.c USES server test_support)
add_dependencies(server_reflex_test salient-tool)
salient_test(server_balance_test SOURCES balance_test.c USES test_ring)
add_dependencies(server_balance_test salient-tool)

salient_library(test_bout SOURCES bout.c USES server test_support)
salient_test(server_saves_test SOURCES saves_test.c USES test_bout)
add_dependencies(server_saves_test salient-tool)
salient_test(server_resuming_test SOURCES resuming_test.c USES test_bout LABELS slow)
salient_test(server_homecoming_test
  SOURCES homecoming_test.c USES server_test_support LABELS threads)
add_dependencies(server_homecoming_test salient-server)
salient_test(server_revision_test
  SOURCES revision_test.c USES server_test_support wild_rules LABELS threads)
