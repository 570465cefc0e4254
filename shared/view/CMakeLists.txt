salient_library(view
  SOURCES objective.c observation.c order.c placement.c profile.c sight.c view.c
          history.c territory.c territory_cuts.c territory_islands.c territory_weakness.c
  USES base content path spatial)
