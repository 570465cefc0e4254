#include "client/session/snapshot.h"

void snapshot_destroy(Snapshot *snapshot) {
    if (snapshot) {
        observation_free(&snapshot->observation);
        sight_mask_free(&snapshot->fog);
        routes_free(&snapshot->routes);
        chart_free(&snapshot->chart);
        news_free(&snapshot->news);
        array_free(&snapshot->chat);
        array_free(&snapshot->asides);
        for (PlayerId seat = 0; seat < (PlayerId)MAX_PLAYERS; seat++) {
            array_free(&snapshot->chalk[seat]);
        }
        array_free(&snapshot->edges);
        free(snapshot);
    }
}

void routes_copy(Routes *to, const Routes *from) {
    array_assign(&to->legs, &from->legs);
    array_assign(&to->corners, &from->corners);
    array_assign(&to->trace.probes, &from->trace.probes);
    array_assign(&to->trace.open, &from->trace.open);
    array_assign(&to->trace.dead_ends, &from->trace.dead_ends);
}

void routes_free(Routes *routes) {
    array_free(&routes->legs);
    array_free(&routes->corners);
    path_trace_free(&routes->trace);
}
