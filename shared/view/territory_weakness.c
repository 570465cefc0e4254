// One depth-first search finds both kinds of weak point. Over the nodes, it finds those on which a
// branch of the graph hangs. Over the facets, it finds those that alone join two parts.
#include <string.h>

#include "shared/base/macros.h"
#include "shared/view/territory_state.h"

enum {
    NECK_SHARE = 6, // of the link range: the widest that a neck can be
    PART_SHARE = 12 // of its square: the least area that lies on each side of one
};

#define NO_VERTEX UINT32_MAX

// False if the link is no edge of the graph.
static bool ends_of(const Link *link, bool facets, uint32_t *a, uint32_t *b) {
    *a = facets ? link->right : link->a;
    *b = facets ? link->left : link->b;
    return !facets || link->kind == LINK_INNER;
}

static Graph *build_graph(Territory *territory, bool facets) {
    Graph *graph = &territory->state->graph;
    const LinkArray *links = &territory->links;
    uint32_t count = facets ? territory->facets.count : territory->nodes.count;
    array_reserve(&graph->starts, count + 1);
    array_reserve(&graph->ends, 2 * links->count);
    array_reserve(&graph->visits, count + 1);
    memset(graph->visits.items, 0, count * sizeof(Visit));
    uint32_t *starts = memset(graph->starts.items, 0, (count + 1) * sizeof *starts);
    graph->visited = 0;

    uint32_t a, b;
    for (uint32_t i = 0; i < links->count; i++) {
        if (ends_of(&links->items[i], facets, &a, &b)) {
            starts[a]++;
            starts[b]++;
        }
    }
    for (uint32_t i = 1; i <= count; i++) {
        starts[i] += starts[i - 1];
    }
    for (uint32_t i = 0; i < links->count; i++) {
        if (ends_of(&links->items[i], facets, &a, &b)) {
            graph->ends.items[--starts[a]] = b;
            graph->ends.items[--starts[b]] = a;
        }
    }
    return graph;
}

// The caller has set `low` to UINT32_MAX, or to 0 for a vertex that needs no other.
static void enter(Graph *graph, uint32_t vertex, uint32_t parent, uint32_t root) {
    Visit *visit = &graph->visits.items[vertex];
    visit->order = ++graph->visited;
    visit->low = MIN(visit->low, visit->order);
    visit->parent = parent;
    visit->root = root;
    visit->next = graph->starts.items[vertex];
}

// Gives the vertex to go back to.
static uint32_t leave(Graph *graph, Visit *visit) {
    visit->last = graph->visited;
    if (visit->parent != NO_VERTEX) {
        Visit *parent = &graph->visits.items[visit->parent];
        parent->low = MIN(parent->low, visit->low);
        parent->count += visit->count;
        parent->weight += visit->weight;
    }
    return visit->parent;
}

static void search(Graph *graph, uint32_t root) {
    if (graph->visits.items[root].order) {
        return;
    }
    enter(graph, root, NO_VERTEX, root);
    for (uint32_t at = root; at != NO_VERTEX;) {
        Visit *visit = &graph->visits.items[at];
        if (visit->next == graph->starts.items[at + 1]) {
            at = leave(graph, visit);
            continue;
        }
        uint32_t next = graph->ends.items[visit->next++];
        if (!graph->visits.items[next].order) {
            enter(graph, next, at, root);
            at = next;
        } else if (next != visit->parent) {
            visit->low = MIN(visit->low, graph->visits.items[next].order);
        }
    }
}

typedef struct Neighbours {
    const uint32_t *items;
    uint32_t count;
} Neighbours;

static Neighbours neighbours_of(const Graph *graph, uint32_t vertex) {
    const uint32_t *starts = graph->starts.items;
    return (Neighbours){graph->ends.items + starts[vertex], starts[vertex + 1] - starts[vertex]};
}

// Whether a child's subtree has no other way to a source.
static bool hangs_on(const Graph *graph, uint32_t child, uint32_t vertex) {
    const Visit *visit = &graph->visits.items[child];
    return visit->order && visit->parent == vertex &&
           visit->low >= graph->visits.items[vertex].order;
}

