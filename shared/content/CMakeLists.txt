salient_library(content
  SOURCES cache.c faults.c map.c rules.c spelling.c
  USES base)
