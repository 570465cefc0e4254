salient_test(scenario_test SOURCES scenario_test.c USES scenario)