static bool bears_an_extractor(const Graph *graph, uint32_t vertex) {
    Neighbours near = neighbours_of(graph, vertex);
    for (uint32_t i = 0; i < near.count; i++) {
        if (hangs_on(graph, near.items[i], vertex) && graph->visits.items[near.items[i]].count) {
            return true;
        }
    }
    return false;
}

// The hanging child whose subtree holds a neighbour, or NO_VERTEX.
static uint32_t branch_of(const Graph *graph, uint32_t neighbour, uint32_t vertex) {
    Neighbours near = neighbours_of(graph, vertex);
    uint32_t order = graph->visits.items[neighbour].order;
    for (uint32_t i = 0; i < near.count; i++) {
        const Visit *child = &graph->visits.items[near.items[i]];
        if (hangs_on(graph, near.items[i], vertex) && child->order <= order &&
            order <= child->last) {
            return near.items[i];
        }
    }
    return NO_VERTEX;
}

// When a node goes, its neighbours make new links among themselves, which may save a branch. Leaves
// in `branches`, by neighbour, only those that nothing saves.
static void find_lost_branches(Territory *territory, uint32_t vertex) {
    TerritoryState *state = territory->state;
    const Node *nodes = territory->nodes.items;
    Neighbours near = neighbours_of(&state->graph, vertex);
    state->branches.count = state->held.count = 0;
    for (uint32_t i = 0; i < near.count; i++) {
        array_push(&state->branches, branch_of(&state->graph, near.items[i], vertex));
        if (array_last(&state->branches) == NO_VERTEX) {
            array_push(&state->held, i);
        }
    }
    uint32_t *branches = state->branches.items;
    while (state->held.count > 0) {
        Vec2 from = nodes[near.items[array_pop(&state->held)]].position;
        for (uint32_t i = 0; i < near.count; i++) {
            uint32_t saved = branches[i];
            if (saved == NO_VERTEX ||
                !vec2_within(from, nodes[near.items[i]].position, territory->link_range)) {
                continue;
            }
            for (uint32_t j = 0; j < near.count; j++) {
                if (branches[j] == saved) {
                    branches[j] = NO_VERTEX;
                    array_push(&state->held, j);
                }
            }
        }
    }
}

static WeakPoint weigh_node(Territory *territory, uint32_t vertex) {
    const Graph *graph = &territory->state->graph;
    const Node *node = &territory->nodes.items[vertex];
    WeakPoint point = {.kind = WEAK_NODE, .id = node->id, .position = node->position};
    find_lost_branches(territory, vertex);
    Neighbours near = neighbours_of(graph, vertex);
    for (uint32_t i = 0; i < near.count; i++) {
        if (territory->state->branches.items[i] == near.items[i]) {
            point.extractors += graph->visits.items[near.items[i]].count;
            point.income += (int32_t)graph->visits.items[near.items[i]].weight;
        }
    }
    return point;
}

static void find_weak_nodes(Territory *territory, WeakPointArray *out) {
    const NodeArray *nodes = &territory->nodes;
    Graph *graph = build_graph(territory, false);
    for (uint32_t i = 0; i < nodes->count; i++) {
        const Node *node = &nodes->items[i];
        graph->visits.items[i] = (Visit){.low = node->source ? 0 : UINT32_MAX,
                                         .count = node->income > 0,
                                         .weight = node->income};
    }
    for (uint32_t i = 0; i < nodes->count; i++) {
        if (nodes->items[i].source) {
            search(graph, i);
        }
    }
    for (uint32_t i = 0; i < nodes->count; i++) {
        if (nodes->items[i].supplied && !nodes->items[i].source && bears_an_extractor(graph, i)) {
            WeakPoint point = weigh_node(territory, i);
            if (point.extractors > 0) {
                array_push(out, point);
            }
        }
    }
}

// Whether a facet has two neighbours, each the only way to a fair part of the territory.
static bool joins_two_parts(const Territory *territory, uint32_t facet) {
    const Graph *graph = &territory->state->graph;
    const Visit *visits = graph->visits.items;
    Neighbours near = neighbours_of(graph, facet);
    if (near.count != 2) {
        return false;
    }
    const Visit *child = &visits[near.items[visits[near.items[0]].parent != facet]];
    int64_t rest = visits[visits[facet].root].weight - child->weight -
                   facet_size(territory, &territory->facets.items[facet]);
    return child->parent == facet && child->low > visits[facet].order &&
           MIN(child->weight, rest) >= 2 * fixed_square(territory->link_range) / PART_SHARE;
}

