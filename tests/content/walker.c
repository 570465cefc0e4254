#include "tests/content/walker.h"

#include "shared/base/macros.h"
#include "shared/base/memory.h"

enum {
    BLOCKED = -1,
    UNREACHED = INT32_MAX
};

// Blocks every corner from which the walker's square would cover this cell.
static void block_round(Walker *walker, const Map *map, int32_t x, int32_t y, int32_t half) {
    for (int32_t j = MAX(y + 1 - half, 0); j <= MIN(y + half, map->height); j++) {
        for (int32_t i = MAX(x + 1 - half, 0); i <= MIN(x + half, map->width); i++) {
            walker->tenths[j * walker->row + i] = BLOCKED;
        }
    }
}

static void spread(Walker *walker, uint32_t start) {
    IndexArray queue = {0};
    array_push(&queue, start);
    walker->tenths[start] = 0;
    for (uint32_t i = 0; i < queue.count; i++) {
        int32_t *here = &walker->tenths[queue.items[i]];
        for (int32_t way = 0; way < 9; way++) {
            int32_t across = way % 3 - 1;
            int32_t down = (way / 3 - 1) * walker->row;
            int32_t distance = *here + (across && down ? 14 : 10);
            if (distance < here[across + down] && here[across] != BLOCKED &&
                here[down] != BLOCKED) {
                here[across + down] = distance;
                array_push(&queue, queue.items[i] + across + down);
            }
        }
    }
    array_free(&queue);
}

Walker walker_create(const Map *map, Vec2 start, int32_t side) {
    Walker walker = {.row = map->width + 1};
    int32_t count = walker.row * (map->height + 1);
    walker.tenths = memory_alloc(count, sizeof *walker.tenths);
    for (int32_t i = 0; i < count; i++) {
        walker.tenths[i] = UNREACHED;
    }
    for (int32_t y = -1; y <= map->height; y++) {
        for (int32_t x = -1; x <= map->width; x++) {
            if (!cell_is_walkable(map_cell(map, x, y))) {
                block_round(&walker, map, x, y, side / 2);
            }
        }
    }
    int32_t first = fixed_cell(start.y) * walker.row + fixed_cell(start.x);
    if (walker.tenths[first] != BLOCKED) {
        spread(&walker, first);
    }
    return walker;
}

void walker_destroy(Walker *walker) {
    free(walker->tenths);
}

int32_t walker_distance(const Walker *walker, const Map *map, Vec2 point, int32_t reach) {
    int32_t x = fixed_cell(point.x);
    int32_t y = fixed_cell(point.y);
    int32_t least = UNREACHED;
    for (int32_t j = MAX(y - reach, 0); j <= MIN(y + reach, map->height); j++) {
        for (int32_t i = MAX(x - reach, 0); i <= MIN(x + reach, map->width); i++) {
            int32_t tenths = walker->tenths[j * walker->row + i];
            least = tenths == BLOCKED ? least : MIN(least, tenths);
        }
    }
    return least == UNREACHED ? -1 : least / 10;
}

void map_block_square(Map *map, Vec2 centre, int32_t side) {
    CellRect rect = cell_rect_around(centre, side * METRE / 2);
    for (int32_t y = MAX(rect.top, 0); y < MIN(rect.bottom, map->height); y++) {
        for (int32_t x = MAX(rect.left, 0); x < MIN(rect.right, map->width); x++) {
            map->cells[y * map->width + x].kind = CELL_ROCK;
        }
    }
}
