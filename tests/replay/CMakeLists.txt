salient_library(replay_test_support SOURCES shoot.c USES server_test_support)

salient_test(replay_table_test SOURCES table_test.c USES replay)
foreach(name damage folder sample)
  salient_test(replay_${name}_test SOURCES ${name}_test.c USES replay_test_support)
endforeach()
foreach(name playing handout)
  salient_test(replay_${name}_test SOURCES ${name}_test.c USES replay_test_support LABELS threads)
endforeach()
salient_test(replay_programs_test
  SOURCES programs_test.c USES replay_test_support)
add_dependencies(replay_programs_test salient-server salient-tool)
