salient_library(path
  SOURCES atlas.c bitmap.c complete.c footing.c frontier.c ground.c guide.c landmarks.c openness.c patch.c
          probe.c regions.c search.c terrain.c tighten.c walking.c
  USES content)