// From a link of the border across to the facet's third corner.
static Neck measure_neck(const Territory *territory, const Link *border) {
    const Node *nodes = territory->nodes.items;
    const uint32_t *corners = territory->facets.items[border->right].corners;
    uint32_t apex = corners[0] + corners[1] + corners[2] - border->a - border->b;
    Vec2 from = nodes[apex].position;
    Vec2 to = vec2_nearest_on_segment(from, nodes[border->a].position, nodes[border->b].position);
    return (Neck){vec2_distance(from, to), vec2_scale(vec2_add(from, to), 1, 2), border->right,
                  apex};
}

static int compare_necks(const void *left, const void *right) {
    const Neck *a = left, *b = right;
    return a->width != b->width ? COMPARE(a->width, b->width) : vec2_compare(a->middle, b->middle);
}

static void list_necks(Territory *territory) {
    TerritoryState *state = territory->state;
    const FacetArray *facets = &territory->facets;
    Graph *graph = build_graph(territory, true);
    for (uint32_t i = 0; i < facets->count; i++) {
        graph->visits.items[i] =
            (Visit){.low = UINT32_MAX, .weight = facet_size(territory, &facets->items[i])};
    }
    for (uint32_t i = 0; i < facets->count; i++) {
        search(graph, i);
    }
    state->necks.count = 0;
    for (uint32_t i = 0; i < territory->links.count; i++) {
        const Link *link = &territory->links.items[i];
        if (link->kind == LINK_BORDER && territory->nodes.items[link->a].supplied &&
            joins_two_parts(territory, link->right)) {
            Neck neck = measure_neck(territory, link);
            if (neck.width <= territory->link_range / NECK_SHARE) {
                array_push(&state->necks, neck);
            }
        }
    }
    array_sort(&state->necks, compare_necks);
}

// Traces supply again, without the nodes that are at the neck.
static WeakPoint weigh_neck(Territory *territory, const Neck *neck) {
    TerritoryState *state = territory->state;
    const NodeArray *nodes = &territory->nodes;
    const uint32_t *corners = territory->facets.items[neck->facet].corners;
    state->survivors.count = 0;
    for (uint32_t i = 0; i < nodes->count; i++) {
        bool lost = i == corners[0] || i == corners[1] || i == corners[2];
        if (nodes->items[i].supplied && (!lost || nodes->items[i].source)) {
            array_push(&state->survivors, nodes->items[i]);
        }
    }
    islands_find(&state->aftermath, &state->survivors, territory->link_range);
    WeakPoint point = {
        .kind = WEAK_NECK, .id = nodes->items[neck->node].id, .position = neck->middle};
    for (uint32_t i = 0; i < state->survivors.count; i++) {
        const Node *node = &state->survivors.items[i];
        if (!node->supplied && node->income > 0) {
            point.extractors++;
            point.income += node->income;
        }
    }
    return point;
}

static bool is_near_any(const WeakPointArray *points, Vec2 position, Fixed range) {
    for (uint32_t i = 0; i < points->count; i++) {
        if (vec2_within(points->items[i].position, position, range)) {
            return true;
        }
    }
    return false;
}

// A long neck is marked once in each link range, and not at all beside a weak node.
static void find_necks(Territory *territory, WeakPointArray *out) {
    list_necks(territory);
    uint32_t limit = out->count + MAX_NECKS;
    for (uint32_t i = 0; i < territory->state->necks.count && out->count < limit; i++) {
        const Neck *neck = &territory->state->necks.items[i];
        if (!is_near_any(out, neck->middle, territory->link_range)) {
            WeakPoint point = weigh_neck(territory, neck);
            array_push(out, point);
        }
    }
}

static int compare_weak_points(const void *left, const void *right) {
    const WeakPoint *a = left, *b = right;
    return a->income != b->income ? COMPARE(b->income, a->income)
           : a->kind != b->kind   ? COMPARE(a->kind, b->kind)
                                  : vec2_compare(a->position, b->position);
}

void territory_find_weak_points(Territory *territory, WeakPointArray *out) {
    out->count = 0;
    if (territory->links.count > 0) {
        find_weak_nodes(territory, out);
        find_necks(territory, out);
        array_sort(out, compare_weak_points);
    }
}
