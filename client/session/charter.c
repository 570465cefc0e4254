#include "client/session/charter.h"

#include "shared/base/macros.h"
#include "shared/base/memory.h"

enum {
    MANY_NODES = 600,
    PERIOD_OF_MANY = TICKS_PER_SECOND / 2,
    CLOSE_RANKS = 10 * METRE, // no link is longer inside a crowd
    CROWD_GRAIN = 12 * METRE,
};

struct Charter {
    const View *view;
    Territory *territories[MAX_TEAMS]; // NULL for a team with no player
    Territory *outlines[MAX_TEAMS];    // the same, with their crowds thinned
    Chart chart;
    Tick charted_at;
    uint32_t node_count;
    // Scratch
    WeakPointArray weak_points;
    CutArray cuts;
    IndexArray linked;
};

Charter *charter_create(const View *view) {
    const ViewDef *def = view_def(view);
    Charter *charter = NEW(Charter);
    charter->view = view;
    charter->chart.link_range = def->rules->link_range;
    for (PlayerId player = 0; player < def->lineup.player_count; player++) {
        TeamId team = def->lineup.teams[player];
        if (!charter->territories[team]) {
            charter->territories[team] = territory_create(def->rules, def->map);
            charter->outlines[team] = territory_create(def->rules, def->map);
        }
    }
    return charter;
}

void charter_destroy(Charter *charter) {
    for (int team = 0; team < MAX_TEAMS; team++) {
        territory_destroy(charter->territories[team]);
        territory_destroy(charter->outlines[team]);
    }
    chart_free(&charter->chart);
    array_free(&charter->weak_points);
    array_free(&charter->cuts);
    array_free(&charter->linked);
    free(charter);
}

// An edge of a Delaunay graph stays one when other nodes go. So with the ends of every long or
// outer link pinned, the shape stays, and only the lattice inside a crowd gets coarser.
static void thin_crowds(const Territory *territory, Territory *outline) {
    array_assign(&outline->nodes, &territory->nodes);
    for (uint32_t i = 0; i < territory->links.count; i++) {
        const Link *link = &territory->links.items[i];
        Node *a = &outline->nodes.items[link->a], *b = &outline->nodes.items[link->b];
        if (link->kind != LINK_INNER || !vec2_within(a->position, b->position, CLOSE_RANKS)) {
            a->pinned = b->pinned = true;
        }
    }
    territory_thin(outline, CROWD_GRAIN);
    territory_survey(outline);
}

static bool is_homeless(const Territory *territory) {
    for (uint32_t i = 0; i < territory->nodes.count; i++) {
        if (territory->nodes.items[i].source) {
            return false;
        }
    }
    return true;
}

static void add_shape(Chart *chart, const Territory *territory, TeamId team, bool homeless) {
    uint32_t nodes = chart->nodes.count, facets = chart->facets.count;
    for (uint32_t i = 0; i < territory->nodes.count; i++) {
        const Node *node = &territory->nodes.items[i];
        ChartState state = node->supplied ? CHART_SUPPLIED
                           : homeless     ? CHART_HOMELESS
                                          : CHART_CUT_OFF;
        array_push(&chart->nodes, (ChartNode){node->id, node->position, team, (uint8_t)state});
    }
    for (uint32_t i = 0; i < territory->facets.count; i++) {
        const uint32_t *corners = territory->facets.items[i].corners;
        array_push(&chart->facets,
                   (Facet){{nodes + corners[0], nodes + corners[1], nodes + corners[2]}});
    }
    for (uint32_t i = 0; i < territory->links.count; i++) {
        Link link = territory->links.items[i];
        array_push(&chart->links, (Link){nodes + link.a, nodes + link.b, link.kind,
                                         facets + link.right, facets + link.left});
    }
}

static void add_weaknesses(Charter *charter, Territory *territory) {
    Chart *chart = &charter->chart;
    territory_find_weak_points(territory, &charter->weak_points);
    array_append(&chart->weak_points, charter->weak_points.items, charter->weak_points.count);
    territory_find_cuts(territory, &charter->cuts);
    const Node *nodes = territory->nodes.items;
    for (uint32_t i = 0; i < charter->cuts.count; i++) {
        Cut cut = charter->cuts.items[i];
        array_push(&chart->cuts, (ChartCut){nodes[cut.extractor].id, nodes[cut.extractor].position,
                                            nodes[cut.from].position, nodes[cut.to].position});
    }
}

static void chart_team(Charter *charter, TeamId team) {
    Territory *territory = charter->territories[team], *shown = territory;
    territory_follow(territory, charter->view, team);
    charter->node_count += territory->nodes.count;
    add_weaknesses(charter, territory);
    if (territory->nodes.count > MANY_NODES) {
        shown = charter->outlines[team];
        thin_crowds(territory, shown);
    }
    add_shape(&charter->chart, shown, team, is_homeless(territory));
}

const Chart *charter_chart(Charter *charter) {
    Chart *chart = &charter->chart;
    Tick now = view_tick(charter->view);
    if (charter->node_count > MANY_NODES && now - charter->charted_at < PERIOD_OF_MANY) {
        return chart;
    }
    TeamId own = view_def(charter->view)->team;
    bool sees_all = own == TEAM_ALL || view_standing(charter->view)->sees_all;
    charter->charted_at = now;
    charter->node_count = 0;
    chart->nodes.count = chart->links.count = chart->facets.count = 0;
    chart->weak_points.count = chart->cuts.count = 0;
    for (int team = 0; team < MAX_TEAMS; team++) {
        if (charter->territories[team] && (sees_all || team == own)) {
            chart_team(charter, (TeamId)team);
        }
    }
    return chart;
}

static void add_link(Prospect *prospect, ProspectLink link) {
    if (prospect->link_count < MAX_PROSPECT_LINKS) {
        prospect->links[prospect->link_count++] = link;
    }
}

static void add_links(Charter *charter, Territory *territory, Vec2 site, Prospect *prospect) {
    territory_links_from(territory, site, &charter->linked);
    for (uint32_t i = 0; i < charter->linked.count; i++) {
        const Node *node = &territory->nodes.items[charter->linked.items[i]];
        add_link(prospect, (ProspectLink){node->position, site, node->supplied});
    }
}

// A row carries supply along itself, from each site to the next.
Prospect charter_prospect(Charter *charter, const Row *row) {
    const ViewDef *def = view_def(charter->view);
    if (def->team == TEAM_ALL) {
        return (Prospect){.homeless = true};
    }
    Territory *territory = charter->territories[def->team];
    const Node *nearest = territory_nearest_supplied(territory, row->sites[row->count - 1]);
    Prospect prospect = {.homeless = !nearest, .nearest = nearest ? nearest->position : (Vec2){0}};
    const Vec2 *last = NULL;
    for (uint32_t i = 0; i < row->count; i++) {
        const Vec2 *site = &row->sites[i];
        if (row->refusals[i] != REFUSAL_NONE || !map_contains(def->map, *site)) {
            continue;
        }
        bool joined = last && vec2_within(*last, *site, territory->link_range);
        if (joined) {
            add_link(&prospect, (ProspectLink){*last, *site, prospect.supplied});
        }
        if (!joined || i + 1 == row->count) {
            add_links(charter, territory, *site, &prospect);
        }
        prospect.supplied = (joined && prospect.supplied) || territory_supplies(territory, *site);
        prospect.nearest = prospect.supplied ? *site : prospect.nearest;
        last = site;
    }
    return prospect;
}
