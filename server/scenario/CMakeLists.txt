salient_library(scenario
  SOURCES
    arguments.c calls.c check.c listing.c scenario.c setup.c store.c things.c triggers.c words.c
  USES ai reflexes sim sim_store)
