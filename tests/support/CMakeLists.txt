salient_library(test_support
  SOURCES display.c process.c programs.c proxy.c scratch.c
  USES base PACKAGES cmocka)
target_compile_definitions(test_support PUBLIC
  TEST_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  TEST_BIN_DIR="${SALIENT_BIN_DIR}")
