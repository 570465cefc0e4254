salient_library(reflexes
  SOURCES calls.c reflexes.c
  USES ai sim)
