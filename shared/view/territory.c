#include "shared/view/territory.h"

#include <assert.h>
#include <string.h>

#include "shared/base/macros.h"
#include "shared/base/memory.h"
#include "shared/view/territory_state.h"

enum {
    VISITOR = 0, // the index's id for a node that is only being tried
    FINEST_GRAIN = 8 * METRE,
    MOST_GRAINS = MAP_MAX_SIZE * METRE / FINEST_GRAIN // each way
};

#define NO_FACET UINT32_MAX

Territory *territory_create(const Rules *rules, const Map *map) {
    Territory *territory = NEW(Territory);
    territory->link_range = rules->link_range;
    territory->state = NEW(TerritoryState);
    territory->state->spatial = spatial_create(SPATIAL_DELAUNAY, map_extent(map));
    return territory;
}

void territory_destroy(Territory *territory) {
    if (!territory) {
        return;
    }
    TerritoryState *state = territory->state;
    islands_free(&state->islands);
    islands_free(&state->aftermath);
    spatial_destroy(state->spatial);
    array_free(&state->indexed);
    array_free(&state->node_of);
    array_free(&state->bands);
    array_free(&state->mesh.triangles);
    array_free(&state->mesh.edges);
    array_free(&state->facet_of);
    array_free(&state->graph.starts);
    array_free(&state->graph.ends);
    array_free(&state->graph.visits);
    array_free(&state->branches);
    array_free(&state->held);
    array_free(&state->necks);
    array_free(&state->survivors);
    free(state);
    array_free(&territory->nodes);
    array_free(&territory->links);
    array_free(&territory->facets);
    free(territory);
}

void territory_reserve(Territory *territory, uint32_t nodes, uint32_t surveyed, uint32_t ids) {
    TerritoryState *state = territory->state;
    array_reserve(&territory->nodes, nodes);
    islands_reserve(&state->islands, nodes);

    // A planar graph has fewer than three edges and two triangles for each vertex.
    array_reserve(&territory->links, 3 * surveyed);
    array_reserve(&territory->facets, 2 * surveyed);
    array_reserve(&state->mesh.edges, 3 * surveyed);
    array_reserve(&state->mesh.triangles, 4 * surveyed);
    array_reserve(&state->facet_of, 4 * surveyed);
    array_reserve(&state->bands, 6 * surveyed);
    array_reserve(&state->indexed, surveyed);
    array_reserve(&state->node_of, ids + 1);
    spatial_reserve(state->spatial, surveyed, ids + 1);
}

void territory_follow(Territory *territory, const View *view, TeamId team) {
    const ViewDef *def = view_def(view);
    territory->nodes.count = 0;
    for (uint32_t slot = 0; slot < view_slot_count(view); slot++) {
        const Thing *thing = view_slot(view, slot);
        if (!thing || thing_is_trace(thing) || def->lineup.teams[thing->player] != team) {
            continue;
        }
        const ThingType *type = rules_type(def->rules, thing->type);
        if (territory_counts(type, thing->flags & THING_FINISHED)) {
            array_push(&territory->nodes, territory_node(thing->id, type, thing->position));
        }
    }
    territory_trace_supply(territory);
    territory_survey(territory);
}

void territory_trace_supply(Territory *territory) {
    islands_find(&territory->state->islands, &territory->nodes, territory->link_range);
}

bool territory_supplies(const Territory *territory, Vec2 point) {
    return islands_supply(&territory->state->islands, &territory->nodes, point);
}

void territory_thin(Territory *territory, Fixed grain) {
    assert(grain >= FINEST_GRAIN);
    uint64_t taken[MOST_GRAINS][MOST_GRAINS / 64] = {0};
    NodeArray *nodes = &territory->nodes;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < nodes->count; i++) {
        Node node = nodes->items[i];
        int32_t x = node.position.x / grain, y = node.position.y / grain;
        uint64_t *word = &taken[y][x / 64], bit = 1ULL << x % 64;
        if (node.pinned || !(*word & bit)) {
            nodes->items[kept++] = node;
        }
        *word |= bit;
    }
    nodes->count = kept;
}

static SpatialId key_of(const Node *node) {
    return VISITOR + 1 + handle_index(node->id);
}

static void update_index(Territory *territory) {
    TerritoryState *state = territory->state;
    const NodeArray *nodes = &territory->nodes;
    for (uint32_t i = 0; i < nodes->count; i++) {
        array_cover(&state->node_of, key_of(&nodes->items[i]));
        state->node_of.items[key_of(&nodes->items[i])] = i;
    }
    for (uint32_t i = 0; i < state->indexed.count; i++) {
        SpatialId key = state->indexed.items[i];
        uint32_t node = state->node_of.items[key];
        if (node >= nodes->count || key_of(&nodes->items[node]) != key) {
            spatial_remove(state->spatial, key);
        }
    }
    state->indexed.count = 0;
    for (uint32_t i = 0; i < nodes->count; i++) {
        const Node *node = &nodes->items[i];
        if (spatial_contains(state->spatial, key_of(node))) {
            spatial_move(state->spatial, key_of(node), node->position);
        } else {
            spatial_add(state->spatial, key_of(node), node->position, 0);
        }
        array_push(&state->indexed, key_of(node));
    }
}

