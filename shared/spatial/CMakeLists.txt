salient_library(spatial
  SOURCES discs.c grid.c spatial.c
  USES base)
