salient_library(lua_fixture SOURCES lua_fixture.c USES ai test_support)

salient_test(sandbox_test SOURCES sandbox_test.c USES lua_fixture)
salient_test(script_memory_test SOURCES memory_test.c USES lua_fixture)
salient_test(series_test SOURCES series_test.c USES ai)

salient_library(arena SOURCES arena.c USES ai sim test_support)

salient_test(personality_test SOURCES personality_test.c USES arena)
salient_test(balanced_test SOURCES balanced_test.c USES arena)
salient_test(balanced_matches_test SOURCES matches_test.c USES arena LABELS slow)

salient_test(scripting_manual_test SOURCES manual_test.c LABELS slow)
add_dependencies(scripting_manual_test salient-tool)
