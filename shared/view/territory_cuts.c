// The shortest ways back to supply, for what is cut off.
#include "shared/view/territory.h"

// Of the supplied nodes, or with an `island` of that one's; `otherwise` if there are none.
static uint32_t nearest_node(const NodeArray *nodes, Vec2 point, uint32_t island,
                             uint32_t otherwise) {
    uint32_t nearest = otherwise;
    int64_t least = INT64_MAX;
    for (uint32_t i = 0; i < nodes->count; i++) {
        const Node *node = &nodes->items[i];
        int64_t distance = vec2_distance_squared(node->position, point);
        if (distance < least && (island ? node->island == island : node->supplied)) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

const Node *territory_nearest_supplied(const Territory *territory, Vec2 point) {
    uint32_t nearest = nearest_node(&territory->nodes, point, 0, UINT32_MAX);
    return nearest == UINT32_MAX ? NULL : &territory->nodes.items[nearest];
}

void territory_find_cuts(const Territory *territory, CutArray *out) {
    const NodeArray *nodes = &territory->nodes;
    out->count = 0;
    for (uint32_t i = 0; i < nodes->count && out->count < MAX_CUTS; i++) {
        const Node *node = &nodes->items[i];
        if (node->income > 0 && !node->supplied) {
            uint32_t from = nearest_node(nodes, node->position, 0, i);
            uint32_t to = nearest_node(nodes, nodes->items[from].position, node->island, i);
            array_push(out, (Cut){i, from, from == i ? i : to});
        }
    }
}
