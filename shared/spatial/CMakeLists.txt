salient_library(spatial
  SOURCES delaunay.c delaunay_pairs.c delaunay_queries.c discs.c grid.c kinetic.c layout.c mesh.c
          spatial.c walk.c
  USES base)
