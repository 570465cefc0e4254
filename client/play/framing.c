// Everything has an interest, summed over a coarse grid. The best block of three by three cells
// wins, and the answer is its centre of interest.
#include "client/play/framing.h"

#include "shared/base/memory.h"

enum {
    SQUARE = 14 * METRE,
    RECENT = 2 * TICKS_PER_SECOND
};

static const float PICTURE_DISTANCE = 70;

typedef struct Interest {
    double weight, x, y;
    uint32_t teams; // a bit for each that is there
} Interest;

typedef struct Grid {
    int32_t width, height;
    Interest *squares;
} Grid;

static void add(Grid *grid, Vec2 point, double weight, uint32_t teams) {
    int32_t column = CLAMP(point.x / SQUARE, 0, grid->width - 1);
    int32_t row = CLAMP(point.y / SQUARE, 0, grid->height - 1);
    Interest *square = &grid->squares[row * grid->width + column];
    *square = (Interest){square->weight + weight, square->x + point.x * weight,
                         square->y + point.y * weight, square->teams | teams};
}

static Interest block_round(const Grid *grid, int32_t column, int32_t row) {
    Interest sum = {0};
    for (int32_t y = MAX(row - 1, 0); y <= MIN(row + 1, grid->height - 1); y++) {
        for (int32_t x = MAX(column - 1, 0); x <= MIN(column + 1, grid->width - 1); x++) {
            const Interest *square = &grid->squares[y * grid->width + x];
            sum = (Interest){sum.weight + square->weight, sum.x + square->x, sum.y + square->y,
                             sum.teams | square->teams};
        }
    }
    return sum;
}

static void add_all(Grid *grid, const Snapshot *known) {
    for (uint32_t i = 0; i < known->observation.things.count; i++) {
        const Thing *thing = &known->observation.things.items[i];
        const ThingType *type = snapshot_type(known, thing);
        if (!(thing->flags & THING_REMEMBERED)) {
            add(grid, thing->position, type->barrier ? 0.2 : 1 + fixed_to_metres(type->radius) / 2,
                1U << known->lobby.seats[thing->player].team);
        }
    }
    for (uint32_t i = 0; i < known->news.shots.count; i++) {
        const Shot *shot = &known->news.shots.items[i];
        if (shot->tick + RECENT >= known->observation.tick) {
            add(grid, shot->from, 3, 0);
            add(grid, shot->to, 3, 0);
        }
    }
}

Vec2 framing_find(const Snapshot *known) {
    Vec2 extent = map_extent(known->map);
    Grid grid = {.width = extent.x / SQUARE + 1, .height = extent.y / SQUARE + 1};
    grid.squares = memory_alloc((size_t)grid.width * grid.height, sizeof(Interest));
    add_all(&grid, known);

    Vec2 place = vec2_scale(extent, 1, 2);
    double best = 0;
    for (int32_t i = 0; i < grid.width * grid.height; i++) {
        Interest block = block_round(&grid, i % grid.width, i / grid.width);
        double score = block.weight * (block.teams & (block.teams - 1) ? 3 : 1);
        if (score > best) {
            best = score;
            place = (Vec2){(Fixed)(block.x / block.weight), (Fixed)(block.y / block.weight)};
        }
    }
    free(grid.squares);
    return place;
}

void framing_pose(Play *play, const double camera[4]) {
    motion_settle(&play->motion);
    camera_set_distance(&play->camera, PICTURE_DISTANCE);
    play_look_at(play, framing_find(play->known));
    if (camera[2] > 0) {
        camera_turn(&play->camera, (float)(camera[3] * M_PI / 180) - play->camera.yaw);
        camera_set_distance(&play->camera, (float)camera[2]);
        camera_look_at(&play->camera, (float)camera[0], (float)camera[1]);
    }
}
