salient_library(scenario
  SOURCES calls.c check.c scenario.c
  USES ai sim)
