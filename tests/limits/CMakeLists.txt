add_test(NAME limits_table
         COMMAND lua5.4 "${CMAKE_CURRENT_SOURCE_DIR}/table.lua" "${PROJECT_SOURCE_DIR}")

# A sanitizer cannot run under a cap on address space, so these are labelled slow.
salient_library(test_cap SOURCES cap.c USES test_support)
salient_test(limits_test SOURCES limits_test.c USES test_cap LABELS slow)
add_dependencies(limits_test salient-server salient-tool)
salient_test(limits_lobby_test SOURCES lobby_test.c USES server_test_support LABELS slow)
if(SALIENT_CLIENT)
  salient_test(limits_art_test SOURCES art_test.c USES client test_cap LABELS slow)
  add_dependencies(limits_art_test salient salient-tool)
endif()