static bool in_range(const Territory *territory, uint32_t a, uint32_t b) {
    const Node *nodes = territory->nodes.items;
    return vec2_within(nodes[a].position, nodes[b].position, territory->link_range);
}

static void list_facets(Territory *territory) {
    TerritoryState *state = territory->state;
    const uint32_t *node_of = state->node_of.items;
    int64_t size = 0;
    territory->facets.count = state->facet_of.count = 0;
    for (uint32_t i = 0; i < state->mesh.triangles.count; i++) {
        const SpatialId *corners = state->mesh.triangles.items[i].corners;
        uint32_t a = node_of[corners[0]], b = node_of[corners[1]], c = node_of[corners[2]];
        bool held =
            in_range(territory, a, b) && in_range(territory, b, c) && in_range(territory, c, a);
        array_push(&state->facet_of, held ? territory->facets.count : NO_FACET);
        if (held) {
            array_push(&territory->facets, (Facet){{a, b, c}});
            size += facet_size(territory, &array_last(&territory->facets));
        }
    }
    territory->area = (int32_t)(size / (2 * fixed_square(METRE)));
}

static uint32_t facet_of(const TerritoryState *state, uint32_t triangle) {
    return triangle == SPATIAL_NONE ? NO_FACET : state->facet_of.items[triangle];
}

static void list_links(Territory *territory) {
    const TerritoryState *state = territory->state;
    territory->links.count = 0;
    for (uint32_t i = 0; i < state->mesh.edges.count; i++) {
        const SpatialEdge *edge = &state->mesh.edges.items[i];
        uint32_t a = state->node_of.items[edge->a], b = state->node_of.items[edge->b];
        uint32_t right = facet_of(state, edge->right), left = facet_of(state, edge->left);
        LinkKind kind = (LinkKind)((right != NO_FACET) + (left != NO_FACET));
        if (kind != LINK_BARE || in_range(territory, a, b)) {
            array_push(&territory->links, right == NO_FACET ? (Link){b, a, kind, left, right}
                                                            : (Link){a, b, kind, right, left});
        }
    }
}

// The first and the last band that a link touches. False unless it is on the border.
static bool border_bands(const Territory *territory, const Link *link, int32_t *first,
                         int32_t *last) {
    if (link->kind != LINK_BORDER) {
        return false;
    }
    Fixed a = territory->nodes.items[link->a].position.y;
    Fixed b = territory->nodes.items[link->b].position.y;
    *first = MIN(a, b) >> BAND_BITS;
    *last = MAX(a, b) >> BAND_BITS;
    return true;
}

// A counting sort.
static void sort_border(Territory *territory) {
    TerritoryState *state = territory->state;
    const LinkArray *links = &territory->links;
    uint32_t *starts = memset(state->band_starts, 0, sizeof state->band_starts);
    int32_t band, last;
    for (uint32_t i = 0; i < links->count; i++) {
        if (border_bands(territory, &links->items[i], &band, &last)) {
            for (; band <= last; band++) {
                starts[band]++;
            }
        }
    }
    for (band = 1; band <= BANDS; band++) {
        starts[band] += starts[band - 1];
    }
    array_reserve(&state->bands, starts[BANDS]);
    for (uint32_t i = 0; i < links->count; i++) {
        if (border_bands(territory, &links->items[i], &band, &last)) {
            for (; band <= last; band++) {
                state->bands.items[--starts[band]] = i;
            }
        }
    }
}

void territory_survey(Territory *territory) {
    update_index(territory);
    spatial_mesh(territory->state->spatial, &territory->state->mesh);
    list_facets(territory);
    list_links(territory);
    sort_border(territory);
}

// From inside, the way east crosses the border an odd number of times.
bool territory_contains(const Territory *territory, Vec2 point) {
    const TerritoryState *state = territory->state;
    int32_t band = point.y >> BAND_BITS;
    if (band < 0 || band >= BANDS) {
        return false;
    }
    bool inside = false;
    for (uint32_t i = state->band_starts[band]; i < state->band_starts[band + 1]; i++) {
        const Link *link = &territory->links.items[state->bands.items[i]];
        Vec2 a = vec2_sub(territory->nodes.items[link->a].position, point);
        Vec2 b = vec2_sub(territory->nodes.items[link->b].position, point);
        inside ^= (a.y > 0) != (b.y > 0) && (b.y > 0 ? vec2_cross(a, b) : vec2_cross(b, a)) > 0;
    }
    return inside;
}

void territory_links_from(Territory *territory, Vec2 point, IndexArray *out) {
    TerritoryState *state = territory->state;
    spatial_add(state->spatial, VISITOR, point, 0);
    spatial_neighbours(state->spatial, VISITOR, out);
    spatial_remove(state->spatial, VISITOR);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < out->count; i++) {
        uint32_t node = state->node_of.items[out->items[i]];
        if (vec2_within(territory->nodes.items[node].position, point, territory->link_range)) {
            out->items[kept++] = node;
        }
    }
    out->count = kept;
}
