salient_library(view
  SOURCES objective.c observation.c order.c placement.c profile.c sight.c view.c
  USES base content path spatial)
