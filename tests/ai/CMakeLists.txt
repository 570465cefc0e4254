salient_library(lua_fixture SOURCES lua_fixture.c USES ai test_support)

salient_test(sandbox_test SOURCES sandbox_test.c USES lua_fixture)
salient_test(script_memory_test SOURCES memory_test.c USES lua_fixture)
salient_test(series_test SOURCES series_test.c USES ai)

salient_library(arena SOURCES arena.c USES ai reflexes sim test_support)

salient_test(personality_test SOURCES personality_test.c USES arena)
salient_test(ai_library_test SOURCES library_test.c USES arena LABELS slow)
salient_test(ai_tactics_test SOURCES tactics_test.c USES arena)
salient_test(ai_matches_test SOURCES matches_test.c USES arena LABELS slow)
salient_test(ai_reference_test SOURCES reference_test.c USES arena)
salient_test(tournament_test SOURCES tournament_test.c USES server)
add_dependencies(tournament_test salient-tool)

salient_test(scripting_manual_test SOURCES manual_test.c LABELS slow)
add_dependencies(scripting_manual_test salient-tool)
