salient_library(client_test_support SOURCES driver.c USES test_support)

foreach(name charter glyphs language looks motion options outlook selection settings setup)
  salient_test(client_${name}_test SOURCES ${name}_test.c USES client)
endforeach()
foreach(name cues keys row supply)
  salient_test(client_${name}_test SOURCES ${name}_test.c USES client)
endforeach()
foreach(name chores session)
  salient_test(client_${name}_test SOURCES ${name}_test.c USES client LABELS threads)
endforeach()
add_test(NAME client_template COMMAND "${PROJECT_SOURCE_DIR}/data/locale/update" --check)

# These run the real program, each on a display of its own.
foreach(name menus mods program console controls window friends guest)
  salient_test(client_${name}_test SOURCES ${name}_test.c USES client_test_support LABELS slow)
  add_dependencies(client_${name}_test salient salient-server)
endforeach()
salient_test(client_saves_test SOURCES saves_test.c USES client_test_support server LABELS slow)
add_dependencies(client_saves_test salient salient-tool)
salient_test(client_campaign_test SOURCES campaign_test.c USES client)
salient_test(client_replays_test
  SOURCES replays_test.c USES client_test_support replay_test_support LABELS slow)
add_dependencies(client_replays_test salient)
