salient_library(path
  SOURCES bitmap.c footing.c ground.c openness.c regions.c terrain.c walking.c
  USES content)
