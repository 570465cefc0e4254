salient_library(client_test_support SOURCES driver.c USES test_support)

foreach(name glyphs motion options outlook selection setup)
  salient_test(client_${name}_test SOURCES ${name}_test.c USES client)
endforeach()
salient_test(client_session_test SOURCES session_test.c USES client LABELS threads)

# These run the real program, each on a display of its own.
foreach(name program window friends)
  salient_test(client_${name}_test SOURCES ${name}_test.c USES client_test_support LABELS slow)
  add_dependencies(client_${name}_test salient)
endforeach()
